"""The bot's two connections: one writes, and one reads without waiting for it."""

import asyncio
import sqlite3
import traceback
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import aiosqlite

from bot.store.errors import DatabaseUnavailableError, StoreError, explained
from bot.store.lock import process_lock
from bot.store.schema import connect_to_read, connect_to_write

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_MS = 1000
# Once a write has found the file locked, those queued behind it are refused without each waiting again.
IMPATIENCE_MS = 20


class _Connection(aiosqlite.Connection):
    """Runs a whole transaction in one visit to aiosqlite's thread.

    Coroutines that awaited single statements would share each other's transaction, and pay for each visit.
    """

    def __init__(self, connect: Callable[[], sqlite3.Connection], begin: str) -> None:
        super().__init__(connect, iter_chunk_size=64)
        # A client that is dropped without being closed must not keep its process alive.
        self._thread.daemon = True
        self._begin = begin
        self._busy_timeout = 0
        self._failed = False

    async def __aenter__(self) -> aiosqlite.Connection:
        try:
            return await super().__aenter__()
        except StoreError:
            # aiosqlite does not wait for its thread, which prints a traceback if the loop closes first.
            await asyncio.to_thread(self._thread.join)
            raise

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(self._transact, work)  # type: ignore[no-untyped-call]
        return result

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        connection = self._conn
        try:
            if (timeout := IMPATIENCE_MS if self._failed else PATIENCE_MS) != self._busy_timeout:
                connection.execute(f"PRAGMA busy_timeout = {timeout}").fetchall()
                self._busy_timeout = timeout
            connection.execute(self._begin)
            with connection:
                result = work(connection)
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR:
                raise
            self._failed = True
            disk_full = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
            raise DatabaseUnavailableError(f"The database failed: {error}.", disk_full=disk_full) from None
        except Exception as error:
            # A half-read cursor in the traceback would keep this connection from seeing later writes.
            traceback.clear_frames(error.__traceback__)
            raise
        self._failed = False
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._resources = AsyncExitStack()

    async def open(self) -> None:
        """Lock, create or migrate the file. Raises StoreError."""
        with explained(f"Cannot create {self.path.parent}"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        async with AsyncExitStack() as resources:
            resources.enter_context(process_lock(self.path))
            self._writer = _Connection(partial(connect_to_write, self.path), "BEGIN IMMEDIATE")
            await resources.enter_async_context(self._writer)
            self._reader = _Connection(partial(connect_to_read, self.path), "BEGIN")
            await resources.enter_async_context(self._reader)
            self._resources = resources.pop_all()

    async def close(self) -> None:
        await self._resources.aclose()

    async def wipe_deleted(self) -> None:
        """Deleted rows stay in the write-ahead log until it is emptied. A backup under way delays that."""
        with suppress(sqlite3.OperationalError):
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def write(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the work in one transaction: all of it is stored, or DatabaseUnavailableError."""
        return await self._writer.transact(lambda connection: work(connection, *args, **kwargs))

    async def read(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._reader.transact(lambda connection: work(connection, *args, **kwargs))
