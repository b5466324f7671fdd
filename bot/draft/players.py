"""What a player does, or has done for them (P20)."""

from dataclasses import replace

from bot.draft import late_choices
from bot.draft.names import PANEL, Timer
from bot.draft.pace import clock_for
from bot.draft.play import play
from bot.draft.state import DraftStep, require_open
from bot.hosting import RefusalError
from bot.hosting.turns import turn_key
from rules import draft
from rules.game import Seat


def answer(step: DraftStep, seat: Seat, number: int, move: draft.Move) -> None:
    require_open(step.game)
    rules = step.state.dealt
    decision = draft.decision(rules, seat)
    if decision is None or decision.number != number:
        raise RefusalError("old-panel")
    if (closing := step.game.due(Timer.BREAK)) is not None and closing <= step.now:
        raise RefusalError("old-panel")
    if move not in draft.legal_moves(rules, seat):
        raise RefusalError("illegal-move")
    if step.state.phase is draft.Phase.DRAFTING:
        require_unlocked(step)
        late_choices.note_choice(step)
    _mark(step, seat, away=False)
    play(step, seat, move)


def draw(step: DraftStep, seat: Seat, round_number: int) -> None:
    """The board's button, which serves every entrant of a round and so cannot name a decision."""
    require_open(step.game)
    view = draft.view(step.state.dealt, seat)
    if view.shootout is None or view.decision is None:
        raise RefusalError("not-your-turn")
    if view.shootout.round != round_number:
        raise RefusalError("old-panel")
    answer(step, seat, view.decision.number, draft.Draw())


def change_prediction(step: DraftStep, seat: Seat, lay: draft.Lay) -> None:
    require_open(step.game)
    require_unlocked(step)
    me = draft.view(step.state.dealt, seat).me
    play(step, seat, lay)
    late_choices.note_change(step, seat, me.laid if me else None)


def hope(step: DraftStep, seat: Seat, score: draft.Score) -> None:
    require_open(step.game)
    require_unlocked(step)
    late_choices.note_choice(step)
    if step.state.rules is None:
        step.state.put_attendee(seat, replace(step.state.attendee(seat), hope=score))
        step.show(PANEL, seat)
    else:
        play(step, seat, draft.Hope(score))


def set_autopilot(step: DraftStep, seat: Seat, on: bool) -> None:
    require_open(step.game)
    if step.state.rules is None:
        step.state.put_attendee(seat, replace(step.state.attendee(seat), autopilot=on))
        step.show(PANEL, seat)
    else:
        play(step, seat, draft.Autopilot(on))


def ask_for_dms(step: DraftStep, seat: Seat, wanted: bool) -> None:
    require_open(step.game)
    step.state.put_attendee(seat, replace(step.state.attendee(seat), wants_dms=wanted))
    (step.post if wanted else step.show)(PANEL, seat)


def come_back(step: DraftStep, seat: Seat) -> None:
    """Someone who was away has looked at their panel, and has a full clock again."""
    if not step.game.is_open or not step.state.attendee(seat).away:
        return
    _mark(step, seat, away=False)
    decision = draft.decision(step.state.dealt, seat)
    if decision and step.state.phase is draft.Phase.DRAFTING:
        step.after(turn_key(seat), clock_for(step, seat, decision), decision.number)


def run_out_of_time(step: DraftStep, seat: Seat) -> None:
    _mark(step, seat, away=True)
    play(step, seat, draft.default_move(step.state.dealt, seat))


def require_unlocked(step: DraftStep) -> None:
    """Just after an outage, a press can arrive before the kick-off's deadline has fired."""
    setup = step.state.setup
    is_past_kick_off = setup.fixture and setup.kickoff is not None and step.now >= setup.kickoff
    if is_past_kick_off or step.state.phase not in (None, draft.Phase.DRAFTING):
        raise RefusalError("predictions-locked")


def _mark(step: DraftStep, seat: Seat, *, away: bool) -> None:
    step.state.put_attendee(seat, replace(step.state.attendee(seat), away=away))
