"""What both games' card packs share: names in three languages, and errors that say where."""

import json
import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

MAX_PACK_CHARACTERS = 200_000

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


def plain_word(typed: Any) -> Any:
    """A word of the vocabulary, from "Red card" or "RED_CARD" too."""
    return re.sub(r"[\s_]+", "-", typed.strip().lower()) if isinstance(typed, str) else typed


def _plain_number(typed: Any) -> Any:
    return int(typed) if isinstance(typed, str) and re.fullmatch(r"\s*-?\d{1,9}\s*", typed) else typed


AnyCase = BeforeValidator(plain_word)
MaybeQuoted = BeforeValidator(_plain_number)

CardId = Annotated[
    str,
    StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,23}$"),
    BeforeValidator(lambda typed: typed.lower() if isinstance(typed, str) else typed),
    Field(examples=['"my-card-2"']),
]
_Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class PackError(ValueError):
    """A pack that cannot be played, with one line for each mistake."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes


class PackModel(BaseModel):
    """A field's `examples` holds a value in TOML, which is shown with each mistake in that field."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Name(PackModel):
    """A name by language. A plain string stands for all of them."""

    en: _Label = Field(examples=['"Any name"'])
    nl: _Label | None = None
    ja: _Label | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_plain_string(cls, value: Any) -> Any:
        return value if isinstance(value, dict | Name) else {"en": value}

    def in_language(self, language: str) -> str:
        return {"nl": self.nl, "ja": self.ja}.get(language) or self.en


Model = TypeVar("Model", bound=PackModel)


def parse_pack(model: type[Model], text: str) -> Model:
    """Check a pack's TOML against its model. Raises PackError."""
    if len(text) > MAX_PACK_CHARACTERS:
        raise PackError([f"The pack is longer than {MAX_PACK_CHARACTERS:,} characters."])
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise PackError([f"The pack is not valid TOML: {error}"]) from None
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise PackError([_describe(model, document, mistake) for mistake in error.errors()]) from None


def _describe(model: type[PackModel], document: Any, mistake: ErrorDetails) -> str:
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


def _in_plain_words(model: type[PackModel], mistake: ErrorDetails) -> str:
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


def _fields_under(model: type[PackModel], names: list[str]) -> dict[str, FieldInfo]:
    """Follows the names down from the model. Where several models fit, the next name is an effect's."""
    models = [model]
    for name in names:
        if len(models) > 1:
            models = [one for one in models if name in get_args(one.model_fields["effect"].annotation)]
        else:
            models = list(_models_in(_fields_of(models[0])[name].annotation))
    return _fields_of(models[0])


def _fields_of(model: type[PackModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[PackModel]]:
    if parts := get_args(annotation):
        for part in parts:
            yield from _models_in(part)
    elif isinstance(annotation, type) and issubclass(annotation, PackModel):
        yield annotation
