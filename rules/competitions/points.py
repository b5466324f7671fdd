"""What a prediction earns, and the table (C3, C4, C6, C7)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.draft import Score
from rules.draft.winning import Accuracy, nearness

POINTS = {Accuracy.EXACT: 6, Accuracy.DIFFERENCE: 4, Accuracy.WINNER: 2, Accuracy.MISS: 0}
DRAFT_POINTS = 2
CHAMPION_POINTS = 10


class Tally(NamedTuple):
    member_id: int
    points: int
    exact: int


class Place(NamedTuple):
    rank: int
    member_id: int
    points: int
    exact: int


def points_for(prediction: Score, result: Score) -> int:
    """C3: 6 if exact, else 4 for the right goal difference, else 2 for the right winner."""
    return POINTS[nearness(prediction, result)]


def ranked(tallies: Iterable[Tally]) -> list[Place]:
    """C7: by points, then exact scores. Those still level share a rank."""
    places: list[Place] = []
    for member_id, points, exact in sorted(tallies, key=lambda one: (-one[1], -one[2], one[0])):
        is_level = bool(places) and (places[-1].points, places[-1].exact) == (points, exact)
        places.append(Place(places[-1].rank if is_level else len(places) + 1, member_id, points, exact))
    return places


def leaders(table: Sequence[Place]) -> list[Place]:
    """Those in first place. Nobody leads without a point."""
    return [place for place in table if place.rank == 1 and place.points]


def climbs(table: Sequence[Place], of_the_round: Sequence[Place]) -> dict[int, int]:
    """How many ranks a round gained each member, or lost them. Nobody climbs in the first round."""
    earned = {place.member_id: (place.points, place.exact) for place in of_the_round}
    before = ranked(
        Tally(member_id, points - gain[0], exact - gain[1])
        for _, member_id, points, exact in table
        for gain in [earned.get(member_id, (0, 0))]
    )
    if not leaders(before):
        return {}
    ranks = {place.member_id: place.rank for place in before}
    return {place.member_id: ranks[place.member_id] - place.rank for place in table}
