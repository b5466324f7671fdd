"""Keeps a draft in step with a real match: its kick-off, its events, its result and the server's ruling.

`bot.match_tracking` asks the feeds, confirms replies and holds events back. This only reads its record.
"""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.draft import clocks, lobby
from bot.draft.moves import call_off, follow_up, play, report_cards, show_host_panels
from bot.draft.names import BOARD, NOTICE, Notice, Timer
from bot.draft.state import (
    DraftGame,
    DraftStep,
    Ending,
    Source,
    fixture_key,
    is_restorable,
    is_resumable,
    may_void,
)
from bot.hosting.clock import now
from bot.store import matches
from bot.store.database import Database
from bot.store.members import Member
from rules import draft
from rules.draft import EventKind, Phase
from rules.durations import HOUR, MINUTE
from rules.game import IllegalMoveError, Seat
from rules.matches import Happening, MatchProgress, MatchState, MatchView, Ruling

log = logging.getLogger(__name__)

_OVERDUE_SECONDS = MINUTE
_BREAK_SECONDS = 14 * MINUTE
_WINDOWS_SECONDS = 4 * MINUTE
_OPEN_WINDOWS = (EventKind.DISALLOWED, EventKind.RED, EventKind.SUBSTITUTION)
_LONGEST_LOCK_SECONDS = 6 * HOUR
_DEALT_ANEW_FROM_SECONDS = 20 * MINUTE
_DOUBT_SECONDS = 90
_WARN_AGAIN_SECONDS = 20 * MINUTE


async def match_id_of(database: Database, game: DraftGame) -> int | None:
    """Returns the id of the draft's real match. An older version stored only a feed's key."""
    setup = game.state.setup
    if setup.match_id is None and setup.fixture:
        return await database.read(matches.id_of, setup.fixture)
    return setup.match_id


async def read_match(database: Database, game: DraftGame) -> MatchProgress | None:
    """Returns the draft's real match, if it has one, as it stands behind the draft's spoiler delay."""
    if (match_id := await match_id_of(database, game)) is None:
        return None
    delay = game.state.setup.spoiler_seconds
    return await database.read(matches.progress, game.guild_id, match_id, delay, now())


def catch_up(step: DraftStep, progress: MatchProgress, moderator: Member | None = None) -> None:
    """Do whatever the match calls for that has not been done yet. `moderator` has just ruled on it."""
    setup, view = step.state.setup, progress.view
    if setup.match_id is None:
        setup.match_id = view.id
        setup.fixture = fixture_key(view) if step.game.is_open else setup.fixture
    if view.source and view.source not in setup.feeds:
        setup.feeds.append(view.source)
    if moderator or view.ruling != setup.ruling:
        _follow_ruling(step, view, moderator)
    is_refereed_instead = setup.source is Source.REFEREED and not setup.is_own_match
    if view.ruling or (is_refereed_instead and setup.ending is not Ending.NO_RESULT_YET):
        return
    if _is_playing(step):
        _follow_listing(step, view)
    _close_choices(step, progress)
    _play_events(step, progress)
    _follow_ending(step, view)
    if _is_playing(step):
        _warn_host(step, progress)


def lock(step: DraftStep) -> None:
    """Lock predictions. That happens at the real kick-off, whatever the delay."""
    step.cancel(Timer.LOCK)
    if step.state.rules is None:
        lobby.start_or_lapse(step)
    if step.game.is_open and step.state.phase is Phase.DRAFTING:
        step.state.secrets.locked_at_kick_off = not step.state.secrets.began_early
        play(step, None, draft.Lock())


def is_put_off(step: DraftStep, timer: str, progress: MatchProgress) -> bool:
    """Returns whether a deadline before kick-off was set anew, since the kick-off has moved or may have."""
    setup, kickoff = step.state.setup, step.state.setup.kickoff
    catch_up(step, progress)
    if setup.kickoff != kickoff or not step.game.is_open or not step.state.is_unlocked:
        return True
    doubted_at = progress.kickoff_doubted_at if setup.source is Source.FOLLOWED else None
    if waits := doubted_at is not None and step.now < doubted_at + _DOUBT_SECONDS:
        step.at(timer, step.now + _DOUBT_SECONDS / 3)
    return waits


