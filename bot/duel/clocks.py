"""How long a coach has, and when one who seems to be away is told."""

from bot.duel.state import Duel, Setup
from bot.hosting import Step
from bot.hosting.turns import wind_clocks
from rules.chance import Chance
from rules.game import Decision, Seat

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60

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


def challenge_seconds(setup: Setup) -> int:
    return DAY if setup.terms.pace == "post" else LIVE_CHALLENGE_SECONDS


def move_seconds(setup: Setup) -> int:
    if setup.terms.pace == "post":
        return DAY
    seconds = setup.terms.live_seconds * (LEARNING_FACTOR if setup.is_learning else 1)
    return seconds if setup.computer is None else max(seconds, AGAINST_COMPUTER_SECONDS)


def wind(step: Step[Duel], decisions: dict[Seat, Decision | None], mover: Seat | None) -> None:
    """Give each new decision its clock and its notices. `mover` has just made a move of their own."""
    setup = step.state.setup
    asked = wind_clocks(step, decisions, lambda seat, _: _decision_seconds(setup, seat))
    for seat, decision in decisions.items():
        if decision is None or seat in asked:
            step.cancel(f"notice:{seat}")
            step.cancel(f"reminder:{seat}")
    for seat in asked:
        if skip_key(seat) in step.game.deadlines:
            continue
        if (delay := _notice_delay(step, seat, mover)) is not None:
            step.after(f"notice:{seat}", delay)
        if setup.terms.pace == "post":
            step.after(f"reminder:{seat}", DAY - REMINDER_SECONDS)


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


def _decision_seconds(setup: Setup, seat: Seat) -> int:
    is_first = setup.coaches[seat].moved_at is None
    return max(move_seconds(setup), FIRST_DECISION_SECONDS if is_first else 0)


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
    seconds = move_seconds(setup)
    return seconds / 2 if away < seconds else seconds / 4
