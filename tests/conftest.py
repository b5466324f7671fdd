import logging

import pytest

pytest_plugins = ["tests.world.fixtures"]


@pytest.fixture(autouse=True)
def log_levels_kept():
    """A command that runs in this process sets them, which would hide warnings from later tests."""
    levels = {name: logging.getLogger(name).level for name in ("", "bot", "cogs", "rules")}
    yield
    for name, level in levels.items():
        logging.getLogger(name).setLevel(level)
