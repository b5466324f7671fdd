"""A real match, followed through a feed and held back by the spoiler delay."""

import logging
from datetime import datetime

from bot.draft import feed_watch, lobby, pace
from bot.draft.endings import call_off
from bot.draft.names import BOARD, NOTICE, Notice, Timer
from bot.draft.play import play
from bot.draft.state import DraftGame, DraftStep, Ending, Held, Source
from bot.feeds.errors import FeedError
from bot.feeds.happenings import Happening, reconcile
from bot.feeds.matches import Match
from bot.hosting.clock import now
from rules import draft
from rules.draft import EventKind
from rules.game import IllegalMoveError

log = logging.getLogger(__name__)

BEFORE_KICK_OFF = (Timer.LOBBY, Timer.HURRY, Timer.LOCK)

_OVERDUE_SECONDS = pace.MINUTE
_BREAK_SECONDS = 14 * pace.MINUTE
_WINDOWS_SECONDS = 4 * pace.MINUTE
_OPEN_WINDOWS = (EventKind.DISALLOWED, EventKind.RED, EventKind.SUBSTITUTION)
_LONGEST_LOCK_SECONDS = 6 * pace.HOUR
_LAST_HAPPENINGS = ("final_whistle", "postponed", "abandoned")


def hear(step: DraftStep, reply: Match | FeedError) -> None:
    """The memory is committed with what it fired, so nothing fires twice or is lost."""
    if isinstance(reply, FeedError):
        feed_watch.note_failure(step)
        return
    backstage = step.state.backstage
    backstage.failing_since = None
    if feed_watch.doubts_that_it_is_off(step, reply):
        return
    before = backstage.memory
    happenings, backstage.memory = reconcile(before, reply)
    if backstage.memory != before:
        backstage.news_at = step.now
    for happening in happenings:
        if step.game.is_open:
            _receive(step, happening)
    release(step)
    is_over = not step.game.is_open or any(happening.kind in _LAST_HAPPENINGS for happening in happenings)
    feed_watch.note_answer(step, reply, is_over=is_over)


def release(step: DraftStep) -> None:
    held = step.state.backstage.held
    while held and held[0].due <= step.now and step.game.is_open:
        _fire(step, held.pop(0))
    if held:
        step.at(Timer.RELEASE, held[0].due)


def lock(step: DraftStep, *, on_time: bool = True) -> None:
    """Predictions lock at the real kick-off, whatever the delay."""
    step.cancel(Timer.LOCK)
    if step.state.rules is None:
        lobby.start_or_lapse(step)
    if step.game.is_open and step.state.phase is draft.Phase.DRAFTING:
        step.state.backstage.locked_at_kick_off = on_time
        play(step, None, draft.Lock())


def was_missed(game: DraftGame, timer: str) -> bool:
    """After an outage, the kick-off that a deadline rests on may have moved."""
    is_overdue = any(now() - (game.due(key) or now()) > _OVERDUE_SECONDS for key in (timer, Timer.POLL))
    return timer in BEFORE_KICK_OFF and game.state.setup.source is Source.FOLLOWED and is_overdue


def has_moved(step: DraftStep, reply: Match | FeedError | None) -> bool:
    """If it has, the deadlines are set anew."""
    kickoff = step.state.setup.kickoff
    if isinstance(reply, Match) and reply.status == "scheduled":
        hear(step, reply)
    return step.state.setup.kickoff != kickoff or not step.game.is_open


def settle_or_expire(step: DraftStep, reply: Match | FeedError | None) -> None:
    """No whistle came. The feed has the last word, so a host cannot take over and sit out a bad result."""
    state = step.state
    if state.phase is draft.Phase.SHOOTOUT:
        return
    score = reply.score if isinstance(reply, Match) and reply.status == "finished" else None
    if score is None or state.phase in (None, draft.Phase.DRAFTING):
        call_off(step, Ending.EXPIRED)
        return
    state.setup.source, state.backstage.confirmed = Source.FOLLOWED, score
    step.announce(NOTICE, {"about": Notice.FEED_SETTLED})
    if state.phase is draft.Phase.LOCKED:
        play(step, None, draft.MatchEvent(EventKind.KICK_OFF))
    play(step, None, draft.MatchEvent(EventKind.FINAL_WHISTLE, score=score))


def _receive(step: DraftStep, happening: Happening) -> None:
    """What cannot wait for the delay. None of it shows what happened on the pitch."""
    state = step.state
    match happening:
        case Happening(kind="moved", kickoff=datetime() as kickoff):
            if state.phase is draft.Phase.LOCKED and kickoff.timestamp() - step.now > _LONGEST_LOCK_SECONDS:
                call_off(step, Ending.POSTPONED)
                return
            state.setup.kickoff = kickoff.timestamp()
            pace.plan(step)
            step.announce(NOTICE, {"about": Notice.MOVED})
            step.show(BOARD)
            return
        case Happening(kind="postponed") if not state.backstage.held:
            call_off(step, Ending.POSTPONED)
            return
        case Happening(kind="kick_off"):
            lock(step, on_time=not happening.late)
        case _ if state.phase not in (None, draft.Phase.DRAFTING):
            if happening.late or happening.kind == "second_half":
                step.cancel(Timer.BREAK)
                play(step, None, draft.CloseWindows())
            elif happening.kind == "half_time":
                # The feed may be slow to tell of the second half, or down by then.
                step.at(Timer.BREAK, step.now + _BREAK_SECONDS)
    state.backstage.held.append(Held(step.now + state.setup.spoiler_seconds, happening))


def _fire(step: DraftStep, held: Held) -> None:
    happening = held.happening
    match happening.kind:
        case "postponed" | "abandoned":
            call_off(step, Ending(happening.kind))
        case "unclear":
            step.announce(NOTICE, {"about": Notice.FEED_UNCLEAR})
        case name:
            kind = EventKind(name.replace("_", "-"))
            result = happening.score if kind is EventKind.FINAL_WHISTLE else None
            step.state.backstage.confirmed = result
            event = draft.MatchEvent(
                kind,
                draft.Side(happening.side) if happening.side else None,
                happening.minute,
                takes_back=happening.takes_back,
                score=result,
                blind=_is_blind(step, held),
                added=happening.added,
            )
            try:
                play(step, None, event)
            except IllegalMoveError as error:
                log.warning("Draft %d passed over a %s of its feed: %s", step.game.id, kind, error.reason)
            if step.game.is_open and kind in _OPEN_WINDOWS and draft.windows_open(step.state.dealt):
                step.at(Timer.BREAK, max(step.game.due(Timer.BREAK) or 0, step.now + _WINDOWS_SECONDS))


def _is_blind(step: DraftStep, held: Held) -> bool:
    """Whether a holder could have seen what came next.

    Behind a delay that is always so, except in the break: closing a window only when something is hidden
    would give that away.
    """
    if held.happening.late or step.now - held.due > _OVERDUE_SECONDS:
        return True
    is_the_break = held.happening.kind == "half_time" and Timer.BREAK in step.game.deadlines
    return step.state.setup.spoiler_seconds > 0 and not is_the_break
