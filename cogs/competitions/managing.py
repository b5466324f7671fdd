"""What /competition's subcommands answer."""

from collections.abc import Sequence

from bot.competitions.starting import LONGEST_NAME, start_competition
from bot.competitions.state import Progress
from bot.feeds.leagues import league_name
from bot.feeds.spelling import fold
from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.store.competitions import fixtures, headers
from bot.store.competitions.fixtures import Season
from bot.store.competitions.headers import Header
from cogs.competitions.controls import GameVerb, predict_button
from cogs.competitions.phrases import COLOUR, match_label, match_text, team_label, title_of
from cogs.competitions.presses import role_line
from cogs.competitions.results import overdue_matches, which_way_round
from cogs.competitions.roles import check_role
from cogs.competitions.spreadsheets import spreadsheets
from cogs.draft.presses.reading import typed_score
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Forward, Private
from cogs.ui.controls import GameControl, control, game_control
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Menu, Option, Row, Screen, Style
from cogs.ui.text import bare, plain, timestamp
from cogs.ui.wording import Words
from rules.competitions.ending import IDLE_DAYS
from rules.competitions.fixtures import Fixture
from rules.competitions.points import CHAMPION_POINTS

NEW_COMPETITION = "new-competition"
"""The area of the button, and then the menu, that start a competition without a command."""

_LISTED = 15


async def start(
    ctx: Context, league: str | None, team: str | None, name: str | None, role_id: int | None
) -> Answer:
    if role_id:
        check_role(ctx, role_id)
    language = (await ctx.bot.preferences.of_guild(ctx.guild_id)).language or ctx.words.language
    season, progress = await start_competition(
        ctx.bot.starter,
        ctx.bot.feeds,
        ctx.venue,
        ctx.member,
        language,
        league=league,
        team=team,
        name=name and bare(name, LONGEST_NAME),
        role_id=role_id,
    )
    return Private(_what_will_happen(ctx, season, progress))


async def choose_league(ctx: Context, _: list[str]) -> Answer:
    """Offer the leagues, and start a competition on the one that is chosen."""
    ctx.require_manager("competition-managers-only")
    if ctx.values:
        return await start(ctx, ctx.value, None, None, None)
    if ctx.bot.feeds.name == "off":
        raise RefusalError("competition-feed-off")
    leagues = (await ctx.bot.preferences.of_guild(ctx.guild_id)).leagues or ctx.bot.feeds.leagues
    options = tuple(Option(league_name(one, ctx.words.language), one) for one in leagues[:MAX_OPTIONS])
    menu = Menu(control(NEW_COMPETITION), ctx.words("welcome-which-league"), options)
    return Private(Screen([ctx.words("welcome-competition-here"), menu], COLOUR))


async def show_all(ctx: Context) -> Answer:
    words = ctx.words
    lines = [
        f"**{title_of(one)}** · {_what_it_follows(one, words)} · "
        + (
            words("competition-ended")
            if not one.is_running
            else f"<#{one.channel_id}>"
            if one.channel_id
            else words("competition-no-channel")
        )
        for one in (await ctx.bot.database.read(headers.of_guild, ctx.guild_id))[:_LISTED]
    ]
    return Private(Screen(lines or [words("refusal-competition-none")], COLOUR))


async def change(ctx: Context, typed: str | None, verb: GameVerb, number: int = 0, text: str = "") -> Answer:
    return Forward(GameControl((await _chosen(ctx, typed)).id, verb, number, text))


async def ask_to_end(ctx: Context, typed: str | None) -> Answer:
    header = await _chosen(ctx, typed)
    if not header.is_running:
        raise RefusalError("competition-has-ended")
    yes = Button(ctx.words("competition-end"), game_control(header.id, GameVerb.END), Style.DANGER)
    return Private(Screen([ctx.words("competition-end-ask", name=title_of(header)), Row((yes,))]))


async def export(ctx: Context, typed: str | None) -> Answer:
    header = await _chosen(ctx, typed)
    files = await spreadsheets(ctx.bot.database, header, ctx.words)
    return Private(Screen([ctx.words("competition-exported", name=title_of(header)), *files], COLOUR))


