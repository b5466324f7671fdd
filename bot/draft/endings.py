"""How a draft ends: with a result for the standings, or without one."""

from bot.draft.names import BOARD, RESULT
from bot.draft.state import DraftStep, Ending
from rules import draft
from rules.game import Seat
from rules.standings.results import draft_result


def finish(step: DraftStep, outcome: draft.DraftOutcome) -> None:
    setup, backstage = step.state.setup, step.state.backstage
    is_real = backstage.locked_at_kick_off and backstage.confirmed == outcome.result
    step.finish(
        draft_result(
            outcome,
            teams=setup.teams,
            match=setup.fixture,
            real=is_real,
            in_competition=setup.competition is not None,
        )
    )
    step.post(RESULT)


def call_off(step: DraftStep, ending: Ending, by: Seat | None = None) -> None:
    step.state.setup.ending, step.state.setup.ended_by = ending, by
    step.void()
    # The board says why, and moves down to do so. A lobby's stays where it is, unless a moderator stepped in.
    if ending is Ending.VOIDED or (step.state.rules is not None and ending is not Ending.CHANNEL_LOST):
        step.post(BOARD)
