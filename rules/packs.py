"""What both games' card packs share: names in three languages, and errors that say where."""

import tomllib
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, model_validator

MAX_PACK_CHARACTERS = 200_000

CardId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{0,23}$")]
_Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class PackError(ValueError):
    """A pack that cannot be played, with one line for each mistake."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes


class PackModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Name(PackModel):
    """A name by language. A plain string stands for all of them."""

    en: _Label
    nl: _Label | None = None
    ja: _Label | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_plain_string(cls, value: Any) -> Any:
        return {"en": value} if isinstance(value, str) else value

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
        raise PackError(
            [
                _describe(document, mistake["loc"], mistake["msg"].removeprefix("Value error, "))
                for mistake in error.errors()
            ]
        ) from None


def _describe(document: Any, location: tuple[int | str, ...], message: str) -> str:
    """Name a list's entry by its id where it has one, since nobody counts to card 37."""
    steps = []
    for key in location:
        try:
            document = document[key]
        except (LookupError, TypeError):
            document = None
        if isinstance(key, str):
            steps.append(key)
        elif isinstance(document, dict) and isinstance(document.get("id"), str):
            steps.append(f'"{document["id"]}"')
        else:
            steps.append(f"number {key + 1}")
    return f"{' > '.join(steps)}: {message}" if steps else message
