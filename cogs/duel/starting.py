"""Answers the commands and presses that start a duel: a challenge, Accept, the computer and Rematch."""

from bot.duel import challenge
from bot.duel.starting import is_newcomer, order_rematch, start_duel
from bot.duel.state import Terms
from bot.hosting import RefusalError
from bot.store.members import Member
from cogs.duel.invitation import COMPUTER_LEVELS
from cogs.interactions.reply import Reply
from cogs.ui.screen import Screen
from rules.game import Seat


async def issue(reply: Reply, seed: str, terms: Terms, invited: Member | None) -> None:
    game = await start_duel(reply.bot.starter, reply.venue, reply.member, invited, terms, seed)
    await reply.board(game)
    if terms.level is not None:
        await _hand_over(reply, game.id, terms.challenger)


async def accept(reply: Reply, game_id: int) -> None:
    async with reply.bot.engine.read(game_id) as game:
        challenge.check_acceptable(game, reply.member)
    await reply.bot.starter.check_room_for(reply.member.id)
    newcomer = await is_newcomer(reply.bot.starter, reply.member)
    async with reply.step(game_id) as step:
        seat = challenge.accept(step, reply.member, newcomer)
    await _hand_over(reply, game_id, seat)


async def give_to_computer(reply: Reply, game_id: int, level_name: str) -> None:
    level = next((level for level in COMPUTER_LEVELS if level == level_name), None)
    if level is None:
        raise RefusalError("unknown-control")
    async with reply.step(game_id) as step:
        challenge.give_to_computer(step, reply.seat, level)
    await _hand_over(reply, game_id, step.state.setup.terms.challenger)


async def rematch(reply: Reply, game_id: int, seat: Seat) -> None:
    """Offer one, with the teams swapped; or accept the other coach's offer; or go to the one under way."""
    bot, words, new_seat = reply.bot, reply.words, 1 - seat
    await bot.relay.settle(game_id)
    rematch_id, is_new = await order_rematch(bot.starter, game_id, seat)
    reply.attend(rematch_id, new_seat)
    await bot.relay.settle(game_id)
    async with bot.engine.read(game_id) as last:
        setup = last.state.setup
    try:
        async with bot.engine.read(rematch_id) as game:
            has_begun, is_own = game.state.match is not None, game.state.setup.terms.challenger == new_seat
    except RefusalError:
        if setup.rematch != rematch_id:
            raise RefusalError("duel-no-rematch") from None
        # The order is stored, and is carried out as soon as the database can be written again.
        has_begun, is_own = False, True
    if has_begun and is_new:
        await _hand_over(reply, rematch_id, new_seat)
    elif has_begun:
        await reply.panel(rematch_id, new_seat, anew=True)
    elif not is_own:
        await accept(reply, rematch_id)
    else:
        moves_on = words("duel-rematch-is-full") if setup.is_learning and not setup.terms.learning else ""
        await reply.private(
            Screen([words("duel-rematch-offered", channel=f"<#{last.channel_id}>"), moves_on])
        )


async def _hand_over(reply: Reply, game_id: int, seat: Seat) -> None:
    await reply.hand_over(game_id, seat, reply.words("duel-panel-sent"))
