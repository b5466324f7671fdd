"""Asking a bot that may be killed before it answers."""

import asyncio
from collections.abc import Callable

from tests.rig import Interaction, Rig
from tests.rig.waiting import until

ANSWER_SECONDS = 60
AGAIN_SECONDS = 0.2


async def online(rig: Rig) -> None:
    await until(lambda: rig.gateway.online, None)


async def heard(click: Interaction) -> bool:
    """Waits for the answer to what was just sent. Gives False if none came, or the bot went away."""
    gateway = click.member.rig.gateway
    session = gateway.session_id
    await until(
        lambda: click.answered_at or gateway.session_id != session or click.age > ANSWER_SECONDS, None
    )
    return click.answered_at is not None


async def insist(rig: Rig, ask: Callable[[], Interaction]) -> Interaction:
    """Asks until there is an answer that is no refusal. Only for what may safely be done twice."""
    while True:
        await online(rig)
        if await heard(click := ask()) and not click.is_refusal:
            return click
        await asyncio.sleep(AGAIN_SECONDS)
