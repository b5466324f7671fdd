"""/predict, and a member's presses. Ids can be forged, so each checks whose competition it is."""

from dataclasses import replace

from bot.competitions.predicting import predict
from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.store.competitions import fixtures, headers, predictions
from bot.store.competitions.headers import Header
from bot.store.competitions.predictions import Missing
from bot.store.members import Member, stored_member
from cogs.competitions import predict_screens as screens
from cogs.competitions import tables
from cogs.competitions.controls import Verb
from cogs.competitions.phrases import match_text, round_name, team_label
from cogs.competitions.results import overdue_matches
from cogs.draft.presses.reading import read_prediction
from cogs.draft.verbs import Verb as DraftVerb
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Forward, Private, Update
from cogs.ui.controls import GameControl, read_number
from cogs.ui.text import plain
from rules.competitions.fixtures import DraftState, Fixture
from rules.competitions.points import CHAMPION_POINTS
from rules.draft import Score


async def begin(ctx: Context) -> Answer:
    running = [one for one in await ctx.bot.database.read(headers.of_guild, ctx.guild_id) if one.is_running]
    if not running:
        raise RefusalError("competition-none")
    return await go_on(ctx, running[0], within=None)


async def press(ctx: Context, arguments: list[str]) -> Answer:
    if len(arguments) < 2:
        raise RefusalError("unknown-control")
    header = await _enter(ctx, read_number(arguments[1]))
    match [arguments[0], *arguments[2:], *ctx.values]:
        case [Verb.NEXT]:
            return await go_on(ctx, header, within=header.id)
        case [Verb.NAME, fixture_id, home, away]:
            return await _name(ctx, header, await _fixture(ctx, header, fixture_id), home, away)
        case [Verb.MATCH, fixture_id, *page] if len(page) <= 1:
            return await show_match(ctx, header, read_number(fixture_id), page=sum(map(read_number, page)))
        case [Verb.ROUND, name]:
            return Update(screens.overview(await _page(ctx, header, name), ctx.words))
        case [Verb.DRAFT, fixture_id]:
            return await to_the_draft(ctx, header, await _fixture(ctx, header, fixture_id))
        case [Verb.CHAMPION]:
            return await _show_champion(ctx, header)
        case [Verb.PICK, _, team]:
            return await _pick(ctx, header, team)
        case [Verb.WISH, *change]:
            return await _wish(ctx, header, change)
        case [Verb.OVERDUE]:
            return await overdue_matches(ctx, [header])
        case table:
            return await tables.press(ctx, header, table)


async def go_on(
    ctx: Context,
    header: Header,
    within: int | None,
    after: Fixture | None = None,
    named: Score | None = None,
    note: str = "",
) -> Answer:
    """Open the next match that they have not predicted. `named` is what was just stored for `after`."""
    words, just_named = ctx.words, (after, named) if after and named else None
    if found := await _next_missing(ctx, header, within, after):
        other = header if found.competition_id == header.id else await _enter(ctx, found.competition_id)
        fixture = await _fixture(ctx, other, str(found.fixture_id))
        page = replace(await _page(ctx, other, fixture.round), just_named=just_named)
        # A season is listed whole, so a round's end is the place to stop.
        has_left_round = after and not header.team and (other.id, fixture.round) != (header.id, after.round)
        if after and named and has_left_round and not (await _page(ctx, header, after.round)).missing:
            note = words("competition-round-predicted", round=round_name(after.round, words))
        return Update(screens.predicting(page, fixture, words, note))
    name = after.round if after else await ctx.bot.database.read(fixtures.current_round, header.id, now())
    page = replace(await _page(ctx, header, name), just_named=just_named)
    notes = [note, words("competition-all-predicted" if header.is_running else "competition-is-over")]
    if page.pick is None and header.takes_picks(now()):
        notes.append(words("competition-champion-open", points=CHAMPION_POINTS))
    return Update(screens.overview(page, words, "\n".join(filter(None, notes))))


async def _next_missing(
    ctx: Context, header: Header, within: int | None, after: Fixture | None
) -> Missing | None:
    """The match to predict: after this one, else the first, else elsewhere."""

    async def first(since: tuple[float, str], competition_id: int | None) -> Missing | None:
        read = ctx.bot.database.read
        return await read(predictions.first_missing, header.guild_id, ctx.member.id, since, competition_id)

    start = (now(), "~")
    found = await first(max(start, (after.kickoff, after.key)), within) if after else None
    found = found or await first(start, within)
    if found and (after is None or found.round == after.round):
        return found
    # At a round's end, another competition's match goes first if it is sooner.
    soonest = found if within is None else await first(start, None)
    return found if found and soonest and soonest.competition_id == header.id else soonest


async def show_match(
    ctx: Context, header: Header, fixture_id: int, *, page: int = 0, note: str = ""
) -> Answer:
    fixture, database = await _fixture(ctx, header, str(fixture_id)), ctx.bot.database
    if header.is_running and fixture.is_open(now()):
        return Update(screens.predicting(await _page(ctx, header, fixture.round), fixture, ctx.words, note))
    own = (await database.read(predictions.of_member, ctx.member.id, [fixture.id])).get(fixture.id)
    is_public = fixture.has_kicked_off(now())
    predictors = await database.read(predictions.on_match, header.guild_id, fixture.key) if is_public else []
    return Update(
        screens.played(
            header, fixture, own, predictors, page, ctx.words, is_moderator=ctx.is_moderator, note=note
        )
    )


