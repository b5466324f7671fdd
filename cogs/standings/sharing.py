"""Standings open privately. A button shows them to the channel."""

from cogs.ui.screen import Button
from cogs.ui.wording import Words

SHARE = "share"


def share_button(control: str, words: Words) -> Button:
    return Button(words("standings-share"), control, emoji="📣")
