"""Whether memory stays flat while board after board is drawn."""

import os
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import fmean

from benchmarks.load.figures import Sheet
from cogs.duel import pictures
from cogs.ui.screen import Picture
from cogs.ui.wording import LANGUAGES, words_in
from rules import duel
from rules.chance import Chance

WARM_UP_BOARDS = 20_000
"""Memory levels off by then, as 50,000 boards show."""


def _boards() -> Iterator[Picture]:
    pack, whims = duel.read_pack(duel.builtin_pack_text()), Chance("boards")
    for number in count():
        state, _ = duel.new_game(pack, str(number))
        while deciders := duel.deciders(state):
            duel.apply(state, deciders[0], whims.choice(duel.legal_moves(state, deciders[0])))
            yield pictures.pitch(duel.view(state, None), words_in(LANGUAGES[number % len(LANGUAGES)]))


def _memory() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def _draw(boards: Iterator[Picture], number: int) -> list[float]:
    """Gives the memory after each."""
    memory = []
    for picture in islice(boards, number):
        picture.draw(picture.subject)
        memory.append(_memory())
    return memory


async def measure_drawing(sheet: Sheet, quick: bool) -> None:
    number = 1000 if quick else 10_000
    sheet.heading(f"{number:,} boards drawn in three languages, after {WARM_UP_BOARDS:,} others")
    boards = _boards()
    warming = _draw(boards, WARM_UP_BOARDS)
    sheet.note("memory, growth from the 1,000th of those others", warming[-1] - warming[999], "MiB")
    began = time.process_time()
    # Means, since single readings swing by 2 MiB as the allocator takes and returns memory.
    first, second = (fmean(_draw(boards, number // 2)) for _ in range(2))
    sheet.note("CPU a board", 1000 * (time.process_time() - began) / number, "ms")
    sheet.at_most("memory, the second half's mean over the first's", second - first, 2, "MiB")
