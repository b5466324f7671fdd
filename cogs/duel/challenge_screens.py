"""The screens of a challenge: waiting for an answer, declined, withdrawn or expired."""

from dataclasses import replace

from bot.duel.state import TieDecision
from bot.duel.view import DuelView
from cogs.duel import pictures, verbs
from cogs.duel.card_text import CardWords
from cogs.duel.open_duels import switch_button
from cogs.duel.scene import coach_name
from cogs.ui.controls import OPEN_PANEL, control, game_control
from cogs.ui.screen import Block, Button, Row, Screen, Style, rows
from cogs.ui.text import mention_of, score_text, timestamp
from cogs.ui.wording import Words
from rules import duel
from rules.game import Seat

COMPUTER_LEVELS: tuple[duel.Level, ...] = ("easy", "normal", "hard")


def challenge(game: DuelView, words: Words) -> Screen:
    seat, cards = game.terms.challenger, CardWords(game.pack, words)
    challenger, invited = coach_name(game, seat, words), game.members.get(1 - seat)
    accept, decline, withdraw = _buttons(game, words)
    if invited:
        call = words("duel-challenge", challenger=challenger, invited=mention_of(invited, words))
        headline = f"⚽ {words('duel-versus', one=challenger, other=coach_name(game, 1 - seat, words))}"
        controls: list[Block] = [Row((accept, decline, withdraw))]
    else:
        call = headline = words("duel-challenge-open", challenger=challenger)
        controls = [Row((accept, withdraw, switch_button(words, on=True))), *_computers(game, words)]
    teams = words(
        "duel-challenge-teams", challenger=challenger, team=cards.team(seat), other=cards.team(1 - seat)
    )
    return Screen(
        [
            f"### {call}",
            teams,
            *_terms(game, words, is_open=invited is None),
            _expiry(game, words),
            *controls,
        ],
        pictures.TEAM_COLOURS[seat],
        pings=(invited.id,) if invited else (),
        headline=headline,
        alert=words("duel-alert-challenge", challenger=challenger) if invited else "",
    )


def awaited(game: DuelView, seat: Seat, words: Words) -> Screen:
    """For either coach, when they ask for their panel before the challenge is answered."""
    accept, decline, withdraw = _buttons(game, words)
    if seat == game.terms.challenger:
        instead = [] if 1 - seat in game.members else _computers(game, words)
        return Screen([words("duel-challenge-awaited"), Row((withdraw,)), *instead])
    public = challenge(game, words)
    return replace(public, blocks=[*public.blocks[:-1], Row((accept, decline))], pings=(), alert="")


def open_duel_alert(game: DuelView, words: Words) -> Screen:
    """The DM to a member who asked to be told of open duels."""
    seat, cards = game.terms.challenger, CardWords(game.pack, words)
    challenger = coach_name(game, seat, words)
    accept = Button(words("duel-accept"), control(verbs.OPEN_DUELS, verbs.ACCEPT, game.game_id), Style.GO)
    return Screen(
        [
            f"### {words('duel-challenge-open', challenger=challenger)}",
            words("open-duel-where", channel=f"<#{game.channel_id}>", team=cards.team(1 - seat)),
            *_terms(game, words, is_open=True),
            _expiry(game, words),
            Row((accept, switch_button(words, on=False))),
        ],
        pictures.TEAM_COLOURS[seat],
        alert=words("duel-challenge-open", challenger=challenger),
    )


def called_off(game: DuelView, words: Words) -> Screen:
    def name(seat: Seat) -> str:
        return coach_name(game, seat, words)

    challenger, ruling = game.terms.challenger, game.ruling
    absent = game.match.deciders[0] if game.match and game.called_off == "lapsed" else None
    if game.cup and absent is not None:
        ruling = TieDecision(why="walkover", winner=1 - absent)
    if ruling:
        winner, loser = name(ruling.winner), name(1 - ruling.winner)
        line = words(f"cup-duel-{ruling.why}", winner=winner, loser=loser, score=score_text(ruling.score))
    elif absent is not None:
        line = words("duel-lapsed", absent=name(absent), present=name(1 - absent))
    elif game.called_off == "declined":
        line = words("duel-declined", challenger=name(challenger), invited=name(1 - challenger))
    else:
        line = words(f"duel-{game.called_off or 'voided'}", challenger=name(challenger))
    onward = [Button(words("duel-to-the-cup"), game_control(game.cup, OPEN_PANEL))] if game.cup else []
    alert = line if game.match and game.match.seat is not None else ""
    return Screen([line, *rows(onward)], headline=line, alert=alert)


def _expiry(game: DuelView, words: Words) -> str:
    return f"-# {words('duel-challenge-expires', due=timestamp(game.expires or 0))}"


def _terms(game: DuelView, words: Words, *, is_open: bool) -> list[str]:
    terms, seconds = game.terms, game.move_seconds
    clock = (
        words("duel-seconds", count=seconds) if seconds % 60 else words("duel-minutes", count=seconds // 60)
    )
    pace = words(f"duel-terms-{terms.pace}", clock=clock, length="short" if game.is_first_game else "full")
    if game.bank:
        pace = words("bank-terms", minutes=game.bank.minutes, seconds=game.bank.seconds)
    if game.is_learning:
        return [pace, words("duel-terms-learning")]
    may_be_learning = is_open and terms.learning is None and terms.first_game is not False
    return [
        pace,
        words("duel-terms-first-game") if game.is_first_game else "",
        f"-# {words('duel-challenge-may-be-learning')}" if may_be_learning else words("duel-terms-rated"),
    ]


def _buttons(game: DuelView, words: Words) -> tuple[Button, Button, Button]:
    return (
        Button(words("duel-accept"), game_control(game.game_id, verbs.ACCEPT), Style.GO),
        Button(words("duel-decline"), game_control(game.game_id, verbs.DECLINE), Style.DANGER),
        Button(words("duel-withdraw"), game_control(game.game_id, verbs.WITHDRAW), Style.DANGER),
    )


def _computers(game: DuelView, words: Words) -> list[Block]:
    buttons = (
        Button(
            words("duel-computer", level=words(f"duel-level-{level}")),
            game_control(game.game_id, verbs.COMPUTER, argument=level),
            emoji="🤖",
        )
        for level in COMPUTER_LEVELS
    )
    return [f"-# {words('duel-offer-computer')}", Row(tuple(buttons))]
