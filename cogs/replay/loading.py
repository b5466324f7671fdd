"""What a replay is made from: a finished game's events, never its state."""

import asyncio
import sqlite3
from dataclasses import dataclass

from bot.store import games
from bot.store.database import Database
from bot.store.members import Member
from bot.store.standings.past_games import PastGame
from rules import draft, duel
from rules.game import Event, Json, Seat
from rules.standings.results import DraftResult, DuelResult

_FILMS_KEPT = 4


@dataclass(frozen=True, slots=True)
class DuelReplay:
    result: DuelResult
    pack: duel.Pack
    rounds: list[duel.Round]


@dataclass(frozen=True, slots=True)
class DraftReplay:
    result: DraftResult
    frames: list[draft.Frame]
    reason: str
    """Why the winners won."""
    shootout: list[Json]
    """As in the game's record, with seats for ids."""


@dataclass(frozen=True, slots=True)
class Replay:
    game: PastGame
    members: dict[Seat, Member]
    film: DuelReplay | DraftReplay


class ReplayCache:
    """Keeps the last few films: a large draft's takes long to make, and its whole channel asks at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._films: dict[tuple[int, int], DuelReplay | DraftReplay] = {}
        self._in_use = asyncio.Lock()

    async def loaded(self, game: PastGame) -> Replay:
        key = game.id, game.step
        async with self._in_use:
            film = self._films.pop(key, None)
            if film is None:
                film = await asyncio.to_thread(_develop, game, *await self._database.read(_load, game.id))
            self._films[key] = film
            if len(self._films) > _FILMS_KEPT:
                del self._films[next(iter(self._films))]
        # Names are never kept, since their owners can have them forgotten.
        return Replay(game, await self._database.read(games.load_members, game.id), film)


def _load(connection: sqlite3.Connection, game_id: int) -> tuple[list[Event], str]:
    [(pack_id,)] = connection.execute("SELECT pack_id FROM games WHERE id = ?", (game_id,))
    return games.load_events(connection, game_id), games.load_pack(connection, pack_id)


def _develop(game: PastGame, events: list[Event], pack_text: str) -> DuelReplay | DraftReplay:
    match game.result:
        case DuelResult():
            return DuelReplay(game.result, duel.read_pack(pack_text), duel.replay(events))
        case DraftResult():
            record = draft.record(events, str)
            return DraftReplay(game.result, draft.replay(events), record["reason"], record["shootout"])
