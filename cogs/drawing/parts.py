"""One bounded store for the parts that pictures are put together from. Only the drawing thread uses it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

if TYPE_CHECKING:
    from PIL.Image import Image

KEPT_BYTES = 9 << 20
_BYTES_BESIDE_PIXELS = 1024

_Arguments = ParamSpec("_Arguments")


def _weight(image: "Image") -> int:
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _BYTES_BESIDE_PIXELS


_store: "LRUCache[Hashable, Image]" = LRUCache(KEPT_BYTES, _weight)


def part(draw: Callable[_Arguments, "Image"]) -> Callable[_Arguments, "Image"]:
    """Keeps what `draw` gives for its arguments. Callers must not change the image."""
    return cached(_store, key=partial(hashkey, draw))(draw)
