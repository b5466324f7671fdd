"""Reading a stored result for a screen, which one damaged row must not take down."""

import json
import logging

from rules.games import kind_of

log = logging.getLogger(__name__)


def readable_result(game_id: int, kind: str, data: str) -> object | None:
    """As the kind's scoring reads it, or else as JSON. Raises UnknownKindError."""
    read = kind_of(kind).scoring or dict
    try:
        return read(json.loads(data))
    except (LookupError, TypeError, ValueError):
        log.warning("The result of game %d is damaged, and is not shown", game_id)
        return None