async def enter_result(ctx: Context, typed: str | None, score: str | None, *, void: bool = False) -> Answer:
    listed = await ctx.bot.database.read(headers.of_guild, ctx.guild_id)
    if not listed:
        raise RefusalError("competition-none")
    if typed is None:
        return await overdue_matches(ctx, listed)
    found = await matches_called(ctx, listed, typed)
    if len(found) != 1:
        raise RefusalError("competition-which-match")
    header, fixture = found[0]
    if void or score is None:
        return Forward(
            GameControl(header.id, GameVerb.ASK_TO_VOID if void else GameVerb.ASK_FOR_RESULT, fixture.id, "")
        )
    home, away = typed_score(score)
    if home != away and typed != fixture.key and _begins_with_the_visitors(typed, fixture, ctx.words):
        return Private(which_way_round(header.id, fixture, (home, away), ctx.words))
    return Forward(GameControl(header.id, GameVerb.RESULT, fixture.id, f"{home}-{away}"))


async def matches_called(ctx: Context, listed: Sequence[Header], typed: str) -> list[tuple[Header, Fixture]]:
    """The matches with this key or these words of team names, nearest first; played ones if any."""
    wanted, found = set(fold(typed).split()) - {"v", "vs"}, {}
    for header in reversed(listed):
        for fixture in await ctx.bot.database.read(fixtures.of_competition, header.id):
            names = fold(f"{' '.join(filter(None, fixture.listing.teams))} {match_label(fixture, ctx.words)}")
            if fixture.counts and (fixture.key == typed or all(word in names for word in wanted)):
                found[fixture.key] = header, fixture
    played = [one for one in found.values() if one[1].has_kicked_off(now())]
    return sorted(played or found.values(), key=lambda one: abs(one[1].kickoff - now()))


def _begins_with_the_visitors(typed: str, fixture: Fixture, words: Words) -> bool:
    home, away = (fold(f"{team or ''} {team_label(team, words)}") for team in fixture.listing.teams)
    return next((word in away for word in fold(typed).split() if (word in home) != (word in away)), False)


async def _chosen(ctx: Context, typed: str | None) -> Header:
    """The competition that was named. With none named: the only one, or the only one in this channel."""
    listed = await ctx.bot.database.read(headers.of_guild, ctx.guild_id)
    if not listed:
        raise RefusalError("competition-none")
    fitting = [
        one for one in listed if typed is None or typed == str(one.id) or fold(typed) == fold(one.name)
    ]
    fitting = [one for one in fitting if one.is_running] or fitting[:1]
    fitting = [one for one in fitting if one.channel_id == ctx.interaction.channel_id] or fitting
    if len(fitting) != 1:
        raise RefusalError("competition-which", names=ctx.words.listed(map(title_of, listed[:_LISTED])))
    return fitting[0]


def _what_it_follows(header: Header, words: Words) -> str:
    return plain(
        league_name(header.league, words.language) if header.league else team_label(header.team, words)
    )


def _what_will_happen(ctx: Context, season: Season, progress: Progress) -> Screen:
    header, words = season.header, ctx.words
    first = min(season.fixtures, key=lambda one: (not one.is_coming, one.kickoff))
    if header.has_champion:
        ends = words("competition-ends-final")
    elif progress.season_ends:
        ends = words("competition-ends-season", day=timestamp(progress.season_ends, "D"))
    else:
        ends = words("competition-ends-idle", days=IDLE_DAYS)
    blocks: list[Block] = [
        words(
            "competition-started",
            name=title_of(header),
            follows=_what_it_follows(header, words),
            count=len(season.fixtures),
            match=match_text(first, words),
            when=timestamp(first.kickoff, "f"),
        ),
        words("competition-started-champion", points=CHAMPION_POINTS) if header.takes_picks(now()) else "",
        ends,
        role_line(header.role_id, ctx) if header.role_id else "",
        Row((predict_button(header.id, words),)),
    ]
    return Screen(blocks, COLOUR)
