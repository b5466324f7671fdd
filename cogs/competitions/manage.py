"""What /competition's subcommands answer, apart from those about results, own matches and questions."""

from dataclasses import replace
from zlib import crc32

from bot.competitions import manager_changes
from bot.competitions.schedule import change
from bot.competitions.start import (
    LONGEST_NAME,
    find_follows,
    name_for,
    require_fixtures,
    start_competition,
    start_next_season,
)
from bot.competitions.working_copy import WorkingCopy
from bot.feeds.leagues import league_name
from bot.feeds.names.spelling import fold
from bot.hosting import RefusalError, Venue
from bot.store.competitions import competitions
from bot.store.competitions.competitions import Competition, Followed
from bot.store.members import Member
from cogs.competitions import predict
from cogs.competitions.controls import SURE, Verb, control_id, fixture_of, predict_button, require_manager
from cogs.competitions.phrases import (
    COLOUR,
    followed_label,
    follows_text,
    match_text,
    scheme_lines,
    signed,
    title_of,
)
from cogs.competitions.roles import check_role
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Private, Update
from cogs.ui.controls import control, read_number
from cogs.ui.credit import feed_credit
from cogs.ui.screen import MAX_OPTIONS, Beside, Block, Button, Menu, Option, Row, Screen, Style
from cogs.ui.text import bare, name_of, plain, timestamp
from rules.competitions.fixtures import Fixture
from rules.competitions.points import DraftsAt, Period, Scheme
from rules.competitions.season import IDLE_DAYS

NEW_COMPETITION = "new-competition"
"""The area of the button, and then the menu, that start a competition without a command."""
LONGEST_REASON = 100

_LISTED = 15


async def chosen(ctx: Context, typed: str | None) -> Competition:
    """The competition that was named. With none named: the only one, or the only one in this channel."""
    listed = await ctx.bot.database.read(competitions.of_guild, ctx.guild_id)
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


async def start(
    ctx: Context, league: str | None, team: str | None, name: str | None, role_id: int | None
) -> Answer:
    """With only a name, it is a competition of the server's own matches. With none, it asks for a league."""
    if not (league or team or name):
        return await _offer_leagues(ctx, role_id)
    if role_id:
        check_role(ctx, role_id)
    await ctx.bot.starter.check(ctx.venue)
    follows = await _find(ctx, league, team)
    await require_fixtures(ctx.bot.database, ctx.guild_id, follows)
    language = (await ctx.server_settings()).language or ctx.words.language
    name = bare(name or name_for(follows[0], language), LONGEST_NAME)
    wanted = Competition(0, ctx.guild_id, name, tuple(follows), role_id=role_id)
    return Private(
        _what_will_happen(ctx, await start_competition(ctx.bot.starter, ctx.venue, ctx.member, wanted))
    )


async def choose_league(ctx: Context, arguments: list[str]) -> Answer:
    """Answer the welcome's button, or the menu of leagues. Its id has the leader's role, if one was given."""
    require_manager(ctx)
    role_id = read_number(arguments[0]) if arguments else None
    return await start(ctx, ctx.value if ctx.values else None, None, None, role_id)


async def _offer_leagues(ctx: Context, role_id: int | None) -> Answer:
    if ctx.bot.feeds.name == "off":
        raise RefusalError("competition-feed-off")
    leagues = (await ctx.server_settings()).leagues or ctx.bot.feeds.leagues
    options = tuple(Option(league_name(one, ctx.words.language), one) for one in leagues[:MAX_OPTIONS])
    menu_id = control(NEW_COMPETITION, role_id) if role_id else control(NEW_COMPETITION)
    menu = Menu(menu_id, ctx.words("welcome-which-league"), options)
    return Private(Screen([ctx.words("welcome-competition-here"), menu], COLOUR))


async def next_season(ctx: Context, ended: Competition) -> Answer:
    is_here = ended.channel_id in (None, ctx.interaction.channel_id)
    venue = ctx.venue if is_here else Venue(ended.guild_id, ended.channel_id)
    return Private(_what_will_happen(ctx, await start_next_season(ctx.bot.starter, ctx.member, ended, venue)))


async def show_all(ctx: Context) -> Answer:
    words = ctx.words

    def where(one: Competition) -> str:
        if not one.is_running:
            return words("competition-ended")
        return f"<#{one.channel_id}>" if one.channel_id else words("competition-no-channel")

    listed = (await ctx.bot.database.read(competitions.of_guild, ctx.guild_id))[:_LISTED]
    lines = [f"**{title_of(one)}** · {follows_text(one, words)[:150]} · {where(one)}" for one in listed]
    return Private(Screen(lines or [words("refusal-competition-none")], COLOUR))


