"""Seeding, and each round's ties: T2, T4 and T8."""

from collections.abc import Mapping, Sequence
from functools import cache

from rules.chance import Chance
from rules.cups.results import walkover
from rules.cups.state import Cup, Format, Tie, TieResult, length_of
from rules.cups.swiss import pair_swiss
from rules.game import Seat

Pairs = Sequence[tuple[Seat, ...]]


def seeded(ratings: Mapping[Seat, int], chance: Chance) -> list[Seat]:
    """T2: by rating, and by lot where that is level. A latecomer changes nobody else's order."""
    return sorted(ratings, key=lambda seat: (-ratings[seat], chance.branch(f"lot/{seat}").fraction()))


def new_cup(format: Format, ratings: Mapping[Seat, int], chance: Chance) -> Cup:
    return Cup(format=format, seeding=seeded(ratings, chance), length=length_of(format, len(ratings)))


def next_round(cup: Cup, chance: Chance) -> list[Tie] | None:
    """The coming round's ties, with its byes and the withdrawn's walkovers settled. None ends the cup."""
    chance = chance.branch(f"round/{len(cup.rounds)}")
    # A league with one coach left still has its remaining duels, as walkovers.
    if len(cup.rounds) == cup.length or (cup.is_decided and cup.format != "league"):
        return None
    pairs = {"knockout": _pair_knockout, "swiss": pair_swiss, "league": _pair_league}[cup.format](cup, chance)
    ties, withdrawn = [Tie(coaches=pair) for pair in pairs], cup.withdrawn
    for tie in ties:
        if len(tie.coaches) == 1:
            tie.result = TieResult(ended="bye", winner=tie.coaches[0])
        elif not withdrawn.isdisjoint(tie.coaches):
            tie.result = walkover(tie, set(tie.coaches) - withdrawn)
    return ties or None


def bracket_place(cup: Cup, seat: Seat, round_number: int) -> int:
    """Which of that knockout round's ties the coach's path leads to, counted from 0 at the top."""
    return _bracket(cup.length).index(cup.seeding.index(seat)) >> round_number


def _pair_knockout(cup: Cup, chance: Chance) -> Pairs:
    """Neighbours in the bracket meet, with teams by lot. A coach without a neighbour has a bye."""
    through = {tie.result.winner for tie in cup.rounds[-1] if tie.result} if cup.rounds else set(cup.seeding)
    places: dict[int, list[Seat]] = {}
    for seat in sorted(cup.seeding, key=lambda seat: bracket_place(cup, seat, 0)):
        if seat in through:
            places.setdefault(bracket_place(cup, seat, len(cup.rounds) + 1), []).append(seat)
    withdrawn = cup.withdrawn
    pairs = [pair for pair in places.values() if len(pair) == 2 or pair[0] not in withdrawn]
    for pair in pairs:
        chance.shuffle(pair)
    return [tuple(pair) for pair in pairs]


@cache
def _bracket(rounds: int) -> list[int]:
    """The seeds from top to bottom, counted from 0, so that the best meet as late as can be."""
    if not rounds:
        return [0]
    return [one for seed in _bracket(rounds - 1) for one in (seed, 2**rounds - 1 - seed)]


def _pair_league(cup: Cup, chance: Chance) -> Pairs:
    """The circle method. Teams alternate for each coach, with at most one repeat."""
    size, turn = cup.length, len(cup.rounds)
    circle = [cup.seeding[(turn + place) % size] for place in range(size)]
    # With an odd number of coaches nobody is in the middle, and the first in the circle has a bye.
    middle = cup.seeding[size:]
    across = [_swapped_if_odd((circle[gap], circle[-gap]), gap) for gap in range(1, size // 2 + 1)]
    return [_swapped_if_odd((circle[0], *middle), turn), *across]


def _swapped_if_odd(pair: tuple[Seat, ...], number: int) -> tuple[Seat, ...]:
    return pair[::-1] if number % 2 else pair
