"""Messages still to send (table `letters`), those kept up to date (`places`), and members' DM channels."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from bot.store.json_lists import IN_LIST, json_list
from rules.frozen import frozen
from rules.game import Json, Seat

_CHANNEL = -1
MISSED = "missed:"
"""Before a screen's name, it marks that the channel refused that screen."""


@dataclass(frozen=True, slots=True)
class OutboxMessage:
    """A new message to send. It is worded when it is sent."""

    number: int
    screen: str
    seat: Seat | None
    """None for the game's channel."""
    is_live: bool
    """Whether it is kept up to date, in place of that screen's earlier message."""
    data: Json


@frozen
class Address:
    """A message, and the interaction through which it can be edited for a while."""

    channel_id: int | None = None
    message_id: int | None = None
    token: str | None = field(default=None, repr=False)
    token_until: float = 0.0
    original: bool = False


_COLUMNS_OF_AN_ADDRESS = attrgetter(*(one.name for one in fields(Address)))


class LiveMessageKey(NamedTuple):
    seat: Seat | None
    screen: str
    ephemeral: bool


@dataclass(frozen=True, slots=True)
class BoardMoves:
    """The latest moment that a board has shown, and how often it has moved."""

    moment: str = ""
    moves: int = 0


@dataclass(slots=True)
class Receipts:
    """What delivery has sent and moved for one game since this was last saved."""

    sent: list[int] = field(default_factory=list)
    live_messages: dict[LiveMessageKey, Address | None] = field(default_factory=dict)
    shown_step: int | None = None
    board: BoardMoves | None = None


def save_messages(connection: sqlite3.Connection, game_id: int, unsent: Iterable[OutboxMessage]) -> None:
    for outgoing in unsent:
        connection.execute(
            "INSERT INTO letters VALUES (?, ?, ?, ?, ?, ?)",
            (
                game_id,
                outgoing.number,
                outgoing.screen,
                outgoing.seat,
                outgoing.is_live,
                json.dumps(outgoing.data),
            ),
        )


def load_outbox(
    connection: sqlite3.Connection, game_id: int
) -> tuple[list[OutboxMessage], dict[LiveMessageKey, Address], BoardMoves]:
    unsent = connection.execute(
        "SELECT number, screen, seat, living, data FROM letters WHERE game_id = ?", (game_id,)
    ).fetchall()
    board = connection.execute(
        "SELECT moment, moves FROM board_moves WHERE game_id = ?", (game_id,)
    ).fetchall()
    live_messages = connection.execute(
        """SELECT seat, screen, ephemeral, channel_id, message_id, token, token_until, original
           FROM places WHERE game_id = ?""",
        (game_id,),
    )
    return (
        [
            OutboxMessage(number, name, seat, bool(is_live), json.loads(data))
            for number, name, seat, is_live, data in unsent
        ],
        {
            LiveMessageKey(None if seat == _CHANNEL else seat, screen, bool(ephemeral)): Address(*address)
            for seat, screen, ephemeral, *address in live_messages
        },
        BoardMoves(*board[0]) if board else BoardMoves(),
    )


def save_receipts(connection: sqlite3.Connection, by_game: dict[int, Receipts]) -> None:
    for game_id, receipts in by_game.items():
        connection.executemany(
            "DELETE FROM letters WHERE game_id = ? AND number = ?",
            [(game_id, number) for number in receipts.sent],
        )
        for key, address in receipts.live_messages.items():
            row = (game_id, _CHANNEL if key.seat is None else key.seat, key.screen, key.ephemeral)
            if address is None:
                connection.execute(
                    "DELETE FROM places WHERE game_id = ? AND seat = ? AND screen = ? AND ephemeral = ?", row
                )
            else:
                # The game may have been erased meanwhile.
                connection.execute(
                    "INSERT OR REPLACE INTO places SELECT ?, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
                    (*row, *_COLUMNS_OF_AN_ADDRESS(address), game_id),
                )
        if receipts.board:
            connection.execute(
                "INSERT OR REPLACE INTO board_moves SELECT id, ?, ? FROM games WHERE id = ?",
                (*astuple(receipts.board), game_id),
            )
        if receipts.shown_step is not None:
            connection.execute(
                "UPDATE games SET owed = 0 WHERE id = ? AND step = ? AND owed", (game_id, receipts.shown_step)
            )


def owed_games(connection: sqlite3.Connection) -> list[tuple[int, int]]:
    """Each game that Discord may not show as it is, with its step."""
    return connection.execute("SELECT id, step FROM games WHERE owed AND status != 'damaged'").fetchall()


def owe_games_due_by(connection: sqlite3.Connection, moment: float) -> None:
    """Have the screens that show a clock redrawn, for the games in which it matters soon."""
    connection.execute(
        "UPDATE games SET owed = 1 WHERE id IN (SELECT game_id FROM deadlines WHERE fixed = 0 AND due <= ?)",
        (moment,),
    )


def cut_off_games(connection: sqlite3.Connection, ended_since: float) -> list[tuple[int, int, int]]:
    """The game, server and channel of each open or recent game that lost its channel or missed a screen."""
    return connection.execute(
        f"""SELECT id, guild_id, coalesce(channel_id, lost_channel_id) AS channel FROM games
            WHERE id IN (SELECT id FROM games WHERE lost_channel_id NOT NULL
                         UNION SELECT game_id FROM places WHERE screen GLOB '{MISSED}*')
            AND channel NOT NULL AND (ended_at IS NULL OR ended_at >= ?) ORDER BY id""",
        (ended_since,),
    ).fetchall()


def games_shown_in(connection: sqlite3.Connection, message_ids: Iterable[int]) -> list[int]:
    """The open games that keep a screen up to date in one of these messages."""
    rows = connection.execute(
        f"""SELECT DISTINCT game_id FROM places JOIN games ON id = game_id
           WHERE NOT ephemeral AND message_id {IN_LIST} AND status = 'open'""",
        (json_list(message_ids),),
    )
    return [game_id for (game_id,) in rows]


def boards_in(connection: sqlite3.Connection, guild_id: int, thread_id: int) -> set[int]:
    """The messages that open games have in a thread."""
    rows = connection.execute(
        """SELECT message_id FROM games JOIN places ON id = game_id
           WHERE guild_id = ? AND status = 'open' AND seat = ? AND places.channel_id = ? AND message_id""",
        (guild_id, _CHANNEL, thread_id),
    )
    return {message_id for (message_id,) in rows}


def dm_channel_of(connection: sqlite3.Connection, member_id: int) -> int | None:
    """It is stored so that it is opened only once: Discord limits how fast a bot opens them."""
    row = connection.execute(
        "SELECT channel_id FROM dm_channels WHERE member_id = ?", (member_id,)
    ).fetchone()
    return int(row[0]) if row else None


def save_dm_channel(connection: sqlite3.Connection, member_id: int, channel_id: int) -> None:
    """Store it, unless the member was forgotten while it was being opened."""
    connection.execute(
        "INSERT OR REPLACE INTO dm_channels SELECT member_id, ? FROM members WHERE member_id = ? LIMIT 1",
        (channel_id, member_id),
    )


def forget_dm_channel(connection: sqlite3.Connection, member_id: int) -> None:
    connection.execute("DELETE FROM dm_channels WHERE member_id = ?", (member_id,))
