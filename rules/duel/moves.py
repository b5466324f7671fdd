"""A duel's moves, and their short text form."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.game import MalformedMoveError, Seat

Colour: TypeAlias = Literal["red", "green", "blue"]
COLOURS: tuple[Colour, ...] = ("red", "green", "blue")


@dataclass(frozen=True, slots=True)
class Take:
    """D5: a match card from the field, or with None the top of the match deck, blind."""

    card: str | None


@dataclass(frozen=True, slots=True)
class Play:
    """D6, D7: a card from the hand, using the abilities at these places on it."""

    card: str
    abilities: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Motivate:
    """D20: `card` is the motivation card."""

    card: str
    abilities: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Scout:
    """D21."""

    card: str
    abilities: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Stop:
    """D6: play no more this round."""


@dataclass(frozen=True, slots=True)
class EndTurn:
    """D7, D20: forgo a further card or a motivation, without stopping."""


@dataclass(frozen=True, slots=True)
class Remove:
    """D7: the card to remove from the game, or None to keep them all."""

    card: str | None


@dataclass(frozen=True, slots=True)
class Attack:
    """D9, D10: shoot or pass, spending matching tokens."""

    action: Literal["shot", "pass"]
    tokens: int = 0


@dataclass(frozen=True, slots=True)
class Defend:
    """D10: the defence tokens to spend."""

    tokens: int = 0


@dataclass(frozen=True, slots=True)
class RollAgain:
    """D11: use a re-roll, or let the dice stand."""

    wanted: bool


@dataclass(frozen=True, slots=True)
class PickColour:
    """D15."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class Forfeit:
    """End the game at any moment, as a loss for `seat`. Made by that seat or by the outside world."""

    seat: Seat
    reason: Literal["resigned", "timeout"] = "resigned"


CardMove: TypeAlias = Play | Motivate | Scout
Move: TypeAlias = (
    Take | CardMove | Stop | EndTurn | Remove | Attack | Defend | RollAgain | PickColour | Forfeit
)

_CARD_MOVES: dict[str, type[CardMove]] = {"play": Play, "motivate": Motivate, "scout": Scout}
_CARD_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,23}")
_TOKENS = tuple("012345")


def write_move(move: Move) -> str:
    match move:
        case Take(card):
            return f"take.{card}" if card else "take"
        case Play(card, abilities) | Motivate(card, abilities) | Scout(card, abilities):
            return ".".join([type(move).__name__.lower(), card, *map(str, abilities)])
        case Stop():
            return "stop"
        case EndTurn():
            return "end-turn"
        case Remove(card):
            return f"remove.{card}" if card else "remove"
        case Attack(action, tokens):
            return f"{action}.{tokens}"
        case Defend(tokens):
            return f"defend.{tokens}"
        case RollAgain(wanted):
            return "reroll" if wanted else "stand"
        case PickColour(colour):
            return f"colour.{colour}"
        case Forfeit(seat, reason):
            return f"{reason}.{seat}"


def read_move(text: str) -> Move:
    match text.split(".", 4):
        case ["take"]:
            return Take(None)
        case ["take", card] if _CARD_ID.fullmatch(card):
            return Take(card)
        case [verb, card, *places] if (
            verb in _CARD_MOVES and _CARD_ID.fullmatch(card) and places in ([], ["0"], ["1"], ["0", "1"])
        ):
            return _CARD_MOVES[verb](card, tuple(map(int, places)))
        case ["stop"]:
            return Stop()
        case ["end-turn"]:
            return EndTurn()
        case ["remove"]:
            return Remove(None)
        case ["remove", card] if _CARD_ID.fullmatch(card):
            return Remove(card)
        case ["shot" | "pass" as action, tokens] if tokens in _TOKENS:
            return Attack("shot" if action == "shot" else "pass", int(tokens))
        case ["defend", tokens] if tokens in _TOKENS:
            return Defend(int(tokens))
        case ["reroll" | "stand" as answer]:
            return RollAgain(answer == "reroll")
        case ["colour", colour] if colour in COLOURS:
            return PickColour(colour)
        case ["resigned" | "timeout" as reason, "0" | "1" as seat]:
            return Forfeit(int(seat), "resigned" if reason == "resigned" else "timeout")
    raise MalformedMoveError(f"{text[:40]!r} is no move of the duel")
