"""What a season may be called: its name is all that tells it apart in the leaderboard's menu."""

import unicodedata
from collections.abc import Iterable

from bot.hosting import RefusalError
from cogs.ui.wording import LANGUAGES, words_in

_PERIODS = ("standings-all-time", "standings-this-season", "standings-first-season")
# Letters and symbols by their category, though they draw nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def check_name(name: str, earlier: Iterable[str]) -> None:
    if not any(unicodedata.category(one)[0] in "LNS" and one not in _FILLERS for one in name):
        raise RefusalError("standings-season-blank")
    periods = (words_in(language)(key) for language in LANGUAGES for key in _PERIODS)
    if _folded(name) in map(_folded, (*periods, *earlier)):
        raise RefusalError("standings-season-name-taken")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
