"""The real process, against the loopback Discord and a loopback feed."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.feeds.loopback import LoopbackFeed, written_match
from tests.rig import BotProcess, Rig, dugout


@pytest.fixture
async def rig():
    async with Rig() as rig:
        yield rig


@pytest.fixture
async def feed():
    async with LoopbackFeed() as feed:
        feed.add(written_match(datetime.now(UTC) + timedelta(hours=1)))
        yield feed


async def examine(rig, feed, database, **settings):
    """The exit code, and what was said by verdict and subject."""
    settings |= {
        "DUGOUT_FEED": "espn",
        "DUGOUT_ESPN_URL": feed.espn_url,
        "DUGOUT_FOOTBALL_DATA_URL": feed.football_data_url,
    }
    async with BotProcess(rig, database, argv=dugout("doctor"), settings=settings) as doctor:
        await doctor.launch()
        code = await doctor.exited()
        assert rig.token not in doctor.log
        assert "Traceback" not in doctor.log
        lines = re.findall(r"(?m)^(ok|note|FAULT) +(.+?)  +(.+)", doctor.log)
        return code, {(verdict, subject): finding for verdict, subject, finding in lines}


async def test_a_running_bot_is_found_healthy_and_left_alone_until_a_command_is_missing(rig, feed):
    async with BotProcess(rig) as bot:
        await bot.start()
        rig.reset_counters()
        code, said = await examine(rig, feed, bot.database)
        assert code == 0, said
        assert f"client_id={rig.bot.id}" in said["ok", "Invite"]
        assert "whole" in said["ok", "Database"]
        assert "registered" in said["ok", "Commands"]
        assert "espn answers" in said["ok", "Feed"]

        rig.commands[:] = [command for command in rig.commands if command["name"] != "hand"]
        code, said = await examine(rig, feed, bot.database)
        assert (code, "/hand. Restart" in said["FAULT", "Commands"]) == (1, True)
        assert (rig.counters.command_syncs, rig.counters.identifies, bot.running) == (0, 0, True)


async def test_every_fault_is_named_in_one_visit_with_its_cure(rig, feed, tmp_path):
    (tmp_path / "junk").write_text("This is no database, no pack and no folder.")
    feed.fail_with = 403
    code, said = await examine(
        rig,
        feed,
        tmp_path / "junk",
        DISCORD_TOKEN="MTIz.wrong.token",
        DUGOUT_DUEL_PACK=str(tmp_path / "junk"),
        DUGOUT_BACKUP_DIRECTORY=str(tmp_path / "junk"),
    )
    assert code == 1
    assert "not valid TOML" in said["FAULT", "Duel pack"]
    assert "dugout restore" in said["FAULT", "Database"]
    assert "DUGOUT_BACKUP_DIRECTORY" in said["FAULT", "Backups"]
    assert "Reset Token" in said["FAULT", "Discord"]
    assert "use the other feed" in said["FAULT", "Feed"]
