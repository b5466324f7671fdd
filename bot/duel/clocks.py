"""Sets each coach's deadline, time bank and notices, and pauses them in quiet hours."""

from contextlib import suppress

from bot.duel.banks import Bank
from bot.duel.state import Coach, Duel, DuelSetup, StandIn, Undo
from bot.hosting import RefusalError, Starter, Step
from bot.hosting.turn_clocks import set_deadlines, turn_key
from bot.store import open_games
from bot.store.quiet_hours import QuietHours
from rules.chance import Chance
from rules.durations import DAY, HOUR, MINUTE
from rules.game import Decision, Seat

NOTICE_KEYS = ("notice:0", "notice:1")
REMINDER_KEYS = ("reminder:0", "reminder:1")
"""The stored names of these deadlines, by seat."""

MISSES_TO_FORFEIT = 3
LIVE_CHALLENGE_SECONDS = 15 * MINUTE
FIRST_DECISION_SECONDS = 10 * MINUTE
LEARNING_FACTOR = 3
AGAINST_COMPUTER_SECONDS = 15 * MINUTE
REMINDER_SECONDS = 3 * HOUR
"""By post: how long before the time runs out."""

ATTENTION_SECONDS = MINUTE
"""By post: a coach who moved this recently is taken to be watching their panel."""
FIRST_LOOK_SECONDS = 2 * MINUTE
"""A new panel is a notification itself, and takes a while to read."""
PAUSE_SECONDS = (2, 5)
"""The shortest and longest wait before a step that rests on hidden cards is taken for a coach."""
PAUSE_SECONDS_WHEN_AWAY = (5 * MINUTE, HOUR)
"""The same by post, for a coach who could not have answered within seconds."""
SECONDS_TO_MOVE_AGAIN = {"live": 15, "post": 10 * MINUTE}
"""What a take-back leaves a coach whose time ran out while they waited, if they had that much."""


def challenge_seconds(setup: DuelSetup) -> int:
    return DAY if setup.terms.pace == "post" else LIVE_CHALLENGE_SECONDS


def move_seconds(setup: DuelSetup) -> int:
    if setup.terms.pace == "post":
        return DAY
    seconds = setup.terms.live_seconds * (LEARNING_FACTOR if setup.is_learning else 1)
    return seconds if setup.computer is None else max(seconds, AGAINST_COMPUTER_SECONDS)


def bank_of(setup: DuelSetup) -> Bank | None:
    bank = setup.terms.bank
    if bank and setup.is_learning:
        return Bank(minutes=bank.minutes * LEARNING_FACTOR, seconds=bank.seconds * LEARNING_FACTOR)
    return bank


def bank_left(bank: Bank, coach: Coach) -> float:
    return bank.minutes * MINUTE if coach.bank is None else coach.bank


def bank_runs(setup: DuelSetup, seat: Seat) -> bool:
    """Whether the bank runs. A first decision is free, as a challenger may be away; in a cup it is not."""
    return setup.terms.bank is not None and (setup.terms.cup or setup.coaches[seat].bank is not None)


def charge(step: Step[Duel], seat: Seat, decision_number: int, stand_in: StandIn | None) -> None:
    """Set the coach's bank to what is left on the clock of the decision that was just answered."""
    setup, running = step.state.setup, step.game.deadlines.get(turn_key(seat))
    if (bank := bank_of(setup)) is None:
        return
    coach = setup.coaches[seat]
    if running and running.tag == decision_number:
        left = max(0.0, running.due - step.game.clock.read())
        coach.bank = left if bank_runs(setup, seat) else bank_left(bank, coach)
    elif stand_in == "timeout" and bank_runs(setup, seat):
        coach.bank = 0.0
    elif stand_in == "plan":
        coach.bank = bank_left(bank, coach) + bank.seconds


def start_clocks(step: Step[Duel], decisions: dict[Seat, Decision | None], mover: Seat | None) -> None:
    """Give each new decision its clock and its notices. `mover` has just made a move of their own."""
    setup = step.state.setup
    asked = set_deadlines(step, decisions, lambda seat, _: _decision_seconds(step, seat))
    for seat, decision in decisions.items():
        if decision is None or seat in asked:
            step.cancel(NOTICE_KEYS[seat])
            step.cancel(REMINDER_KEYS[seat])
    for seat in asked:
        coach = setup.coaches[seat]
        if setup.terms.pace == "post":
            coach.asked_at = step.game.clock.read()
        if skip_key(seat) in step.game.deadlines or setup.terms.daily:
            continue
        if (delay := _notice_delay(step, seat, mover)) is not None:
            step.after(NOTICE_KEYS[seat], delay)
        if setup.terms.pace == "post":
            step.after(REMINDER_KEYS[seat], _with_rests(coach, step.now, DAY - REMINDER_SECONDS))


