"""/competition add, and moving or removing an own match."""

from bot.competitions import own_matches
from bot.competitions.own_matches import NewMatch
from bot.competitions.schedule import change
from bot.feeds.names.typed_matches import Teams, TypedMatchError, resolve
from bot.hosting import RefusalError
from bot.store.competitions import fixtures
from bot.store.competitions.competitions import Competition
from cogs.competitions.controls import SURE, Verb, back_button, control_id, predict_button
from cogs.competitions.phrases import COLOUR, match_text, title_of
from cogs.competitions.round_screens import own_match_buttons
from cogs.competitions.typed_time import coming_time, in_the_chosen_zone, time_form, zone_blocks
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Update
from cogs.ui.controls import read_number
from cogs.ui.refusals import refusal_quoting
from cogs.ui.screen import Button, Screen, Style, rows
from cogs.ui.text import timestamp
from rules.competitions.fixtures import Fixture


async def add(ctx: Context, competition: Competition, typed: str, kickoff: str) -> Answer:
    try:
        teams = resolve(typed)
    except TypedMatchError as error:
        raise refusal_quoting(error.reason, error.arguments) from None
    assert isinstance(teams, Teams)
    ids = await own_matches.add(
        ctx.bot.engine, competition, [NewMatch(teams, await coming_time(ctx, kickoff))]
    )
    fixture = await ctx.bot.database.read(fixtures.by_match, competition.id, ids[0]) if ids else None
    if fixture is None:
        raise RefusalError("competition-has-that-match")
    return await _placed(ctx, competition, fixture, fixture.kickoff)


async def move(ctx: Context, competition: Competition, fixture: Fixture) -> Answer:
    if not ctx.values:
        control = control_id(Verb.MOVE_MATCH, competition.id, fixture.id)
        return time_form(ctx, control, ctx.words("competition-move-match"))
    return await _move(ctx, competition, fixture, await coming_time(ctx, ctx.value))


async def move_to_zone(ctx: Context, competition: Competition, fixture: Fixture, read_as_utc: str) -> Answer:
    return await _move(ctx, competition, fixture, await in_the_chosen_zone(ctx, read_number(read_as_utc)))


async def remove(ctx: Context, competition: Competition, fixture: Fixture, given: list[str]) -> Answer:
    words, match = ctx.words, match_text(fixture.match.teams, ctx.words)
    if given != [SURE]:
        sure = control_id(Verb.REMOVE_MATCH, competition.id, fixture.id, SURE)
        yes = Button(words("competition-remove-match"), sure, Style.DANGER)
        back = back_button(Verb.MATCH, competition.id, words, fixture.id)
        return Update(Screen([words("competition-remove-ask", match=match), *rows([yes, back])], COLOUR))
    async with change(ctx.bot.engine, competition.id) as changed:
        await own_matches.remove(changed, ctx.member, changed.fixture_by_id(fixture.id))
    return Update(words("competition-removed-now", match=match))


async def _move(ctx: Context, competition: Competition, fixture: Fixture, kickoff: float) -> Answer:
    async with change(ctx.bot.engine, competition.id) as changed:
        own_matches.move(changed, changed.fixture_by_id(fixture.id), kickoff)
    return await _placed(ctx, competition, fixture, kickoff)


async def _placed(ctx: Context, competition: Competition, fixture: Fixture, kickoff: float) -> Answer:
    words, match = ctx.words, match_text(fixture.match.teams, ctx.words)
    buttons = [predict_button(competition.id, words), *own_match_buttons(competition.id, fixture, words)]
    blocks = [
        words(
            "competition-match-placed", name=title_of(competition), match=match, when=timestamp(kickoff, "F")
        ),
        words("competition-stays-closed") if fixture.closed_at is not None else "",
        *await zone_blocks(ctx, control_id(Verb.MATCH_ZONE, competition.id, fixture.id, int(kickoff))),
        *rows(buttons),
    ]
    return Update(Screen(blocks, COLOUR))