def settle_or_expire(step: DraftStep, progress: MatchProgress | None) -> None:
    """End a draft whose whistle never came: on the feed's result, or else without one.

    The feed has the last word, so a host cannot take over and sit out a bad result.
    An own match waits for its manager, however long that takes.
    """
    state = step.state
    if state.phase is Phase.SHOOTOUT or state.setup.is_own_match:
        return
    result = progress.view.result if progress else None
    if result is None or state.is_unlocked:
        call_off(step, Ending.EXPIRED)
        return
    state.setup.source, state.secrets.confirmed = Source.FOLLOWED, result
    step.announce(NOTICE, {"about": Notice.FEED_SETTLED})
    _end_on(step, result)


def _is_playing(step: DraftStep) -> bool:
    return step.game.is_open and step.state.phase is not Phase.SHOOTOUT


def _follow_ruling(step: DraftStep, view: MatchView, moderator: Member | None) -> None:
    """Apply a ruling that was made or lifted (C10)."""
    game, setup, ruling = step.game, step.state.setup, view.ruling
    before, setup.ruling = setup.ruling, ruling
    resumes = is_resumable(game) and not _voids(ruling)
    if resumes:
        _resume(step)
    result_can_change = may_void(game) or is_restorable(game)
    if not (ruling or before) or not result_can_change:
        return
    seat = None if moderator is None else step.sign(moderator)
    if ruling is None:
        _tell(step, Notice.RULING_LIFTED, seat)
        plays_on = resumes and _is_playing(step)
        if not plays_on:
            _end_without_ruling(step, view, was_voided=_voids(before))
    elif ruling.score is None:
        call_off(step, Ending.NO_POINTS if seat is None else Ending.MATCH_VOIDED, seat)
    else:
        is_neutral = moderator is not None and game.seats.get(moderator.id) not in step.state.players
        agrees_with_feed = ruling.score == replace(view, ruling=None).result
        if is_neutral or agrees_with_feed:
            step.state.secrets.confirmed = ruling.score
        _tell(step, Notice.RULED if _is_playing(step) else Notice.CORRECTED, seat, ruling.score)
        _end_on(step, ruling.score)


def _voids(ruling: Ruling | None) -> bool:
    return ruling is not None and ruling.score is None


def _end_without_ruling(step: DraftStep, view: MatchView, *, was_voided: bool) -> None:
    """Go back to the host's score or the feed's result, or else wait for one."""
    state = step.state
    host_took_over = state.setup.source is Source.REFEREED and state.setup.fixture
    if was_voided and host_took_over:
        _end_on(step, state.dealt.score)
    elif view.result is None:
        call_off(step, Ending.NO_RESULT_YET)
    else:
        state.secrets.confirmed = view.result
        _end_on(step, view.result)


def _resume(step: DraftStep) -> None:
    """Go on where the void stopped it, with new clocks. What happened meanwhile is caught up with next."""
    state = step.state
    state.setup.ending = state.setup.ended_by = None
    step.resume()
    for member_id, seat in step.game.seats.items():
        if member_id < 0 and seat in state.players and _is_playing(step):
            state.change_attendee(seat, away=True)
        elif seat not in state.players and not state.setup.is_run_by(seat):
            step.unseat(seat)
    step.report({"resumed": True})
    clocks.plan(step)
    if state.secrets.break_ends_at is not None:
        step.at(Timer.BREAK, state.secrets.break_ends_at)
    follow_up(step, [], seats=state.players)
    step.post(BOARD)


