"""The real process, against the loopback Discord."""

import asyncio
import json
import os
import signal
import socket
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot import __version__
from bot.cli import main
from bot.cli.shutdown import stoppable
from bot.store.lock import process_lock
from bot.store.schema import connect_to_write
from tests.feeds.loopback import LoopbackFeed
from tests.rig import BotProcess, Rig
from tests.rig.players import start_duel

NO_FEED = {"DUGOUT_FEED": "off"}


@pytest.fixture
async def rig():
    async with Rig() as rig:
        yield rig


@pytest.fixture
def deaf_port():
    """Ours, and not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


async def refusal(rig, database=None, **settings):
    async with BotProcess(rig, database, settings=NO_FEED | settings) as bot:
        await bot.launch()
        return await bot.exited(), bot.log.splitlines()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_the_bot_says_what_an_admin_needs_and_stops_cleanly(rig, stop):
    settings = NO_FEED | {"DYNO": "worker.1", "DUGOUT_LOG_LEVEL": "debug"}
    async with BotProcess(rig, settings=settings) as bot:
        await bot.start()
        os.kill(bot.pid, stop)
        assert await bot.exited() == 0
        assert f"client_id={rig.bot.id}" in bot.log
        assert f"Dugout {__version__}" in bot.log
        assert "permissions=309237697536" in bot.log
        assert bot.log.endswith("Stopped\n")
        assert not [word for word in (rig.token, "ERROR", "Traceback") if word in bot.log]
        assert not list(bot.directory.glob("*-wal"))


async def test_a_disk_that_a_restart_wipes_is_refused(rig):
    code, [line] = await refusal(rig, DYNO="worker.1", DUGOUT_TEMPORARY_DISK="")
    assert (code, "DUGOUT_TEMPORARY_DISK=true" in line, rig.counters.identifies) == (78, True, 0)


async def test_a_crash_loop_never_uses_up_discords_logins(rig):
    rig.counters.identifies = 950
    async with BotProcess(rig) as bot:
        await bot.launch()
        await bot.logged("only 50 more logins, so this one waits 1728 s")
        assert (await bot.terminate(), rig.counters.identifies) == (0, 950)


def test_a_missing_token_gets_one_line_and_no_retry():
    result = CliRunner().invoke(main, ["run"])
    [line] = result.output.splitlines()
    assert (result.exit_code, "DISCORD_TOKEN is not set" in line) == (78, True)
    assert f"there is no {Path.cwd() / '.env'}" in line


def test_a_token_under_another_name_in_the_environment_is_pointed_out():
    result = CliRunner().invoke(main, ["run"], env={"BOT_TOKEN": "anything"})
    assert (result.exit_code, "If BOT_TOKEN holds" in result.output) == (78, True)


async def test_an_api_address_that_leads_nowhere_is_not_blamed_on_discord(rig):
    async with LoopbackFeed() as other_server:
        _, [line] = await refusal(rig, DUGOUT_DISCORD_API=f"{other_server.url}/api/v10")
    assert "DUGOUT_DISCORD_API leads to no Discord API" in line


async def test_a_wrong_token_gets_one_line_and_no_retry(rig):
    code, [line] = await refusal(rig, DISCORD_TOKEN="MTIz.wrong.token")
    assert (code, "refused the token" in line, "Reset Token" in line) == (78, True, True)


@pytest.mark.parametrize("close_code", [4010, 4013, 4014])
async def test_a_close_code_that_never_passes_gets_its_cause_and_no_retry(rig, close_code):
    rig.gateway.close_with(close_code)
    code, log = await refusal(rig)
    assert (code, f"code {close_code}: " in log[-1]) == (78, True)
    assert not [line for line in log if "Traceback" in line]


def test_an_old_sqlite_gets_one_line_and_no_retry(rig, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    result = CliRunner().invoke(main, ["run"], env=rig.settings())
    [line] = result.output.splitlines()
    assert (result.exit_code, "SQLite 3.35 or newer" in line, "3.34.1" in line) == (78, True, True)


async def test_a_whole_duel_is_played_and_no_request_is_refused(rig):
    guild = rig.guild()
    ann, bob = guild.member("Ann"), guild.member("Bob", locale="ja")
    # These two press a hundred times as fast as people do, so the rates' windows shrink to match.
    rig.limits.buckets = {route: (most, window / 100) for route, (most, window) in rig.limits.buckets.items()}
    rig.limits.acknowledge_within = 30
    async with BotProcess(rig) as bot:
        await bot.start()
        table = await start_duel(guild.general, ann, bob)
        await asyncio.wait_for(table.play(), 200)
        assert await bot.terminate() == 0
        exported = CliRunner().invoke(main, ["export"], env={"DUGOUT_DATABASE": str(bot.database)})
        assert not [word for word in ("WARNING", "ERROR") if word in bot.log.partition("Logged in as")[2]]
    record = json.loads(exported.output)
    assert record["ended"] == "played"
    assert "{nankatsu}–{toho}".format(**record["score"]) in table.results[-1].text.replace(" – ", "–")
    assert rig.counters.uploads > 10
    assert rig.refusals == []


async def test_a_database_in_use_gets_one_line_and_a_retry(rig, tmp_path):
    with process_lock(tmp_path / "a.db"):
        code, [line] = await refusal(rig, tmp_path / "a.db")
    assert (code, "Another Dugout" in line, rig.counters.identifies) == (75, True, 0)


async def test_a_newer_database_gets_one_line_and_no_retry(rig, tmp_path):
    connect_to_write(tmp_path / "a.db").close()
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        connection.execute("PRAGMA user_version = 9999")
    code, [line] = await refusal(rig, tmp_path / "a.db")
    assert (code, "newer" in line) == (78, True)


@pytest.mark.parametrize(
    ("setting", "scheme"), [("DUGOUT_DISCORD_API", "http"), ("DUGOUT_DISCORD_GATEWAY", "ws")]
)
async def test_an_unreachable_discord_is_named_and_retried(rig, deaf_port, setting, scheme):
    code, log = await refusal(rig, **{setting: f"{scheme}://127.0.0.1:{deaf_port}/api/v10"})
    assert (code, "cannot be reached" in log[-1]) == (75, True)
    assert not [line for line in log if "Traceback" in line]


async def test_a_stop_is_not_lost_when_the_library_swallows_the_cancellation():
    connected = asyncio.Event()

    async def connect():
        with suppress(asyncio.CancelledError):
            connected.set()
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    serving = asyncio.create_task(stoppable(connect()))
    await connected.wait()
    serving.cancel()
    with pytest.raises(asyncio.CancelledError):
        await asyncio.wait_for(serving, 30)
    assert not [task for task in asyncio.all_tasks() if "connect()" in repr(task)]
