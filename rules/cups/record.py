"""A cup as the JSON record that `dugout export --cups` and `dugout simulate cup --json` print."""

from collections.abc import Callable

from rules.cups.state import Cup, Tie
from rules.cups.table import champion, table
from rules.duel import TEAMS
from rules.game import Json, Seat


def record(cup: Cup, id_of: Callable[[Seat], str]) -> Json:
    """Of a cup that has ended. `players` is in the order of the seeds."""
    lines, winner = table(cup), champion(cup)
    return {
        "game": "cup",
        "format": cup.format,
        "players": [id_of(seat) for seat in cup.seeding],
        "standings": [id_of(line.seat) for line in lines],
        "champion": None if winner is None else id_of(winner),
        "withdrawn": [id_of(seat) for seat in sorted(cup.withdrawn)],
        "rounds": [[_tie(tie, id_of) for tie in ties] for ties in cup.rounds],
    }


def _tie(tie: Tie, id_of: Callable[[Seat], str]) -> Json:
    result = tie.result
    assert result is not None
    if result.ended == "bye":
        return {"bye": id_of(tie.coaches[0])}
    return {
        "players": [id_of(seat) for seat in tie.coaches],
        "teams": list(TEAMS),
        "score": list(result.score),
        "winner": None if result.winner is None else id_of(result.winner),
        "ended": result.ended,
        "penalties": result.penalties and list(result.penalties),
    }
