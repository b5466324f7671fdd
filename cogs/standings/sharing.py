"""Standings open privately. A button shows them to the channel."""

from collections.abc import Callable

from cogs.desk import desk_of
from cogs.reply import Reply
from cogs.screen import Button, Screen
from cogs.wording import Words

SHARE = "share"


def share_button(control: str, words: Words) -> Button:
    return Button(words("standings-share"), control, emoji="📣")


async def share(reply: Reply, screen_in: Callable[[Words], Screen]) -> None:
    """In the server's language."""
    await reply.public(screen_in(await desk_of(reply.bot).dispatch.composer.words_of_guild(reply.guild_id)))
