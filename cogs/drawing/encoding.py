"""PNG with one fixed palette, which encodes several times faster than WebP at any setting."""

from functools import cache
from io import BytesIO

from cogs.drawing import palette
from cogs.drawing.palette import INK, PAPER, SLATE, Colour, mix
from cogs.drawing.parts import Bitmap

_BRIGHT = (*palette.SIDES, palette.GOLD, palette.MINT, palette.LILAC, palette.PINK, palette.MIST)
_STRONG = (palette.RED, palette.GREEN, palette.INDIGO)

# Colours that meet at an edge, and in how many steps the edge goes from one to the other.
# A picture can show only these, and there is room for 256.
_BLENDS = (
    (INK, PAPER, 8),
    (INK, SLATE, 3),
    (SLATE, palette.MIST, 3),
    (PAPER, palette.FAINT, 3),
    (PAPER, palette.GRASS, 4),
    (palette.MOWN, palette.CHALK, 3),
    *((INK, colour, 6) for colour in _BRIGHT),
    *((PAPER, colour, 3) for colour in _BRIGHT),
    *((palette.GRASS, colour, 3) for colour in _BRIGHT),
    *((PAPER, colour, 5) for colour in _STRONG),
    *((INK, colour, 3) for colour in _STRONG),
    *((colour, PAPER, 4) for colour in palette.CROWDS),
)


def encode(image: Bitmap) -> bytes:
    file = BytesIO()
    (image if image.mode == "P" else in_palette(image)).save(file, "PNG", compress_level=2)
    return file.getvalue()


def in_palette(image: Bitmap) -> Bitmap:
    from PIL import Image

    return image.quantize(palette=_swatch(), dither=Image.Dither.NONE)


@cache
def _swatch() -> Bitmap:
    from PIL import Image

    colours: set[Colour] = {
        mix(one, other, step / steps) for one, other, steps in _BLENDS for step in range(steps + 1)
    }
    swatch = Image.new("P", (1, 1))
    swatch.putpalette([channel for colour in sorted(colours) for channel in colour])
    return swatch
