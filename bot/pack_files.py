"""Finds the card pack in use, the admin's own file or the built-in one, and says what is wrong with it."""

import re
from pathlib import Path
from typing import Literal

from bot.settings import Settings, SettingsError
from bot.typed_files import TypedFileError, read_typed_file
from rules import draft, duel
from rules.packs import PackError

GameName = Literal["duel", "draft"]

_TOML_ERROR = re.compile(
    r"The pack is not valid TOML: (.*) \(at (?:line (\d+), column \d+|end of document)\)"
)
_TOML_HINTS = {
    r"(^|[=\[,])\s*[“”‘’„「]|[“”’」]\s*($|[,\]}])": 'Use straight quotes: "so", not “so”.',
    r"^[^\"']*(\"[^\"]*\"[^\"']*)*[！-～、]": "Write numbers and signs in half-width: = 3, not ＝ ３.",
    r"=\s*(True|TRUE|False|FALSE)\b": "Write true and false in lower case.",
    r"^\[\s*cards\s*\]|^\[\[\s*cards\s*\]?$": "Write [[cards]], with two brackets on each side.",
    r"^[^\"]*(\"[^\"]*\"[^\"]*)*\"[^\"]*$": "A quote is missing.",
    r"=\s*4\+": 'Put it in quotes: "4+".',
    r"=\s*\[?\s*(?!true\b|false\b)[^\W\d]": 'Put words in quotes, as in id = "my-card".',
    r"=\s*$": "Give it a value, or remove the line.",
    r"^[\w-]+\s*:": "Write = in place of the colon.",
}
"""By what the line looks like. The first that fits is given."""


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
        return [_with_its_line(mistake, text) for mistake in error.mistakes]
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


def _with_its_line(mistake: str, text: str) -> str:
    """tomllib gives only a place, and words such as "Invalid value"."""
    found = _TOML_ERROR.fullmatch(mistake)
    if not found:
        return mistake
    lines = [line.strip() for line in text.split("\n")]
    place = int(found[2] or len(lines)) - 1
    hint = _toml_hint(lines[place], found[1])
    # A list may go on over lines, so an open one is noticed only at the next.
    before = next((n for n in reversed(range(place)) if lines[n] and not lines[n].startswith("#")), place)
    code = re.sub(r'"[^"]*"', '""', lines[before]).partition("#")[0].strip()
    if code.count("[") > code.count("]") and not code.endswith(("[", ",")):
        place, hint = before, "Close the list with ]."
    elif not lines[place]:
        place = before
    card = "".join(f'cards > "{name}" > ' for name in _card_around(lines, place))
    return f"{card}line {place + 1} is not valid TOML: `{lines[place][:120]}`. {hint}"


def _toml_hint(line: str, complaint: str) -> str:
    if complaint == "Cannot overwrite a value" and not line.startswith("["):
        return "That field is given twice. If a new card begins here, put [[cards]] above it."
    hints = (hint for looks, hint in _TOML_HINTS.items() if re.search(looks, line.partition(" #")[0][:500]))
    return next(
        hints, 'Write field = value, with words in "quotes", commas in a list, and # before a remark.'
    )


def _card_around(lines: list[str], place: int) -> list[str]:
    """The nearest id under the same heading, if there is one: above the line, or else below it."""
    headings = [number for number, line in enumerate(lines) if line.startswith("[")]
    begin = max((number for number in headings if number <= place), default=0)
    end = min((number for number in headings if number > place), default=len(lines))
    nearest_first = [*reversed(lines[begin : place + 1]), *lines[place + 1 : end]]
    return re.findall(r"(?m)^id *[=:＝][^\w\n]*([\w-]+)", "\n".join(nearest_first))[:1]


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
