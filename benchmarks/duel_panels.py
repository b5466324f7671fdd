"""Counts the presses in a duel, and the lines of its panels: `python -m benchmarks.duel_panels`.

Two `normal` coaches play whole rated duels, as regulars with names of 32 characters.
"""

import argparse
from collections import Counter
from statistics import fmean, median

from cogs.duel import length
from cogs.ui.wording import LANGUAGES
from tests.duel.offline import hosted, questions, screen_of


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.duel_panels", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in which presses are counted")
    parser.add_argument("--read", type=int, default=60, help="of which each question's lines are counted")
    options = parser.parse_args()
    presses: list[int] = []
    lines: dict[str, list[tuple[int, int]]] = {language: [] for language in LANGUAGES}
    for number in range(options.games):
        game, asked = hosted(seed=f"panels-{number}"), Counter[int]()
        for seat in questions(game):
            asked[seat] += 1
            for language in LANGUAGES if number < options.read else ():
                panel = screen_of(game, seat, language)
                lines[language].append(
                    (length.lines(panel.blocks), length.lines(panel.without_pictures().blocks))
                )
        presses += asked.values()
    print(f"presses a coach: median {median(presses):g}, mean {fmean(presses):.1f}")
    for language, counted in lines.items():
        for form, counts in zip(("with the picture", "text only"), zip(*counted, strict=True), strict=False):
            figures = f"median {median(counts):g}, most {max(counts)}"
            print(f"lines of {length.COLUMNS} columns, {language}, {form}: {figures}")


if __name__ == "__main__":
    main()
