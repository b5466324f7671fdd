"""All that a picture of the pitch shows."""

from typing import NamedTuple

from cogs.drawing.icons import Icon
from cogs.drawing.palette import Colour
from cogs.duel.pictures.cards import Face
from rules import duel


class Strip(NamedTuple):
    """A card in a play area."""

    name: str
    colour: Colour
    values: tuple[tuple[int, int], ...]
    """The kinds that count for its side, each with its value."""
    is_goalkeeper: bool


class Effort(NamedTuple):
    """What a side brings to the round."""

    totals: tuple[tuple[int, int], ...] = ()
    spent: int = 0
    penalty: int = 0
    die: int | None = None
    pick: str | None = None


class Side(NamedTuple):
    role: str
    role_icon: Icon
    strips: tuple[Strip, ...]
    effort: Effort
    tokens: duel.Values
    booking: int
    rerolls: int


class Verdict(NamedTuple):
    heading: str
    outcome: str
    winner: int
    keeper_die: int | None


class Scene(NamedTuple):
    teams: tuple[str, str]
    score: tuple[int, int]
    clock: str
    attacker: int | None
    sides: tuple[Side, ...]
    card_limit: int = 0
    verdict: Verdict | None = None
    field: tuple[Face, ...] = ()
    headline: str = ""
    """The card that cleared both play areas."""
    picking: bool = False
