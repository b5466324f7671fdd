"""/predict, and a member's presses on a round: naming scores, jokers and reminders."""

from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.store.competitions import competitions, entries, fixtures, pages, predictors
from bot.store.competitions.competitions import Competition
from bot.store.competitions.entries import NextMatch
from bot.store.competitions.pages import RoundPage
from bot.store.competitions.predictors import Wishes
from cogs.competitions import round_screens
from cogs.competitions.controls import Verb, control_id, enter, fixture_of, predict_button
from cogs.competitions.match_screen import NAMES_ON_A_PAGE, match_screen, moderators_buttons
from cogs.competitions.phrases import COLOUR, match_text, round_name
from cogs.draft.presses.inputs import read_prediction
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Update
from cogs.ui.screen import Block, Button, Row, Screen
from rules.competitions.fixtures import Fixture
from rules.competitions.points import DraftsAt
from rules.matches import Score


async def begin(ctx: Context) -> Answer:
    running = await _running(ctx, ctx.guild_id)
    if not running:
        raise RefusalError("competition-none")
    here = next((one for one in running if one.channel_id == ctx.interaction.channel_id), running[0])
    return await go_on(ctx, here, in_any=True)


async def go_on(
    ctx: Context,
    competition: Competition,
    after: Fixture | None = None,
    named: Score | None = None,
    note: str = "",
    *,
    in_any: bool = False,
) -> Answer:
    """Open the next match that they have not predicted. `named` is what was just stored for `after`."""
    words, just_named = ctx.words, (after, named) if after and named else None
    if found := await _next_missing(ctx, competition, after, in_any):
        other = (
            competition if found.competition_id == competition.id else await enter(ctx, found.competition_id)
        )
        fixture = await fixture_of(ctx, other, found.fixture_id)
        # A season is listed whole, so a round's end is the place to stop.
        has_left_round = after and (other.id, fixture.round) != (competition.id, after.round)
        if after and named and has_left_round and not competition.is_of_teams:
            left = await _page(ctx, competition, after.round)
            if not left.missing:
                note = words("competition-round-predicted", round=round_name(left.round, words))
        return await _predicting(ctx, other, fixture, note, just_named)
    page = await _page(ctx, competition, after.round if after else await _live_round(ctx, competition))
    notes = [note, words("competition-all-predicted" if competition.is_running else "competition-is-over")]
    if any(one.text for one in page.unanswered):
        notes.append(words("competition-questions-open", count=len(page.unanswered)))
    elif page.unanswered:
        notes.append(words("competition-champion-open", points=page.unanswered[0].points))
    return Update(round_screens.overview(page, words, "\n".join(filter(None, notes)), just_named, after))


async def _live_round(ctx: Context, competition: Competition) -> str | None:
    """An own match is left out: it can wait for its result for days."""
    live = await ctx.bot.database.read(fixtures.live, competition.id)
    return next((one.round for one in live if one.match.league), None)


async def _next_missing(
    ctx: Context, competition: Competition, after: Fixture | None, in_any: bool
) -> NextMatch | None:
    """The match to predict: after this one, else the first, else elsewhere."""
    start = (now(), 2**62)

    async def first(among: list[Competition], since: tuple[float, int] = start) -> NextMatch | None:
        return await ctx.bot.database.read(
            entries.first_missing, [one.id for one in among], ctx.member.id, since
        )

    if in_any:
        return await first(await _running(ctx, competition.guild_id))
    found = await first([competition], max(start, (after.kickoff, after.id))) if after else None
    found = found or await first([competition])
    if found and (after is None or found.round == after.round):
        return found
    # At a round's end, another competition's match goes first if it is sooner.
    soonest = await first(await _running(ctx, competition.guild_id))
    return found if found and soonest and soonest.competition_id == competition.id else soonest


