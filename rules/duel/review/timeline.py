"""The chance to win after each round of a duel, and how much of it was luck."""

from dataclasses import dataclass

from rules.duel.coach.hard import copy_of
from rules.duel.coach.win_chance import card_worths, luck_of_round, prospects
from rules.duel.daily import GIVEN
from rules.duel.history import report
from rules.duel.review.retrace import PlayedGame, retrace
from rules.duel.state import State
from rules.game import Seat


@dataclass(frozen=True, slots=True)
class Timeline:
    """How a match went. Chances are Nankatsu's, from 0 to 1, and a shared win counts as half."""

    chances: tuple[float, ...]
    """At the kick-off, and after each round. The last is the result."""
    halves: tuple[int, ...]
    """The half of each round."""
    scorers: tuple[Seat | None, ...]
    """Who scored in each round."""
    luck: float
    """What dice and colours added to the chance, over what they were expected to."""
    score: tuple[int, int]
    expected_goals: tuple[float, float]


def timeline_of(game: PlayedGame) -> Timeline:
    """Raises UnreviewableError."""
    worths = card_worths(game.pack)
    values: dict[tuple[int, int], float] = {}
    last_choices: dict[tuple[int, int], State] = {}
    for state, _, _, stand_in in retrace(game):
        if stand_in == GIVEN:
            # The first half of the day's duel is not the member's, and neither is its luck.
            continue
        if (state.half, state.round) not in values:
            values[state.half, state.round] = prospects(state, 0, worths)
        if state.phase in ("attack", "colour"):
            last_choices[state.half, state.round] = copy_of(state)
    rounds = [event for event in game.events if event["type"] == "round"]
    rounds = [event for event in rounds if (event["record"]["half"], event["round"]) in values]
    luck = 0.0
    for event in rounds:
        if before := last_choices.get((event["record"]["half"], event["round"])):
            # Prospects run from -1 to 1, and so are twice as wide as a chance.
            attackers_luck = luck_of_round(before, worths, event["record"]) / 2
            luck += attackers_luck if before.attacker == 0 else -attackers_luck
    summary = report(game.events)
    chances = [(value + 1) / 2 for value in values.values()]
    if summary.winners:
        # After a forfeit, the result takes the place of the round that was cut short.
        chances[len(rounds) :] = [(0 in summary.winners) / len(summary.winners)]
    goals = {(goal.half, goal.round): goal.seat for goal in summary.goals}
    return Timeline(
        chances=tuple(chances),
        halves=tuple(event["record"]["half"] for event in rounds),
        scorers=tuple(goals.get((event["record"]["half"], event["round"])) for event in rounds),
        luck=luck,
        score=summary.score,
        expected_goals=summary.expected_goals,
    )
