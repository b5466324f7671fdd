"""Turns pydantic's errors into lines that name a pack's card and field, in plain words."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

_SENTENCES = {
    "missing": "It is missing.",
    "int_type": "{value} is not a whole number.",
    "greater_than_equal": "{value} is too low: the least is {ge}.",
    "less_than_equal": "{value} is too high: the most is {le}.",
    "bool_type": "Write true or false, without quotes.",
    "string_type": "Write a text in quotes.",
    "string_too_short": "It is empty.",
    "string_too_long": "It is longer than {max_length} characters.",
    "string_pattern_mismatch": "{value} is no id: write up to 24 of a-z, 0-9 and -, with no spaces.",
    "literal_error": "{value} is not known. Write {expected}.",
    "enum": "{value} is not known. Write {expected}.",
    "union_tag_invalid": 'There is no effect "{tag}". Write one of {expected_tags}.',
    "union_tag_not_found": "It names no effect.",
    "tuple_type": "Write a list in [ ], even of one.",
    "too_long": "It lists {actual_length}, and the most is {max_length}.",
    "model_type": "Write its fields in {{ }}.",
    "model_attributes_type": "Write its fields in {{ }}.",
}
"""By pydantic's type of error, whose own words are for programmers."""
_LIST_THE_CHOICES = ("literal_error", "enum", "union_tag_invalid")


def describe(model: type[BaseModel], document: Any, mistake: ErrorDetails) -> str:
    steps = list(_steps(document, mistake["loc"]))
    message = _in_plain_words(model, mistake)
    return f"{' > '.join(steps)}: {message}" if steps else message


def _steps(document: Any, location: tuple[int | str, ...]) -> Iterator[str]:
    """Name a list's entry by its id where it has one, since nobody counts to card 37."""
    for key in location:
        if isinstance(key, str):
            yield key
        elif own := _id_of(_inside(document, key)):
            yield own
        elif key and (previous := _id_of(_inside(document, key - 1))):
            yield f"number {key + 1}, after {previous}"
        else:
            yield f"number {key + 1}"
        document = _inside(document, key)
    # A card under a misspelt heading, such as [[card]].
    if len(location) == 1 and location != ("cards",) and (first := _id_of(_inside(document, 0))):
        yield first


def _inside(document: Any, key: int | str) -> Any:
    try:
        return document[key]
    except (LookupError, TypeError):
        return None


def _id_of(entry: Any) -> str | None:
    return _as_typed(entry["id"]) if isinstance(_inside(entry, "id"), str) else None


def _as_typed(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)[:60]


def _in_plain_words(model: type[BaseModel], mistake: ErrorDetails) -> str:
    kind, names = mistake["type"], [key for key in mistake["loc"] if isinstance(key, str)]
    if kind == "value_error":
        return mistake["msg"].removeprefix("Value error, ")
    if names == ["cards"] and kind in ("missing", "tuple_type", "model_type"):
        return "Begin each card with a line that says [[cards]]."
    fields = _fields_under(model, names[:-1])
    if kind == "extra_forbidden":
        return f"No such field here. {_instead_of(names[-1], list(fields))}"
    details = {name: str(detail).replace("'", '"') for name, detail in mistake.get("ctx", {}).items()}
    sentence = _SENTENCES.get(kind, "{value} cannot be used.")
    sentence = sentence.format(value=_as_typed(mistake["input"]), **details)
    field = fields.get(names[-1]) if names else None
    if field and field.examples and kind not in _LIST_THE_CHOICES:
        return f"{sentence} For example: {names[-1]} = {field.examples[0]}"
    return sentence


def _instead_of(unknown: str, known: list[str]) -> str:
    if unknown == "id":
        return "Is [[cards]] missing above it?"
    # Short words are alike by chance, as "game" and "name" are, but a slip seldom hits the first letter.
    typed = unknown.lower()
    likely = get_close_matches(typed, [name for name in known if name[0] == typed[:1]], n=1, cutoff=0.7)
    return f"Did you mean {likely[0]}?" if likely else f"It can have {', '.join(known)}."


def _fields_under(model: type[BaseModel], names: list[str]) -> dict[str, FieldInfo]:
    """Follows the names down from the model. Where several models fit, the next name is an effect's."""
    models = [model]
    for name in names:
        if len(models) > 1:
            models = [one for one in models if name in get_args(one.model_fields["effect"].annotation)]
        else:
            models = list(_models_in(_fields_of(models[0])[name].annotation))
    return _fields_of(models[0])


def _fields_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if parts := get_args(annotation):
        for part in parts:
            yield from _models_in(part)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
