"""What a tie's result counts as: T5, T7."""

from collections.abc import Collection

from rules.cups.state import Cup, Ending, Result, Tie
from rules.draft import Score
from rules.game import Seat

CONCEDED_GOALS = 3


def played(tie: Tie, score: Score) -> Result:
    """A duel that went to its end. A level one in a knockout goes to penalties instead."""
    return Result(
        ended="played", winner=None if score[0] == score[1] else tie.coaches[score[1] > score[0]], score=score
    )


def conceded(tie: Tie, winner: Seat, ended: Ending, stood: Score = (0, 0)) -> Result:
    """T5: 3–0, or as the score stood if that is worse for the loser."""
    side = tie.coaches.index(winner)
    if stood[side] - stood[1 - side] <= CONCEDED_GOALS:
        stood = (0, CONCEDED_GOALS) if side else (CONCEDED_GOALS, 0)
    return Result(ended=ended, winner=winner, score=stood)


def unplayed(cup: Cup, tie: Tie, ended: Ending) -> Result:
    """T7: neither gets points, and in a knockout the better seed goes on."""
    return Result(
        ended=ended, winner=min(tie.coaches, key=cup.seeding.index) if cup.format == "knockout" else None
    )


def walkover(cup: Cup, tie: Tie, present: Collection[Seat]) -> Result:
    """T7: for a tie at which one coach is present, or neither."""
    winner = next((seat for seat in tie.coaches if seat in present), None)
    return unplayed(cup, tie, "absent") if winner is None else conceded(tie, winner, "walkover")
