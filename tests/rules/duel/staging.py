"""A plain pack that no tuning changes, and ways to stage a position with it."""

from collections.abc import Sequence
from typing import Any

from rules import duel
from rules.chance import Chance
from rules.duel import Attack, Defend, Pack, Play, Played, State, Stop, Values
from rules.game import Event

NANKATSU, TOHO = 0, 1


def _ability(effect: str, **more: Any) -> dict[str, Any]:
    return {"abilities": [{"effect": effect, **more}]}


_FATIGUE = {"consequence": {"effect": "fatigue"}}
_MATCH_CARDS: dict[str, dict[str, Any]] = {
    "draw": _ability("draw", count=3),
    "again": _ability("play-again"),
    "tokens": _ability("tokens", shot=2, defence=1),
    "strain": _ability("boost", shot=3) | _FATIGUE,
    "both": {"abilities": [{"effect": "draw"}, {"effect": "tokens", "pass": 1}]},
    "partner": _ability("boost", shot=2, partners=["n1"]),
    "comeback": _ability("boost", shot=2, when="behind"),
    "block": _ability("tokens", defence=1, when="defending"),
    "thin": _ability("remove", pile="discard"),
    "drop": _ability("remove", pile="hand"),
    "once": _ability("tokens", shot=1) | {"consequence": {"effect": "leave"}},
    "reroll-a": _ability("reroll"),
    "reroll-b": _ability("reroll"),
    "reroll-c": _ability("reroll"),
    "keeper": _ability("goalkeeper"),
    "special": _ability("special-shot", team="nankatsu"),
    "advance": _ability("advance"),
    "injury": _ability("injury"),
    "foul-a": _ability("foul"),
    "foul-b": _ability("foul"),
    "substitution": _ability("substitution"),
    **{f"plain-{number}": {} for number in range(5)},
}


def pack_document() -> dict[str, Any]:
    """Every card has shot 1, pass 2 and defence 1. Cards n0 and t0 are goalkeepers."""
    cards: list[dict[str, Any]] = []
    for team in duel.TEAMS:
        for number in range(12):
            player = f"{team[0]}{number}"
            cards.append({"id": player, "deck": team} | ({} if number else _ability("goalkeeper")))
            if 1 <= number <= 4:
                stronger = {"id": f"{player}-up", "deck": "motivation", "replaces": player, "shot": 4}
                cards.append(stronger | {"cost": {"shot": 2}} | _ability("tokens", defence=1))
    for number, (card, more) in enumerate(_MATCH_CARDS.items()):
        deck = "first-half" if number < 13 else "second-half"
        cards.append({"id": card, "deck": deck, "first_game": number % 13 >= 4} | more)
    cards += [{"id": f"scout-{number}", "deck": "scout", "cost": {"pass": 2}} for number in range(8)]
    cards[-1] |= _ability("goalkeeper")
    cards = [{"name": card["id"], "shot": 1, "pass": 2, "defence": 1} | card for card in cards]
    cards.append({"id": "fatigue", "name": "Fatigue", "deck": "fatigue"})
    return {"game": "duel", "name": "Plain", "teams": {"nankatsu": "N", "toho": "T"}, "cards": cards}


PLAIN = Pack.model_validate(pack_document())
BUILTIN = duel.read_pack(duel.builtin_pack_text())


class LoadedDice(Chance):
    """Rolls as told, and shuffles as usual."""

    def __init__(self, *rolls: int) -> None:
        super().__init__("loaded")
        self.rolls = list(rolls)

    def roll(self) -> int:
        return self.rolls.pop(0)


def staged(
    nankatsu: Sequence[str] = ("n1",), toho: Sequence[str] = ("t1",), dice: Sequence[int] = ()
) -> State:
    """The first round's attack phase, with these hands. Nankatsu attacks, and is to play."""
    state, _ = duel.new_game(PLAIN, "staged")
    state.attacker = state.turn = state.kick_off = NANKATSU
    state.phase, state.chance = "play", LoadedDice(*dice)
    for side, hand in zip(state.sides, (nankatsu, toho), strict=True):
        side.deck = [card for card in side.deck + side.hand if card not in hand]
        side.hand = list(hand)
    return state


def cards_down(attack: Sequence[str], defence: Sequence[str], dice: Sequence[int] = ()) -> State:
    """Nankatsu is to shoot or pass, with these play areas."""
    state = staged(attack, defence, dice)
    for side in state.sides:
        side.area, side.hand = [Played(card, PLAIN.by_id[card].values) for card in side.hand], []
    state.phase = "attack"
    return state


def make(state: State, *moves: duel.Move | str) -> list[Event]:
    """Each by whoever must decide. A card's id stands for playing it with all that it can do."""
    events = []
    for move in moves:
        seat = duel.deciders(state)[0]
        if isinstance(move, str):
            move = next(m for m in duel.legal_moves(state, seat) if isinstance(m, Play) and m.card == move)
        events += duel.apply(state, seat, move)
    return events


def options(state: State) -> list[duel.Move]:
    return duel.legal_moves(state, duel.deciders(state)[0])


def area(state: State, seat: int) -> list[str]:
    return [played.card for played in state.sides[seat].area]


def last_round(state: State) -> duel.Round:
    played = duel.view(state, None).last_round
    assert played is not None
    return played


def play_round(state: State, outcome: str) -> list[Event]:
    """A round without a card played that ends in "goal", "kept" or "lost"."""
    state.chance = LoadedDice(*((1, 6) if outcome == "lost" else (6, 1)))
    for side in state.sides:
        side.tokens = Values(0, 0, 1)
    events = []
    while state.phase == "take":
        events += make(state, options(state)[0])
    return events + make(state, Stop(), Stop(), Attack("pass" if outcome == "kept" else "shot"), Defend())


def play_half(state: State, goals_by: Sequence[int] = ()) -> None:
    """These seats score in this order, at their first chances. Every other attack is lost."""
    half, waiting = state.half, list(goals_by)
    while state.half == half and not state.result:
        scores = waiting[:1] == [state.attacker]
        waiting = waiting[scores:]
        play_round(state, "goal" if scores else "lost")
    assert not waiting
