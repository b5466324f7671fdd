"""Finds fixtures from what a member has typed so far."""

from collections.abc import Sequence
from functools import lru_cache

from bot.feeds.leagues import league_name
from bot.feeds.matches import Match, Team
from bot.feeds.nations import LANGUAGES, fold, names_of, nation_named
from bot.feeds.separators import MAX_TEXT_LENGTH, plain_text, splits

_JOINING_WORDS = {"v", "vs", "versus", "x", "tegen", "against", "対"}
_INITIALS_LENGTH = 2


@lru_cache(maxsize=2048)
def _spellings(team: Team) -> frozenset[str]:
    return frozenset(map(fold, (team.name, team.code, *team.other_names, *names_of(team.name)))) - {""}


def is_called(team: Team, text: str) -> bool:
    """Whether the text is a whole name or code of the team, or whole words of a club's name."""
    typed = fold(text)
    if typed in _spellings(team):
        return True
    # Guinea is not Equatorial Guinea.
    if not typed or nation_named(team.name):
        return False
    # Monaco is AS Monaco, but England is not New England Revolution.
    if nation_named(text):
        return typed == " ".join(word for word in fold(team.name).split() if len(word) > _INITIALS_LENGTH)
    return any(f" {typed} " in f" {name} " for name in _spellings(team))


def _may_become(team: Team, text: str) -> bool:
    start = f" {fold(text)}"
    return any(start in f" {name}" for name in _spellings(team))


def search(text: str, fixtures: Sequence[Match]) -> list[Match]:
    """The fixtures that fit, in the order given, but with those of a team named in full first."""
    text = plain_text(text[:MAX_TEXT_LENGTH])
    words = fold(text.replace("対", " ")).split()
    if len(words) > 1 and words[-1] in _JOINING_WORDS:
        words.pop()
    typed = " ".join(words)
    pairs = splits(text)

    def fits(match: Match) -> bool:
        orders = ((match.home, match.away), (match.away, match.home))
        return (
            any(_may_become(team, typed) for team in (match.home, match.away))
            or any(
                _may_become(a, pair.first) and _may_become(b, pair.second)
                for pair in pairs
                for a, b in orders
            )
            or any(f" {typed}" in f" {fold(league_name(match.league, language))}" for language in LANGUAGES)
        )

    def named_in_full(match: Match) -> bool:
        return is_called(match.home, typed) or is_called(match.away, typed)

    return sorted(filter(fits, fixtures), key=named_in_full, reverse=True)