async def name_score(
    ctx: Context, competition: Competition, fixture: Fixture, home: str, away: str
) -> Answer:
    score = read_prediction(home, away)
    if not competition.is_running:
        raise RefusalError("competition-has-ended")
    if await ctx.bot.database.write(
        entries.name_score, competition.guild_id, fixture, ctx.member, score, now()
    ):
        return await go_on(ctx, competition, fixture, score)
    note = f"⚠️ {ctx.words('competition-too-late', match=match_text(fixture.match.teams, ctx.words))}"
    return await go_on(ctx, competition, fixture, note=note)


async def switch_joker(ctx: Context, competition: Competition, fixture: Fixture) -> Answer:
    """From a menu it stays on the round's list, and from a match's own button on that match."""
    where = competition.guild_id, competition.id, fixture.id
    is_done = await ctx.bot.database.write(entries.switch_joker, *where, ctx.member, now())
    note = "" if is_done else f"⚠️ {ctx.words('competition-joker-stays')}"
    if ctx.values:
        return await show_round(ctx, competition, fixture.round, note, fixture)
    return await show_match(ctx, competition, fixture, note=note)


async def show_round(
    ctx: Context, competition: Competition, name: str, note: str = "", around: Fixture | None = None
) -> Answer:
    return Update(round_screens.overview(await _page(ctx, competition, name), ctx.words, note, around=around))


async def show_match(
    ctx: Context, competition: Competition, fixture: Fixture, page: int = 0, note: str = ""
) -> Answer:
    if competition.is_running and fixture.match.is_open(now()):
        return await _predicting(ctx, competition, fixture, note)
    read = await ctx.bot.database.read(
        pages.match_page, competition, fixture, ctx.member.id, page, NAMES_ON_A_PAGE, now()
    )
    more = moderators_buttons(competition, fixture, ctx.words, now(), is_manager=ctx.is_manager)
    return Update(
        match_screen(competition, fixture, read, ctx.words, note, [*more] if ctx.is_moderator else [])
    )


async def change_wish(ctx: Context, competition: Competition, change: list[str]) -> Answer:
    database, words = ctx.bot.database, ctx.words
    wishes = await database.read(predictors.wishes_of, competition.guild_id, ctx.member.id) or Wishes()
    match change:
        case [name, "0" | "1" as value] if name in wishes._fields:
            wishes = wishes._replace(**{name: value == "1"})
            await database.write(predictors.save_wishes, competition.guild_id, ctx.member, wishes)
    blocks: list[Block] = []
    buttons = []
    for name, is_on in wishes._asdict().items():
        if name == "reminded" or is_on or competition.scheme.draft is not DraftsAt.OFF:
            key = f"competition-wish-{name.replace('_', '-')}"
            blocks.append(words(f"{key}-{'on' if is_on else 'off'}"))
            switch = control_id(Verb.WISH, competition.id, name, int(not is_on))
            buttons.append(Button(words(f"{key}-{'stop' if is_on else 'ask'}"), switch))
    return Update(
        Screen([*blocks, Row(tuple(buttons)), Row((predict_button(competition.id, words),))], COLOUR)
    )


async def _predicting(
    ctx: Context,
    competition: Competition,
    fixture: Fixture,
    note: str,
    just_named: tuple[Fixture, Score] | None = None,
) -> Answer:
    page = await _page(ctx, competition, fixture.round, fixture)
    if fixture.id not in page.entries:  # It has just moved to another round.
        return Update(round_screens.overview(page, ctx.words, note, just_named))
    return Update(
        round_screens.predicting(page, fixture, ctx.words, note, just_named, is_manager=ctx.is_manager)
    )


async def _page(
    ctx: Context, competition: Competition, name: str | None, shown: Fixture | None = None
) -> RoundPage:
    page = await ctx.bot.database.read(pages.round_page, competition, name, ctx.member.id, now(), shown)
    if page is None:
        raise RefusalError(
            "competition-no-matches-yet" if competition.is_running else "competition-has-ended"
        )
    return page


async def _running(ctx: Context, guild_id: int) -> list[Competition]:
    return [one for one in await ctx.bot.database.read(competitions.of_guild, guild_id) if one.is_running]
