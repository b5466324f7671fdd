"""The process's log: one line an event, and no secret on any of them."""

import logging
import os
import re
import sys
import time
from typing import TextIO

from bot.settings import Settings

_HIDDEN = "[hidden]"
# An interaction's token is part of its address, and lets anyone speak as the bot for 15 minutes.
_TOKEN_IN_ADDRESS = re.compile(r"((?:webhooks|interactions)/\d+/)[^/\s?'\"]+")
_INTERACTION_TOKEN = re.compile(r"aW50ZXJhY3Rpb246[\w=-]+")
_PASSWORD_IN_ADDRESS = re.compile(r"(?<=://)[^/\s@]+(?=@)")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_OUR_PACKAGES = ("bot", "cogs", "rules")


def redacted(text: str, settings: Settings) -> str:
    """The text on one line, without the token, the feed key or any interaction's token."""
    for secret in (settings.token, settings.football_data_key):
        if secret is not None:
            text = text.replace(secret.get_secret_value(), _HIDDEN)
    text = _TOKEN_IN_ADDRESS.sub(rf"\1{_HIDDEN}", text)
    text = _INTERACTION_TOKEN.sub(_HIDDEN, text)
    text = _PASSWORD_IN_ADDRESS.sub(_HIDDEN, text)
    # A line break in a member's name could otherwise forge a line of the log.
    return _CONTROL.sub("?", " | ".join(line.strip() for line in text.splitlines() if line.strip()))


class _OneLine(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        # The journal stamps each line itself.
        stamp = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "
        super().__init__(stamp + "%(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and record.name == "discord.client" and "reconnect" in str(record.msg):
            # A lost connection is no fault in the code, so its cause is enough.
            cause = {"msg": f"{record.getMessage()} ({record.exc_info[1]})", "args": (), "exc_info": None}
            record = logging.makeLogRecord(vars(record) | cause)
        return redacted(super().format(record), self._settings)


class _Handler(logging.StreamHandler[TextIO]):
    def handleError(self, record: logging.LogRecord) -> None:
        # The default prints the record's arguments unredacted.
        if not isinstance(sys.exception(), OSError):
            self.stream.write(f"ERROR {record.name}: line {record.lineno} logs with wrong arguments\n")


def start_logging(settings: Settings, at_least: int = logging.DEBUG) -> None:
    level = max(logging.getLevelNamesMapping()[settings.log_level.upper()], at_least)
    handler = _Handler(sys.stderr)
    handler.setFormatter(_OneLine(settings))
    # Libraries stay quiet at every level: their debug lines hold whole payloads, and so hands.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
