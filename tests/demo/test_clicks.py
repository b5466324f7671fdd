"""Clicks as the page's server hands them on, at the moments at which a running clock could cost one."""

import asyncio
from contextlib import asynccontextmanager

import discord
import pytest

pytest.importorskip("linkify_it", reason="The demo's page needs the demo extra")

from bot.app import create_bot
from bot.ops import demo
from bot.settings import Settings


def with_button(control, text="Press it"):
    view = discord.ui.LayoutView()
    view.add_item(discord.ui.TextDisplay(text))
    view.add_item(discord.ui.ActionRow(discord.ui.Button(label="Go", custom_id=control)))
    view.stop()
    return view


class Tab:
    def __init__(self, page):
        self.page, self.state = page, page._open_page()

    async def send(self, kind, revision=None, **more):
        body = {
            "protocol_version": 3,
            "sequence": self.state.last_sequence + 1,
            "request_id": f"request-{self.state.last_sequence}",
            "generation": self.state.generation,
            "bot_generation": self.page.env._generation,
            "published_revision": revision or self.state.revision,
            "kind": kind,
        }
        return await self.page._action(self.state.id, body | more)

    async def click(self, message, revision):
        key = f"message:{message.id}:component:3"
        return await self.send("click", revision, target_id=str(message.id), control_key=key)

    async def next_refresh(self):
        revision = self.state.revision
        async with asyncio.timeout(30):
            while self.state.revision == revision:  # noqa: ASYNC110 (a refresh has no event)
                await asyncio.sleep(0.01)
        return self.state.revision


@asynccontextmanager
async def tab_with_a_button(monkeypatch):
    monkeypatch.setattr(demo, "_BEAT_SECONDS", 0.01)
    bot = create_bot(Settings(feed="off", backups_kept=0))
    async with demo.demo_page(bot) as page:
        tab = Tab(page)
        message = await bot.get_partial_messageable(page.channel.id).send(view=with_button("first"))
        yield tab, message, await tab.next_refresh()


async def test_a_click_outlives_a_refresh_unless_its_button_has_changed(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    async with tab_with_a_button(monkeypatch) as (tab, message, seen):
        await message.edit(view=with_button("first", "Other words, the same button"))
        await tab.next_refresh()
        assert not (await tab.click(message, seen))["rejected"]

        await message.edit(view=with_button("second"))
        await tab.next_refresh()
        refused = await tab.click(message, seen)
        assert [one["code"] for one in refused["diagnostics"]] == ["stale-revision"]


async def test_a_click_waits_for_the_clocks_beat(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    async with tab_with_a_button(monkeypatch) as (tab, message, seen):
        advance, beating = tab.page.env._advance_to, asyncio.Event()

        async def slowly(*arguments):
            beating.set()
            await asyncio.sleep(0.05)
            await advance(*arguments)

        monkeypatch.setattr(tab.page.env, "_advance_to", slowly)
        await beating.wait()
        assert not (await tab.click(message, seen))["rejected"]
