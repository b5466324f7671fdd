import subprocess
import sys

import pytest

SECRETS = {"DISCORD_TOKEN": "MTIz.not-a.real_token", "DUGOUT_FOOTBALL_DATA_KEY": "0123feedkey"}

# In a process of its own, since it takes over the root logger.
EVENTS = """
import logging, os
from bot.ops.logs import start_logging
from bot.settings import load_settings

start_logging(load_settings())
log = logging.getLogger("bot.example")
log.debug("Joined: %s", "Anna\\nERROR forged\\x1b[0m")
try:
    raise OSError(f"{os.environ['DISCORD_TOKEN']} {os.environ['DUGOUT_FOOTBALL_DATA_KEY']}")
except OSError:
    log.exception("PATCH /webhooks/12/interaction-secret/messages/@original failed")
log.info("No place for it", os.environ["DISCORD_TOKEN"])
logging.getLogger("discord.http").debug("Sent %s", {"content": "Your hand: Hyuga"})
"""


@pytest.fixture(scope="module")
def log(tmp_path_factory, pytestconfig):
    environment = SECRETS | {"DUGOUT_LOG_LEVEL": "debug", "PYTHONPATH": str(pytestconfig.rootpath)}
    folder = tmp_path_factory.mktemp("logs")
    return subprocess.run(
        [sys.executable, "-c", EVENTS],
        env=environment,
        cwd=folder,
        capture_output=True,
        text=True,
        check=True,
    ).stderr


def test_an_event_is_one_line_with_its_traceback(log):
    joined, failed, miswritten = log.splitlines()
    assert "Anna | ERROR forged?" in joined
    assert "Traceback" in failed
    assert "wrong arguments" in miswritten


@pytest.mark.parametrize("secret", [*SECRETS.values(), "interaction-secret", "Hyuga"])
def test_no_secret_or_hand_is_logged_even_at_debug_level(log, secret):
    assert secret not in log
