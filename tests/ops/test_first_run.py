import base64
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import first_run, main
from bot.settings import load_settings

TOKEN = base64.b64encode(b"1234567890123456789").decode().rstrip("=") + ".not-a.real_token"


@pytest.fixture
def type_in(monkeypatch):
    monkeypatch.setattr(first_run, "_on_a_terminal", lambda: True)
    return lambda text: CliRunner().invoke(first_run.first_run, input=text, catch_exceptions=False)


def test_a_pasted_token_is_saved_privately_beside_the_other_settings(type_in):
    Path(".env").write_text("DISCORD_TOKEN=\nDUGOUT_FEED=off", encoding="utf-16")
    result = type_in(f"not a token\nBot {TOKEN}\n")
    assert (result.exit_code, "client_id=1234567890123456789" in result.output) == (0, True)
    assert TOKEN not in result.output
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.feed) == (TOKEN, "off")
    assert Path(".env").stat().st_mode & 0o077 == 0
    assert type_in("").output == ""


def test_no_token_means_the_demo_and_saves_nothing(type_in):
    result = type_in("\n")
    assert (result.exit_code, "Reset Token" in result.output) == (3, True)
    assert not list(Path().iterdir())


def test_without_a_terminal_nothing_is_asked():
    result = CliRunner().invoke(first_run.first_run)
    assert (result.exit_code, "Paste" in result.output) == (3, False)


def test_the_help_lists_every_command():
    listed = CliRunner().invoke(main, ["--help"], catch_exceptions=False).output.split("Commands:")[1]
    names = {line.split()[0] for line in listed.splitlines() if line}
    assert names >= {"run", "demo", "doctor", "export", "simulate", "feed", "pack", "backup", "restore"}
