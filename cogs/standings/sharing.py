"""Standings open privately. A button shows them to the channel."""

from collections.abc import Callable

from cogs.interactions.reply import Reply
from cogs.interactions.router import router_of
from cogs.ui.screen import Button, Screen
from cogs.ui.wording import Words

SHARE = "share"


def share_button(control: str, words: Words) -> Button:
    return Button(words("standings-share"), control, emoji="📣")


async def share(reply: Reply, screen_in: Callable[[Words], Screen]) -> None:
    """In the server's language."""
    await reply.public(
        screen_in(await router_of(reply.bot).scheduler.composer.words_of_guild(reply.guild_id))
    )
