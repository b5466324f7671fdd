"""`Scene`, the view and wording that every duel screen is made from, and fitting a screen on a phone."""

from collections.abc import Callable

from bot.duel.view import DuelView
from cogs.duel import text_size
from cogs.duel.card_text import LONGEST_NAME, CardWords
from cogs.ui.controls import game_control
from cogs.ui.screen import MAX_CHARACTERS, Button, Screen, Style
from cogs.ui.text import bare_name_of, name_of
from cogs.ui.wording import Words
from rules import duel
from rules.frozen import frozen
from rules.game import Seat

MOST_LINES = 18
"""Of a regular's panel when it asks for a move."""

_ROOM_FOR_A_NOTE = 400
_LESS_AND_LESS_DETAIL = ((LONGEST_NAME, True), (16, True), (16, False), (8, False))


@frozen
class Scene:
    game: DuelView
    view: duel.View
    cards: CardWords
    is_secret: bool = True
    """False for a seat's screen that may end up in the channel."""

    @property
    def words(self) -> Words:
        return self.cards.words

    @property
    def labels(self) -> CardWords:
        return self.cards.for_labels

    @property
    def is_asked(self) -> bool:
        return self.view.decision is not None and not self.game.is_skipped

    @property
    def role(self) -> str:
        return "attacking" if self.view.seat == self.view.attacker else "defending"

    def coach(self, seat: Seat, limit: int = 32) -> str:
        return coach_name(self.game, seat, self.words, limit)

    def control(self, verb: str, argument: str | int = "") -> str:
        decision = self.view.decision.number if self.view.decision else 0
        return game_control(self.game.game_id, verb, decision, argument)

    def button(
        self,
        label: str,
        verb: str,
        argument: str | int = "",
        style: Style = Style.PLAIN,
        emoji: str | None = None,
    ) -> Button:
        return Button(label, self.control(verb, argument), style, emoji=emoji)


def coach_name(game: DuelView, seat: Seat, words: Words, limit: int = 32, *, for_label: bool = False) -> str:
    if (member := game.members.get(seat)) is not None:
        return (bare_name_of if for_label else name_of)(member, words, limit)
    return words("duel-computer", level=words(f"duel-level-{game.terms.level}"))


def fitted(scene: Scene, make: Callable[[Scene], Screen], most_lines: int | None = None) -> Screen:
    """The screen in as much detail as there is room for. Few need less, unless a pack has very long texts."""
    for name_limit, in_full in _LESS_AND_LESS_DETAIL:
        cards = CardWords(scene.cards.pack, scene.words, name_limit, in_full)
        screen = make(Scene(scene.game, scene.view, cards, scene.is_secret))
        texts = [block for block in screen.blocks if isinstance(block, str)]
        texts += [picture.text for picture in screen.pictures]
        characters = len("\n".join(texts).encode("utf-16-le")) // 2
        is_short = most_lines is None or text_size.lines(screen.blocks) <= most_lines
        if is_short and characters <= MAX_CHARACTERS - _ROOM_FOR_A_NOTE:
            break
    return screen
