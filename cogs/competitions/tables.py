"""A competition's table, on /leaderboard and behind Table, and where a member's points came from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from bot.hosting import RefusalError
from bot.store.competitions import competitions, fixtures, member_records, questions, tables
from bot.store.competitions.awards import Award, AwardKind
from bot.store.competitions.competitions import Competition
from bot.store.competitions.fixtures import Round
from bot.store.competitions.tables import TablePage
from bot.store.standings.leaderboard import Wanted, load_leaderboard
from cogs.competitions.controls import Verb, back_button, control_id, predict_button
from cogs.competitions.phrases import COLOUR, NAME_LENGTH, question_label, round_name, signed, title_of
from cogs.interactions.context import Context
from cogs.standings import leaderboard
from cogs.standings.names import refresh_name
from cogs.standings.phrases import share_button
from cogs.standings.ranked_list import lines_with_own_row, page_buttons, rank_and_name
from cogs.ui.answers import Answer, Public, Update
from cogs.ui.controls import read_number
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Menu, Option, Row, Screen, rows
from cogs.ui.text import bare, name_of, plain
from cogs.ui.wording import Words
from rules.competitions.questions import Question
from rules.competitions.table import TableRow

ROWS = 10
_ROUND_ROWS = 3
_ROUNDS_EXPLAINED = 12
_AWARDS_EXPLAINED = 15


async def open_leaderboard(ctx: Context) -> Answer:
    """Open a running competition's table, this channel's if it has one, or else the server's other tables.

    While those are empty too, a competition that has ended is opened.
    """
    listed = [
        one for one in await ctx.bot.database.read(competitions.of_guild, ctx.guild_id) if one.has_table
    ]
    scored = [one for one in listed if one.is_running]
    if listed and not scored:
        others = await ctx.bot.database.read(load_leaderboard, ctx.guild_id, ctx.member.id, Wanted())
        scored = [] if others.filled else listed
    here = [one for one in scored if one.channel_id == ctx.interaction.channel_id]
    return await (show(ctx, (here or scored)[0], 0) if scored else _other_tables(ctx))


async def press(ctx: Context, competition: Competition, arguments: list[str]) -> Answer:
    match arguments:
        case [Verb.TABLE, "which", chosen]:
            other = await ctx.bot.database.read(competitions.load, read_number(chosen))
            if other and other.guild_id == competition.guild_id:
                return await show(ctx, other, 0)
        case [Verb.TABLE, page, *turn]:
            return await show(ctx, competition, None if turn == ["me"] else read_number(page))
        case [Verb.POINTS]:
            return await _explain_points(ctx, competition)
        case [Verb.OTHER_TABLES]:
            return await _other_tables(ctx)
        case [Verb.SHARE, page] if ctx.guild_id:
            table, latest = await _read(ctx, competition, read_number(page))
            shared = replace(table, own=None, own_round=None)
            return Public(lambda words: Screen(list(_lines(competition, shared, latest, words)), COLOUR))
    raise RefusalError("unknown-control")


async def show(ctx: Context, competition: Competition, page: int | None) -> Answer:
    (table, latest), words = await _read(ctx, competition, page), ctx.words
    blocks: list[Block] = list(_lines(competition, table, latest, words))
    blocks += page_buttons(
        table.page,
        ceil(table.size / ROWS),
        lambda turn, to: control_id(Verb.TABLE, competition.id, to, turn),
        words,
        can_find_me=table.own is not None and table.own not in table.rows,
    )
    listed = await ctx.bot.database.read(competitions.of_guild, competition.guild_id)
    if any(one.has_table and one.id != competition.id for one in listed):
        blocks.append(_menu(listed, words))
    buttons = [predict_button(competition.id, words)] if competition.is_running else []
    if table.live_points is not None:
        buttons.append(
            Button(words("competition-refresh"), control_id(Verb.TABLE, competition.id, table.page))
        )
    if table.own:
        buttons.append(Button(words("competition-my-points"), control_id(Verb.POINTS, competition.id)))
    if ctx.interaction.guild_id:
        buttons.append(
            Button(words("competition-other-tables"), control_id(Verb.OTHER_TABLES, competition.id))
        )
        if table.size:
            buttons.append(share_button(control_id(Verb.SHARE, competition.id, table.page), words))
    return Update(Screen([*blocks, *rows(buttons)], COLOUR))


def row_line(row: TableRow, table: TablePage, words: Words, *, with_climb: bool = True) -> str:
    name = name_of(table.members[row.member_id], words, NAME_LENGTH)
    is_live = table.live_points is not None
    parts = [rank_and_name(row.rank, name, may_have_medal=row.points > 0 and not is_live)]
    unsure = (table.live_points or {}).get(row.member_id)
    parts.append(
        f"**{words('competition-points', points=row.points)}**" + (f" (+{unsure})" if unsure else "")
    )
    breaks_a_tie = any(one.points == row.points and one.rank != row.rank for one in table.rows)
    parts += (
        [words("competition-exact", count=row.exact)] if row.exact and (breaks_a_tie or not is_live) else []
    )
    parts += [climb] if with_climb and (climb := climb_text(table.climbs.get(row.member_id, 0))) else []
    return " · ".join(parts)


def climb_text(ranks: int) -> str:
    return f"▲{ranks}" if ranks > 0 else f"▼{-ranks}" if ranks else ""


def climbers_line(table: TablePage, words: Words) -> str:
    climbers = (
        f"{name_of(table.members[one], words, NAME_LENGTH)} {climb_text(table.climbs[one])}"
        for one in table.climbers
    )
    key = "competition-climbers" if table.live_points is None else "competition-climbing"
    return words(key, names=words.listed(climbers)) if table.climbers else ""


def award_reason(award: Award, asked: Sequence[Question], words: Words) -> str:
    """Why the points were given. It may hold typed text, so escape it for a message."""
    if award.kind is AwardKind.QUESTION:
        return next((question_label(one, words) for one in asked if one.id == award.about), "")
    if award.kind is AwardKind.IMPORT:
        return words("competition-reason-import")
    return words("competition-reason-adjustment", reason=award.reason)


async def _explain_points(ctx: Context, competition: Competition) -> Answer:
    """Their points by round and by award, which add up to their total. A round's screen has each match."""
    database, words = ctx.bot.database, ctx.words
    record = await database.read(member_records.record_of, competition, ctx.member.id)
    blocks: list[Block] = [f"## {title_of(competition)} · {words('competition-my-points')}"]
    if record is None:
        blocks.append(words("competition-no-points-yet"))
    else:
        asked = await database.read(questions.of_competition, competition.id)
        by_round = [(round_name(one, words), points) for one, points in record.rounds.items()]
        by_award = [(plain(award_reason(one, asked, words), 60), one.points) for one in record.awards]
        parts = [
            *_latest(by_round, _ROUNDS_EXPLAINED, words("competition-earlier-rounds")),
            *_latest(by_award, _AWARDS_EXPLAINED, words("competition-earlier-awards")),
        ]
        blocks += [f"{reason} · **{signed(points)}**" for reason, points in parts]
        blocks.append(f"### {words('competition-total', points=record.points)}")
        options = tuple(
            Option(f"{round_name(one, words)} · +{points}", one.name) for one, points in record.rounds.items()
        )
        if options:
            prompt = words("competition-choose-round")
            blocks.append(Menu(control_id(Verb.ROUND, competition.id), prompt, options[-MAX_OPTIONS:]))
    return Update(Screen([*blocks, Row((back_button(Verb.TABLE, competition.id, words, 0),))], COLOUR))


