"""Caches the tiles and masks that pictures are made of, up to a size. One thread at a time may use it."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import partial, wraps
from typing import TYPE_CHECKING, ParamSpec, TypeAlias, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

if TYPE_CHECKING:
    from PIL.Image import Image

Bitmap: TypeAlias = "Image"
"""Pillow's image, for annotations that must not import Pillow."""
KEPT_BYTES = 11 << 20
_BYTES_BESIDE_PIXELS = 3072
"""For a tile's palette, the pointers to its rows, and its key."""

_Arguments = ParamSpec("_Arguments")
_Subject = TypeVar("_Subject")

_may_draw = ContextVar("may_draw", default=True)


def _weight(image: Bitmap) -> int:
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _BYTES_BESIDE_PIXELS


_store: LRUCache[Hashable, Bitmap] = LRUCache(KEPT_BYTES, _weight)


def cached_bitmap(draw: Callable[_Arguments, Bitmap]) -> Callable[_Arguments, Bitmap]:
    """Keeps what `draw` gives for its arguments. Callers must not change the image."""

    @cached(_store, key=partial(hashkey, draw))
    @wraps(draw)
    def kept(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Bitmap:
        if not _may_draw.get():
            raise LookupError(draw.__name__)
        return draw(*args, **kwargs)

    return kept


def from_kept_tiles(draw: Callable[[_Subject], bytes], subject: _Subject) -> bytes:
    """What `draw` gives. Raises LookupError as soon as it needs a tile that is not kept."""
    if not _store:
        raise LookupError("Pillow may not even be loaded")
    token = _may_draw.set(False)
    try:
        return draw(subject)
    finally:
        _may_draw.reset(token)