async def rename(ctx: Context, competition: Competition, typed: str) -> Answer:
    async with change(ctx.bot.engine, competition.id) as rows:
        manager_changes.rename(rows, name := bare(typed, LONGEST_NAME))
    return Update(ctx.words("competition-renamed", name=plain(name)))


async def move(ctx: Context, competition: Competition, channel_id: int) -> Answer:
    is_here, guild = channel_id == ctx.interaction.channel_id, ctx.interaction.guild
    if not is_here and not (guild and guild.get_channel_or_thread(channel_id)):
        raise RefusalError("competition-unknown-channel")
    await ctx.bot.starter.check(ctx.venue if is_here else Venue(competition.guild_id, channel_id))
    async with change(ctx.bot.engine, competition.id) as rows:
        manager_changes.move(rows, channel_id)
    return Update(ctx.words("competition-moved", name=title_of(competition), channel=f"<#{channel_id}>"))


async def set_role(ctx: Context, competition: Competition, role_id: int | None) -> Answer:
    if role_id:
        check_role(ctx, role_id)
    async with change(ctx.bot.engine, competition.id) as rows:
        rows.competition.role_id = role_id
    return Update(_role_line(ctx, role_id))


async def end(ctx: Context, competition: Competition, given: list[str]) -> Answer:
    words, name = ctx.words, title_of(competition)
    if not competition.is_running:
        raise RefusalError("competition-has-ended")
    if given != [SURE]:
        yes = Button(words("competition-end"), control_id(Verb.END, competition.id, SURE), Style.DANGER)
        return Private(Screen([words("competition-end-ask", name=name), Row((yes,))]))
    await ctx.show_progress()
    async with change(ctx.bot.engine, competition.id) as rows:
        manager_changes.end(rows)
    return Update(words("competition-ended-now", name=name))


async def follow(ctx: Context, competition: Competition, league: str | None, team: str | None) -> Answer:
    if follows := await _find(ctx, league, team):
        async with change(ctx.bot.engine, competition.id) as rows:
            await manager_changes.follow(rows, follows)
        competition = rows.competition
    return _what_it_follows(ctx, competition)


async def unfollow(ctx: Context, competition: Competition, key: str, given: list[str]) -> Answer:
    followed = next((one for one in competition.follows if _key(one) == key), None)
    if followed and given != [SURE]:
        words = ctx.words
        yes = Button(
            words("competition-unfollow"), control_id(Verb.UNFOLLOW, competition.id, key, SURE), Style.DANGER
        )
        back = Button(words("back"), control_id(Verb.UNFOLLOW, competition.id, "none"))
        text = words("competition-unfollow-ask", follows=plain(followed_label(followed, words)))
        return Update(Screen([text, Row((yes, back))], COLOUR))
    if followed:
        async with change(ctx.bot.engine, competition.id) as rows:
            await manager_changes.unfollow(rows, followed)
        competition = rows.competition
    return _what_it_follows(ctx, competition)


async def scoring(
    ctx: Context,
    competition: Competition,
    numbers: dict[str, int | None],
    after: str | None,
    draft: str | None,
) -> Answer:
    """Change the options that are given, and show the rules in force."""
    given = {name: value for name, value in numbers.items() if value is not None}
    scheme = competition.scheme
    if given or after or draft:
        async with change(ctx.bot.engine, competition.id) as rows:
            old = rows.competition.scheme
            scheme = replace(
                old, **given, after=Period(after or old.after), draft=DraftsAt(draft or old.draft)
            )
            scheme = _in_order(scheme, old, "difference" in given)
            manager_changes.set_scheme(rows, ctx.member, scheme)
    lines = [f"- {line}" for line in scheme_lines(scheme, ctx.words)]
    note = "competition-scheme-holds" if scheme != competition.scheme else "competition-scheme-how"
    return Private(Screen([f"## {title_of(competition)}", *lines, f"-# {ctx.words(note)}"], COLOUR))


async def explain_competitions(ctx: Context) -> str:
    """The page of /rules, with the scheme of this channel's competition, or else of the server's first."""
    listed = await ctx.bot.database.read(competitions.of_guild, ctx.interaction.guild_id or 0)
    running = sorted(
        (one for one in listed if one.is_running),
        key=lambda one: one.channel_id != ctx.interaction.channel_id,
    )
    lines = [f"- {line}" for line in scheme_lines(running[0].scheme if running else Scheme(), ctx.words)]
    heading = [f"**{title_of(running[0])}**"] if running else []
    return ctx.words("rules-competitions", scheme="\n".join([*heading, *lines]))


