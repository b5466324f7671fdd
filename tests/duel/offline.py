"""Duels hosted without Discord or a database, so that there is time for many screens."""

from bot.duel import offered_moves, play
from bot.duel.banks import BANKS
from bot.duel.state import Coach, Duel, DuelSetup, RoundLog, Terms
from bot.duel.view import view_of
from bot.hosting import BOARD, PANEL, Game, Step
from bot.hosting.clock import GameClock
from bot.store.deadlines import Deadline
from bot.store.games import Status
from bot.store.members import Member
from cogs.duel import verbs
from cogs.duel.presenter import DuelPresenter
from cogs.ui.presenter import ScreenRequest
from cogs.ui.screen import Menu, Row
from cogs.ui.wording import words_in
from rules import duel
from rules.chance import Chance

PACK = duel.read_pack(duel.builtin_pack_text())
LONG_NAMES = (
    "Maximiliaan van Wassenaar-Obdam I",
    "ワールドカップを夢見るサッカー大好きな南葛市のフォワード監督です",
)


def hosted(match=None, *, rounds=(), coaches=None, names=LONG_NAMES, seed="", pack=PACK, **terms):
    """A rated duel between regulars, unless told otherwise."""
    terms = Terms(**{"challenger": 0, "pace": "live", "live_seconds": 60} | terms)
    setup = DuelSetup(seed=seed, terms=terms, coaches=coaches or (Coach(), Coach()))
    deciders = duel.deciders(match) if match else ()
    return Game(
        id=1_900_000_000_000,
        kind="duel",
        guild_id=1,
        channel_id=1,
        pack_id="",
        created_at=0,
        status=Status.FINISHED if match and duel.outcome(match) else Status.OPEN,
        members={seat: Member(seat + 1, name[:32]) for seat, name in enumerate(names)},
        deadlines={f"turn:{seat}": Deadline(True, 1e9, 0) for seat in deciders},
        state=Duel(match.pack if match else pack, setup, match, RoundLog(rounds)),
        clock=GameClock(0, 0),
    )


def between_regulars(series, number):
    """Every other game of a series has time banks."""
    return hosted(seed=f"{series}-{number}", bank=BANKS["rapid"] if number % 2 else None)


def step_in(game):
    return Step(game, 0, new_id=None)


def waits(game):
    """Kicks off, and gives the seat each time that the game waits for a coach. The caller answers."""
    (play.kick_off_daily if game.state.setup.terms.daily else play.kick_off)(step_in(game))
    while game.is_open:
        seat = duel.deciders(game.state.match)[0]
        if f"skip:{seat}" in game.deadlines:
            play.end_pause(step_in(game), seat)
        else:
            yield seat


def questions(game, level="normal"):
    """Plays the game by its presses, and gives the seat at each decision that a coach is asked."""
    chance = Chance(game.state.setup.seed)
    for seat in waits(game):
        yield seat
        match = game.state.match
        view = duel.view(match, seat)
        offered = offered_moves.sensible_moves(view)
        move = chance.choice(offered) if level == "random" else offered_moves.best_press(level, view, chance)
        play.move(step_in(game), seat, view.decision.number, move)


def screen_of(game, seat, language="en", page=None, name=None):
    decision = None if seat is None or not game.state.match else duel.decision(game.state.match, seat)
    number = len(game.state.rounds) if page == verbs.PLAN else decision and decision.number
    data = {"name": page, "decision": number} if page else {}
    name = name or (BOARD if seat is None else PANEL)
    return DuelPresenter().screen(view_of(game, seat), ScreenRequest(name, seat, words_in(language), data))


def buttons_of(screen):
    return [button for block in screen.blocks if isinstance(block, Row) for button in block.buttons]


def text_of(screen):
    return "\n".join(block for block in screen.blocks if isinstance(block, str) and block)


def offers_of(screen):
    """Each move's words, on its button or in a menu."""
    pressed = ((button, *button.control.split(":")[2::2]) for button in buttons_of(screen))
    offers = {argument: button.label for button, verb, argument in pressed if verb == "move"}
    for menu in (block for block in screen.blocks if isinstance(block, Menu)):
        offers |= {one.value: " · ".join(filter(None, [one.label, one.description])) for one in menu.options}
    return {duel.read_move(move): words for move, words in offers.items()}
