"""Reads a file that a person typed, however their editor saved it."""

import json
import re
from contextlib import suppress
from pathlib import Path

MAX_BYTES = 1_000_000

_KANA = re.compile("[ぁ-ヿ]{2}")
_NOT_WESTERN = re.compile(r"[^\x00-\x7fÀ-ÿ\xa0°·«»€£…–—‘’“”ŠšŽžŒœ]|[^\x00-\x7f]{4}")
_OUTSIDE_VALUE = re.compile(r"(?m)^(?:(?:[\w.-]|[^\S\n])*+=)?[^\S\n]*|(?<=\S)[^\S\n]++$")
_CODE_FENCE = re.compile(r"\A(\s*+)```+ ?\w*+ *$|^```+(?=\s*+\Z)", re.MULTILINE)
_PLAIN_SPACES = str.maketrans("\xa0\u202f\u3000", "   ")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


class TypedFileError(ValueError):
    """The file cannot be read as text. The message is one line and names the file."""


def read_typed_file(path: Path | str, max_bytes: int = MAX_BYTES) -> str:
    """The file's text, with no byte-order mark and with "\\n" between lines."""
    try:
        with Path(path).open("rb") as file:
            saved = file.read(max_bytes + 1)
    except OSError as error:
        raise TypedFileError(f"{path} cannot be read: {error.strerror}.") from None
    if len(saved) > max_bytes:
        raise TypedFileError(f"{path} is larger than {max_bytes:,} bytes.")
    text = _decode(saved)
    if text is None or _CONTROL.search(text):
        raise TypedFileError(f"{path} is not text in a known encoding. Save it as plain text in UTF-8.")
    if text.startswith("{\\rtf"):
        raise TypedFileError(f"{path} is rich text (RTF). Save it as plain text in UTF-8.")
    # Joining two files leaves a mark in the middle; old Windows tools end a file with Ctrl-Z.
    text = re.sub(r"(?<!\r)\r++\n|\r", "\n", text).replace("\ufeff", "").rstrip("\x1a")
    # Web pages and Japanese keyboards leave spaces that only look plain, and a chat leaves its code fence.
    text = _OUTSIDE_VALUE.sub(lambda spaces: spaces[0].translate(_PLAIN_SPACES), text)
    return _CODE_FENCE.sub(r"\1", text)


def _decode(saved: bytes) -> str | None:
    """Decode any form of Unicode, or else a Windows code page if the result looks like its languages.

    Detection libraries misread one accent in a short file, which in a path would open an empty database.
    """
    with suppress(UnicodeDecodeError):
        return saved.decode(json.detect_encoding(saved))
    with suppress(UnicodeDecodeError):
        if _KANA.search(text := saved.decode("cp932")):
            return text
    # A UTF-8 file with one stray byte would have its other accents garbled.
    text = saved.decode("cp1252", "replace")
    return text if saved.decode("utf-8", "ignore").isascii() and not _NOT_WESTERN.search(text) else None