def _in_order(scheme: Scheme, old: Scheme, is_difference_given: bool) -> Scheme:
    """The scheme, with the goal difference worth at least the winner and at most the exact score.

    A manager who types `exact:3 winner:1` means only those two. So a goal difference that they left out earns
    what the winner does, if it did before, or if its old points now reach the exact score's.
    """
    no_longer_fits = scheme.difference >= scheme.exact or old.difference == old.winner
    if scheme.difference < scheme.winner or (no_longer_fits and not is_difference_given):
        scheme = replace(scheme, difference=scheme.winner)
    if scheme.exact < scheme.difference:
        raise RefusalError("competition-exact-earns-less")
    return scheme


async def feature(ctx: Context, competition: Competition, fixture: Fixture) -> Answer:
    async with change(ctx.bot.engine, competition.id) as rows:
        manager_changes.feature(rows, rows.fixture_by_id(fixture.id))
    note = ctx.words("competition-featured", match=match_text(fixture.match.teams, ctx.words))
    return await predict.show_match(
        ctx, competition, await fixture_of(ctx, competition, fixture.id), note=note
    )


async def adjust(ctx: Context, competition: Competition, member: Member, points: int, reason: str) -> Answer:
    if not points:
        raise RefusalError("competition-no-adjustment")
    async with change(ctx.bot.engine, competition.id) as rows:
        manager_changes.adjust(rows, ctx.member, member, points, bare(reason, LONGEST_REASON))
    return Update(
        ctx.words("competition-adjusted-now", member=name_of(member, ctx.words), points=signed(points))
    )


async def _find(ctx: Context, league: str | None, team: str | None) -> list[Followed]:
    return await find_follows(ctx.bot.feeds, ctx.bot.matches, league, team, ctx.words.language)


def _key(followed: Followed) -> str:
    """Short enough for a control id, which a team's name may not be."""
    return str(crc32(f"{followed.league}|{followed.team}".encode()))


def _what_it_follows(ctx: Context, competition: Competition) -> Answer:
    words = ctx.words
    blocks: list[Block] = [
        words("competition-follows", name=title_of(competition), count=len(competition.follows))
    ]
    for one in competition.follows:
        stop = Button(
            words("competition-unfollow"), control_id(Verb.UNFOLLOW, competition.id, _key(one)), Style.DANGER
        )
        blocks.append(Beside(f"**{plain(followed_label(one, words))}**", stop))
    if len(competition.follows) > 1:
        blocks.append(f"-# {words('competition-by-the-week')}")
    return Update(Screen(blocks, COLOUR))


def _role_line(ctx: Context, role_id: int | None) -> str:
    return (
        ctx.words("competition-role", role=f"<@&{role_id}>") if role_id else ctx.words("competition-no-role")
    )


def _what_will_happen(ctx: Context, rows: WorkingCopy) -> Screen:
    competition, words = rows.competition, ctx.words
    first = min(rows.counted, key=lambda one: (not one.match.is_coming, one.kickoff), default=None)
    if first:
        match, when = match_text(first.match.teams, words), timestamp(first.kickoff, "f")
        matches = words("competition-started-matches", count=len(rows.counted), match=match, when=when)
    else:
        matches = words("competition-started-waiting" if competition.follows else "competition-started-empty")
    if rows.questions:
        ends = words("competition-ends-final")
    elif competition.leagues:
        ends = words("competition-ends-season")
    else:
        ends = words("competition-ends-idle", days=IDLE_DAYS)
    lines = [
        words("competition-started-rounds"),
        "" if competition.scheme.draft is DraftsAt.OFF else words("competition-started-cards"),
        *(words("competition-started-champion", points=one.points) for one in rows.questions),
        ends,
        _role_line(ctx, competition.role_id) if competition.role_id else "",
    ]
    name, follows = title_of(competition), follows_text(competition, words)
    blocks: list[Block] = [
        words("competition-started", name=name),
        "" if follows == name else words("competition-started-follows", follows=follows),
        matches,
        *(f"- {line}" for line in lines if line),
        f"-# {words('competition-started-more')}",
        feed_credit(words, [first.match.source] if first else []),
        *([Row((predict_button(competition.id, words),))] if first else []),
    ]
    return Screen(blocks, COLOUR)
