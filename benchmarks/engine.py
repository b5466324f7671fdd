"""Random moves a second: the duel's rules beside two other Python card-game engines.

    python -m benchmarks.engine [SECONDS]

Each engine plays whole games, set-up included, for the same CPU time. A move is: list the legal
moves, pick one at random, make it. Steps that an engine takes by itself are timed but not counted.
The peers run where `rlcard` and `open_spiel` can be imported. Exits with 1 below the target.
"""

import random
import sys
import time
from collections.abc import Callable

from rules import duel

TARGET = 50_000
TURNS = 5
PlayGame = Callable[[random.Random], int]


def dugout_duel() -> PlayGame:
    pack = duel.read_pack(duel.builtin_pack_text())

    def play(picker: random.Random) -> int:
        state, _ = duel.new_game(pack, str(picker.random()))
        moves = 0
        while seats := duel.deciders(state):
            duel.apply(state, seats[0], picker.choice(duel.legal_moves(state, seats[0])))
            moves += 1
        return moves

    return play


def rlcard_uno() -> PlayGame:
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()

    def play(picker: random.Random) -> int:
        game.init_game()
        moves = 0
        while not game.is_over():
            game.step(picker.choice(game.get_legal_actions()))
            moves += 1
        return moves

    return play


def open_spiel_dominoes() -> PlayGame:
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401 (importing it registers the game)

    game = pyspiel.load_game("python_block_dominoes")

    def play(picker: random.Random) -> int:
        state = game.new_initial_state()
        moves = 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(picker.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(picker.choice(state.legal_actions()))
                moves += 1
        return moves

    return play


def moves_a_second(play: PlayGame, picker: random.Random, seconds: float) -> float:
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += play(picker)
    return moves / spent


def main(seconds: float) -> int:
    engines = {"Dugout duel": dugout_duel()}
    for name, set_up in (
        ("RLCard UNO", rlcard_uno),
        ("OpenSpiel python_block_dominoes", open_spiel_dominoes),
    ):
        try:
            engines[name] = set_up()
        except ImportError as error:
            print(f"{name}: skipped ({error})")
    picker = random.Random(1)
    # The engines take turns, so that a busy moment slows them alike.
    rates: dict[str, list[float]] = {name: [] for name in engines}
    for _ in range(TURNS):
        for name, play in engines.items():
            rates[name].append(moves_a_second(play, picker, seconds / TURNS))
    medians = {name: sorted(turns)[TURNS // 2] for name, turns in rates.items()}
    for name, median in medians.items():
        print(f"{name:32}{median:9,.0f} moves a second ({min(rates[name]):,.0f} to {max(rates[name]):,.0f})")
    met = medians["Dugout duel"] >= TARGET
    print(f"Target for the duel: {TARGET:,}, {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if len(sys.argv) > 1 else 5.0))
