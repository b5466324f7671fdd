"""What a player does, or has done for them (P20)."""

from bot.draft import calls, late_choices, lessons, predictions, presence
from bot.draft.names import PANEL, Timer
from bot.draft.play import play
from bot.draft.state import DraftStep, Timeout
from bot.hosting import RefusalError
from rules import draft
from rules.draft.viewing import view_of_own_table
from rules.game import Seat


def answer(step: DraftStep, seat: Seat, number: int, move: draft.Move) -> None:
    step.game.require_open()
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
    attendee = step.state.attendee(seat)
    learned = [*(attendee.learned or ()), *lessons.due(view_of_own_table(rules, seat), attendee)]
    presence.come_back(step, seat)
    step.state.change_attendee(seat, plays_by_hand=True, timeout=None, learned=learned)
    play(step, seat, move)


def draw(step: DraftStep, seat: Seat, round_number: int) -> None:
    """Draw ahead of the bot, by the button of an earlier release's board."""
    step.game.require_open()
    view = draft.view(step.state.dealt, seat)
    if view.shootout is None or view.decision is None:
        raise RefusalError("not-your-turn")
    if view.shootout.round != round_number:
        raise RefusalError("old-panel")
    answer(step, seat, view.decision.number, draft.Draw())


def change_prediction(step: DraftStep, seat: Seat, lay: draft.Lay) -> None:
    step.game.require_open()
    require_unlocked(step)
    me = draft.view(step.state.dealt, seat).me
    play(step, seat, lay)
    late_choices.note_change(step, seat, me.laid if me else None)


def hope(step: DraftStep, seat: Seat, score: draft.Score) -> None:
    step.game.require_open()
    require_unlocked(step)
    late_choices.note_choice(step)
    predictions.name_score(step, seat, score)
    step.show(PANEL, seat)
    if step.state.rules is None:
        step.state.change_attendee(seat, hope=score)
        presence.rest(step, seat)
    else:
        presence.rest(step, seat, draft.Hope(score))


def set_autopilot(step: DraftStep, seat: Seat, on: bool) -> None:
    """Switch Play for me. Off is also how someone who named a score asks to be called."""
    step.game.require_open()
    if step.state.phase is draft.Phase.SHOOTOUT:
        raise RefusalError("match-over")
    step.state.change_attendee(seat, autopilot=on, plays_by_hand=not on)
    step.show(PANEL, seat)
    if step.state.rules is not None:
        play(step, seat, draft.Autopilot(on))


def ask_for_dms(step: DraftStep, seat: Seat, wanted: bool) -> None:
    """Switch calls by DM. If they are wanted, the panel goes there now."""
    step.game.require_open()
    presence.come_back(step, seat)
    step.state.change_attendee(seat, wants_dms=wanted, plays_by_hand=True)
    step.show(PANEL, seat)
    if wanted:
        calls.send_panel(step, seat)


def recall(step: DraftStep, seat: Seat, learned: list[str]) -> None:
    """Add what their earlier drafts have explained to them."""
    step.state.change_attendee(seat, learned=sorted({*learned, *(step.state.attendee(seat).learned or ())}))


def run_out_of_time(step: DraftStep, seat: Seat) -> None:
    state = step.state
    if state.phase is draft.Phase.SHOOTOUT:
        # An earlier release gave each draw a clock.
        play(step, None, draft.ShootoutRound())
        return
    if state.setup.host is None and not state.is_attended(seat):
        presence.play_for_table(step, seat)
        return
    move = draft.default_move(state.dealt, seat)
    state.change_attendee(seat, away=True, timeout=_timeout(view_of_own_table(state.dealt, seat), move))
    play(step, seat, move)


def require_unlocked(step: DraftStep) -> None:
    """Refuse once predictions lock. After an outage, a press can come before kick-off's deadline fires."""
    setup = step.state.setup
    is_past_kick_off = setup.fixture and setup.kickoff is not None and step.now >= setup.kickoff
    if is_past_kick_off or not step.state.is_unlocked:
        raise RefusalError("predictions-locked")


def _timeout(view: draft.View, move: draft.PlayerMove) -> Timeout:
    assert view.decision and view.me and view.table
    cards = {card.number: card for card in (*view.me.cards, *view.table.open_cards)}
    timeout = Timeout(draft.Question(view.decision.kind), len(view.timeline))
    match move:
        case draft.Pick(card) | draft.Substitute(_, card):
            timeout.card = cards[card]
        case draft.Lay(left, right):
            timeout.prediction = cards[left].score, cards[right].score
        case draft.Transfer() | draft.Partner() | draft.SwapEnds() | draft.SendOff():
            timeout.target = move.target
    return timeout
