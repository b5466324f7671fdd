"""Finds the card pack in use: the admin's own file, or the built-in one."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from bot.settings import Settings, SettingsError
from bot.typed_files import TypedFileError, read_typed_file
from rules import draft, duel
from rules.packs import PackError

GameName = Literal["duel", "draft"]


def pack_text(settings: Settings, game: GameName) -> str:
    """The checked text of the pack that new games use. Raises SettingsError."""
    path = settings.duel_pack if game == "duel" else settings.draft_pack
    return builtin_pack_text(game) if path is None else _own_pack_text(path, game)


def builtin_pack_text(game: GameName) -> str:
    return duel.builtin_pack_text() if game == "duel" else draft.builtin_pack_text()


def pack_mistakes(text: str, game: GameName) -> list[str]:
    try:
        (duel.read_pack if game == "duel" else draft.read_pack)(text)
    except PackError as error:
        return [_in_plain_words(mistake, game) for mistake in error.mistakes]
    return []


def game_of(text: str) -> GameName | None:
    """The game whose pack has more of these keys. It must work on broken TOML too."""
    keys, of_duel, of_draft = map(_keys, (text, builtin_pack_text("duel"), builtin_pack_text("draft")))
    like_duel, like_draft = len(keys & (of_duel - of_draft)), len(keys & (of_draft - of_duel))
    if like_duel == like_draft:
        return None
    return "duel" if like_duel > like_draft else "draft"


def _keys(text: str) -> set[str]:
    return set(re.findall(r"(?m)^[ \t]*\[*([\w.-]+)[ \t]*[\]=]", text))


def _in_plain_words(mistake: str, game: GameName) -> str:
    """A misspelt field is the commonest mistake, and pydantic's words for it help nobody."""
    where = mistake.removesuffix(": Extra inputs are not permitted")
    if where == mistake:
        return mistake
    field = where.rpartition(" > ")[2]
    known = set(re.findall(r"(\w+) = ", builtin_pack_text(game)))
    likely = [] if field in known else get_close_matches(field.lower(), known, n=1)
    return f"{where}: No such field here." + "".join(f" Did you mean {one}?" for one in likely)


def _own_pack_text(path: Path, game: GameName) -> str:
    setting = f"DUGOUT_{game.upper()}_PACK"
    try:
        text = read_typed_file(path)
    except TypedFileError as error:
        raise SettingsError(f"{setting}: {error}") from None
    if mistakes := pack_mistakes(text, game):
        if (other := game_of(text)) and other != game:
            raise SettingsError(
                f"{setting}: {path} is a {other} pack. Set DUGOUT_{other.upper()}_PACK instead."
            )
        others = f" (`dugout pack check {path}` lists all {len(mistakes)} mistakes)" if mistakes[1:] else ""
        raise SettingsError(f"{setting}: {path}: {mistakes[0]}{others}")
    return text