def _tell(step: DraftStep, about: Notice, seat: Seat | None, score: draft.Score | None = None) -> None:
    """Tell the channel why the result changes. A competition does that for its own draft."""
    if step.state.setup.competition is None:
        before = step.state.rules.score if step.state.rules else None
        step.announce(NOTICE, {"about": about, "seat": seat, "from": before, "to": score})


def _follow_ending(step: DraftStep, view: MatchView) -> None:
    """End the draft as its match ended, or correct it if the feed has changed its mind."""
    game, secrets = step.game, step.state.secrets
    if view.is_void and may_void(game):
        call_off(step, Ending.ABANDONED)
    elif view.state is MatchState.POSTPONED and _is_playing(step):
        call_off(step, Ending.POSTPONED)
    elif view.result is None or secrets.held:
        return
    elif is_restorable(game) or _is_playing(step):
        secrets.confirmed = view.result
        _end_on(step, view.result)
    elif may_void(game) and view.result != step.state.dealt.score:
        _tell(step, Notice.FEED_CORRECTED, None, view.result)
        secrets.confirmed = view.result
        _end_on(step, view.result)


def _end_on(step: DraftStep, result: draft.Score) -> None:
    """End the match on this result however far it was followed, or judge an ended draft again."""
    state = step.state
    if is_restorable(step.game):
        step.game.voided, state.setup.ending, state.setup.ended_by = False, None, None
    if not _is_playing(step):
        play(step, None, draft.CorrectScore(result))
        return
    lock(step)
    if state.phase is Phase.LOCKED:
        play(step, None, draft.MatchEvent(EventKind.KICK_OFF))
    if step.game.is_open:
        step.cancel(Timer.BREAK)
        play(step, None, draft.MatchEvent(EventKind.FINAL_WHISTLE, score=result))


def _follow_listing(step: DraftStep, view: MatchView) -> None:
    """Take over a change of the teams' names or of the kick-off."""
    setup, (home, away) = step.state.setup, view.teams
    if home and away and (home, away) != setup.teams:
        setup.teams = home, away
        step.show_all()
    if view.kickoff == setup.kickoff:
        return
    if _is_too_far_off(step, view):
        call_off(step, Ending.POSTPONED)
        return
    setup.kickoff = view.kickoff
    step.show(BOARD)
    if view.kickoff <= step.now:
        _undo_choices_since(step, view.kickoff)
        lock(step)
    else:
        step.announce(NOTICE, {"about": Notice.MOVED})
    clocks.plan(step)


def _is_too_far_off(step: DraftStep, view: MatchView) -> bool:
    """Locked predictions do not wait for another day, and a competition would rather deal again."""
    state, wait = step.state, view.kickoff - step.now
    if state.setup.competition is not None:
        return view.first_played_at is None and wait > _DEALT_ANEW_FROM_SECONDS
    return state.phase is Phase.LOCKED and wait > _LONGEST_LOCK_SECONDS


def _undo_choices_since(step: DraftStep, kickoff: float) -> None:
    """Put predictions back as they were at a kick-off that came early.

    Any other choice since then cannot be taken back, and makes the draft a friendly. In a competition it
    costs the one who made it their cards' points, and nobody else.
    """
    state, secrets = step.state, step.state.secrets
    late = [change for change in secrets.relaid if change.at >= kickoff]
    secrets.relaid = [change for change in secrets.relaid if change.at < kickoff]
    chose_late = {seat for seat in state.players if state.attendee(seat).chose_at >= kickoff}
    for change in {change.seat: change for change in reversed(late)}.values():
        with suppress(IllegalMoveError):
            play(step, change.seat, draft.Lay(change.left, change.right))
            continue
        chose_late.add(change.seat)
    if chose_late or secrets.chose_at >= kickoff:
        secrets.chose_late = sorted(chose_late.union(secrets.chose_late))
        secrets.began_early, secrets.locked_at_kick_off = True, False
        step.announce(NOTICE, {"about": Notice.LATE_CHOICES})
        report_cards(step)
    elif late:
        step.announce(NOTICE, {"about": Notice.CHANGED_BACK})


