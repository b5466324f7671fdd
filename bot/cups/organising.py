"""What the organiser or a moderator can do: T9's pause, and T10. The channel sees who did it."""

from bot.cups import clocks, coaching, lobby, rounds, screens, ties
from bot.cups.state import CupStep, is_computer
from bot.hosting import RefusalError
from bot.store.members import Member
from rules.cups.results import conceded
from rules.game import Seat


def pause(step: CupStep, by: Member) -> None:
    """Hold the next pairing. Duels under way, and the current round's clocks, go on."""
    step.game.require_open("cup-over")
    setup = step.state.setup
    if step.state.rules is None:
        raise RefusalError("cup-not-begun")
    setup.paused_by = step.sign(by)
    step.after(clocks.PAUSE, clocks.PAUSE_SECONDS[setup.terms.pace])
    step.cancel(clocks.NEXT)
    step.show_all()


def resume(step: CupStep) -> None:
    if step.state.setup.paused_by is not None and step.game.is_open:
        step.state.setup.paused_by = None
        step.cancel(clocks.PAUSE)
        step.show_all()
        rounds.go_on(step)


def remove(step: CupStep, by: Member, seat: Seat) -> None:
    """Removing the champion takes their title."""
    if not clocks.may_change(step.game, step.now):
        raise RefusalError("cup-too-late")
    if seat not in step.state.coaches:
        raise RefusalError("cup-changed")
    step.announce(screens.NOTICE, {"about": screens.Notice.REMOVED, "by": step.sign(by), "coaches": [seat]})
    coaching.take_out(step, seat)


def award(step: CupStep, by: Member, round_number: int, winner: Seat) -> None:
    """Give the tie to this coach. A duel under way is dropped; a finished one stays rated."""
    state, number = step.state, _changeable_tie(step, by, round_number, winner)
    tie = state.ties[number]
    if state.stage(number) == "playing":
        step.end_child(state.slot(number))
    ties.settle(step, number, conceded(tie, winner, "awarded", state.setup.meetings[number].score))
    coaches = [winner, tie.opponent(winner)]
    step.announce(screens.NOTICE, {"about": screens.Notice.AWARDED, "by": step.sign(by), "coaches": coaches})
    step.show_all()
    rounds.go_on(step)


def replay(step: CupStep, by: Member, round_number: int, seat: Seat) -> None:
    """Have this coach's duel played again. The first one is voided."""
    state, number = step.state, _changeable_tie(step, by, round_number, seat)
    if not set(state.cup.left).isdisjoint(state.ties[number].coaches):
        raise RefusalError("cup-coach-has-left")
    step.reopen()
    ties.play_again(step, number, screens.Notice.REPLAYED, step.sign(by))
    rounds.go_on(step)


def hand_on(step: CupStep, heir: Seat | None = None) -> None:
    """Pass the organiser's part to this coach, or to the first who joined. An empty lobby closes."""
    setup, coaches = step.state.setup, step.state.coaches
    heirs = (
        seat for seat in setup.ratings if seat in coaches and not is_computer(seat) and heir in (None, seat)
    )
    setup.organiser = next((seat for seat in heirs if seat != setup.organiser), None)
    step.show_all()
    if setup.organiser is None and step.state.rules is None:
        lobby.call_off(step, "lapsed")
    resume(step)


def _changeable_tie(step: CupStep, by: Member, round_number: int, seat: Seat) -> int:
    state, number = step.state, step.state.number_of(seat)
    if round_number != len(state.cup.rounds) or not clocks.may_change(step.game, step.now):
        raise RefusalError("cup-too-late")
    if number is None or len(state.ties[number].coaches) == 1:
        raise RefusalError("cup-changed")
    if step.game.seats.get(by.id) in state.ties[number].coaches:
        raise RefusalError("cup-own-duel")
    return number
