"""Finds the card pack in use, the admin's own file or the built-in one, and says what is wrong with it."""

import re
from pathlib import Path
from typing import Literal

from bot.files.text import TypedFileError, read_typed_file
from bot.packs.toml_mistakes import with_its_line
from bot.settings import Settings, SettingsError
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
        return [with_its_line(mistake, text) for mistake in error.mistakes]
    return []


def game_of(text: str) -> GameName | None:
    """The game whose pack has more of these keys. It must work on broken TOML too."""
    keys = _keys(text)
    of_duel, of_draft = _keys(builtin_pack_text("duel")), _keys(builtin_pack_text("draft")) | {"draft"}
    like_duel, like_draft = len(keys & (of_duel - of_draft)), len(keys & (of_draft - of_duel))
    if like_duel == like_draft:
        return None
    return "duel" if like_duel > like_draft else "draft"


def _keys(text: str) -> set[str]:
    """Either pack may state its game and format, so the game's name counts in their place."""
    keys = re.findall(r"(?m)^[ \t]*\[*([\w.-]+)[ \t]*[\]=]", text)
    stated = re.findall(r"(?m)^[ \t]*game[ \t]*=\W*(\w+)", text.lower())
    return {*keys, *stated} - {"game", "format"}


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
