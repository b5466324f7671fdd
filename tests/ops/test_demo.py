import asyncio
import json
import sys
from pathlib import Path

import aiohttp
import discord
import pytest
from click.testing import CliRunner

from bot.app import create_bot
from bot.cli import main
from bot.ops.demo import demo_page
from bot.settings import Settings


async def test_the_page_welcomes_has_closed_dms_and_lets_time_pass():
    bot = create_bot(Settings(feed="off", backups_kept=0))
    async with demo_page(bot) as page:
        began = page.env.now()
        assert "Welcome to the Dugout demo" in json.dumps(await page.snapshot())
        direct = await bot.create_dm(discord.Object(page.viewers[1].id))
        with pytest.raises(discord.Forbidden, match="50007"):
            await direct.send("Your hand")
        async with aiohttp.ClientSession() as session, session.get(page.url) as reply:
            assert (reply.url.host, reply.status) == ("127.0.0.1", 200)
        async with asyncio.timeout(30):
            while page.env.now() == began:  # noqa: ASYNC110 (the clock has no event)
                await asyncio.sleep(0.05)
    assert bot.is_closed()


def test_without_the_extra_the_demo_says_how_to_get_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "bot.ops.demo")
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = CliRunner().invoke(main, ["demo"])
    assert (result.exit_code, "script/run demo" in result.output) == (78, True)
    assert not list(Path().iterdir())
