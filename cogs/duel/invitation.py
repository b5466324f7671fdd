"""The challenge, and what it says once it has come to nothing."""

from bot.duel import clocks
from bot.duel.challenge import EXPIRY
from bot.duel.state import Duel, Setup
from bot.hosting import Game
from cogs.duel import pictures, verbs
from cogs.duel.cards import CardWords
from cogs.duel.scene import coach_name
from cogs.ui.controls import game_control
from cogs.ui.screen import Block, Button, Row, Screen, Style
from cogs.ui.text import mention_of, name_of, timestamp
from cogs.ui.wording import Words
from rules import duel
from rules.game import Seat

COMPUTER_LEVELS: tuple[duel.Level, ...] = ("easy", "normal", "hard")


def challenge(game: Game[Duel], words: Words) -> Screen:
    setup, cards = game.state.setup, CardWords(game.state.pack, words)
    seat = setup.terms.challenger
    challenger, invited = name_of(game.members[seat], words), game.members.get(1 - seat)
    accept = Button(words("duel-accept"), game_control(game.id, verbs.ACCEPT), Style.GO)
    decline = Button(words("duel-decline"), game_control(game.id, verbs.DECLINE), Style.DANGER)
    withdraw = _withdraw(game, words)
    if invited:
        call = words("duel-challenge", challenger=challenger, invited=mention_of(invited, words))
        controls: list[Block] = [Row((accept, decline, withdraw))]
    else:
        call = words("duel-challenge-open", challenger=challenger)
        offer = words("duel-offer-computer", challenger=challenger)
        controls = [Row((accept, withdraw)), f"-# {offer}", _computers(game, words)]
    return Screen(
        [
            f"### {call}",
            words(
                "duel-challenge-teams",
                challenger=challenger,
                team=cards.team(seat),
                other=cards.team(1 - seat),
            ),
            *_terms(setup, words, is_open=invited is None),
            f"-# {words('duel-challenge-may-be-learning')}"
            if not invited and _may_be_learning(setup)
            else "",
            f"-# {words('duel-challenge-expires', due=timestamp(game.due(EXPIRY) or 0))}",
            *controls,
        ],
        pictures.TEAM_COLOURS[seat],
        pings=(invited.id,) if invited else (),
    )


def awaited(game: Game[Duel], words: Words) -> Screen:
    """For a challenger who asks for their panel too early."""
    return Screen([words("duel-challenge-awaited"), Row((_withdraw(game, words),))])


def called_off(game: Game[Duel], words: Words) -> Screen:
    setup, match = game.state.setup, game.state.match

    def name(seat: Seat) -> str:
        return coach_name(game.members.get(seat), setup.terms, words)

    challenger = setup.terms.challenger
    if match is not None and setup.called_off == "lapsed":
        absent = duel.view(match, None).deciders[0]
        return Screen([words("duel-lapsed", absent=name(absent), present=name(1 - absent))])
    if setup.called_off == "declined":
        return Screen([words("duel-declined", challenger=name(challenger), invited=name(1 - challenger))])
    return Screen([words(f"duel-{setup.called_off or 'voided'}", challenger=name(challenger))])


def _terms(setup: Setup, words: Words, *, is_open: bool) -> list[str]:
    seconds = clocks.move_seconds(setup)
    clock = (
        words("duel-seconds", count=seconds) if seconds % 60 else words("duel-minutes", count=seconds // 60)
    )
    length = "short" if setup.is_first_game else "full"
    pace = words(f"duel-terms-{setup.terms.pace}", clock=clock, length=length)
    if setup.is_learning:
        lines = [pace, words("duel-terms-learning")]
        return lines if setup.terms.learning else [*lines, f"-# {words('duel-terms-not-learning')}"]
    rated = "" if _may_be_learning(setup) and is_open else words("duel-terms-rated")
    return [pace, words("duel-terms-first-game") if setup.is_first_game else "", rated]


def _may_be_learning(setup: Setup) -> bool:
    terms = setup.terms
    return not setup.is_learning and terms.learning is None and terms.first_game is not False


def _withdraw(game: Game[Duel], words: Words) -> Button:
    return Button(words("duel-withdraw"), game_control(game.id, verbs.WITHDRAW), Style.DANGER)


def _computers(game: Game[Duel], words: Words) -> Row:
    return Row(
        tuple(
            Button(
                words("duel-computer", level=words(f"duel-level-{level}")),
                game_control(game.id, verbs.COMPUTER, argument=level),
                emoji="🤖",
            )
            for level in COMPUTER_LEVELS
        )
    )
