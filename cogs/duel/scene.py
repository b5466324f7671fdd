"""All that one of a duel's screens may know. It holds a view, and never the match's state."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from bot.duel import clocks
from bot.duel.lessons import lesson_for
from bot.duel.state import Duel, Terms
from bot.hosting import Game
from bot.hosting.turns import turn_key
from bot.store.members import Member
from cogs.duel.cards import LONGEST_NAME, CardWords
from cogs.ui.controls import OPEN_PANEL, game_control
from cogs.ui.screen import MAX_CHARACTERS, Button, Screen, Style
from cogs.ui.text import bare, bare_name_of, name_of
from cogs.ui.wording import Words
from rules import duel
from rules.game import Seat

_ROOM_FOR_A_NOTE = 400
_LESS_AND_LESS_DETAIL = ((LONGEST_NAME, True), (16, True), (16, False), (8, False))


@dataclass(frozen=True, slots=True)
class Scene:
    game_id: int
    view: duel.View
    cards: CardWords
    terms: Terms
    members: Mapping[Seat, Member]
    due: Mapping[Seat, float | None]
    """When each seat's clock runs out."""
    is_practice: bool
    is_voided: bool
    lesson: str | None
    misses_left: int | None
    """Once the seat's time has run out: how many more times in a row cost it the game."""

    @property
    def words(self) -> Words:
        return self.cards.words

    @property
    def labels(self) -> CardWords:
        """For buttons and menus, where markdown means nothing."""
        return replace(self.cards, name_limit=LONGEST_NAME, escape=bare)

    def coach(self, seat: Seat) -> str:
        return coach_name(self.members.get(seat), self.terms, self.words)

    def button(
        self,
        label: str,
        verb: str,
        argument: str | int = "",
        style: Style = Style.PLAIN,
        emoji: str | None = None,
    ) -> Button:
        decision = self.view.decision.number if self.view.decision else 0
        return Button(label, game_control(self.game_id, verb, decision, argument), style, emoji=emoji)


def scene_of(game: Game[Duel], seat: Seat | None, words: Words) -> Scene:
    match, setup = game.state.match, game.state.setup
    assert match is not None
    view = duel.view(match, seat)
    misses = 0 if seat is None else setup.coaches[seat].misses
    return Scene(
        game_id=game.id,
        view=view,
        cards=CardWords(view.pack, words),
        terms=setup.terms,
        members=game.members,
        due={decider: game.due(turn_key(decider)) for decider in view.deciders},
        is_practice=setup.is_practice,
        is_voided=game.voided,
        lesson=lesson_for(setup, view),
        misses_left=clocks.MISSES_TO_FORFEIT - misses if misses else None,
    )


def coach_name(member: Member | None, terms: Terms, words: Words, *, for_label: bool = False) -> str:
    if member is not None:
        return bare_name_of(member, words) if for_label else name_of(member, words)
    return words("duel-computer", level=words(f"duel-level-{terms.level}"))


def panel_button(game_id: int, words: Words) -> Button:
    return Button(words("open-panel"), game_control(game_id, OPEN_PANEL), Style.MAIN)


def fitted(scene: Scene, make: Callable[[Scene], Screen]) -> Screen:
    """The screen in as much detail as Discord has room for. Only a pack with very long texts needs less."""
    for name_limit, with_abilities in _LESS_AND_LESS_DETAIL:
        cards = replace(scene.cards, name_limit=name_limit, with_abilities=with_abilities)
        screen = make(replace(scene, cards=cards))
        length = sum(
            len(block.encode("utf-16-le")) // 2 + 1 for block in screen.blocks if isinstance(block, str)
        )
        if length <= MAX_CHARACTERS - _ROOM_FOR_A_NOTE:
            break
    return screen
