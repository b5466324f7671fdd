"""A player's decision: what is asked, and a control for each legal answer."""

from collections.abc import Iterable
from itertools import permutations

from cogs.draft import pictures
from cogs.draft.phrases import ACTION_EMOJI, MASCOT, TEAM_LENGTH, action_name, card_text, prediction_text
from cogs.draft.scene import Scene
from cogs.draft.verbs import Page, Verb
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Menu, Option, Row, Style, rows
from cogs.ui.text import plain
from rules import draft
from rules.chance import Chance
from rules.draft import Question

_CARDS_IN_A_ROW = 4
_NAMES_IN_A_ROW = 3


class Asking:
    """The open decision of the scene's seat."""

    def __init__(self, scene: Scene) -> None:
        view = scene.view
        assert view.decision and view.me and view.table
        self.scene, self.words, self.view = scene, scene.words, view
        self.me, self.table = view.me, view.table
        self.number, self.question = view.decision.number, Question(view.decision.kind)
        self.advice = draft.choose("normal", view, Chance(f"{view.seat}:{[c.number for c in view.me.cards]}"))

    def prompt(self) -> list[str]:
        home, away = (plain(team, TEAM_LENGTH) for team in self.scene.teams)
        text = self.words(f"draft-ask-{self.question}", home=home, away=away, left=self.me.picks_left)
        when, choice = self.scene.turn_ends(self.me.seat), self._advice_text()
        small_print = self.words("draft-my-choice" if choice else "draft-time-left", when=when, choice=choice)
        return [text, f"-# {small_print}"]

    def controls(self) -> list[Block]:
        blocks = self._answers()
        if draft.Pass() in self.view.moves:
            passing = [self._button(self.words("draft-pass"), draft.Pass())]
            if self._given() is not None:
                passing.insert(0, self.scene.button("back", Verb.PANEL))
            blocks.append(Row(tuple(passing)))
        return blocks

    def _advice_text(self) -> str:
        """What the blue button says, where one press makes the move."""
        cards = {card.number: card for card in (*self.me.cards, *self.table.open_cards)}
        match self.advice:
            case draft.Pick(number):
                return card_text(cards[number], self.words)
            case draft.Lay(left, right):
                return prediction_text((cards[left].score, cards[right].score))
            case draft.Partner(target) | draft.SwapEnds(target):
                return self.scene.name(target)
            case draft.Pass():
                return self.words("draft-pass")
            case draft.Draw():
                return self.words("draft-draw")
            case _:
                return ""

    def _answers(self) -> list[Block]:
        moves = self.view.moves
        match self.question:
            case Question.PICK:
                cards = self.table.open_cards
                buttons = (self._card_button(card, draft.Pick(card.number)) for card in cards)
                return [
                    pictures.open_cards(cards, self.words),
                    *rows(buttons, _CARDS_IN_A_ROW),
                    *legend(self.scene, cards),
                ]
            case Question.LAY | Question.VAR | Question.COACH_LAY:
                return [*rows(lay_buttons(self.scene, self.me, Verb.MOVE, self.number, self.advice))]
            case Question.TRANSFER | Question.SUPER_SUB:
                return self._trade()
            case Question.TEAMPLAYER | Question.CHANGE_OF_ENDS:
                aimed = (move for move in moves if isinstance(move, draft.Partner | draft.SwapEnds))
                return [
                    *rows((self._button(self._who(move.target), move) for move in aimed), _NAMES_IN_A_ROW)
                ]
            case Question.RED_CARD:
                return self._menus(
                    self._option(move.target, move.card, move)
                    for move in moves
                    if isinstance(move, draft.SendOff)
                )
            case Question.COACH | Question.SHOOTOUT:
                return [Row((self._button(self.words("draft-draw"), draft.Draw()),))]

    def _trade(self) -> list[Block]:
        """First the card to give, then the one to take."""
        given = self._given()
        if given is None:
            buttons = (
                Button(card_text(card, self.words), self._page(card), emoji=ACTION_EMOJI[card.action])
                for card in self.me.cards
            )
            on_offer = [pictures.open_cards(self.table.open_cards, self.words)]
            is_sub = self.question is Question.SUPER_SUB
            return [*(on_offer if is_sub else []), self.words("draft-give-which"), *rows(buttons)]
        prompt = self.words("draft-take-which", card=card_text(given, self.words))
        if self.question is Question.SUPER_SUB:
            cards = self.table.open_cards
            buttons = (self._card_button(card, draft.Substitute(given.number, card.number)) for card in cards)
            return [prompt, *rows(buttons, _CARDS_IN_A_ROW)]
        trades = (move for move in self.view.moves if isinstance(move, draft.Transfer))
        options = (self._option(move.target, move.take, move) for move in trades if move.give == given.number)
        return [prompt, *self._menus(options)]

    def _given(self) -> draft.Card | None:
        page = self.scene.page
        if page.get("page") != Page.GIVE or page.get("decision") != self.number:
            return None
        return next((card for card in self.me.cards if str(card.number) == page["about"]), None)

    def _page(self, card: draft.Card) -> str:
        return self.scene.control(Verb.PAGE, f"{Page.GIVE}:{card.number}", self.number)

    def _who(self, seat: int) -> str:
        player = self.table.player(seat)
        detail = prediction_text(player.prediction) if player.prediction else ""
        signs = " 🤝" * (seat == self.me.partner) + " 🧤" * bool(player.saves)
        return f"{self.scene.label(seat)} {detail}".rstrip() + signs

    def _button(self, label: str, move: draft.Move, emoji: str | None = None) -> Button:
        style = Style.MAIN if move == self.advice else Style.PLAIN
        control = self.scene.control(Verb.MOVE, draft.write_move(move), self.number)
        return Button(label, control, style, emoji=emoji)

    def _card_button(self, card: draft.Card, move: draft.Move) -> Button:
        return self._button(card_text(card, self.words), move, ACTION_EMOJI[card.action])

    def _option(self, seat: int, number: int, move: draft.Move) -> Option:
        card = next(card for card in self.table.player(seat).cards if card.number == number)
        return Option(
            card_text(card, self.words), draft.write_move(move), self._who(seat), ACTION_EMOJI[card.action]
        )

    def _menus(self, options: Iterable[Option]) -> list[Block]:
        listed = tuple(options)
        return [
            Menu(
                self.scene.control(Verb.MOVE, f"menu-{first}", self.number),
                self.words("draft-more-cards" if first else "draft-choose-card"),
                listed[first : first + MAX_OPTIONS],
            )
            for first in range(0, len(listed), MAX_OPTIONS)
        ]


def lay_buttons(
    scene: Scene, me: draft.PlayerView, verb: Verb, decision: int, advice: draft.Move | None = None
) -> list[Button]:
    """One for each prediction that the cards can make."""
    lays: dict[draft.Score, draft.Lay] = {}
    for left, right in permutations(me.cards, 2):
        lay = draft.Lay(left.number, right.number)
        if lay == advice or (left.score, right.score) not in lays:
            lays[left.score, right.score] = lay
    return [
        Button(
            prediction_text(prediction),
            scene.control(verb, draft.write_move(lay), decision),
            Style.MAIN if lay == advice else Style.PLAIN,
        )
        for prediction, lay in sorted(lays.items(), key=lambda item: item[0])
    ]


def legend(scene: Scene, cards: Iterable[draft.Card]) -> list[str]:
    words, actions = scene.words, dict.fromkeys(card.action for card in cards)
    lines = [
        f"-# {ACTION_EMOJI[action]} **{action_name(action, words)}** {words(f'draft-does-{action}')}"
        for action in actions
    ]
    if any(action in actions for action in draft.MASCOT_ACTIONS.values()):
        lines.append(f"-# {MASCOT} {words('draft-mascot-does')}")
    return lines
