"""Prints how tall each kind of screen is at 390 px: `python -m benchmarks.screens [GAME]...`."""

import argparse
import asyncio
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.screens import drafts, duels
from benchmarks.screens.browser import Sample, heights
from cogs.ui.wording import LANGUAGES

TARGET = 650
GAMES: dict[str, Callable[[str], Iterable[Sample]]] = {"duel": duels.samples, "draft": drafts.samples}
"""Each gives the screens of some whole games, in a language."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.screens", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}; all by default")
    parser.add_argument("--language", choices=LANGUAGES, action="append", help="all by default")
    parser.add_argument("--kind", action="append", help="only screens of this kind")
    parser.add_argument("--each", type=int, default=30, help="screens drawn by lot of each kind")
    parser.add_argument("--text-only", action="store_true", help="as members who chose that see them")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="save each screen there")
    options = parser.parse_args()
    if unknown := set(options.games) - GAMES.keys():
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    print(f"{'':24}{'screens':>8}{'median':>8}{'90%':>6}{'most':>6}  within {TARGET} px")
    for language in options.language or LANGUAGES:
        kinds: dict[str, list[Sample]] = {}
        for game in options.games or GAMES:
            for sample in GAMES[game](language):
                if not options.kind or sample.kind in options.kind:
                    kinds.setdefault(sample.kind, []).append(sample)
        drawn = [
            one for all_ in kinds.values() for one in Random(0).sample(all_, min(options.each, len(all_)))
        ]
        if options.text_only:
            drawn = [Sample(one.kind, one.screen.without_pictures()) for one in drawn]
        if folder := options.pictures and options.pictures / language:
            folder.mkdir(parents=True, exist_ok=True)
        measured = list(zip(drawn, asyncio.run(heights(drawn, folder)), strict=True))
        for kind in kinds:
            _report(f"{kind}, {language}", sorted(tall for sample, tall in measured if sample.kind == kind))


def _report(name: str, tall: list[int]) -> None:
    nine_in_ten, within = tall[(9 * len(tall) - 1) // 10], sum(one <= TARGET for one in tall) / len(tall)
    print(f"{name:24}{len(tall):8}{median(tall):8.0f}{nine_in_ten:6}{tall[-1]:6}  {within:.0%}", flush=True)


if __name__ == "__main__":
    main()
