"""A finished game as frames to step through."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass

from bot.store import games
from bot.store.members import Member
from bot.store.standings.past_games import PastGame
from cogs.screen import Block
from rules.game import Event, Seat


@dataclass(frozen=True, slots=True)
class Footage:
    """What a replay is made from. The game's state is no part of it."""

    game: PastGame
    members: dict[Seat, Member]
    events: list[Event]
    pack_text: str


@dataclass(frozen=True, slots=True)
class Reel:
    length: int
    frame: Callable[[int], list[Block]]
    goals: dict[int, str]
    """A menu's label for each frame in which the score changes."""


def load_footage(connection: sqlite3.Connection, game: PastGame) -> Footage:
    [(pack_id,)] = connection.execute("SELECT pack_id FROM games WHERE id = ?", (game.id,))
    return Footage(
        game,
        games.load_members(connection, game.id),
        games.load_events(connection, game.id),
        games.load_pack(connection, pack_id),
    )
