"""How long a busy board is left alone between two edits that show nothing momentous."""

import math

from cachetools import TTLCache

from bot.hosting.clock import steady

EDITS_A_SECOND = 10
"""Over all such boards."""
BUSY_SECONDS = 60


class BoardPace:
    def __init__(self) -> None:
        self._busy: TTLCache[int, None] = TTLCache(math.inf, BUSY_SECONDS, steady)

    def gap_after_edit(self, game_id: int, least: float) -> float:
        """The board's own gap, or more while so many are busy that they would use up the global budget."""
        if not least:
            return 0
        self._busy[game_id] = None
        return max(least, len(self._busy) / EDITS_A_SECOND)
