"""When a draft asks its feed again, and when its host is told that the feed is down, stuck or in doubt."""

from datetime import UTC, datetime

from bot.draft import pace
from bot.draft.names import BOARD, NOTICE, Notice, Timer
from bot.draft.play import show_host_panels
from bot.draft.state import DraftStep
from bot.feeds.matches import Match
from bot.feeds.polling import next_poll

_DOWN_AFTER_SECONDS = 2 * pace.MINUTE
_LATE_RETRY_SECONDS = 10 * pace.MINUTE
_OFF_AFTER_SECONDS = 10 * pace.MINUTE
_STUCK_AFTER_SECONDS = 25 * pace.MINUTE
# With no match clock, a feed may have nothing new for a whole half.
_STUCK_WITHOUT_A_CLOCK_SECONDS = 70 * pace.MINUTE


def poll_later(step: DraftStep) -> bool:
    """Gives False once the match should have ended long ago."""
    setup = step.state.setup
    assert setup.fixture and setup.kickoff is not None
    moment = next_poll(setup.fixture, _as_time(setup.kickoff), _as_time(step.now))
    if moment is not None:
        step.at(Timer.POLL, moment.timestamp())
    return moment is not None


def doubts_that_it_is_off(step: DraftStep, reply: Match) -> bool:
    """Calling a draft off is for good, so one wrong reply must not do it."""
    backstage = step.state.backstage
    if reply.status not in ("postponed", "abandoned"):
        backstage.off_since = None
        return False
    backstage.off_since = backstage.off_since or step.now
    known_at = backstage.off_since + (step.state.setup.spoiler_seconds if reply.status == "abandoned" else 0)
    if backstage.off_told_at + _OFF_AFTER_SECONDS < known_at <= step.now:
        backstage.off_told_at = step.now
        step.announce(NOTICE, {"about": Notice.FEED_SAYS_OFF, "until": known_at + _OFF_AFTER_SECONDS})
    if doubts := step.now - backstage.off_since < _OFF_AFTER_SECONDS:
        step.at(Timer.POLL, step.now + pace.MINUTE)
    return doubts


def note_answer(step: DraftStep, reply: Match, *, is_over: bool) -> None:
    is_stuck = not is_over and (not poll_later(step) or _is_stuck(step, reply))
    if is_stuck and not step.state.setup.feed_is_down:
        step.announce(NOTICE, {"about": Notice.FEED_UNCLEAR})
    _show_feed(step, is_down=is_stuck)


def note_failure(step: DraftStep) -> None:
    backstage = step.state.backstage
    backstage.failing_since = backstage.failing_since or step.now
    goes_on = poll_later(step)
    if not goes_on:
        step.at(Timer.POLL, step.now + _LATE_RETRY_SECONDS)
    is_down = not goes_on or step.now - backstage.failing_since >= _DOWN_AFTER_SECONDS
    if is_down and not step.state.setup.feed_is_down:
        _show_feed(step, is_down=True)
        step.announce(NOTICE, {"about": Notice.FEED_DOWN})


def _is_stuck(step: DraftStep, reply: Match) -> bool:
    quiet_for = step.now - max(step.state.backstage.news_at, step.state.setup.kickoff or 0)
    has_no_clock = reply.scores_only and reply.status != "scheduled"
    return quiet_for >= (_STUCK_WITHOUT_A_CLOCK_SECONDS if has_no_clock else _STUCK_AFTER_SECONDS)


def _show_feed(step: DraftStep, *, is_down: bool) -> None:
    if step.state.setup.feed_is_down != is_down:
        step.state.setup.feed_is_down = is_down
        step.show(BOARD)
        show_host_panels(step)


def _as_time(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)