def _latest(parts: list[tuple[str, int]], most: int, earlier: str) -> list[tuple[str, int]]:
    """The last so many, after one line for all before them."""
    return (
        parts
        if len(parts) <= most
        else [(earlier, sum(points for _, points in parts[:-most])), *parts[-most:]]
    )


async def _read(ctx: Context, competition: Competition, page: int | None) -> tuple[TablePage, Round | None]:
    database = ctx.bot.database
    await refresh_name(ctx, ctx.member)
    table = await database.read(tables.current_page, competition, ROWS, page, ctx.member.id)
    rounds = await database.read(fixtures.rounds_of, competition.id) if table.round_rows else {}
    return table, rounds.get(competition.latest_round or "")


async def _other_tables(ctx: Context) -> Answer:
    """The server's own leaderboard, with the way to its competitions."""
    screen = await leaderboard.overview(ctx, Wanted(None, None))
    listed = await ctx.bot.database.read(competitions.of_guild, ctx.guild_id)
    more: list[Block] = [_menu(listed, ctx.words)] if any(one.has_table for one in listed) else []
    if listed and listed[0].is_running and not listed[0].has_table:
        more += [
            ctx.words("competition-under-way", name=title_of(listed[0])),
            Row((predict_button(listed[0].id, ctx.words),)),
        ]
    return Update(replace(screen, blocks=[*screen.blocks, *more]))


def _menu(listed: Sequence[Competition], words: Words) -> Menu:
    options = tuple(
        Option(bare(one.name), str(one.id), None if one.is_running else words("competition-ended"))
        for one in listed
        if one.has_table
    )
    return Menu(control_id(Verb.TABLE, listed[0].id, "which"), words("competition-choose"), options)


def _lines(competition: Competition, table: TablePage, latest: Round | None, words: Words) -> Iterator[str]:
    yield f"## 🏆 {title_of(competition)}"
    if not table.size:
        yield words("competition-no-points-yet")
        return
    if table.live_points is not None:
        yield words("competition-live-table")
    elif not competition.is_running:
        yield f"-# {words('competition-ended')}"
    is_above = table.own is not None and table.own < table.rows[0]
    yield from lines_with_own_row(
        table.rows, table.own, lambda row: row_line(row, table, words), words, own_is_above=is_above
    )
    # C7: a team's rounds have no winner.
    if latest and not competition.is_of_teams:
        yield f"### {round_name(latest, words)}"
        yield from lines_with_own_row(
            table.round_rows[:_ROUND_ROWS],
            table.own_round,
            lambda row: row_line(row, table, words, with_climb=False),
            words,
        )
    yield climbers_line(table, words)
