"""The duel. This package meets `rules.game.Rules`: seat 0 is Nankatsu and seat 1 is Toho.

D1, D2: pack.py, effects.py            D3-D5, D13, D14, D22-D25: match.py
D6, D7, D20, D21: attack.py            D8, D15-D19: abilities.py
D9-D13, D15: contest.py, dice.py       What is secret: views.py
"""

from rules.duel.coach import LEVELS, Level, choose
from rules.duel.effects import TEAMS, Values
from rules.duel.forecast import Odds, odds, odds_of_move
from rules.duel.history import BestCard, Happening, Report, Round, RoundSide, record, replay, report
from rules.duel.match import new_game
from rules.duel.moves import (
    COLOURS,
    Attack,
    Defend,
    EndTurn,
    Forfeit,
    Motivate,
    Move,
    PickColour,
    Play,
    Remove,
    RollAgain,
    Scout,
    Stop,
    Take,
    read_move,
    write_move,
)
from rules.duel.pack import Card, Pack, builtin_pack_text, read_pack
from rules.duel.state import DRAW_LIMIT, LARGEST_HAND, Goal, Played, State
from rules.duel.storage import load, take_changes
from rules.duel.turns import apply, deciders, decision, legal_moves, outcome
from rules.duel.views import SideView, View, is_usual, view
from rules.game import Seat


def default_move(state: State, seat: Seat) -> Move:
    """The normal coach's move. Its chance is a branch, so asking changes nothing."""
    chance = state.chance.branch(f"default/{seat}/{state.sides[seat].moves_made}")
    return choose("normal", view(state, seat), chance)


__all__ = [
    "COLOURS",
    "DRAW_LIMIT",
    "LARGEST_HAND",
    "LEVELS",
    "TEAMS",
    "Attack",
    "BestCard",
    "Card",
    "Defend",
    "EndTurn",
    "Forfeit",
    "Goal",
    "Happening",
    "Level",
    "Motivate",
    "Move",
    "Odds",
    "Pack",
    "PickColour",
    "Play",
    "Played",
    "Remove",
    "Report",
    "RollAgain",
    "Round",
    "RoundSide",
    "Scout",
    "SideView",
    "State",
    "Stop",
    "Take",
    "Values",
    "View",
    "apply",
    "builtin_pack_text",
    "choose",
    "deciders",
    "decision",
    "default_move",
    "is_usual",
    "legal_moves",
    "load",
    "new_game",
    "odds",
    "odds_of_move",
    "outcome",
    "read_move",
    "read_pack",
    "record",
    "replay",
    "report",
    "take_changes",
    "view",
    "write_move",
]