async def to_the_draft(ctx: Context, header: Header, fixture: Fixture) -> Answer:
    """C5: their panel in the match's draft, or a look at it. Before the deal, the match to predict."""
    night = fixture.night
    if night.draft_id is None or night.state is DraftState.DROPPED:
        note = ctx.words("competition-draft-later") if fixture.is_open(now()) else ""
        return await show_match(ctx, header, fixture.id, note=note)
    plays = await ctx.bot.database.read(predictions.of_member, ctx.member.id, [fixture.id])
    verb = DraftVerb.JOIN if fixture.is_open(now()) else DraftVerb.PANEL if plays else DraftVerb.FIND
    return Forward(GameControl(night.draft_id, verb, 0, ""))


async def _enter(ctx: Context, competition_id: int) -> Header:
    """The competition, if it is of this server, or they come from a reminder in their DMs."""
    database, guild_id = ctx.bot.database, ctx.interaction.guild_id
    header = await database.read(headers.load, competition_id)
    if header is None:
        raise RefusalError("unknown-game")
    wishes = None if guild_id else await database.read(predictions.wishes_of, header.guild_id, ctx.member.id)
    if wishes is not None:
        # In a DM, Discord gives their account's name, not the one that they use in the server.
        stored = await database.read(stored_member, header.guild_id, ctx.member.id)
        ctx.member = Member(ctx.member.id, (stored or ctx.member).name, ctx.member.language)
    elif header.guild_id != guild_id:
        raise RefusalError("unknown-game")
    return header


async def _fixture(ctx: Context, header: Header, fixture_id: str) -> Fixture:
    fixture = await ctx.bot.database.read(fixtures.by_id, header.id, read_number(fixture_id))
    if fixture is None:
        raise RefusalError("unknown-control")
    return fixture


async def _page(ctx: Context, header: Header, name: str | None) -> screens.RoundPage:
    """A round's page. One that has gone, as matches moved, gives way to the current one."""
    database, member_id = ctx.bot.database, ctx.member.id
    names = await database.read(fixtures.rounds_of, header.id)
    if name not in names:
        name = await database.read(fixtures.current_round, header.id, now())
    if name is None:
        raise RefusalError("competition-has-ended")
    matches = await database.read(fixtures.of_round, header.id, name)
    named = await database.read(predictions.of_member, member_id, [one.id for one in matches])
    pick = await database.read(predictions.pick_of, header.id, member_id) if header.has_champion else None
    wishes = await database.read(predictions.wishes_of, header.guild_id, member_id)
    return screens.RoundPage(header, name, names, matches, named, pick, wishes, now())


async def _name(ctx: Context, header: Header, fixture: Fixture, home: str, away: str) -> Answer:
    score = read_prediction(home, away)
    if not header.is_running:
        raise RefusalError("competition-has-ended")
    if await predict(ctx.bot.engine, ctx.bot.catching_up, header.guild_id, fixture, ctx.member, score):
        return await go_on(ctx, header, header.id, fixture, score)
    note = f"⚠️ {ctx.words('competition-too-late', match=match_text(fixture, ctx.words))}"
    return await go_on(ctx, header, header.id, fixture, note=note)


async def _teams(ctx: Context, header: Header) -> list[str]:
    matches = await ctx.bot.database.read(fixtures.of_competition, header.id)
    return list({team for fixture in matches for team in fixture.listing.teams if team})


async def _show_champion(ctx: Context, header: Header) -> Answer:
    database = ctx.bot.database
    pick = await database.read(predictions.pick_of, header.id, ctx.member.id)
    if header.takes_picks(now()):
        return Update(screens.picking(header, await _teams(ctx, header), pick, ctx.words))
    return Update(screens.picked(header, await database.read(predictions.picks, header.id), pick, ctx.words))


async def _pick(ctx: Context, header: Header, team: str) -> Answer:
    if team not in await _teams(ctx, header):
        raise RefusalError("unknown-control")
    if not await ctx.bot.database.write(predictions.pick_champion, header.id, ctx.member, team, now()):
        return Private(f"⚠️ {ctx.words('competition-champion-too-late')}")
    note = ctx.words("competition-champion-yours", team=plain(team_label(team, ctx.words)))
    return await go_on(ctx, header, header.id, note=note)


async def _wish(ctx: Context, header: Header, change: list[str]) -> Answer:
    database = ctx.bot.database
    wishes = (
        await database.read(predictions.wishes_of, header.guild_id, ctx.member.id) or predictions.Wishes()
    )
    match change:
        case [name, "0" | "1" as value] if name in wishes._fields:
            wishes = wishes._replace(**{name: value == "1"})
            await database.write(predictions.save_wishes, header.guild_id, ctx.member, wishes)
    return Update(screens.wishing(header, wishes, ctx.words))
