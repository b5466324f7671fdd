"""Whether memory stays flat while board after board is drawn."""

import os
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from benchmarks.load.figures import Sheet
from cogs.duel import pictures
from cogs.screen import Picture
from cogs.wording import LANGUAGES, words_in
from rules import duel
from rules.chance import Chance


def _boards() -> Iterator[Picture]:
    pack, whims = duel.read_pack(duel.builtin_pack_text()), Chance("boards")
    for number in count():
        state, _ = duel.new_game(pack, str(number))
        while deciders := duel.deciders(state):
            duel.apply(state, deciders[0], whims.choice(duel.legal_moves(state, deciders[0])))
            yield pictures.pitch(duel.view(state, None), words_in(LANGUAGES[number % len(LANGUAGES)]))


def _memory() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure_drawing(sheet: Sheet, boards: int) -> None:
    sheet.heading(f"{boards:,} boards drawn in three languages")
    pictures_to_draw, memory, began = _boards(), [], time.process_time()
    for _ in range(2):
        for picture in islice(pictures_to_draw, boards // 2):
            picture.draw(picture.subject)
        memory.append(_memory())
    sheet.note("CPU a board", 1000 * (time.process_time() - began) / boards, "ms")
    sheet.at_most("memory, growth in the second half", memory[1] - memory[0], 2, "MiB")
