"""Shows screens in SimCord's Preview page at a phone's width, and measures them."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import discord
import simcord
from discord.ext import commands
from playwright.async_api import async_playwright

from cogs.delivery.endpoints import Endpoints
from cogs.delivery.payload import Payload
from cogs.ui.screen import Screen
from tests.demo.browser import CHROMIUM, LOOPBACK_ONLY

PHONE_WIDTH = 390
_AT_ONCE = 25
_SHOWN = """ids => {
    const all = [...document.querySelectorAll('#channel-message-list article')];
    const images = [...document.querySelectorAll('#channel-message-list .component-container img')];
    return all.length == ids && images.every(image => image.complete && image.naturalWidth);
}"""


@dataclass(frozen=True)
class Sample:
    kind: str
    """Screens of one kind are counted together."""
    screen: Screen


async def heights(samples: Sequence[Sample], folder: Path | None = None) -> list[int]:
    """Of each screen's whole box, in CSS pixels. With a folder, each is also saved there as a PNG."""
    bot = commands.Bot(commands.when_mentioned, intents=discord.Intents.default())
    measured: list[int] = []
    started = time.time()
    async with simcord.run(bot, settle_timeout=30) as env, async_playwright() as playwright:
        # The page's clock starts on another day, and a countdown's length would show it.
        env.backend.advance_clock(max(0, started - env.now().timestamp()))
        guild = env.create_guild()
        endpoints = Endpoints(bot, on_response=lambda _: asyncio.sleep(0))
        reader = guild.add_member(env.create_user("reader"))
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=LOOPBACK_ONLY)
        for first in range(0, len(samples), _AT_ONCE):
            batch, channel = samples[first : first + _AT_ONCE], guild.create_text_channel(f"screens-{first}")
            await env.settle()
            for sample in batch:
                await _post(endpoints, channel.id, sample.screen)
            await env.settle()
            async with env.preview(channel, viewers=[reader], layout="channel") as preview:
                # So tall that every picture is in view, and loads.
                size = {"width": PHONE_WIDTH, "height": 900 * _AT_ONCE}
                page = await browser.new_page(viewport=size)
                await page.goto(preview.url)
                await page.wait_for_function(_SHOWN, arg=len(batch), timeout=120_000)
                await page.evaluate("document.fonts.ready")
                boxes = await page.locator("#channel-message-list .component-container").all()
                for sample, box in zip(batch, boxes, strict=True):
                    if folder:
                        await box.screenshot(path=folder / f"{sample.kind}-{len(measured):03}.png")
                    measured.append(await box.evaluate("box => box.offsetHeight"))
                await page.close()
        await browser.close()
        await endpoints.close()
        await bot.close()
    return measured


async def _post(endpoints: Endpoints, channel_id: int, screen: Screen) -> None:
    payload = Payload(screen, {one.filename: one.draw(one.subject) for one in screen.pictures})
    await endpoints.post(channel_id, payload.as_new_message())
