"""Every text that a member sees comes from the Fluent catalogues in `locales/`."""

import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import discord
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

log = logging.getLogger(__name__)

LANGUAGES = ("en", "nl", "ja")


class Words:
    """One language's catalogue. Members' own text goes through `cogs.ui.text.plain` before it comes here."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        parser = FluentParser(with_spans=False)
        for file in files("cogs").joinpath("locales", language).iterdir():
            if file.name.endswith(".ftl"):
                self._bundle.add_resource(parser.parse(file.read_text(encoding="utf-8")))
        self._format = lru_cache(maxsize=2048, typed=True)(self._format_anew)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return self._format(key, **arguments)

    def has(self, key: str) -> bool:
        return bool(self._bundle.has_message(key))

    def listed(self, items: Iterable[str]) -> str:
        return ("、" if self.language == "ja" else ", ").join(items)

    def _format_anew(self, key: str, /, **arguments: str | int) -> str:
        if not self.has(key):
            log.error("The %s catalogue lacks %s", self.language, key)
            return key if self.language == "en" else words_in("en")(key, **arguments)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, mistakes = self._bundle.format_pattern(pattern, arguments)
        if mistakes:
            log.error("%s in the %s catalogue: %s", key, self.language, mistakes[0])
        return str(text)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def language_of(locale: discord.Locale | None) -> str:
    return locale.value if locale is not None and locale.value in LANGUAGES else "en"
