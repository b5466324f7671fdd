"""One bounded store for the parts that pictures are put together from. Only the drawing thread uses it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TYPE_CHECKING, ParamSpec

if TYPE_CHECKING:
    from PIL.Image import Image

KEPT_BYTES = 9 << 20
_BYTES_BESIDE_PIXELS = 1024

_Arguments = ParamSpec("_Arguments")


class _Store:
    def __init__(self) -> None:
        self._parts: OrderedDict[Hashable, Image] = OrderedDict()
        self._bytes = 0

    def find(self, key: Hashable) -> "Image | None":
        if (image := self._parts.get(key)) is not None:
            self._parts.move_to_end(key)
        return image

    def keep(self, key: Hashable, image: "Image") -> "Image":
        self._parts[key] = image
        self._bytes += _weight(image)
        while self._bytes > KEPT_BYTES:
            self._bytes -= _weight(self._parts.popitem(last=False)[1])
        return image


def _weight(image: "Image") -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + _BYTES_BESIDE_PIXELS


_store = _Store()


def part(draw: Callable[_Arguments, "Image"]) -> Callable[_Arguments, "Image"]:
    """Keeps what `draw` gives for its arguments. Callers must not change the image."""

    @wraps(draw)
    def kept(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> "Image":
        key = (draw, arguments, *named.items())
        return _store.find(key) or _store.keep(key, draw(*arguments, **named))

    return kept
