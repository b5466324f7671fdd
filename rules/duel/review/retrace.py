"""Plays a finished duel again from its seed and its events, to find what each coach saw and chose."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.duel import engine
from rules.duel.history import STAND_IN
from rules.duel.match import new_game
from rules.duel.moves import (
    Attack,
    Defend,
    EndTurn,
    Motivate,
    Move,
    PickColour,
    Play,
    Remove,
    RollAgain,
    Scout,
    Stop,
    Take,
)
from rules.duel.pack import Pack
from rules.duel.state import State
from rules.game import Event, IllegalMoveError, Seat

_CARD_MOVES: dict[str, type[Play | Scout | Motivate]] = {"play": Play, "scout": Scout, "motivate": Motivate}


class UnreviewableError(ValueError):
    """Today's rules do not give these events from this seed."""


class PlayedGame(NamedTuple):
    pack: Pack
    seed: str
    events: Sequence[Event]


class RetracedMove(NamedTuple):
    state: State
    """Just before the move. It is the same object each time, and plays on."""
    seat: Seat
    move: Move
    stand_in: str | None
    """Why the bot made the move for the coach, if it did: "plan", "timeout", "forced" or "daily"."""


def retrace(game: PlayedGame) -> Iterator[RetracedMove]:
    """Each move up to the last whistle or a forfeit. Raises UnreviewableError at the first that differs."""
    events: list[Event] = []
    stand_ins: dict[tuple[int, Seat], str] = {}
    for event in game.events:
        if event["type"] == STAND_IN:
            # A move without events shares its place with the next. The bot's choice marks both.
            if stand_ins.get((len(events), event["seat"])) in (None, "plan"):
                stand_ins[len(events), event["seat"]] = event["why"]
        elif events or event["type"] == "start":
            events.append(event)
    if not events:
        raise UnreviewableError
    start = events[0]
    state, opening = new_game(
        game.pack, game.seed, start["first_game"], extra_time=start.get("extra_time", True)
    )
    if opening[1:] != events[1 : len(opening)]:
        raise UnreviewableError
    told = len(opening)
    while (seats := engine.deciders(state)) and told < len(events) and events[told]["type"] != "end":
        try:
            move = _move_told(state, seats[0], events[told])
            yield RetracedMove(state, seats[0], move, stand_ins.get((told, seats[0])))
            made = engine.apply(state, seats[0], move)
        except (IllegalMoveError, LookupError):
            raise UnreviewableError from None
        if made != events[told : told + len(made)]:
            raise UnreviewableError
        told += len(made)


def _move_told(state: State, seat: Seat, event: Event) -> Move:
    """The move that the next event begins. Declining something has no event of its own."""
    kind = event["type"] if event.get("seat") == seat else None
    match state.phase:
        case "take":
            return Take(event.get("card"))
        case "play" if kind in _CARD_MOVES:
            return _CARD_MOVES[kind](event["card"], tuple(event["abilities"]))
        case "play":
            return Stop() if kind == "stop" else EndTurn()
        case "remove":
            return Remove(event["card"] if kind == "remove" else None)
        case "attack":
            return Attack("shot" if kind == "shot" else "pass", event["amount"])
        case "defend":
            return Defend(event["amount"])
        case "reroll":
            return RollAgain(kind == "reroll")
    return PickColour(event["record"]["colours"][seat != state.attacker])
