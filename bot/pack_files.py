"""Finds the card pack in use: the admin's own file, or the built-in one."""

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
        return error.mistakes
    return []


def _own_pack_text(path: Path, game: GameName) -> str:
    setting = f"DUGOUT_{game.upper()}_PACK"
    try:
        text = read_typed_file(path)
    except TypedFileError as error:
        raise SettingsError(f"{setting}: {error}") from None
    if mistakes := pack_mistakes(text, game):
        others = f" (`dugout pack check {path}` lists all {len(mistakes)} mistakes)" if mistakes[1:] else ""
        raise SettingsError(f"{setting}: {path}: {mistakes[0]}{others}")
    return text
