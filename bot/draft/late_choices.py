"""What players chose after a kick-off that came earlier than it was listed.

A changed prediction is changed back. Any other choice cannot be, and makes the draft a friendly.
"""

from contextlib import suppress

from bot.draft import feed_watch
from bot.draft.names import NOTICE, Notice
from bot.draft.play import play
from bot.draft.state import DraftStep, Relaid, Source
from rules import draft
from rules.game import IllegalMoveError, Seat

_KEPT = 200


def note_choice(step: DraftStep) -> None:
    """Note that a player has named a score or answered a question, before predictions lock."""
    if step.state.setup.source is Source.FOLLOWED and step.state.is_unlocked:
        step.state.backstage.chose_at = step.now
        feed_watch.poll_soon(step)


def note_change(step: DraftStep, seat: Seat, before: tuple[draft.Card, draft.Card] | None) -> None:
    """Note how a player's cards lay before they laid them anew."""
    backstage = step.state.backstage
    if step.state.setup.source is not Source.FOLLOWED or before is None:
        note_choice(step)
        return
    backstage.relaid.append(Relaid(step.now, seat, before[0].number, before[1].number))
    if len(backstage.relaid) > _KEPT:
        backstage.chose_at = max(backstage.chose_at, backstage.relaid.pop(0).at)
    feed_watch.poll_soon(step)


def undo_since(step: DraftStep, kickoff: float) -> None:
    """Put predictions back as they were at the real kick-off, and tell the channel if anything was late."""
    backstage = step.state.backstage
    late = [change for change in backstage.relaid if change.at >= kickoff]
    backstage.relaid = [change for change in backstage.relaid if change.at < kickoff]
    stands = backstage.chose_at >= kickoff
    for change in {change.seat: change for change in reversed(late)}.values():
        with suppress(IllegalMoveError):
            play(step, change.seat, draft.Lay(change.left, change.right))
            continue
        stands = True
    if stands:
        backstage.began_early, backstage.locked_at_kick_off = True, False
        step.announce(NOTICE, {"about": Notice.LATE_CHOICES})
    elif late:
        step.announce(NOTICE, {"about": Notice.CHANGED_BACK})
