import pytest

from bot import app
from bot.store import games
from bot.store.errors import DatabaseUnavailableError
from rules.games import KINDS
from tests.seams import toss


@pytest.fixture
def environment(monkeypatch):
    """Registers the toss in each layer, before the bot is made."""
    monkeypatch.setitem(KINDS, "toss", toss.KIND)
    monkeypatch.setitem(app.FLOWS, "toss", toss.TossFlow)
    monkeypatch.setattr(app, "EXTENSIONS", (*app.EXTENSIONS, "tests.seams.toss"))
    return {}


@pytest.fixture
def failing(monkeypatch):
    """A list of tests on a game. A step of one that meets any is written, and then rolled back."""
    tests, save_step = [], games.save_step

    def save(connection, game, commit):
        scoring = save_step(connection, game, commit)
        if any(test(game) for test in tests):
            raise DatabaseUnavailableError("The disk failed.", disk_full=True)
        return scoring

    monkeypatch.setattr(games, "save_step", save)
    return tests
