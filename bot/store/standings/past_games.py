"""Finding finished games for /replay, and reading their stored results."""

import json
import logging
import sqlite3
from dataclasses import dataclass
from typing import Any

from bot.store import daily
from bot.store.json_lists import IN_LIST, json_list
from bot.store.members import Member
from bot.store.standings.result_lines import latest_lines
from rules.game import Seat
from rules.games import kind_of, tournaments
from rules.standings.scoring import Table

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class PastGame:
    id: int
    kind: str
    step: int
    """It rises with a correction."""
    guild_id: int
    ended_at: float
    voided: bool
    result: Any
    """Without a draft's predictions, of which there may be a thousand."""
    players: int
    coaches: dict[Seat, Member]
    """The members in its first two seats."""
    is_own: bool
    """Whether the member who asks had a seat in it."""
    is_secret: bool = False
    """Whether it is a day's duel that others can still play. No part of it may be shown to the channel."""

    def is_seen_from(self, guild_id: int | None) -> bool:
        """Whether the member who asks may look at it: in its server, or in a DM if it is their own."""
        return self.is_own if guild_id is None else self.guild_id == guild_id


def has_finished_a_duel(connection: sqlite3.Connection, member_id: int) -> bool:
    """Whether they have, in any server. Learning games and games against the computer count."""
    found = connection.execute(
        "SELECT 1 FROM totals WHERE member_id = ? AND table_name IN (?, ?) LIMIT 1",
        (member_id, Table.DUEL, Table.COMPUTER),
    )
    return found.fetchone() is not None


def _latest_game_ids(connection: sqlite3.Connection, guild_id: int, member_id: int, limit: int) -> list[int]:
    """The member's own games, the newest first, and then the server's others: up to the limit of each."""
    own = [line for table in Table for line in latest_lines(connection, guild_id, member_id, table, limit)]
    own.sort(key=lambda line: line.number, reverse=True)
    others = connection.execute(
        f"""SELECT game_id FROM entries e JOIN results USING (game_id)
           WHERE e.guild_id = ? AND NOT voided AND kind NOT {IN_LIST}
           ORDER BY number DESC LIMIT ?""",
        (guild_id, json_list(tournaments()), limit),
    )
    return list(dict.fromkeys([line.game_id for line in own[:limit]] + [game_id for (game_id,) in others]))


def latest_games(connection: sqlite3.Connection, guild_id: int, member_id: int, limit: int) -> list[PastGame]:
    ids = _latest_game_ids(connection, guild_id, member_id, limit)
    return [game for game_id in ids if (game := past_game(connection, game_id, member_id))]


def past_game(connection: sqlite3.Connection, game_id: int, asker_id: int) -> PastGame | None:
    """None for a game without a readable result, so for any game in progress, and for a tournament.

    Also None for a day's duel that the asker may not see yet. Every way to a finished game comes by here.
    """
    found = connection.execute(
        """SELECT step, r.guild_id, r.ended_at, voided, r.kind, json_array_length(data, '$.predictions'),
           json_replace(data, '$.predictions', json_array())
           FROM results r JOIN games ON id = game_id WHERE game_id = ? AND json_valid(data)""",
        (game_id,),
    ).fetchone()
    if found is None:
        return None
    step, guild_id, ended_at, voided, kind, players, data = found
    if kind in tournaments() or (result := readable_result(game_id, kind, data)) is None:
        return None
    day = daily.day_of(connection, game_id)
    if day and not daily.may_see(connection, guild_id, day, asker_id):
        return None
    coaches = connection.execute(
        """SELECT seat, s.member_id, name, NULL, number FROM seats s
           LEFT JOIN members m ON m.member_id = s.member_id AND guild_id = ?
           WHERE game_id = ? AND seat IN (0, 1)""",
        (guild_id, game_id),
    )
    own_seat = connection.execute(
        "SELECT 1 FROM seats WHERE member_id = ? AND active = 0 AND game_id = ? AND seat >= 0",
        (asker_id, game_id),
    )
    return PastGame(
        game_id,
        kind,
        step,
        guild_id,
        ended_at,
        bool(voided),
        result,
        players or 2,
        {seat: Member(*member) for seat, *member in coaches},
        own_seat.fetchone() is not None,
        day is not None and daily.is_secret(connection, guild_id, day),
    )


def readable_result(game_id: int, kind: str, data: str) -> object | None:
    """As the kind's scoring reads it, or else as JSON. Raises UnknownKindError."""
    read = kind_of(kind).scoring or dict
    try:
        return read(json.loads(data))
    except (LookupError, TypeError, ValueError):
        log.warning("The result of game %d is damaged, and is not shown", game_id)
        return None
