"""A player's decision: what is asked, and a control for each answer that says what it leads to."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations

from cogs.draft import pictures
from cogs.draft.card_help import lesson_lines
from cogs.draft.lobby import hope_menu
from cogs.draft.phrases import ACTION_EMOJI, card_text, plain_teams
from cogs.draft.scene import ROW_ON_A_PHONE, Scene
from cogs.draft.verbs import Page, Verb
from cogs.standings.phrases import goals_text, prediction_text
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Menu, Option, Style, rows
from rules import draft
from rules.chance import Chance
from rules.draft import Action, Question

_MOST_PLAYERS_AS_BUTTONS = 4
_CHANGE_MY_PREDICTION = (Question.VAR, Question.COACH_LAY, Question.SUPER_SUB)


class Asking:
    """The open decision of the scene's seat."""

    def __init__(self, scene: Scene) -> None:
        view = scene.view
        assert view.decision and view.me and view.table
        self.scene, self.words, self.view = scene, scene.words, view
        self.me, self.table = view.me, view.table
        self.number, self.question = view.decision.number, Question(view.decision.kind)
        self.cards = {card.number: card for player in self.table.players for card in player.cards}
        self.cards |= {card.number: card for card in self.table.open_cards}
        self.advice = draft.choose("normal", view, Chance(f"{view.seat}:{[c.number for c in view.me.cards]}"))

    def blocks(self) -> list[Block]:
        scene, words, hope = self.scene, self.words, self.view.hope
        question = words(
            f"draft-ask-{self.question}", home=plain_teams(scene.teams)[0], left=self.me.picks_left
        )
        if given := self._given():
            question = words("draft-take-which", card=card_text(given, words))
        clock = words("draft-my-choice", when=scene.turn_ends(self.me.seat), choice=self._says(self.advice))
        is_latecomer = hope is None and scene.attendee.saw_decision == self.number
        way_out = [hope_menu(scene)] if is_latecomer else []
        return [question, *lesson_lines(scene), *self._answers(), f"-# {clock}", *way_out]

    def _answers(self) -> list[Block]:
        moves = [move for move in self.view.moves if move != draft.Pass()]
        passing = [self._button(draft.Pass())] if draft.Pass() in self.view.moves else []
        match self.question:
            case Question.PICK:
                picks = [move for move in moves if isinstance(move, draft.PickCard)]
                picks.sort(key=lambda pick: self.cards[pick.card].score)
                on_offer = pictures.cards_to_pick(
                    [self.cards[pick.card] for pick in picks], self.me, self.words
                )
                return [on_offer, *rows(map(self._button, picks), ROW_ON_A_PHONE)]
            case Question.LAY | Question.VAR | Question.COACH_LAY:
                lays = lay_buttons(self.scene, self.me, Verb.MOVE, self.number, self.advice)
                return [*rows([*lays, *passing], ROW_ON_A_PHONE)]
            case Question.TRANSFER if given := self._given():
                trades = [
                    move for move in moves if isinstance(move, draft.Transfer) and move.give == given.number
                ]
                return [*self._menus(trades), *rows([self.scene.button("back", Verb.PANEL), *passing])]
            case Question.TRANSFER:
                return [*rows([*map(self._give_button, self.me.cards), *passing])]
            case Question.SUPER_SUB | Question.RED_CARD:
                pass
            case _ if len(moves) <= _MOST_PLAYERS_AS_BUTTONS:
                return [*rows([*map(self._button, moves), *passing])]
        advised = [] if self.advice == draft.Pass() else [self._button(self.advice)]
        return [*self._menus(moves), *rows([*advised, *passing])]

    def _says(self, move: draft.PlayerMove, *, as_label: bool = False) -> str:
        """An answer in a few words. Where it changes a prediction, it gives the one that results."""
        words, name = self.words, self.scene.label if as_label else self.scene.name
        match move:
            case draft.PickCard(card):
                return card_text(self.cards[card], words)
            case draft.Lay(left, right):
                return prediction_text((self.cards[left].score, self.cards[right].score))
            case draft.Transfer(give, _, take):
                return f"{card_text(self.cards[give], words)} → {card_text(self.cards[take], words)}"
            case draft.Substitute(give, take):
                laid = _laid_with(self.me, give, goals_text(self.cards[take].score))
                return words("draft-sub-option", score=laid, card=card_text(self.cards[take], words))
            case draft.Partner(target):
                return name(target)
            case draft.SwapEnds(target) | draft.SendOff(target, _):
                return f"{name(target)} {self._outcome_for_target(move)}"
            case draft.Draw():
                return words("draft-draw")
            case _ if self.me.prediction and self.question in _CHANGE_MY_PREDICTION:
                return words("draft-keep", score=prediction_text(self.me.prediction))
        return words("draft-pass")

    def _outcome_for_target(self, move: draft.SwapEnds | draft.SendOff) -> str:
        target = self.table.player(move.target)
        assert target.prediction is not None
        if target.saves:
            return f"{prediction_text(target.prediction)} {self._stopped()}"
        home, away = target.prediction
        if isinstance(move, draft.SwapEnds):
            return f"{prediction_text((home, away))} → {prediction_text((away, home))}"
        return f"{prediction_text((home, away))} → {_laid_with(target, move.card, '?')}"

    def _stopped(self) -> str:
        return f"{ACTION_EMOJI[Action.GOALKEEPER]} {self.words('draft-would-be-stopped')}"

    def _option(self, move: draft.PlayerMove) -> Option:
        words, label, about = self.words, self._says(move, as_label=True), []
        match move:
            case draft.Transfer(_, target, take):
                label = card_text(self.cards[take], words)
                about = [self.scene.label(target), *[self._stopped()] * bool(self.table.player(target).saves)]
            case draft.Substitute(give, _):
                about = [words("draft-in-place-of", card=card_text(self.cards[give], words))]
            case draft.Partner(target):
                about = [card_text(card, words) for card in self.table.player(target).cards]
            case draft.SendOff(_, card):
                about = [card_text(self.cards[card], words)]
        if isinstance(move, draft.SwapEnds | draft.SendOff) and move.target == self.me.partner:
            about.append(words("draft-is-your-partner"))
        return Option(label, draft.write_move(move), " · ".join(about) or None)

    def _menus(self, moves: Iterable[draft.PlayerMove]) -> list[Block]:
        # Twin cards give the same option twice.
        distinct = {(option.label, option.description): option for option in map(self._option, moves)}
        listed = tuple(distinct.values())
        return [
            Menu(
                self.scene.control(Verb.MOVE, f"menu-{first}", self.number),
                self.words("draft-more-choices" if first else "draft-choose"),
                listed[first : first + MAX_OPTIONS],
            )
            for first in range(0, len(listed), MAX_OPTIONS)
        ]

    def _button(self, move: draft.PlayerMove) -> Button:
        control = self.scene.control(Verb.MOVE, draft.write_move(move), self.number)
        style = Style.MAIN if move == self.advice else Style.PLAIN
        button = Button(self._says(move, as_label=True), control, style)
        if isinstance(move, draft.Partner):
            scores = " ".join(f"[{goals_text(card.score)}]" for card in self.table.player(move.target).cards)
            return replace(button, label=f"{button.label} {scores}")
        if isinstance(move, draft.PickCard):
            # Short, so that the buttons lie in the same places as the cards in the picture above them.
            card = self.cards[move.card]
            return replace(button, label=f"{ACTION_EMOJI[card.action]}{goals_text(card.score)}")
        return button

    def _give_button(self, card: draft.Card) -> Button:
        control = self.scene.control(Verb.PAGE, f"{Page.GIVE}:{card.number}", self.number)
        return Button(self.words("draft-give", card=card_text(card, self.words)), control)

    def _given(self) -> draft.Card | None:
        """The card chosen to give. A Transfer takes two presses: that one, then the one to take."""
        page = self.scene.page
        is_open = page.get("page") == Page.GIVE and page.get("decision") == self.number
        if not is_open or self.question is not Question.TRANSFER:
            return None
        return next((card for card in self.me.cards if str(card.number) == page["about"]), None)


def lay_buttons(
    scene: Scene, me: draft.PlayerView, verb: Verb, decision: int, advice: draft.Move | None = None
) -> list[Button]:
    """A button for each prediction that the cards can make, except the present one."""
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
        if prediction != me.prediction
    ]


def _laid_with(player: draft.PlayerView, card: int, score: str) -> str:
    """The player's prediction, with this score in place of that card's."""
    return "–".join(score if one.number == card else goals_text(one.score) for one in player.laid or ())
