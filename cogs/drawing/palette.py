"""The colours. Every picture brings its own dark ground, so it looks the same on light and dark themes."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]

INK: Colour = (15, 23, 42)
SLATE: Colour = (35, 47, 74)
MIST: Colour = (163, 176, 201)
PAPER: Colour = (255, 250, 238)
FAINT: Colour = (188, 184, 176)
"""On paper, for a value of nought."""

GRASS: Colour = (17, 110, 78)
MOWN: Colour = (21, 121, 86)
CHALK: Colour = (78, 160, 128)

BLUE: Colour = (84, 170, 255)
ORANGE: Colour = (255, 143, 64)
SIDES = (BLUE, ORANGE)
"""Left and right. Blue and orange stay apart in the common kinds of colour blindness."""

GOLD: Colour = (255, 210, 63)
MINT: Colour = (126, 226, 184)
LILAC: Colour = (196, 171, 255)
PINK: Colour = (255, 133, 171)
RED: Colour = (229, 56, 76)
GREEN: Colour = (10, 150, 98)
INDIGO: Colour = (92, 88, 226)
CROWDS: tuple[Colour, ...] = ((40, 66, 92), (28, 94, 98), (16, 122, 100), GREEN)
"""From a few players to the most."""


def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(old + (new - old) * share) for old, new in zip(base, other, strict=True))
    return red, green, blue


def as_number(colour: Colour) -> int:
    return int.from_bytes(bytes(colour))
