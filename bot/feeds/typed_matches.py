"""Reads a match as people type it: Nederland - Japan, nederland-japan, NED v JPN, オランダ対日本."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.feeds.matches import Match, read_key
from bot.feeds.nations import fold, nation_named, nation_typed, proper_spelling
from bot.feeds.replies import MAX_NAME_LENGTH
from bot.feeds.search import is_called
from bot.feeds.separators import MAX_TEXT_LENGTH, Split, Strength, plain_text, splits

MAX_READINGS = 5


class Teams(NamedTuple):
    home: str
    away: str


class TypedMatchError(ValueError):
    def __init__(self, reason: str, choices: Sequence[Teams] = (), **arguments: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.readings = tuple(choices[:MAX_READINGS])
        """What ambiguous text may mean."""
        if self.readings:
            arguments["readings"] = " / ".join(f"{home} vs {away}" for home, away in self.readings)
        self.arguments = arguments


def resolve(text: str, fixtures: Sequence[Match] = ()) -> Match | Teams:
    """The first of `fixtures` that a key or typed text names, or else the two teams as typed."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TypedMatchError("match-too-long", limit=MAX_TEXT_LENGTH)
    text = plain_text(text)
    if not text:
        raise TypedMatchError("match-empty")
    if read_key(text):
        for fixture in fixtures:
            if fixture.key == text:
                return fixture
        raise TypedMatchError("match-not-coming")
    return _fixture_named(text, fixtures) or _teams_named(text)


def _fixture_named(text: str, fixtures: Sequence[Match]) -> Match | None:
    """Two teams name their next meeting, in either order; one team names its next match."""
    found: dict[frozenset[str], Match] = {}
    for fixture in fixtures:
        for team in (fixture.home, fixture.away):
            if is_called(team, text):
                found.setdefault(frozenset({team.name}), fixture)
    if not found:
        pairs = splits(text)
        for fixture in fixtures:
            orders = ((fixture.home, fixture.away), (fixture.away, fixture.home))
            if any(
                is_called(a, pair.first) and is_called(b, pair.second) for pair in pairs for a, b in orders
            ):
                found.setdefault(frozenset({fixture.home.name, fixture.away.name}), fixture)
    matches = list(dict.fromkeys(found.values()))
    if len(matches) > 1:
        raise TypedMatchError("match-ambiguous", [Teams(m.home.name, m.away.name) for m in matches])
    return matches[0] if matches else None


def _teams_named(text: str) -> Teams:
    readings = [] if nation_named(text) else _likeliest(splits(text))
    if not readings:
        raise TypedMatchError("match-needs-two-teams", text=text)
    if len(readings) > 1:
        raise TypedMatchError("match-ambiguous", [Teams(split.first, split.second) for split in readings])
    home, away, _ = readings[0]
    if _nations_in(readings[0]) == 2:
        home, away = proper_spelling(home), proper_spelling(away)
    if max(len(home), len(away)) > MAX_NAME_LENGTH:
        raise TypedMatchError("match-team-too-long", limit=MAX_NAME_LENGTH)
    if (nation_named(home) or fold(home)) == (nation_named(away) or fold(away)):
        raise TypedMatchError("match-same-team", team=home)
    return Teams(home, away)


def _nations_in(split: Split) -> int:
    return sum(nation_typed(name) is not None for name in (split.first, split.second))


def _likeliest(candidates: list[Split]) -> list[Split]:
    """Two nations beat everything, then the clearest separator counts, then one nation."""

    def likelihood(split: Split) -> tuple[bool, Strength, int]:
        return _nations_in(split) == 2, split.strength, _nations_in(split)

    possible = [split for split in candidates if split.strength > Strength.GAP or _nations_in(split) == 2]
    best = max(map(likelihood, possible), default=None)
    return [split for split in possible if likelihood(split) == best]
