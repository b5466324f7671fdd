"""Starting a draft: its state, from what the host asked for, and its first step."""

from bot.draft import feed_watch, lobby, pace, players, simulated
from bot.draft.state import Backstage, Draft, DraftGame, DraftStep, Setup, Source, read_pack
from bot.feeds.confirming import Confirmed
from bot.feeds.matches import EVERY_KIND, Match, Unfollowed
from bot.feeds.typed_matches import Teams
from bot.hosting import Starter, Venue, new_seed
from bot.hosting.clock import now
from bot.store.drafts import lessons_learned
from bot.store.members import Member
from rules import draft
from rules.durations import HOUR


async def start_draft(
    starter: Starter,
    venue: Venue,
    host: Member,
    match: Match | Teams | None,
    unfollowed: Unfollowed,
    *,
    spoiler_seconds: int | None = None,
    slow: bool | None = None,
    hours: int | None = None,
) -> DraftGame:
    """Check and open a lobby. What is not given follows the server's settings."""
    await starter.check(venue, host.id)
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
        players.recall(step, step.game.seats[host.id], learned)
    return step.game


def new_draft(
    pack_text: str,
    match: Match | Teams | None,
    *,
    unfollowed: Unfollowed,
    pick_seconds: int,
    spoiler_seconds: int,
    slow: bool | None,
    hours: int | None,
) -> Draft:
    """`hours` says when a match that no feed knows kicks off. With `slow` None, the time left decides."""
    backstage = Backstage(new_seed())
    setup = Setup(Source.SIMULATED, pick_seconds)
    if hours or slow:
        setup.kickoff = now() + (hours or pace.SLOW_DRAFT_HOURS) * HOUR
    match match:
        case Match():
            setup.source, setup.teams = Source.FOLLOWED, (match.home.name, match.away.name)
            setup.fixture, setup.kickoff = match.key, match.kickoff.timestamp()
            setup.spoiler_seconds = spoiler_seconds
            unreported = EVERY_KIND - match.reports
            setup.reportable = tuple(kind for kind in draft.EventKind if kind.value not in unreported)
            backstage.known = Confirmed.listed_as(match)
        case Teams():
            setup.source, setup.teams = Source.REFEREED, (match.home, match.away)
            setup.unfollowed = unfollowed
        case None:
            backstage.script = simulated.write_script(backstage.seed)
    is_far_off = setup.kickoff is not None and setup.kickoff - now() > pace.SLOW_FROM_SECONDS
    setup.slow = is_far_off if slow is None else slow
    return Draft(read_pack(pack_text), setup, backstage)


def open_draft(step: DraftStep, host: Member) -> None:
    if step.state.setup.source is Source.SIMULATED:
        step.state.setup.clock_lost = step.now - step.game.clock.read()
    lobby.open_lobby(step, host)
    if step.state.setup.source is Source.FOLLOWED:
        feed_watch.poll_later(step)
