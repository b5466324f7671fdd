"""Games as the records that `dugout export` prints."""

import sqlite3
from collections.abc import Collection, Iterator
from datetime import UTC, datetime, tzinfo

from bot.store import daily
from bot.store.competitions import competitions, fixtures, predictors, tables
from bot.store.games import load_events, load_members, load_parts
from bot.store.json_lists import IN_LIST, json_list
from bot.store.preferences import guild_preferences
from rules.competitions.fixtures import Fixture
from rules.competitions.rounds import MATCHDAY_PREFIX, by_round, is_named_by_dates
from rules.game import Json
from rules.games import History, kind_of


def finished_records(connection: sqlite3.Connection, kinds: Collection[str] = ()) -> Iterator[Json]:
    """The record of each game whose result stands, in the order in which they ended. Raises UnknownKindError.

    Without `kinds`, tournaments are left out. Open games come last, if their kind has a record for them.
    """
    running = json_list(kind for kind in kinds if kind_of(kind).exports_open)
    finished = connection.execute(
        "SELECT game_id, guild_id, kind, ended_at FROM results WHERE NOT voided ORDER BY ended_at, game_id"
    )
    going_on = connection.execute(
        f"""SELECT id, guild_id, kind, NULL FROM games
           WHERE status = 'open' AND kind {IN_LIST} ORDER BY id""",
        (running,),
    )
    for game_id, guild_id, kind, ended_at in (*finished, *going_on):
        if (day := daily.day_of(connection, game_id)) and daily.is_secret(connection, guild_id, day):
            continue
        if kind in kinds if kinds else not kind_of(kind).is_tournament:
            yield kind_of(kind).record(_history(connection, game_id)) | {
                **({"daily": str(day)} if day else {}),
                "id": str(game_id),
                "server": str(guild_id),
                "ended_at": ended_at and datetime.fromtimestamp(ended_at, UTC).isoformat(timespec="seconds"),
            }


def _history(connection: sqlite3.Connection, game_id: int) -> History:
    ids = {
        seat: str(member.id) if member.id > 0 else f"forgotten-{seat}"
        for seat, member in load_members(connection, game_id).items()
    }
    return History(
        load_events(connection, game_id),
        lambda: load_parts(connection, game_id),
        ids,
        lambda: _competition_record(connection, game_id),
    )


def _competition_record(connection: sqlite3.Connection, competition_id: int) -> Json:
    """The part of a competition's record that is in its own rows."""
    competition = competitions.load(connection, competition_id)
    if competition is None:
        return {}
    whole, zone = (
        tables.table(connection, competition_id),
        guild_preferences(connection, competition.guild_id).zone,
    )
    unlinked = predictors.names(
        connection, competition, (row.member_id for row in whole if row.member_id < 0)
    )
    rows = [
        {"id": str(member_id), "rank": rank, "points": points, "exact": exact}
        | ({"id": f"unlinked{member_id}", "name": unlinked[member_id].name} if member_id < 0 else {})
        for rank, member_id, points, exact in whole
    ]
    return {
        "name": competition.name,
        "league": next(iter(competition.leagues), None),
        "team": next(iter(competition.teams), None),
        "leagues": competition.leagues,
        "teams": competition.teams,
        "scoring": competitions.SCHEME.dump_python(competition.scheme, mode="json"),
        "table": rows,
        "rounds": [
            {"name": _public_name(name, played, zone), "matches": list(map(_match_record, played))}
            for name, played in by_round(fixtures.of_competition(connection, competition_id)).items()
        ],
    }


def _public_name(name: str, played: list[Fixture], zone: tzinfo) -> str:
    if name.startswith(MATCHDAY_PREFIX):
        return f"Match day {name.removeprefix(MATCHDAY_PREFIX)}"
    if not is_named_by_dates(name):
        return name
    days = (datetime.fromtimestamp(one.kickoff, zone).date().isoformat() for one in (played[0], played[-1]))
    return " – ".join(dict.fromkeys(days))


def _match_record(fixture: Fixture) -> Json:
    match = fixture.match
    return {
        "home": match.teams[0],
        "away": match.teams[1],
        "kickoff": datetime.fromtimestamp(match.kickoff, UTC).isoformat(timespec="seconds"),
        "result": match.result and list(match.result),
        "featured": fixture.featured_in is not None,
    }
