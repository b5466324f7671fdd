"""What a coach does in a cup: Ready, a penalty's colour, and withdrawing."""

from bot.cups import clocks, rounds, screens, ties
from bot.cups.state import CupStep
from bot.hosting import PANEL, RefusalError
from rules.duel.moves import Colour
from rules.game import Seat


def get_ready(step: CupStep, seat: Seat) -> int | None:
    """T7. Gives the coach's duel, if that has begun. A second press changes nothing."""
    step.game.require_open("cup-over")
    state, number = step.state, step.state.number_of(seat)
    if number is None or state.stage(number) == "over":
        raise RefusalError("cup-nothing-to-play")
    meeting = state.setup.meetings[number]
    if state.stage(number) == "waiting" and seat not in meeting.ready:
        meeting.ready.append(seat)
        rounds.go_on(step)
        if state.stage(number) == "waiting" and clocks.DUE in step.game.deadlines:
            step.after(f"{clocks.EARLY}:{number}", clocks.EARLY_READY_SECONDS)
            step.post(screens.NUDGE, state.ties[number].opponent(seat))
        ties.show(step, number)
    return meeting.duel_id if state.stage(number) == "playing" else None


def kick_number(round_number: int, attempt: int, kicks: int) -> int:
    """Names one penalty among all of a coach's, so that a stale press is known."""
    return (attempt * 100 + round_number) * 100 + kicks


def pick_colour(step: CupStep, seat: Seat, kick: int, colour: Colour) -> None:
    step.game.require_open("cup-over")
    state, number = step.state, step.state.number_of(seat)
    if number is None or state.stage(number) != "penalties":
        raise RefusalError("old-panel")
    meeting, side = state.setup.meetings[number], state.ties[number].coaches.index(seat)
    assert meeting.shootout is not None
    current = kick_number(len(state.cup.rounds), meeting.attempt, len(meeting.shootout.kicks))
    if kick != current or side in meeting.shootout.picks:
        raise RefusalError("old-panel")
    ties.pick(step, number, {side: colour})
    step.show(PANEL, seat)
    rounds.go_on(step)


def withdraw(step: CupStep, seat: Seat) -> None:
    """T8: withdraw the coach. In the lobby they only leave, and may join again."""
    step.game.require_open("cup-over")
    if seat not in step.state.coaches:
        raise RefusalError("cup-not-in-it")
    take_out(step, seat)


def take_out(step: CupStep, seat: Seat) -> None:
    state = step.state
    step.show_all()
    if state.rules is None:
        del state.setup.ratings[seat]
        return
    state.rules.left.append(seat)
    if (number := state.number_of(seat)) is not None and state.stage(number) == "playing":
        step.end_child(state.slot(number), {"resigns": state.ties[number].coaches.index(seat)})
    rounds.go_on(step)
