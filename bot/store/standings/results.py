"""Reading a stored result for a screen, which one damaged row must not take down."""

import json
import logging

from rules.standings.results import Result, read_result

log = logging.getLogger(__name__)


def readable_result(game_id: int, data: str) -> Result | None:
    try:
        return read_result(json.loads(data))
    except (LookupError, TypeError, ValueError):
        log.warning("The result of game %d is damaged, and is not shown", game_id)
        return None
