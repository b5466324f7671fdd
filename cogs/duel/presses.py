"""What each of a duel's controls does."""

from bot.duel import challenge, play
from bot.hosting import RefusalError
from cogs.duel import invitation, starting, verbs
from cogs.interactions.reply import Reply
from cogs.ui.controls import OPEN_PANEL, GameControl, read_number
from cogs.ui.screen import Screen
from rules import duel
from rules.game import Seat


async def answer(reply: Reply, control: GameControl) -> None:
    game_id = control.game_id
    match control.verb:
        case verbs.MOVE | verbs.MOVE_MENU | verbs.SCOUT_MENU:
            seat = _own_seat(reply)
            move = duel.read_move(control.argument if control.verb == verbs.MOVE else reply.value)
            async with reply.step(game_id) as step:
                play.move(step, seat, control.decision, move)
            await reply.panel(game_id, seat)
        case verb if verb == OPEN_PANEL:
            await _open_panel(reply, game_id)
        case verbs.PAGE:
            await _turn_to(reply, control, _read_page(control.argument))
        case verbs.RESIGN:
            await _turn_to(reply, control, verbs.RESIGN)
        case verbs.GIVE_UP:
            seat = _own_seat(reply)
            async with reply.step(game_id) as step:
                play.resign(step, seat)
            await reply.panel(game_id, seat)
        case verbs.ACCEPT:
            await starting.accept(reply, game_id)
        case verbs.COMPUTER:
            await starting.give_to_computer(reply, game_id, control.argument)
        case verbs.DECLINE | verbs.WITHDRAW:
            turn_down = challenge.decline if control.verb == verbs.DECLINE else challenge.withdraw
            async with reply.step(game_id) as step:
                turn_down(step, reply.seat)
            await reply.update(Screen([reply.words(f"duel-you-{control.verb}")]))
        case verbs.REMATCH:
            await starting.rematch(reply, game_id, _own_seat(reply))
        case _:
            raise RefusalError("unknown-control")


def _own_seat(reply: Reply) -> Seat:
    if reply.seat is None:
        raise RefusalError("not-your-game")
    return reply.seat


def _read_page(name: str) -> str:
    if name in (verbs.HINT, verbs.MARKET, verbs.PILES):
        return name
    return f"{verbs.MENU}{read_number(name.removeprefix(verbs.MENU))}"


async def _open_panel(reply: Reply, game_id: int) -> None:
    seat = _own_seat(reply)
    if await reply.panel(game_id, seat):
        return
    async with reply.bot.engine.read(game_id) as game:
        if not game.is_open:
            raise RefusalError("duel-challenge-gone")
        if seat != game.state.setup.terms.challenger:
            raise RefusalError("duel-not-begun")
        screen = invitation.awaited(game, reply.words)
    await reply.private(screen)


async def _turn_to(reply: Reply, control: GameControl, page: str) -> None:
    turned = {"name": page, "decision": control.decision}
    if not await reply.panel(control.game_id, _own_seat(reply), page=turned):
        raise RefusalError("duel-not-begun")
