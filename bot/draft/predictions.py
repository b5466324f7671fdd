"""In a competition's draft, what a player names or lays is also their prediction there (C2, C4)."""

from functools import partial

from bot.draft.state import DraftStep
from bot.store.competitions import predictions
from rules import draft
from rules.game import Seat


def name_score(step: DraftStep, seat: Seat, score: draft.Score) -> None:
    setup, game = step.state.setup, step.game
    if setup.competition is not None and setup.fixture:
        step.commit.writes.append(
            partial(
                predictions.name_score,
                guild_id=game.guild_id,
                key=setup.fixture,
                member=game.members[seat],
                score=score,
                now=step.now,
            )
        )


def take_cards(step: DraftStep) -> None:
    """At kick-off, the cards of a latecomer who named no score become their prediction."""
    state, game = step.state, step.game
    if state.setup.competition is None or not state.setup.fixture or state.backstage.began_early:
        return
    latecomers = (
        seat for seat in state.players if state.attendee(seat).hope is None and game.members[seat].id > 0
    )
    laid = {
        game.members[seat]: me.prediction
        for seat in latecomers
        if (me := draft.view(state.dealt, seat).me) and me.prediction
    }
    if laid:
        step.commit.writes.append(
            partial(predictions.take_cards, guild_id=game.guild_id, key=state.setup.fixture, laid=laid)
        )
