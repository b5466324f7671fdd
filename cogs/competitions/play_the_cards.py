"""Joining the draft at a featured match, leaving it before the deal, and finding it afterwards (C4, C5)."""

from bot.competitions.fixture_list import plays_in
from bot.competitions.schedule import change
from bot.feeds.matches import Match
from bot.feeds.names.typed_matches import Teams
from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.store import matches
from bot.store.competitions import competitions, entries, fixtures, predictors
from bot.store.competitions.competitions import Competition
from cogs.competitions import predict
from cogs.competitions.controls import Verb, control_id, fixture_of, predict_button
from cogs.competitions.phrases import COLOUR, match_text, score_points
from cogs.competitions.round_screens import cards_button
from cogs.draft.verbs import Verb as DraftVerb
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Forward, Update
from cogs.ui.controls import GameControl
from cogs.ui.credit import feed_credit
from cogs.ui.screen import Beside, Button, Screen, Style, rows
from cogs.ui.text import timestamp
from rules.competitions.fixtures import DEAL_SECONDS, DraftState, Fixture


async def join(ctx: Context, competition: Competition, where: str) -> Answer:
    """Join the draft of the fixture with this id, or the next one of the round with this name."""
    database = ctx.bot.database
    drafts = [
        one for one in await database.read(fixtures.with_drafts, competition.id) if one.takes_joiners(now())
    ]
    joined = await database.read(entries.joined, ctx.member.id, [one.id for one in drafts])
    wanted = [one for one in drafts if where in (str(one.id), one.featured_in)]
    fixture = min(wanted, key=lambda one: one.id in joined, default=None)
    if fixture is None or not await database.write(
        entries.join_draft, competition.guild_id, fixture, ctx.member, now()
    ):
        raise RefusalError("competition-cards-too-late")
    if now() >= fixture.kickoff - DEAL_SECONDS:
        fixture = await _dealt(ctx, competition, fixture)
    if fixture.draft.state is DraftState.RUNNING:
        return await open_draft(ctx, competition, fixture)
    others = [
        one
        for one in drafts
        if one.featured_in == fixture.featured_in and one.id not in {*joined, fixture.id}
    ]
    return Update(await _joined_screen(ctx, competition, fixture, others))


async def join_if_featured(ctx: Context, match: Match | Teams) -> Answer | None:
    """C5: a server has one draft on a featured match, so /draft start leads to it."""
    read = ctx.bot.database.read
    match_id = await ctx.bot.matches.keep(match) if isinstance(match, Match) else None
    for competition in await read(competitions.of_guild, ctx.guild_id):
        for one in await read(fixtures.with_drafts, competition.id) if competition.is_running else ():
            is_named = isinstance(match, Teams) and all(plays_in(team, one.match) for team in match)
            if one.takes_joiners(now()) and (one.match.id == match_id or (is_named and not one.match.league)):
                return await join(ctx, competition, str(one.id))
    return None


async def _dealt(ctx: Context, competition: Competition, fixture: Fixture) -> Fixture:
    """Have the cards dealt now, as they waited for a first player. Gives the fixture after that."""
    dealer = await ctx.bot.database.read(fixtures.dealer_of, competition.guild_id, fixture.match.id)
    if dealer and fixture.draft.state is DraftState.NONE:
        async with change(ctx.bot.engine, dealer[0]):
            pass  # Any step does what is due.
    fixture = await fixture_of(ctx, competition, fixture.id)
    await ctx.bot.relay.settle(fixture.draft.parent_id or 0)
    return fixture


async def leave(ctx: Context, competition: Competition, fixture: Fixture) -> Answer:
    if not await ctx.bot.database.write(entries.leave_draft, fixture, ctx.member.id, now()):
        return await open_draft(ctx, competition, fixture)
    # With nobody left in it, another match may be the featured one.
    await ctx.bot.database.write(matches.send_news, competition.guild_id, fixture.match.id)
    ctx.bot.matches.look_for_news()
    return await predict.show_round(ctx, competition, fixture.round, ctx.words("competition-cards-left"))


async def open_draft(ctx: Context, competition: Competition, fixture: Fixture) -> Answer:
    """Their panel in the match's draft, or a look at it."""
    if fixture.draft.game_id is None or fixture.match.is_void:
        return await predict.show_match(ctx, competition, fixture, note=ctx.words("competition-no-draft"))
    plays = await ctx.bot.database.read(entries.joined, ctx.member.id, [fixture.id])
    verb = DraftVerb.JOIN if fixture.match.is_open(now()) else DraftVerb.PANEL if plays else DraftVerb.FIND
    return Forward(GameControl(fixture.draft.game_id, verb, 0, ""))


async def _joined_screen(
    ctx: Context, competition: Competition, fixture: Fixture, others: list[Fixture]
) -> Screen:
    words, teams = ctx.words, match_text(fixture.match.teams, ctx.words)
    wishes = await ctx.bot.database.read(predictors.wishes_of, competition.guild_id, ctx.member.id)
    is_called = bool(wishes and wishes.plays_live)
    buttons = [predict_button(competition.id, words)]
    if not is_called:
        call = control_id(Verb.WISH, competition.id, "plays_live", 1)
        buttons.append(Button(words("competition-wish-plays-live-ask"), call))
    leaving = control_id(Verb.LEAVE_CARDS, competition.id, fixture.id)
    buttons.append(Button(words("competition-cards-leave"), leaving, Style.DANGER))
    blocks = [
        words("competition-cards-joined", match=teams, when=timestamp(fixture.kickoff - DEAL_SECONDS, "f")),
        words("competition-wish-plays-live-on") if is_called else "",
        f"-# {words('competition-cards-earn')} {score_points(fixture.scheme, words)}",
        feed_credit(words, [fixture.match.source]),
    ]
    more = [
        Beside(match_text(one.match.teams, words), cards_button(competition.id, words, one.id))
        for one in others[:3]
    ]
    return Screen([*blocks, *rows(buttons), *more], COLOUR)