def seconds_after_take_back(step: Step[Duel], undo: Undo) -> float:
    """The seconds left to move anew. The clock has run on, so the opponent's time is no gain."""
    least = min(undo.due - undo.moved_at, SECONDS_TO_MOVE_AGAIN[step.state.setup.terms.pace])
    return max(undo.due - step.game.clock.read(), least)


def set_clock(step: Step[Duel], seat: Seat, seconds: float) -> None:
    """Change when a running clock runs out, and its reminder with it."""
    if (running := step.game.deadlines.get(turn_key(seat))) is None:
        return
    step.after(turn_key(seat), seconds, running.tag)
    if REMINDER_KEYS[seat] not in step.game.deadlines:
        return
    quiet, due = step.state.setup.coaches[seat].quiet, step.now + seconds
    reminder = quiet.start_of(due, REMINDER_SECONDS) if quiet else due - REMINDER_SECONDS
    if reminder > step.now:
        step.after(REMINDER_KEYS[seat], reminder - step.now)
    else:
        step.cancel(REMINDER_KEYS[seat])


def _apply_quiet_hours(step: Step[Duel], seat: Seat, quiet: QuietHours | None) -> None:
    """Change a coach's quiet hours. A running clock is reckoned from its start, so it still runs out."""
    setup, clock = step.state.setup, step.game.clock
    if setup.terms.pace != "post" or not step.game.is_open:
        return
    coach = setup.coaches[seat]
    coach.quiet = quiet
    if running := step.game.deadlines.get(turn_key(seat)):
        coach.asked_at = coach.asked_at or running.due - DAY
        due = coach.asked_at + _with_rests(coach, clock.to_real(coach.asked_at), DAY)
        set_clock(step, seat, max(due, min(running.due, clock.read() + HOUR)) - clock.read())
        step.show_all()


def rest_left(step: Step[Duel], seat: Seat) -> float:
    """The seconds until the coach's quiet hours are over, or 0 outside them."""
    quiet = step.state.setup.coaches[seat].quiet
    return quiet.rest_left(step.now) if quiet else 0.0


def skip_key(seat: Seat) -> str:
    return f"skip:{seat}"


def pause(step: Step[Duel], seat: Seat, decision: Decision) -> None:
    """Put off a skipped step for about as long as a real decision takes. Its usual clock runs as well."""
    setup = step.state.setup
    away = step.game.clock.read() - (setup.coaches[seat].moved_at or 0)
    is_away = setup.terms.pace == "post" and away >= ATTENTION_SECONDS
    least, most = PAUSE_SECONDS_WHEN_AWAY if is_away else PAUSE_SECONDS
    share = Chance(setup.seed).branch(f"pause/{seat}/{decision.number}").fraction()
    step.after(skip_key(seat), least + share * (most - least), decision.number)


def _decision_seconds(step: Step[Duel], seat: Seat) -> float:
    setup = step.state.setup
    coach = setup.coaches[seat]
    if setup.terms.daily:
        return max(setup.terms.daily.ends_at - step.now, AGAINST_COMPUTER_SECONDS)
    if bank := bank_of(setup):
        return bank_left(bank, coach) + bank.seconds if bank_runs(setup, seat) else FIRST_DECISION_SECONDS
    seconds = max(move_seconds(setup), FIRST_DECISION_SECONDS if coach.moved_at is None else 0)
    return _with_rests(coach, step.now, seconds)


def _with_rests(coach: Coach, start: float, seconds: float) -> float:
    return coach.quiet.end_of(start, seconds) - start if coach.quiet else seconds


def _notice_delay(step: Step[Duel], seat: Seat, mover: Seat | None) -> float | None:
    setup = step.state.setup
    coach = setup.coaches[seat]
    is_by_post = setup.terms.pace == "post"
    if coach.moved_at is None:
        return 0 if is_by_post and mover is not None else FIRST_LOOK_SECONDS
    away = step.game.clock.read() - coach.moved_at
    if is_by_post:
        if mover == seat:
            return HOUR
        return ATTENTION_SECONDS if away < ATTENTION_SECONDS else 0
    if coach.called:
        # Their notice is kept up to date. Only the last chance deserves another.
        return 0 if coach.misses == MISSES_TO_FORFEIT - 1 else None
    # Someone who was kept waiting has more likely looked away.
    seconds = min(move_seconds(setup), _decision_seconds(step, seat))
    return seconds / 2 if away < seconds else seconds / 4


async def set_quiet_hours(starter: Starter, member_id: int, quiet: QuietHours | None) -> None:
    """Store a member's quiet hours, and copy them into each of their duels by post."""
    await starter.preferences.change_member(member_id, quiet_hours=quiet)
    for seating in await starter.database.read(open_games.seatings_of, member_id):
        with suppress(RefusalError):
            async with starter.engine.step(seating.game_id) as step:
                if step.game.kind == "duel":
                    _apply_quiet_hours(step, seating.seat, quiet)
