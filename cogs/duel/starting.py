"""Answers the commands and presses that start a duel: a challenge, Accept, the computer and Rematch."""

from bot.duel import challenge
from bot.duel.starting import new_coach, order_rematch, start_duel
from bot.duel.state import Duel, Terms
from bot.hosting import RefusalError, Step
from bot.store.members import Member
from cogs.duel import verbs
from cogs.duel.invitation import COMPUTER_LEVELS
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Board, Forward, HandOver, Panel, Private
from cogs.ui.controls import GameControl
from cogs.ui.screen import Screen
from rules.game import Seat

_JUST_ORDERED = "new"


async def issue(ctx: Context, seed: str, terms: Terms, invited: Member | None) -> Answer:
    game = await start_duel(ctx.bot.starter, ctx.venue, ctx.member, invited, terms, seed)
    board = Board(game.id, terms.challenger)
    return board if terms.level is None else (board, _hand_over(ctx))


async def accept(ctx: Context, step: Step[Duel]) -> Answer:
    challenge.check_acceptable(step.game, ctx.member)
    await ctx.bot.starter.check_room_for(ctx.member.id)
    challenge.accept(step, ctx.member, await new_coach(ctx.bot.starter, ctx.member, step.state.setup.terms))
    return _hand_over(ctx)


def give_to_computer(ctx: Context, step: Step[Duel], level_name: str) -> Answer:
    level = next((level for level in COMPUTER_LEVELS if level == level_name), None)
    if level is None:
        raise RefusalError("unknown-control")
    challenge.give_to_computer(step, ctx.seat, level)
    return _hand_over(ctx)


async def rematch(ctx: Context, step: Step[Duel], seat: Seat) -> Answer:
    """Order one, with the teams swapped, unless there is one already; and go to it."""
    rematch_id, is_new = await order_rematch(ctx.bot.starter, step, seat)
    setup = step.state.setup
    moves_on = setup.is_learning and not setup.terms.learning
    control = GameControl(rematch_id, verbs.JOIN_REMATCH, int(moves_on), _JUST_ORDERED if is_new else "")
    # If it does not exist yet, its order is carried out as soon as the database can be written again.
    return Forward(control, 1 - seat, _offered(ctx, step, moves_on))


async def join_rematch(ctx: Context, step: Step[Duel], seat: Seat, control: GameControl) -> Answer:
    """In the rematch: open the panel if it has begun, accept the other coach's offer, or go on waiting."""
    if step.state.match is not None:
        return _hand_over(ctx) if control.argument == _JUST_ORDERED else Panel(anew=True)
    if seat != step.state.setup.terms.challenger:
        return await accept(ctx, step)
    return _offered(ctx, step, bool(control.decision))


def _offered(ctx: Context, step: Step[Duel], moves_on: bool) -> Private:
    offered = ctx.words("duel-rematch-offered", channel=f"<#{step.game.channel_id}>")
    return Private(Screen([offered, ctx.words("duel-rematch-is-full") if moves_on else ""]))


def _hand_over(ctx: Context) -> HandOver:
    return HandOver(ctx.words("duel-panel-sent"))
