"""Plays a match that the host reports by hand, alone or with others. A doubled report counts once."""

from collections.abc import Sequence
from dataclasses import replace

from bot.draft import clocks
from bot.draft.moves import play, show_host_panels
from bot.draft.names import HOST_PANEL, NOTICE, Notice, Timer
from bot.draft.state import Amendment, DraftStep, Report, Source
from bot.hosting import RefusalError
from bot.store import matches
from bot.store.members import Member
from rules import draft
from rules.draft import EventKind
from rules.durations import MINUTE
from rules.game import Seat
from rules.matches import Ruling

MOST_REFEREES = 10

_SAME_EVENT_SECONDS = 60
_REPORTS_KEPT = 100
_AMENDMENTS_KEPT = 4
_HALF_MINUTES = 45
_LONGEST_HALF_MINUTES = 300
_HALVES = (EventKind.KICK_OFF, EventKind.SECOND_HALF)
_PHASE_CHANGES = (*_HALVES, EventKind.HALF_TIME, EventKind.FINAL_WHISTLE)


def doubled_by(step: DraftStep, seat: Seat, seen: int, event: draft.MatchEvent) -> Report | None:
    """The report that this repeats: one that its panel did not show yet, or another referee's just now."""
    if event.kind in _PHASE_CHANGES:
        return None
    alike = [report for report in step.state.secrets.reports if report.kind is event.kind]
    if event.kind is not EventKind.DISALLOWED:
        unseen = [report for report in alike if report.number > seen and report.side == event.side]
        alike = unseen or [report for report in alike[-1:] if report.side == event.side]
    if not alike:
        return None
    latest = alike[-1]
    is_just_in = latest.seat != seat and step.now - latest.at < _SAME_EVENT_SECONDS
    return latest if latest.number > seen or is_just_in else None


def report(step: DraftStep, seat: Seat, seen: int, event: draft.MatchEvent, *, impartial: bool) -> None:
    """`impartial`: the referee is a moderator who does not play, whose whistle confirms the score."""
    require_refereed(step)
    setup, secrets, rules = step.state.setup, step.state.secrets, step.state.dealt
    if event.kind is EventKind.FINAL_WHISTLE:
        _require_up_to_date(step, seen)
    elif event.kind in _PHASE_CHANGES and seen != setup.reports_made and _has_reported(step, event.kind):
        raise RefusalError("already-reported")
    number = setup.reports_made + 1
    minute, added = (None, 0) if event.kind in _PHASE_CHANGES else _clock(step)
    # A host who took over may be watching the late stream too.
    blind = setup.spoiler_seconds > 0 and event.kind is not EventKind.HALF_TIME
    if event.kind is EventKind.FINAL_WHISTLE and impartial and draft.phase(rules).live:
        secrets.confirmed = draft.view(rules, None).score
    play(step, None, replace(event, minute=minute, added=added, id=_id(number), blind=blind))
    setup.reports_made = number
    secrets.reports.append(Report(number, event.kind, event.side, seat, step.now))
    del secrets.reports[:-_REPORTS_KEPT]
    step.after(Timer.EXPIRY, clocks.EXPIRY_SECONDS)
    if event.kind is EventKind.FINAL_WHISTLE and setup.is_own_match and setup.match_id is not None:
        # Only moderators referee an own match, so their final score is its result in the competition.
        setup.ruling, by = Ruling(rules.score), (step.game.id, step.sign(step.game.members[seat]))
        step.write(matches.save_ruling, step.game.guild_id, setup.match_id, setup.ruling, by)


def undo(step: DraftStep, seat: Seat, seen: int) -> None:
    """P22: take back the last report. The final whistle cannot be, which is why it asks first."""
    require_refereed(step)
    _require_up_to_date(step, seen)
    rules = step.state.dealt
    step.state.require_no_shootout()
    undone = draft.view(rules, None).undoable
    play(step, None, draft.Undo())
    assert undone is not None
    _amend(step, seat, undone, undone=True)
    reports = step.state.secrets.reports
    if reports and isinstance(undone, draft.MatchEvent) and undone.id == _id(reports[-1].number):
        reports.pop()
    step.show_all()


def set_score(step: DraftStep, seat: Seat, score: draft.Score) -> None:
    require_refereed(step)
    step.state.require_no_shootout()
    play(step, None, draft.CorrectScore(score))
    _amend(step, seat, draft.CorrectScore(score), undone=False)


def share(step: DraftStep, members: Sequence[Member]) -> None:
    """Let these members, and no others, referee beside the host."""
    require_refereed(step)
    setup = step.state.setup
    before = setup.referees
    setup.referees = [seat for seat in dict.fromkeys(map(step.sit, members)) if seat != setup.host]
    for seat in before:
        if not setup.is_run_by(seat) and seat not in step.state.players:
            step.unseat(seat)
        step.show(HOST_PANEL, seat)
    show_host_panels(step)
    if new := [seat for seat in setup.referees if seat not in before]:
        step.announce(NOTICE, {"about": Notice.SHARED, "seats": new})


def take_over(step: DraftStep, seat: Seat) -> None:
    """The host referees from what the board shows. What the delay still holds is never played."""
    step.game.require_open()
    setup = step.state.setup
    if setup.source is not Source.FOLLOWED:
        raise RefusalError("old-panel")
    step.state.require_no_shootout()
    setup.source, setup.feed_is_down = Source.REFEREED, False
    step.cancel(Timer.BREAK)
    step.announce(NOTICE, {"about": Notice.TOOK_OVER, "seat": seat})
    step.show_all()


def call_for_kick_off(step: DraftStep) -> None:
    """Predictions stay open until a referee says that the match has begun."""
    if step.state.phase is draft.Phase.DRAFTING:
        step.announce(NOTICE, {"about": Notice.KICK_OFF_IS_DUE})


def require_refereed(step: DraftStep) -> None:
    step.game.require_open()
    if step.state.setup.source is not Source.REFEREED:
        raise RefusalError("draft-not-refereed")


def _require_up_to_date(step: DraftStep, seen: int) -> None:
    if seen != step.state.setup.reports_made:
        raise RefusalError("old-panel")


def _amend(step: DraftStep, seat: Seat, move: draft.Move, *, undone: bool) -> None:
    """Note a change for the board, which says who made it."""
    setup, events = step.state.setup, len(draft.view(step.state.dealt, None).timeline)
    earlier = [replace(one, after=min(one.after, events)) for one in setup.amendments]
    setup.amendments = [*earlier, Amendment(seat, draft.write_move(move), undone, events)][-_AMENDMENTS_KEPT:]
    setup.reports_made += 1


def _has_reported(step: DraftStep, kind: EventKind) -> bool:
    return any(report.kind is kind for report in step.state.secrets.reports)


def _clock(step: DraftStep) -> tuple[int | None, int]:
    """The minute and added time since the half began, so that one minute's changes are one moment (P9)."""
    halves = [report for report in step.state.secrets.reports if report.kind in _PHASE_CHANGES]
    if not halves or halves[-1].kind not in _HALVES:
        return None, 0
    played = min(1 + int(step.now - halves[-1].at) // MINUTE, _LONGEST_HALF_MINUTES)
    before = 0 if halves[-1].kind is EventKind.KICK_OFF else _HALF_MINUTES
    return before + min(played, _HALF_MINUTES), max(0, played - _HALF_MINUTES)


def _id(number: int) -> str:
    return f"report-{number}"
