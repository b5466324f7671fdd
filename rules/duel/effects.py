"""The vocabulary of effects: what a pack may write as an ability or a consequence (D2)."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self, TypeAlias

from pydantic import Field, model_validator

from rules.packs import AnyCase, CardId, MaybeQuoted, PackModel

Team: TypeAlias = Literal["nankatsu", "toho"]
TEAMS: tuple[Team, Team] = ("nankatsu", "toho")
"""By seat."""

SHOT, PASS, DEFENCE = range(3)
"""Places in a Values."""

Number = Annotated[int, Field(strict=True, ge=0, le=9, examples=["2"]), MaybeQuoted]
Count = Annotated[int, Field(strict=True, ge=1, le=3, examples=["2"]), MaybeQuoted]


class Values(NamedTuple):
    """One number of each kind: a card's values, a play area's totals, or tokens."""

    shot: int = 0
    pass_: int = 0
    defence: int = 0

    def plus(self, other: "Values") -> "Values":
        return Values(self[0] + other[0], self[1] + other[1], self[2] + other[2])

    def minus(self, other: "Values") -> "Values":
        return Values(self[0] - other[0], self[1] - other[1], self[2] - other[2])

    def covers(self, price: "Values") -> bool:
        return self[0] >= price[0] and self[1] >= price[1] and self[2] >= price[2]


class Amounts(PackModel):
    shot: Number = 0
    pass_: Number = Field(default=0, alias="pass")
    defence: Number = 0

    @cached_property
    def values(self) -> Values:
        return Values(self.shot, self.pass_, self.defence)


class _SomeAmounts(Amounts):
    @model_validator(mode="after")
    def _not_all_zero(self) -> Self:
        if not (self.shot or self.pass_ or self.defence):
            raise ValueError("give at least one of shot, pass and defence")
        return self


class _Conditional(PackModel):
    when: Annotated[Literal["attacking", "defending", "behind"], AnyCase] | None = None
    """Behind is on the scoreboard."""
    partners: tuple[CardId, ...] = Field(default=(), max_length=3, examples=['["tsubasa", "misaki"]'])
    """One of these must already lie in the coach's play area. A motivated player counts as himself."""


class Boost(_Conditional, _SomeAmounts):
    """Add to this card's values for the round."""

    effect: Literal["boost"]


class GainTokens(_Conditional, _SomeAmounts):
    """D8."""

    effect: Literal["tokens"]


class Draw(_Conditional):
    """Draw cards, up to a hand of DRAW_LIMIT."""

    effect: Literal["draw"]
    count: Count = 1


class PlayAgain(_Conditional):
    """Play another card from the hand in the same turn."""

    effect: Literal["play-again"]


class RemoveCard(_Conditional):
    """Remove a card of one's own team, or a fatigue card, from the game."""

    effect: Literal["remove"]
    pile: Annotated[Literal["hand", "discard"], AnyCase] = "discard"


class Injury(_Conditional):
    """D18."""

    effect: Literal["injury"]


class Foul(_Conditional):
    """D19."""

    effect: Literal["foul"]


class Substitution(_Conditional):
    """D19."""

    effect: Literal["substitution"]


class SpecialShot(_Conditional):
    """D15."""

    effect: Literal["special-shot"]
    team: Annotated[Team, AnyCase] = Field(examples=['"toho"'])


class Advance(_Conditional):
    """D16."""

    effect: Literal["advance"]


class Reroll(PackModel):
    """D11: one re-roll of one's own die."""

    effect: Literal["reroll"]


class Goalkeeper(PackModel):
    """D12."""

    effect: Literal["goalkeeper"]


PlayAbility: TypeAlias = (
    Boost | GainTokens | Draw | PlayAgain | RemoveCard | Injury | Foul | Substitution | SpecialShot | Advance
)
"""D7: used when the card is played."""

Ability: TypeAlias = PlayAbility | Reroll | Goalkeeper


class Fatigue(PackModel):
    """D17."""

    effect: Literal["fatigue"]
    count: Count = 1


class Leave(PackModel):
    """The card itself is removed from the game, so its values do not count."""

    effect: Literal["leave"]


Consequence: TypeAlias = Fatigue | Leave
