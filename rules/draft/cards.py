"""The cards (P1) and the pack that lists them."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from itertools import cycle
from typing import Annotated, Literal

from pydantic import Field, field_validator

from rules.draft.match import EventKind
from rules.packs import AnyCase, CardId, MaybeQuoted, Name, PackModel, parse_pack

FOUR_PLUS = 4
LOWEST_HIT = 2

# A full table takes 36 cards and 8 lie open.
FEWEST_CARDS = 48
MOST_CARDS = 200


class Action(StrEnum):
    LINESMAN = "linesman"
    TACTICAL_SUB = "tactical-sub"
    COACH = "coach"
    TEAMPLAYER = "teamplayer"
    REFEREE = "referee"
    STRIKER = "striker"
    VAR = "var"
    SUPER_SUB = "super-sub"
    CHANGE_OF_ENDS = "change-of-ends"
    RED_CARD = "red-card"
    TRANSFER = "transfer"
    GOALKEEPER = "goalkeeper"


MASCOT_ACTIONS = {
    EventKind.OFFSIDE: Action.LINESMAN,
    EventKind.SUBSTITUTION: Action.TACTICAL_SUB,
    EventKind.YELLOW: Action.REFEREE,
    EventKind.GOAL: Action.STRIKER,
}

_EVENTS_NEEDED = {action: {kind} for kind, action in MASCOT_ACTIONS.items()} | {
    Action.COACH: {EventKind.HALF_TIME},
    Action.CHANGE_OF_ENDS: {EventKind.HALF_TIME},
    Action.VAR: {EventKind.DISALLOWED},
    Action.SUPER_SUB: {EventKind.SUBSTITUTION, EventKind.SECOND_HALF},
    Action.RED_CARD: {EventKind.RED},
}


@dataclass(frozen=True, slots=True)
class Card:
    number: int
    """Its place in the unshuffled deck, by which moves and events name it."""
    score: int
    """4 stands for 4+."""
    action: Action


class PackCard(PackModel):
    id: CardId
    score: Annotated[int, Field(strict=True, ge=0, le=FOUR_PLUS, examples=['"4+"']), MaybeQuoted]
    action: Annotated[Action, AnyCase] = Field(examples=['"coach"'])
    copies: Annotated[int, Field(strict=True, ge=1, le=MOST_CARDS, examples=["2"]), MaybeQuoted] = 1

    @field_validator("score", mode="before")
    @classmethod
    def _as_printed(cls, score: object) -> object:
        return FOUR_PLUS if score == "4+" else score


class Pack(PackModel):
    game: Annotated[Literal["draft"], AnyCase] = "draft"
    format: Literal[1] = 1
    name: Name = Field(examples=['"My deck"'])
    cards: tuple[PackCard, ...]

    @field_validator("cards")
    @classmethod
    def _make_a_playable_deck(cls, cards: tuple[PackCard, ...]) -> tuple[PackCard, ...]:
        ids = set()
        for card in cards:
            if card.id in ids:
                raise ValueError(f'the id "{card.id}" is used twice')
            ids.add(card.id)
        size = sum(card.copies for card in cards)
        if not FEWEST_CARDS <= size <= MOST_CARDS:
            raise ValueError(f"a deck needs {FEWEST_CARDS} to {MOST_CARDS} cards, and this one has {size}")
        hits = sum(card.copies for card in cards if card.score >= LOWEST_HIT)
        if min(hits, size - hits) * 5 < size:
            raise ValueError(
                f"{hits} of {size} cards have a score of 2 or more. For a shootout to end, at least "
                "a fifth must be hits (2, 3, 4+) and a fifth misses (0, 1)"
            )
        return cards


def read_pack(text: str) -> Pack:
    """Raises PackError."""
    return parse_pack(Pack, text)


def builtin_pack_text() -> str:
    return files("rules.draft").joinpath("deck.toml").read_text(encoding="utf-8")


def deck_of(pack: Pack, reportable: Collection[EventKind] = tuple(EventKind)) -> tuple[Card, ...]:
    """The pack's cards. Those that could never fire take the other actions in turn."""
    can_fire = [action for action in Action if _EVENTS_NEEDED.get(action, set()) <= set(reportable)]
    stand_ins = cycle(can_fire)
    copies = (card for card in pack.cards for _ in range(card.copies))
    return tuple(
        Card(number, card.score, card.action if card.action in can_fire else next(stand_ins))
        for number, card in enumerate(copies)
    )
