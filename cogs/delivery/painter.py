"""Draws each picture once, in a thread unless it is only laid from kept tiles. Gives way when busy."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cachetools import LRUCache

from cogs.drawing.bitmap_cache import from_kept_tiles
from cogs.ui.screen import Picture

log = logging.getLogger(__name__)

KEPT_BYTES = 2 << 20
LONGEST_QUEUE_IF_URGENT = 12
LONGEST_QUEUE = 6
LONGEST_QUEUE_FOR_SPARES = 2


class Painter:
    def __init__(self, is_strained: Callable[[], bool], is_overloaded: Callable[[], bool]) -> None:
        self._is_strained = is_strained
        self._is_overloaded = is_overloaded
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._drawing: dict[str, asyncio.Future[bytes | None]] = {}
        self._drawn: LRUCache[str, bytes] = LRUCache(KEPT_BYTES, len)

    async def paint(self, picture: Picture, *, is_urgent: bool = False) -> bytes | None:
        """The picture's bytes, or None if it has to be left out. Urgent ones are the last to be."""
        if self._is_overloaded() or (self._is_strained() and not is_urgent):
            return None
        name = picture.filename
        if name in self._drawn:
            return self._drawn[name]
        if picture.is_mosaic and not self._drawing:
            # Laying it takes less than handing it to the thread, which is left to draw or to report the rest.
            with suppress(Exception):
                image = self._drawn[name] = from_kept_tiles(picture.draw, picture.subject)
                return image
        if name not in self._drawing:
            usual = LONGEST_QUEUE_IF_URGENT if is_urgent else LONGEST_QUEUE
            if len(self._drawing) >= (LONGEST_QUEUE_FOR_SPARES if picture.spare else usual):
                return None
            self._drawing[name] = asyncio.get_running_loop().run_in_executor(self._thread, _draw, picture)
            self._drawing[name].add_done_callback(lambda drawing: self._keep(name, drawing))
        return await asyncio.shield(self._drawing[name])

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _keep(self, name: str, drawing: asyncio.Future[bytes | None]) -> None:
        del self._drawing[name]
        if not drawing.cancelled() and (image := drawing.result()) is not None:
            self._drawn[name] = image


def _draw(picture: Picture) -> bytes | None:
    try:
        return picture.draw(picture.subject)
    except Exception:
        log.exception("%s could not draw its picture", picture.draw.__qualname__)
        return None
