"""The screens of whole rated duels between two regulars, with names of 32 characters."""

from collections.abc import Iterator

from benchmarks.screens.browser import Sample
from bot.duel.screens import RESULT
from tests.duel.offline import hosted, questions, screen_of

_GAMES = 8


def samples(language: str) -> Iterator[Sample]:
    for number in range(_GAMES):
        game = hosted(seed=f"screens-{number}")
        for seat in questions(game):
            yield Sample("duel-asked", screen_of(game, seat, language))
            yield Sample("duel-waiting", screen_of(game, 1 - seat, language))
            yield Sample("duel-board", screen_of(game, None, language))
        yield Sample("duel-result", screen_of(game, None, language, name=RESULT))
