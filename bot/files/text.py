"""Reads a file that a person typed, however their editor saved it."""

import codecs
import re
from pathlib import Path

MAX_BYTES = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_KANA = re.compile("[ぁ-ヿ]{2}")
_NOT_WESTERN = re.compile(r"[^\x00-\x7fÀ-ÿ\xa0°·«»€£…–—‘’“”ŠšŽžŒœ]|[^\x00-\x7f]{4}")
_BEFORE_VALUE = re.compile(r"[\w\s.-]*=\s*|\s+")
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
    text = re.sub(r"\r+\n?", _line_ends, text).replace("\ufeff", "").rstrip("\x1a")
    return "\n".join(map(_with_plain_spaces, text.split("\n")))


def _with_plain_spaces(line: str) -> str:
    """Web pages and Japanese keyboards leave spaces that look plain. Only those inside a value stay."""
    start = _BEFORE_VALUE.match(line)
    begin = start.end() if start else 0
    end = max(begin, len(line.rstrip()))
    return line[:begin].translate(_PLAIN_SPACES) + line[begin:end] + line[end:].translate(_PLAIN_SPACES)


def _line_ends(returns: re.Match[str]) -> str:
    return "\n" if returns[0].endswith("\n") else "\n" * len(returns[0])


def _decode(saved: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if saved.startswith(mark):
            return _decoded_as(saved, encoding)
    if b"\0" in saved:
        little_endian = saved[1::2].count(0) > saved[::2].count(0)
        return _decoded_as(saved, "utf-16-le" if little_endian else "utf-16-be")
    if (text := _decoded_as(saved, "utf-8")) is not None:
        return text
    # Nearly any bytes decode in a Windows code page, so the result must also look like its languages.
    if (text := _decoded_as(saved, "cp932")) and _KANA.search(text):
        return text
    if (text := _decoded_as(saved, "cp1252")) and not _NOT_WESTERN.search(text):
        # A UTF-8 file with one stray byte would have its other accents garbled.
        return text if saved.decode("utf-8", "ignore").isascii() else None
    return None


def _decoded_as(saved: bytes, encoding: str) -> str | None:
    try:
        return saved.decode(encoding)
    except UnicodeDecodeError:
        return None
