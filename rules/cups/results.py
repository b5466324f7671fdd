"""The winner and score of a tie that is played, conceded or not played at all: T5 and T7."""

from collections.abc import Collection

from rules.cups.state import Cup, Ending, Tie, TieResult
from rules.game import Seat
from rules.matches import Score

CONCEDED_GOALS = 3


def played(tie: Tie, score: Score) -> TieResult:
    """A duel that went to its end. A level one in a knockout goes to penalties instead."""
    return TieResult(
        ended="played", winner=None if score[0] == score[1] else tie.coaches[score[1] > score[0]], score=score
    )


def conceded(tie: Tie, winner: Seat, ended: Ending, stood: Score = (0, 0)) -> TieResult:
    """T5: 3–0, or as the score stood if that is worse for the loser."""
    side = tie.coaches.index(winner)
    if stood[side] - stood[1 - side] <= CONCEDED_GOALS:
        stood = (0, CONCEDED_GOALS) if side else (CONCEDED_GOALS, 0)
    return TieResult(ended=ended, winner=winner, score=stood)


def abandoned(cup: Cup, tie: Tie) -> TieResult:
    """For a duel that the bot could not run: no points, and in a knockout the better seed goes on."""
    winner = min(tie.coaches, key=cup.seeding.index) if cup.format == "knockout" else None
    return TieResult(ended="abandoned", winner=winner)


def walkover(tie: Tie, present: Collection[Seat]) -> TieResult:
    """T7: the coach who is present wins. If neither is, both lose."""
    winner = next((seat for seat in tie.coaches if seat in present), None)
    return TieResult(ended="absent", winner=None) if winner is None else conceded(tie, winner, "walkover")
