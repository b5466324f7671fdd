"""One match of a competition: a feed's replies become its listing, and the time to ask again."""

from dataclasses import replace

from pydantic import BaseModel

from bot.feeds.confirming import Confirmed
from bot.feeds.matches import SIDES, EventKind, Match, is_knockout
from bot.feeds.polling import next_beat, next_multiple
from rules.competitions.fixtures import DEAL_SECONDS, Fixture, Listing, State
from rules.draft import Score
from rules.durations import DAY, HOUR, MINUTE

_NEAR_SECONDS = 3 * HOUR
"""Until this long before kick-off, the fixture list tells enough."""
_GAPS_AFTER = ((2 * DAY, HOUR), (6 * HOUR, 10 * MINUTE), (-DEAL_SECONDS, MINUTE))
"""From this long after kick-off, the time between two polls."""


class Shown(BaseModel):
    """How the match stands, and when the spoiler delay lets that be seen."""

    due: float
    state: State
    score: Score | None
    winner: int | None


class Watch(BaseModel):
    """What is remembered of one match's replies. It is stored, so a new field needs a default."""

    known: Confirmed
    reports: list[EventKind]
    read_at: float
    """Of the latest reply."""
    polled_at: float = 0.0
    """When the match itself was last asked for, with or without an answer."""
    held: list[Shown] = []


def watch_of(fixture: Fixture) -> Watch:
    return Watch.model_validate(fixture.watch)


def new_fixture(match: Match, now: float) -> Fixture:
    watch = Watch(known=Confirmed.listed_as(match), reports=sorted(match.reports), read_at=match.read_at)
    fixture = Fixture(
        match.key, Listing(match.league, (None, None), 0, State.UNDECIDED, matchday=match.matchday)
    )
    if match.status == "postponed":
        watch.known.ending = "postponed"
    _update(fixture, watch, now)
    return fixture


def hear(fixture: Fixture, reply: Match | None, now: float, delay: float, *, polled: bool) -> None:
    """Take in a reply about the match or from a list; None if a poll failed. `delay` is the spoiler delay."""
    watch = watch_of(fixture)
    known = watch.known
    if polled:
        watch.polled_at = now
    # A result can be corrected, but no lagging list takes it away.
    is_news = reply and not watch.read_at >= reply.read_at > watch.read_at - HOUR * 12
    if reply and is_news and (known.ending != "finished" or reply.status == "finished"):
        reply, watch.read_at = known.weigh(reply), reply.read_at
        fixture.listing = replace(fixture.listing, matchday=reply.matchday or fixture.listing.matchday)
        _hold(watch, fixture.listing, reply, now + delay)
    _update(fixture, watch, now)


def _hold(watch: Watch, listing: Listing, reply: Match, due: float) -> None:
    known = watch.known
    before = watch.held[-1] if watch.held else listing
    if known.ending == "finished":
        winner = SIDES.index(known.winner) if known.winner else None
        shown = Shown(due=due, state=State.FINISHED, score=known.result, winner=winner)
    elif known.ending == "abandoned":
        shown = Shown(due=due, state=State.ABANDONED, score=None, winner=None)
    elif known.begun and not known.ending:
        shown = Shown(due=due, state=State.LIVE, score=reply.score or before.score, winner=None)
    else:
        return
    if (shown.state, shown.score, shown.winner) != (before.state, before.score, before.winner):
        watch.held.append(shown)


def _update(fixture: Fixture, watch: Watch, now: float) -> None:
    known = watch.known
    home, away = (None if team.undecided else team.name for team in known.teams)
    stage = known.stage if is_knockout(known.stage) else None
    listing = replace(fixture.listing, teams=(home, away), kickoff=known.kickoff, stage=stage)
    if known.ending == "postponed" or not (known.begun or known.ending):
        is_fixed = home and away and known.time_known
        listing.state = State.POSTPONED if known.ending else State.COMING if is_fixed else State.UNDECIDED
        listing.score, listing.winner, listing.ended_at, watch.held = None, None, None, []
    elif known.begun and listing.state in (State.COMING, State.UNDECIDED, State.POSTPONED):
        listing.state = State.LIVE
    while watch.held and watch.held[0].due <= now:
        shown = watch.held.pop(0)
        listing.state, listing.score, listing.winner = shown.state, shown.score, shown.winner
        listing.ended_at = None if shown.state is State.LIVE else now
    fixture.listing, fixture.watch = listing, watch.model_dump(mode="json", exclude_defaults=True)
    fixture.next_poll = watch.held[0].due if watch.held else None
    if not (known.ending or fixture.ruling) and (moment := _next_poll(fixture, known, now)):
        fixture.next_poll = min(moment, fixture.next_poll or moment)


def _next_poll(fixture: Fixture, known: Confirmed, now: float) -> float | None:
    late = now - fixture.kickoff
    if fixture.listing.state is State.UNDECIDED and not (known.time_known and -_NEAR_SECONDS < late < DAY):
        return None
    if late < -_NEAR_SECONDS:
        return fixture.kickoff - _NEAR_SECONDS
    if any(now - doubt.since < MINUTE for doubt in known.doubts.values()):
        return next_beat(fixture.key.partition(":")[0], now)
    gap = next((gap for since, gap in _GAPS_AFTER if late >= since), None)
    return (
        next_multiple(gap, now)
        if gap
        else min(next_multiple(10 * MINUTE, now), fixture.kickoff - DEAL_SECONDS)
    )
