"""Creates a draft: a host's, with a lobby, or a competition's, which is dealt at once."""

from collections.abc import Sequence

from bot import limits
from bot.draft import clocks, lessons, lobby, simulated_match
from bot.draft.names import BOARD
from bot.draft.players import ask_for_dms
from bot.draft.state import (
    Attendee,
    Draft,
    DraftGame,
    DraftSetup,
    DraftStep,
    Secrets,
    Source,
    fixture_key,
    read_pack,
)
from bot.feeds.matches import EVERY_KIND, Unfollowed
from bot.feeds.names.typed_matches import Teams
from bot.hosting import RefusalError, Starter, Venue, new_seed
from bot.hosting.clock import now
from bot.store import matches
from bot.store.drafts import lessons_learned
from bot.store.members import Member
from rules import draft
from rules.draft.winning import Accuracy
from rules.durations import HOUR
from rules.game import Json
from rules.matches import MatchProgress
from rules.standings.points import PREDICTION_POINTS


async def start_draft(
    starter: Starter,
    venue: Venue,
    host: Member,
    match: MatchProgress | Teams | None,
    unfollowed: Unfollowed,
    *,
    spoiler_seconds: int | None = None,
    slow: bool | None = None,
    hours: int | None = None,
) -> DraftGame:
    """Check and open a lobby. What is not given follows the server's settings."""
    await starter.check(venue, host.id)
    if isinstance(match, MatchProgress) and match.view.ruling:
        raise RefusalError("draft-match-is-ruled")
    preferences = await starter.preferences.of_guild(venue.guild_id)
    state = new_draft(
        starter.pack_texts["draft"],
        match,
        unfollowed=unfollowed,
        pick_seconds=preferences.pick_seconds,
        spoiler_seconds=preferences.spoiler_seconds if spoiler_seconds is None else spoiler_seconds,
        slow=slow,
        hours=hours,
    )
    learned = await starter.database.read(lessons_learned, host.id)
    async with starter.create("draft", state, venue) as step:
        open_draft(step, host)
        lessons.recall(step, step.game.seats[host.id], learned)
    return step.game


async def deal_for_competition(
    starter: Starter, venue: Venue, members: Sequence[Member], terms: Json
) -> None:
    """Open a competition's draft, which has no host and no lobby. It may be past kick-off.

    The terms have the competition's name and the match's id. They may have the `points` for an exact score,
    the goal difference and the winner, and the competition's seats of those who want to be `called`.
    """
    assert venue.order is not None
    preferences = await starter.preferences.of_guild(venue.guild_id)
    delay = preferences.spoiler_seconds
    state = new_draft(
        starter.pack_texts["draft"],
        await starter.database.read(matches.progress, venue.guild_id, terms["match_id"], delay, now()),
        unfollowed="unlisted",
        pick_seconds=preferences.pick_seconds,
        spoiler_seconds=delay,
        slow=False,
        hours=None,
    )
    setup, joiners = state.setup, members[: limits.PLAYERS_PER_DRAFT]
    setup.host, setup.competition = None, terms["competition"]
    setup.points = PREDICTION_POINTS | dict(zip(Accuracy, terms.get("points", ()), strict=False))
    setup.with_computers = len(joiners) < draft.FEWEST_PLAYERS
    async with starter.create("draft", state, venue) as step:
        for member in joiners:
            state.put_attendee(step.sit(member), Attendee(plays=True, resting=True))
        lobby.seat_computers(state)
        clocks.plan(step)
        step.post(BOARD)
        lobby.start(step)
        _follow_match(step)
        called = set(terms.get("called", ())) if step.now < (setup.kickoff or 0) else ()
        for their_seat, member in zip(venue.order.data["seats"], joiners, strict=False):
            if their_seat in called:
                ask_for_dms(step, step.game.seats[member.id], True)


def new_draft(
    pack_text: str,
    match: MatchProgress | Teams | None,
    *,
    unfollowed: Unfollowed,
    pick_seconds: int,
    spoiler_seconds: int,
    slow: bool | None,
    hours: int | None,
) -> Draft:
    """`hours` says when a match that no feed knows kicks off. With `slow` None, the time left decides."""
    secrets = Secrets(new_seed())
    setup = DraftSetup(Source.SIMULATED, pick_seconds)
    if hours or slow:
        setup.kickoff = now() + (hours or clocks.SLOW_DRAFT_HOURS) * HOUR
    match match:
        case MatchProgress(view=view):
            setup.teams, setup.kickoff = (view.teams[0] or "?", view.teams[1] or "?"), view.kickoff
            setup.source, setup.match_id, setup.fixture = Source.REFEREED, view.id, fixture_key(view)
            secrets.events_known = secrets.events_played = match.first_event
            if not setup.is_own_match:
                setup.source, setup.spoiler_seconds = Source.FOLLOWED, spoiler_seconds
                setup.feeds = [view.source] if view.source else []
                unreported = EVERY_KIND - match.reports
                setup.reportable = tuple(kind for kind in draft.EventKind if kind.value not in unreported)
        case Teams():
            setup.source, setup.teams = Source.REFEREED, (match.home, match.away)
            setup.unfollowed = unfollowed
        case None:
            secrets.script = simulated_match.write_script(secrets.seed)
    is_far_off = setup.kickoff is not None and setup.kickoff - now() > clocks.SLOW_FROM_SECONDS
    setup.slow = is_far_off if slow is None else slow
    return Draft(read_pack(pack_text), setup, secrets)


def open_draft(step: DraftStep, host: Member) -> None:
    if step.state.setup.source is Source.SIMULATED:
        step.state.setup.clock_lost = step.now - step.game.clock.read()
    step.state.setup.host = step.sit(host)
    step.state.put_attendee(step.state.setup.host, Attendee(plays=True))
    clocks.plan(step)
    step.post(BOARD)
    _follow_match(step)


def _follow_match(step: DraftStep) -> None:
    setup = step.state.setup
    if setup.match_id is not None:
        step.write(
            matches.follow_match, step.game.id, setup.match_id, delay=setup.spoiler_seconds, events=True
        )
