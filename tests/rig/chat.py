"""Members who talk in a channel while games are played there."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from random import Random

from tests.rig.channels import Channel


@asynccontextmanager
async def chatting(channels: Iterable[Channel], seconds_between_lines: float) -> AsyncIterator[None]:
    """For as long as the block lasts, lines come at random in each channel, this far apart on average."""

    async def talk(channel: Channel, whims: Random) -> None:
        talker = channel.guild.member("Talker")
        while True:
            await asyncio.sleep(whims.expovariate(1 / seconds_between_lines))
            talker.say(channel, "What a ball!")

    talks = [asyncio.create_task(talk(channel, Random(n))) for n, channel in enumerate(channels)]
    try:
        yield
    finally:
        for task in talks:
            task.cancel()
