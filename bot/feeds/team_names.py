"""How well typed text names a team, by the feed's names for it and those in `teams.txt`."""

from collections import defaultdict
from enum import IntEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from bot.feeds.matches import Team
from bot.feeds.nations import every_nation, nation_named
from bot.feeds.spelling import Spelling, spell

_NEAR_SIMILARITY = 0.7
"""One slip in a name of four letters, two in one of seven."""
_SHORTEST_NEAR = 3


class Fit(IntEnum):
    NONE = 0
    NEAR = 1
    """Worth asking about, but not to be acted on."""
    PART = 2
    """Some of its words, or the beginning of each."""
    WHOLE = 3


class _Table(NamedTuple):
    """A known team goes by its nation's code, or by the first name on its line."""

    names: dict[str, list[Spelling]]
    by_whole: dict[str, set[str]]
    by_core: dict[str, set[str]]
    nations: frozenset[str]


@cache
def _table() -> _Table:
    names = {nation: list(called) for nation, called in every_nation().items()}
    nations = frozenset(names)
    for line in files("bot.feeds").joinpath("teams.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            called = line.split("|")
            names.setdefault(nation_named(called[0]) or called[0], []).extend(called)
    table = _Table({}, defaultdict(set), defaultdict(set), nations)
    for team, called in names.items():
        table.names[team] = list(dict.fromkeys(map(spell, called)))
        for spelling in table.names[team]:
            table.by_whole[spelling.whole].add(team)
            table.by_core[spelling.core].add(team)
    return table


def _known_as(text: str) -> set[str]:
    """The known teams that go by this name. There may be several: the Reds, Sparta, 横浜."""
    table, spelling = _table(), spell(text)
    # AC Milan may be Milan, but FC Andorra is not Andorra.
    by_core = table.by_core.get(spelling.core, set())
    return table.by_whole.get(spelling.whole) or by_core - table.nations or by_core


def is_known(text: str) -> bool:
    return bool(_known_as(text))


def _identify(name: str) -> str | None:
    if nation := nation_named(name):
        return nation
    clubs = _known_as(name) - _table().nations
    return next(iter(clubs)) if len(clubs) == 1 else None


def same_team(one: str, other: str) -> bool:
    """Whether these are two spellings of one team's name, such as Bayern Munich and FC Bayern München."""
    first, second = _identify(one), _identify(other)
    return first == second if first and second else spell(one).core == spell(other).core


@lru_cache(maxsize=1024)
def _names_of(team: Team) -> tuple[str | None, tuple[Spelling, ...]]:
    """Which known team it is, if any, and all that it is called."""
    given = (team.name, *team.other_names)
    known = next(filter(None, map(_identify, given)), None)
    own = [spelling for spelling in map(spell, (*given, team.code)) if spelling.words]
    return known, (*own, *_table().names.get(known or "", ()))


def fit(team: Team, text: str, *, near: bool = False) -> Fit:
    """A near fit is looked for only when asked, since that is slower."""
    typed, (known, names) = spell(text), _names_of(team)
    if not typed.words:
        return Fit.NONE
    meant = _known_as(text)
    if known in meant or any(typed.whole == name.whole for name in names):
        return Fit.WHOLE
    # Milan is not Inter Milan, nor England New England Revolution, nor Austria a slip for Australia.
    if meant and (known or meant <= _table().nations):
        return Fit.NONE
    if any(typed.core == name.core for name in names):
        return Fit.WHOLE
    if _is_part(typed, names):
        # Neither a nation nor a known club can be told from a part: Guinea, Arsenal de Sarandí.
        if not meant and known not in _table().nations:
            return Fit.PART
        return Fit.NEAR if near else Fit.NONE
    return Fit.NEAR if near and not meant and _is_near(typed, names) else Fit.NONE


def is_called(team: Team, text: str) -> bool:
    return fit(team, text) >= Fit.PART


def may_become(team: Team, text: str) -> bool:
    """Whether the text is the beginning of one of the team's names, or of a later word in one."""
    typed = spell(text)
    return any(
        name.whole.startswith(typed.whole)
        or any("".join(name.words[start:]).startswith(typed.core) for start in range(len(name.words)))
        for name in _names_of(team)[1]
    )


def _is_part(typed: Spelling, names: tuple[Spelling, ...]) -> bool:
    words = {word for name in names for word in name.words}
    if words.issuperset(typed.words):
        # A lone letter, such as the F of Yokohama F. Marinos, names nobody.
        return len(typed.core) > 1 or not typed.core.isascii()
    return len(typed.words) > 1 and any(
        len(name.words) >= len(typed.words) and all(map(str.startswith, name.words, typed.words))
        for name in names
    )


def _is_near(typed: Spelling, names: tuple[Spelling, ...]) -> bool:
    """A slip of the finger, a name's beginning, or a name with words added, as in Ajax Vrouwen."""
    from rapidfuzz.distance import OSA

    if len(typed.core) < _SHORTEST_NEAR:
        return False
    long_words = {word for name in names for word in name.words if len(word) > 4}
    return any(
        core.startswith(typed.core) or OSA.normalized_similarity(core, typed.core) >= _NEAR_SIMILARITY
        for core in long_words.union(name.core for name in names)
    ) or any(len(name.core) >= _SHORTEST_NEAR and set(name.words) < set(typed.words) for name in names)
