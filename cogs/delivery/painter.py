"""Draws pictures off the event loop, each once, and gives way when the bot is busy."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cogs.ui.screen import Picture

log = logging.getLogger(__name__)

KEPT_BYTES = 4 << 20
LONGEST_QUEUE = 8
LONGEST_QUEUE_FOR_SPARES = 2


class Painter:
    def __init__(self, is_strained: Callable[[], bool]) -> None:
        self._is_strained = is_strained
        self._easel = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._drawing: dict[str, asyncio.Future[bytes | None]] = {}
        self._drawn: OrderedDict[str, bytes] = OrderedDict()
        self._drawn_bytes = 0

    async def paint(self, picture: Picture) -> bytes | None:
        """None if it has to be left out. The text alone is enough to play."""
        name = picture.filename
        if self._is_strained():
            return None
        if name in self._drawn:
            self._drawn.move_to_end(name)
            return self._drawn[name]
        if name not in self._drawing:
            if len(self._drawing) >= (LONGEST_QUEUE_FOR_SPARES if picture.spare else LONGEST_QUEUE):
                return None
            self._drawing[name] = asyncio.get_running_loop().run_in_executor(self._easel, _draw, picture)
            self._drawing[name].add_done_callback(lambda drawing: self._keep(name, drawing))
        return await asyncio.shield(self._drawing[name])

    def close(self) -> None:
        self._easel.shutdown(wait=False, cancel_futures=True)

    def _keep(self, name: str, drawing: asyncio.Future[bytes | None]) -> None:
        del self._drawing[name]
        if drawing.cancelled() or (image := drawing.result()) is None:
            return
        self._drawn[name] = image
        self._drawn_bytes += len(image)
        while self._drawn_bytes > KEPT_BYTES:
            self._drawn_bytes -= len(self._drawn.popitem(last=False)[1])


def _draw(picture: Picture) -> bytes | None:
    try:
        return picture.draw(picture.subject)
    except Exception:
        log.exception("%s could not draw its picture", picture.draw.__qualname__)
        return None