def _close_choices(step: DraftStep, progress: MatchProgress) -> None:
    """Close the choices that the real match has overtaken. That cannot wait for the delay."""
    state, known = step.state, (*progress.events, *progress.held)
    for at, happening in known[state.secrets.events_known :]:
        if not _is_playing(step):
            return
        state.secrets.events_known += 1
        if happening.kind == "kick_off":
            lock(step)
        elif state.is_unlocked:
            continue
        elif happening.late or happening.kind == "second_half":
            step.cancel(Timer.BREAK)
            play(step, None, draft.CloseWindows())
        elif happening.kind == "half_time":
            # The feed may be slow to tell of the second half, or down by then.
            step.at(Timer.BREAK, at - state.setup.spoiler_seconds + _BREAK_SECONDS)


def _play_events(step: DraftStep, progress: MatchProgress) -> None:
    """Play the new events. Their count is committed with what they fired, so each fires once."""
    secrets = step.state.secrets
    while secrets.held and secrets.held[0].due <= step.now and _is_playing(step):
        held = secrets.held.pop(0)
        _play_event(step, held.due, held.happening)
    if secrets.held and _is_playing(step):
        step.at(Timer.RELEASE, secrets.held[0].due)
        return
    secrets.held.clear()
    for at, happening in progress.events[secrets.events_played :]:
        if _is_playing(step):
            secrets.events_played += 1
            _play_event(step, at, happening)


def _play_event(step: DraftStep, due: float, happening: Happening) -> None:
    if happening.kind in ("postponed", "abandoned"):
        call_off(step, Ending(happening.kind))
        return
    if happening.kind == "unclear":
        step.announce(NOTICE, {"about": Notice.FEED_UNCLEAR})
        return
    kind = EventKind(happening.kind.replace("_", "-"))
    result = step.state.secrets.confirmed = happening.score if kind is EventKind.FINAL_WHISTLE else None
    event = draft.MatchEvent(
        kind,
        happening.side,
        happening.minute,
        takes_back=happening.takes_back,
        score=result,
        blind=_is_blind(step, due, happening),
        added=happening.added,
    )
    try:
        play(step, None, event)
    except IllegalMoveError as error:
        log.warning("Draft %d passed over a %s of its feed: %s", step.game.id, kind, error.reason)
    if step.game.is_open and kind in _OPEN_WINDOWS and draft.windows_open(step.state.dealt):
        step.at(Timer.BREAK, max(step.game.due(Timer.BREAK) or 0, step.now + _WINDOWS_SECONDS))


def _is_blind(step: DraftStep, due: float, happening: Happening) -> bool:
    """Returns whether the bot answers for the players, because they could have seen what came next.

    Behind a delay that is always so, except in the break: closing a window only when something is hidden
    would give that away.
    """
    if happening.late or step.now - due > _OVERDUE_SECONDS:
        return True
    is_the_break = happening.kind == "half_time" and Timer.BREAK in step.game.deadlines
    return step.state.setup.spoiler_seconds > 0 and not is_the_break


def _warn_host(step: DraftStep, progress: MatchProgress) -> None:
    """Say that the feed is down, is stuck or calls the match off, so that the host can take over."""
    setup, secrets = step.state.setup, step.state.secrets
    if progress.called_off_at and progress.called_off_at > secrets.off_told_at + _WARN_AGAIN_SECONDS:
        secrets.off_told_at = step.now
        step.announce(NOTICE, {"about": Notice.FEED_SAYS_OFF, "until": progress.called_off_at})
    if setup.feed_is_down == bool(progress.trouble):
        return
    setup.feed_is_down = bool(progress.trouble)
    step.show(BOARD)
    show_host_panels(step)
    if progress.trouble:
        step.announce(
            NOTICE, {"about": Notice.FEED_DOWN if progress.trouble == "down" else Notice.FEED_UNCLEAR}
        )
