"""Says which line and card of a pack is not valid TOML, and how to mend it."""

import re

_TOML_ERROR = re.compile(
    r"The pack is not valid TOML: (.*) \(at (?:line (\d+), column \d+|end of document)\)"
)
_TOML_HINTS = {
    r"^```|```$": "Remove the ``` marks, and any text outside them.",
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


def with_its_line(mistake: str, text: str) -> str:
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
