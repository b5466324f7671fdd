"""What each of a duel's controls does."""

from bot.duel import challenge, planning, play, undoing
from bot.duel.state import Duel
from bot.hosting import RefusalError, Step
from cogs.duel import starting, verbs
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, HandOver, Panel
from cogs.ui.controls import OPEN_PANEL, GameControl, read_number
from rules import duel


async def answer(ctx: Context, step: Step[Duel], control: GameControl) -> Answer:
    match control.verb:
        case verbs.MOVE | verbs.MOVE_MENU | verbs.SCOUT_MENU:
            seat = ctx.require_seat()
            move = duel.read_move(control.argument if control.verb == verbs.MOVE else ctx.value)
            play.move(step, seat, control.decision, move)
            return Panel()
        case verb if verb == OPEN_PANEL:
            return _open_panel(ctx, step)
        case verbs.ENTER:
            _open_panel(ctx, step)
            return HandOver(ctx.words("duel-panel-sent"))
        case verbs.PAGE:
            return _turn_to(ctx, step, control, _read_page(control.argument))
        case verbs.RESIGN:
            return _turn_to(ctx, step, control, verbs.RESIGN)
        case verbs.TAKE_BACK:
            play.take_back(step, ctx.require_seat(), control.decision)
            return Panel()
        case verbs.PLAN:
            planning.check_plannable(step.state, ctx.require_seat(), control.decision)
            return _turn_to(ctx, step, control, verbs.PLAN)
        case verbs.EDIT_PLAN | verbs.PLAN_MENU:
            change = control.argument if control.verb == verbs.EDIT_PLAN else ctx.value
            planning.edit(step.state, ctx.require_seat(), control.decision, change)
            return _turn_to(ctx, step, control, verbs.PLAN)
        case verbs.FOLLOW_PLAN:
            undoing.check_not_crossed(step.state, ctx.require_seat(), read_number(control.argument))
            play.set_plan(step, ctx.require_seat(), control.decision)
            return Panel()
        case verbs.GIVE_UP:
            play.resign(step, ctx.require_seat())
            return Panel()
        case verbs.ACCEPT:
            return await starting.accept(ctx, step)
        case verbs.COMPUTER:
            return starting.give_to_computer(ctx, step, control.argument)
        case verbs.DECLINE | verbs.WITHDRAW:
            turn_down = challenge.decline if control.verb == verbs.DECLINE else challenge.withdraw
            turn_down(step, ctx.seat)
            # The challenge in the channel says it, so only a private copy needs an answer.
            pressed = ctx.interaction.message
            return () if pressed and pressed.guild and not pressed.flags.ephemeral else Panel()
        case verbs.REMATCH:
            return await starting.rematch(ctx, step, ctx.require_seat())
        case verbs.JOIN_REMATCH:
            return await starting.join_rematch(ctx, step, ctx.require_seat(), control)
    raise RefusalError("unknown-control")


def _read_page(name: str) -> str:
    if name in (verbs.HINT, verbs.MARKET, verbs.PILES, verbs.RULES):
        return name
    return f"{verbs.MENU}{read_number(name.removeprefix(verbs.MENU))}"


def _open_panel(ctx: Context, step: Step[Duel]) -> Answer:
    ctx.require_seat()
    if step.state.match is None and not step.game.is_open:
        raise RefusalError("duel-challenge-gone")
    return Panel()


def _turn_to(ctx: Context, step: Step[Duel], control: GameControl, page: str) -> Answer:
    ctx.require_seat()
    if step.state.match is None:
        raise RefusalError("duel-not-begun")
    return Panel(page={"name": page, "decision": control.decision})
