"""A state as plain, versioned JSON, and back."""

from collections.abc import Mapping

from rules.chance import Chance
from rules.duel.effects import Values
from rules.duel.pack import Pack
from rules.duel.state import Goal, Played, Side, State
from rules.game import Changes, Json, Outcome

STATE_VERSION = 1

# These names are stored: to rename or add one, raise STATE_VERSION and convert in `load`.
_SIDE_LISTS = ("deck", "motivation", "hand", "discard", "blind", "shown")
_SIDE_SCALARS = ("booking", "score", "moves_made", "stopped", "spent", "die", "rerolls_used", "colour")
_LISTS = ("set_aside", "scouts", "field", "removed", "happenings", "last_happenings")
_SCALARS = (
    *("first_game", "fatigue_left", "half", "round", "kick_off", "attacker", "phase", "turn"),
    *("has_played", "extra_plays", "removing_from", "action", "special_shot"),
)


def take_changes(state: State) -> Changes:
    """What has changed. A duel is small, so it is stored as one part."""
    if not state.changed:
        return Changes({}, ())
    state.changed = False
    return Changes({"duel": write(state)}, (0, 1))


def write(state: State) -> Json:
    result = state.result
    return {
        "version": STATE_VERSION,
        **{name: getattr(state, name) for name in _SCALARS},
        **{name: list(getattr(state, name)) for name in _LISTS},
        "seed": state.chance.seed,
        "draws": state.chance.draws,
        "sides": [_write_side(side) for side in state.sides],
        "match_decks": [list(deck) for deck in state.match_decks],
        "goals": [list(goal) for goal in state.goals],
        "result": {"winners": list(result.winners), "reason": result.reason} if result else None,
    }


def _write_side(side: Side) -> Json:
    return {
        **{name: getattr(side, name) for name in _SIDE_SCALARS},
        **{name: list(getattr(side, name)) for name in _SIDE_LISTS},
        "area": [[card, *values] for card, values in side.area],
        "tokens": list(side.tokens),
    }


def load(parts: Mapping[str, Json], pack: Pack) -> State:
    stored = parts["duel"]
    if stored["version"] != STATE_VERSION:
        raise ValueError(f"This version cannot read a duel stored as version {stored['version']}.")
    nankatsu, toho = map(_read_side, stored["sides"])
    result = stored["result"]
    return State(
        **_pick(stored, _SCALARS, _LISTS),
        pack=pack,
        chance=Chance(stored["seed"], stored["draws"]),
        sides=(nankatsu, toho),
        match_decks=[list(deck) for deck in stored["match_decks"]],
        goals=[Goal(*goal) for goal in stored["goals"]],
        result=Outcome(tuple(result["winners"]), result["reason"]) if result else None,
        changed=False,
    )


def _read_side(stored: Json) -> Side:
    return Side(
        **_pick(stored, _SIDE_SCALARS, _SIDE_LISTS),
        area=[Played(card, Values(*values)) for card, *values in stored["area"]],
        tokens=Values(*stored["tokens"]),
    )


def _pick(stored: Json, scalars: tuple[str, ...], lists: tuple[str, ...]) -> Json:
    return {name: stored[name] for name in scalars} | {name: list(stored[name]) for name in lists}
