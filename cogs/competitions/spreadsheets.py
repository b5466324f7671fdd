"""A competition's table and predictions as CSV files."""

import asyncio
import csv
import io
import unicodedata
import zipfile
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.store.competitions import fixtures, predictions, tables
from bot.store.competitions.headers import Header
from bot.store.database import Database
from cogs.competitions.phrases import round_name, team_label
from cogs.ui.screen import File
from cogs.ui.text import bare_name_of
from cogs.ui.wording import Words
from rules.competitions.points import DRAFT_POINTS
from rules.draft import FOUR_PLUS

_LARGEST_BYTES = 8 << 20
_WHOLE_NAME = 100
_TABLE = ("rank", "member", "points", "exact")
_PREDICTIONS = (
    *("round", "kickoff", "home", "away", "home-goals", "away-goals"),
    *("member", "named-home", "named-away", "points", "draft"),
)


async def spreadsheets(database: Database, header: Header, words: Words) -> list[File]:
    """The files to download. Each number has its own cell, as a spreadsheet reads 2-1 as a date."""
    places = await database.read(tables.table, header.id)
    members = await database.read(tables.members, header.guild_id, [place.member_id for place in places])
    table = _headings(_TABLE, words) + _lines(
        (rank, bare_name_of(members[member], words, _WHOLE_NAME), points, exact)
        for rank, member, points, exact in places
    )
    named = bytearray(_headings(_PREDICTIONS, words))
    for fixture in await database.read(fixtures.of_competition, header.id):
        if fixture.counts and fixture.result:
            when = f"{datetime.fromtimestamp(fixture.kickoff, UTC):%Y-%m-%d %H:%M}"
            teams = (team_label(team, words, _WHOLE_NAME) for team in fixture.listing.teams)
            match: tuple[str | int, ...] = (round_name(fixture.round, words), when, *teams, *fixture.result)
            named += _lines(
                (
                    *(*match, bare_name_of(member, words, _WHOLE_NAME)),
                    *(f"{goals}+" if goals == FOUR_PLUS else goals for goals in one.score),
                    *(one.points or 0, DRAFT_POINTS * one.won_draft),
                )
                for member, one, _ in await database.read(predictions.on_match, header.guild_id, fixture.key)
            )
    if len(named) > _LARGEST_BYTES:
        return [File("table.csv", table), File("predictions.zip", await asyncio.to_thread(_zipped, named))]
    return [File("table.csv", table), File("predictions.csv", bytes(named))]


def _headings(keys: Iterable[str], words: Words) -> bytes:
    """The first row, with the byte order mark by which Excel knows UTF-8."""
    return "\ufeff".encode() + _lines([[words(f"competition-heading-{key}") for key in keys]])


def _lines(rows: Iterable[Iterable[str | int]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode()


def _as_text(cell: str | int) -> str | int:
    """The cell, with an apostrophe where a spreadsheet would take a name for a formula."""
    is_formula = isinstance(cell, str) and unicodedata.normalize("NFKC", cell[:1]) in ("=", "+", "-", "@")
    return f"'{cell}" if is_formula else cell


def _zipped(content: bytearray) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("predictions.csv", content)
    return archive.getvalue()
