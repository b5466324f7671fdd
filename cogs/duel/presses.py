"""Handles each press of a duel's buttons and menus."""

from bot.duel import challenge, play, round_plan, take_back
from bot.duel.state import Duel
from bot.hosting import RefusalError, Step
from cogs.duel import verbs
from cogs.duel.challenge_screens import COMPUTER_LEVELS
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Forward, HandOver, Panel, Private
from cogs.ui.controls import OPEN_PANEL, GameControl, read_number
from cogs.ui.screen import Screen
from rules import duel
from rules.game import Seat

_JUST_ORDERED = "new"


async def answer(ctx: Context, step: Step[Duel], control: GameControl) -> Answer:
    match control.verb:
        case verbs.MOVE | verbs.MOVE_MENU:
            seat = ctx.require_seat()
            move = duel.read_move(control.argument if control.verb == verbs.MOVE else ctx.value)
            play.move(step, seat, control.decision, move)
            return Panel()
        case verb if verb == OPEN_PANEL:
            _check_has_panel(ctx, step)
            return Panel()
        case verbs.ENTER:
            _check_has_panel(ctx, step)
            return _hand_over(ctx)
        case verbs.PAGE if control.argument in (verbs.HINT, verbs.MARKET, verbs.PILES, verbs.RULES):
            return _turn_to(ctx, step, control, control.argument)
        case verbs.RESIGN:
            return _turn_to(ctx, step, control, verbs.RESIGN)
        case verbs.TAKE_BACK:
            play.undo_move(step, ctx.require_seat(), control.decision)
            return Panel()
        case verbs.PLAN:
            round_plan.check_plannable(step.state, ctx.require_seat(), control.decision)
            page = verbs.NO_CARDS if control.argument == verbs.NO_CARDS else verbs.PLAN
            return _turn_to(ctx, step, control, page)
        case verbs.EDIT_PLAN | verbs.PLAN_MENU:
            change = control.argument if control.verb == verbs.EDIT_PLAN else ctx.value
            play.edit_plan(step, ctx.require_seat(), control.decision, change)
            return _turn_to(ctx, step, control, verbs.PLAN)
        case verbs.FOLLOW_PLAN:
            take_back.check_not_crossed(step.state, ctx.require_seat(), read_number(control.argument))
            play.set_plan(step, ctx.require_seat(), control.decision)
            return Panel()
        case verbs.GIVE_UP:
            play.resign(step, ctx.require_seat())
            return Panel()
        case verbs.ACCEPT:
            return await _accept(ctx, step)
        case verbs.COMPUTER:
            return _give_to_computer(ctx, step, control.argument)
        case verbs.DECLINE | verbs.WITHDRAW:
            turn_down = challenge.decline if control.verb == verbs.DECLINE else challenge.withdraw
            turn_down(step, ctx.seat)
            # The challenge in the channel says it, so only a private copy needs an answer.
            pressed = ctx.interaction.message
            return () if pressed and pressed.guild and not pressed.flags.ephemeral else Panel()
        case verbs.REMATCH:
            return await _rematch(ctx, step, ctx.require_seat())
        case verbs.JOIN_REMATCH:
            return await _join_rematch(ctx, step, ctx.require_seat(), control)
    raise RefusalError("unknown-control")


def _check_has_panel(ctx: Context, step: Step[Duel]) -> None:
    ctx.require_seat()
    if step.state.match is None and not step.game.is_open:
        raise RefusalError("duel-challenge-gone")


def _turn_to(ctx: Context, step: Step[Duel], control: GameControl, page: str) -> Answer:
    ctx.require_seat()
    if step.state.match is None:
        raise RefusalError("duel-not-begun")
    return Panel(page={"name": page, "decision": control.decision})


async def _accept(ctx: Context, step: Step[Duel]) -> Answer:
    await challenge.accept(ctx.bot.starter, step, ctx.member)
    return _hand_over(ctx)


def _give_to_computer(ctx: Context, step: Step[Duel], level_name: str) -> Answer:
    level = next((level for level in COMPUTER_LEVELS if level == level_name), None)
    if level is None:
        raise RefusalError("unknown-control")
    challenge.give_to_computer(step, ctx.seat, level)
    return _hand_over(ctx)


async def _rematch(ctx: Context, step: Step[Duel], seat: Seat) -> Answer:
    """Order one, with the teams swapped, unless there is one already; and go to it."""
    rematch_id, is_new = await challenge.order_rematch(ctx.bot.starter, step, seat)
    setup = step.state.setup
    moves_on = setup.is_learning and not setup.terms.learning
    control = GameControl(rematch_id, verbs.JOIN_REMATCH, int(moves_on), _JUST_ORDERED if is_new else "")
    # If it does not exist yet, its order is carried out as soon as the database can be written again.
    return Forward(control, 1 - seat, _offered(ctx, step, moves_on))


async def _join_rematch(ctx: Context, step: Step[Duel], seat: Seat, control: GameControl) -> Answer:
    """In the rematch: open the panel if it has begun, accept the other coach's offer, or go on waiting."""
    if step.state.match is not None:
        return _hand_over(ctx) if control.argument == _JUST_ORDERED else Panel(anew=True)
    if seat != step.state.setup.terms.challenger:
        return await _accept(ctx, step)
    return _offered(ctx, step, bool(control.decision))


def _offered(ctx: Context, step: Step[Duel], moves_on: bool) -> Private:
    offered = ctx.words("duel-rematch-offered", channel=f"<#{step.game.channel_id}>")
    return Private(Screen([offered, ctx.words("duel-rematch-is-full") if moves_on else ""]))


def _hand_over(ctx: Context) -> HandOver:
    return HandOver(ctx.words("duel-panel-sent"))
