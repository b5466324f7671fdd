"""The Review button: `review:<game>`."""

from cogs.ui.controls import control
from cogs.ui.screen import Button
from cogs.ui.wording import Words

AREA = "review"


def review_button(game_id: int, words: Words) -> Button:
    return Button(words("review-open"), control(AREA, game_id), emoji="🔍")
