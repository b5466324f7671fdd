"""Reads a duel's events into its exported record, its rounds for a replay, and its match report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.duel.effects import DEFENCE, PASS, SHOT, TEAMS, Values
from rules.duel.moves import Colour
from rules.duel.state import Goal, Played, totals
from rules.game import Event, Json, Seat

STAND_IN = "stand-in"
"""The type of the event before a move that the bot made for a coach."""


class Happening(NamedTuple):
    """A public event within a round. The kinds, with what each carries beside its seat:

    kick-off (amount: the half), additional-time (no seat), take (card, or None if blind), stop,
    play, scout and motivate (card, abilities), boost (card, values), tokens (values), remove (card),
    draw and fatigue (amount: cards), injury (the victim's seat and card), substitution,
    booking (the booked seat; amount: 1 or 2), shot, pass and defend (amount: tokens),
    roll and reroll (amount: the die).
    """

    kind: str
    seat: Seat | None = None
    card: str | None = None
    amount: int = 0
    abilities: tuple[int, ...] = ()
    values: Values | None = None


@dataclass(frozen=True, slots=True)
class RoundSide:
    """One side as a round ended."""

    area: tuple[Played, ...]
    totals: Values
    tokens: Values
    booking: int
    score: int
    spent: int
    die: int | None
    total: int | None
    """Cards, tokens, booking and die. None, like the die, after a special shot or an advance."""
    colour: Colour | None


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round: all that its commentary and its picture need."""

    half: int
    round: int
    additional: bool
    attacker: Seat
    action: Literal["shot", "pass", "special", "advance"]
    outcome: Literal["goal", "kept", "lost", "corner", "caught"]
    chance: float
    """Of a goal, or for a pass of keeping the ball, just before the dice or the colours."""
    card: str | None
    """The special shot or the advance, or else the attacker's card that gave most."""
    keeper_die: int | None
    sides: tuple[RoundSide, ...]
    happenings: tuple[Happening, ...]

    @property
    def score(self) -> tuple[int, int]:
        return self.sides[0].score, self.sides[1].score


@dataclass(frozen=True, slots=True)
class BestCard:
    """The card that gave most to the rounds that its side won."""

    seat: Seat
    card: str
    value: int


@dataclass(frozen=True, slots=True)
class Report:
    """A match's figures. Pairs are by seat."""

    score: tuple[int, int]
    winners: tuple[Seat, ...]
    ended: str | None
    goals: tuple[Goal, ...]
    expected_goals: tuple[float, float]
    shots: tuple[int, int]
    rounds_attacking: tuple[int, int]
    best_card: BestCard | None


def read_happening(event: Event) -> Happening:
    """Leaves out the event's secret, if it has one."""
    values = event.get("values")
    return Happening(
        event["type"],
        event.get("seat"),
        event.get("card"),
        event.get("amount", 0),
        tuple(event.get("abilities", ())),
        None if values is None else Values(*values),
    )


def read_round(events: Sequence[Event]) -> Round:
    """From a round's events, of which the last is of the type "round"."""
    *happenings, result = events
    played = result["record"]
    attacker = TEAMS.index(played["attacker"])
    return Round(
        half=played["half"],
        round=result["round"],
        additional=played["additional"],
        attacker=attacker,
        action=played["action"],
        outcome=played["outcome"],
        chance=result["chance"],
        card=result["card"],
        keeper_die=played["keeper_die"],
        sides=tuple(_read_side(side, played, seat == attacker) for seat, side in enumerate(result["sides"])),
        happenings=tuple(map(read_happening, happenings)),
    )


def _read_side(side: Json, played: Json, attacking: bool) -> RoundSide:
    area = tuple(Played(card, Values(*values)) for card, *values in side["area"])
    effort = played.get("attack" if attacking else "defence")
    return RoundSide(
        area=area,
        totals=totals(area),
        tokens=Values(*side["tokens"]),
        booking=side["booking"],
        score=side["score"],
        spent=effort["tokens"] if effort else 0,
        die=effort["die"] if effort else None,
        total=effort["value"] + effort["tokens"] - effort["penalty"] + effort["die"] if effort else None,
        colour=played["colours"][0 if attacking else 1] if "colours" in played else None,
    )


def replay(events: Iterable[Event]) -> list[Round]:
    """A frame for each finished round."""
    rounds, pending = [], []
    for event in events:
        if event["type"] not in ("start", STAND_IN):
            pending.append(event)
        if event["type"] == "round":
            rounds.append(read_round(pending))
            pending = []
    return rounds


def record(events: Sequence[Event]) -> Json:
    """A finished game's record, as `dugout export` prints it."""
    start = next(event for event in events if event["type"] == "start")
    end = _end(events)
    if end is None:
        raise ValueError("The game has not ended.")
    return {
        "game": "duel",
        "first_game": start["first_game"],
        "ended": end["reason"],
        "score": dict(zip(TEAMS, end["score"], strict=True)),
        "winners": [TEAMS[seat] for seat in end["winners"]],
        "rounds": [event["record"] for event in events if event["type"] == "round"],
    }


def _end(events: Sequence[Event]) -> Event | None:
    return next((event for event in reversed(events) if event["type"] == "end"), None)


def report(events: Sequence[Event]) -> Report:
    """The match report, of the rounds so far if the game is still on."""
    rounds, end = replay(events), _end(events)
    shots = [
        [
            played.chance
            for played in rounds
            if played.attacker == seat and played.action in ("shot", "special")
        ]
        for seat in (0, 1)
    ]
    nankatsu_attacks = sum(played.attacker == 0 for played in rounds)
    return Report(
        score=rounds[-1].score if rounds else (0, 0),
        winners=tuple(end["winners"]) if end else (),
        ended=end["reason"] if end else None,
        goals=tuple(
            Goal(goal.attacker, goal.half, goal.round, goal.additional, goal.card, goal.action == "special")
            for goal in rounds
            if goal.outcome == "goal"
        ),
        expected_goals=(sum(shots[0]), sum(shots[1])),
        shots=(len(shots[0]), len(shots[1])),
        rounds_attacking=(nankatsu_attacks, len(rounds) - nankatsu_attacks),
        best_card=_best_card(rounds),
    )


def _best_card(rounds: Iterable[Round]) -> BestCard | None:
    given: Counter[tuple[Seat, str]] = Counter()
    for played in rounds:
        if played.action not in ("shot", "pass"):
            continue
        if played.outcome in ("goal", "kept"):
            winner, kind = played.attacker, SHOT if played.action == "shot" else PASS
        else:
            winner, kind = 1 - played.attacker, DEFENCE
        for card, values in played.sides[winner].area:
            given[winner, card] += values[kind]
    for (seat, card), value in (+given).most_common(1):
        return BestCard(seat, card, value)
    return None
