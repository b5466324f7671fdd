"""Finds a match by its teams, however they are spelled, so that no match counts twice."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from bot.feeds.names.team_names import team_identity
from rules.durations import HOUR

_SAME_DAY_SECONDS = 20 * HOUR


class Listed(Protocol):
    @property
    def teams(self) -> tuple[str | None, str | None]: ...
    @property
    def kickoff(self) -> float: ...


M = TypeVar("M", bound=Listed)


@lru_cache(maxsize=2048)
def team_key(name: str | None) -> tuple[str, str]:
    """The same for each spelling of one team. "Ajax 2" is another team than "Ajax", and "Ajax 1" is not."""
    squad = re.search(r"\b([2-9]|1\d)$", name or "")
    return team_identity(name) if name else "", squad[1] if squad else ""


class MatchIndex(Generic[M]):
    def __init__(self, matches: Iterable[M] = ()) -> None:
        self._by_teams: dict[tuple[object, ...], list[M]] = defaultdict(list)
        for match in matches:
            self.add(match)

    def add(self, match: M) -> None:
        self.with_teams_of(match).append(match)

    def with_teams_of(self, match: Listed) -> list[M]:
        """Those with the same home team and the same away team."""
        return self._by_teams[tuple(map(team_key, match.teams))]

    def on_the_day_of(self, match: Listed) -> M | None:
        """The one between the same teams on the same day, whichever way round it is listed."""
        both = *self.with_teams_of(match), *self._by_teams[tuple(map(team_key, match.teams[::-1]))]
        return next((one for one in both if abs(one.kickoff - match.kickoff) < _SAME_DAY_SECONDS), None)
