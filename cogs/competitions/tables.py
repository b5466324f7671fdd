"""A competition's table: on /leaderboard, and behind its Table button."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from bot.hosting import RefusalError
from bot.store.competitions import headers, tables
from bot.store.competitions.headers import Header
from bot.store.competitions.tables import Standing
from bot.store.standings.leaderboard import Wanted, load_leaderboard
from cogs.competitions.controls import Verb, member_control, predict_button
from cogs.competitions.phrases import COLOUR, NAME_LENGTH, round_name, title_of
from cogs.interactions.context import Context
from cogs.standings import leaderboard
from cogs.standings.names import refresh_name
from cogs.standings.phrases import share_button
from cogs.ui.answers import Answer, Public, Update
from cogs.ui.controls import read_number
from cogs.ui.screen import Block, Button, Menu, Option, Row, Screen
from cogs.ui.text import bare, name_of
from cogs.ui.wording import Words
from rules.competitions.points import Place

ROWS = 10
_ROUND_ROWS = 3
_MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}


async def open_leaderboard(ctx: Context) -> Answer:
    """On a running competition with a table, preferably this channel's. Else on the server's other tables.

    While those are empty, it opens on a competition that has ended.
    """
    listed = [one for one in await ctx.bot.database.read(headers.of_guild, ctx.guild_id) if one.latest_round]
    scored = [one for one in listed if one.is_running]
    if listed and not scored:
        others = await ctx.bot.database.read(load_leaderboard, ctx.guild_id, ctx.member.id, Wanted())
        scored = [] if others.filled else listed
    here = [one for one in scored if one.channel_id == ctx.interaction.channel_id]
    return await (show(ctx, (here or scored)[0], 0) if scored else _other_tables(ctx))


async def press(ctx: Context, header: Header, arguments: list[str]) -> Answer:
    match arguments:
        case [Verb.TABLE, "which", chosen]:
            other = await ctx.bot.database.read(headers.load, read_number(chosen))
            if other and other.guild_id == header.guild_id:
                return await show(ctx, other, 0)
        case [Verb.TABLE, page]:
            return await show(ctx, header, read_number(page))
        case [Verb.OTHER_TABLES]:
            return await _other_tables(ctx)
        case [Verb.SHARE, page] if ctx.guild_id:
            standing = await _read(ctx, header, read_number(page))
            shared = replace(standing, own=None, own_round=None)
            return Public(lambda words: Screen(list(_lines(header, shared, words)), COLOUR))
    raise RefusalError("unknown-control")


async def show(ctx: Context, header: Header, page: int) -> Answer:
    standing, words = await _read(ctx, header, page), ctx.words
    blocks: list[Block] = list(_lines(header, standing, words))
    if (pages := ceil(standing.size / ROWS)) > 1:
        turns = (("standings-page-previous", standing.page - 1), ("standings-page-next", standing.page + 1))
        buttons = [
            Button(words(key), member_control(Verb.TABLE, header.id, to))
            for key, to in turns
            if 0 <= to < pages
        ]
        blocks += [f"-# {words('standings-page', page=standing.page + 1, pages=pages)}", Row(tuple(buttons))]
    listed = await ctx.bot.database.read(headers.of_guild, header.guild_id)
    if any(one.latest_round and one.id != header.id for one in listed):
        blocks.append(_menu(listed, words))
    buttons = [predict_button(header.id, words)] if header.is_running else []
    if ctx.interaction.guild_id:
        buttons.append(
            Button(words("competition-other-tables"), member_control(Verb.OTHER_TABLES, header.id))
        )
        if standing.size:
            buttons.append(share_button(member_control(Verb.SHARE, header.id, standing.page), words))
    return Update(Screen([*blocks, *([Row(tuple(buttons))] if buttons else [])], COLOUR))


def place_line(place: Place, standing: Standing, words: Words, *, with_climb: bool = True) -> str:
    name = name_of(standing.members[place.member_id], words, NAME_LENGTH)
    parts = [f"**{place.rank}.** {_MEDALS.get(place.rank, '') if place.points else ''}{name}"]
    parts.append(f"**{words('competition-points', points=place.points)}**")
    parts += [words("competition-exact", count=place.exact)] if place.exact else []
    parts += [climb] if with_climb and (climb := climb_text(standing.climbs.get(place.member_id, 0))) else []
    return " · ".join(parts)


def climb_text(ranks: int) -> str:
    return f"▲{ranks}" if ranks > 0 else f"▼{-ranks}" if ranks else ""


def climbers_line(standing: Standing, words: Words) -> str:
    climbers = (
        f"{name_of(standing.members[one], words, NAME_LENGTH)} {climb_text(standing.climbs[one])}"
        for one in standing.climbers
    )
    return words("competition-climbers", names=words.listed(climbers)) if standing.climbers else ""


async def _read(ctx: Context, header: Header, page: int) -> Standing:
    await refresh_name(ctx, ctx.member)
    return await ctx.bot.database.read(
        tables.standing, header, header.latest_round, ROWS, page=page, member_id=ctx.member.id
    )


async def _other_tables(ctx: Context) -> Answer:
    """The server's own leaderboard, with the way to its competitions."""
    screen = await leaderboard.overview(ctx, Wanted(None, None))
    listed = await ctx.bot.database.read(headers.of_guild, ctx.guild_id)
    more: list[Block] = [_menu(listed, ctx.words)] if any(one.latest_round for one in listed) else []
    if listed and listed[0].is_running and not listed[0].latest_round:
        more += [
            ctx.words("competition-under-way", name=title_of(listed[0])),
            Row((predict_button(listed[0].id, ctx.words),)),
        ]
    return Update(replace(screen, blocks=[*screen.blocks, *more]))


def _menu(listed: Sequence[Header], words: Words) -> Menu:
    options = tuple(
        Option(bare(one.name), str(one.id), None if one.is_running else words("competition-ended"))
        for one in listed
        if one.latest_round
    )
    return Menu(member_control(Verb.TABLE, listed[0].id, "which"), words("competition-choose"), options)


def _lines(header: Header, standing: Standing, words: Words) -> Iterator[str]:
    yield f"## 🏆 {title_of(header)}"
    if not standing.size:
        yield words("competition-no-points-yet")
        return
    if not header.is_running:
        yield f"-# {words('competition-ended')}"
    yield from _listing(standing.rows, standing.own, standing, words, with_climb=True)
    # C7: a team's rounds have no winner.
    if standing.round_rows and header.latest_round and not header.team:
        yield f"### {round_name(header.latest_round, words)}"
        yield from _listing(
            standing.round_rows[:_ROUND_ROWS], standing.own_round, standing, words, with_climb=False
        )
    yield climbers_line(standing, words)


def _listing(
    places: list[Place], own: Place | None, standing: Standing, words: Words, *, with_climb: bool
) -> Iterator[str]:
    listed: list[Place | None] = [*places]
    if own and own not in places:
        listed = [own, None, *places] if own < places[0] else [*places, None, own]
    for place in listed:
        line = place_line(place, standing, words, with_climb=with_climb) if place else "⋮"
        yield f"{line} {words('standings-you')}" if place and place == own else line
