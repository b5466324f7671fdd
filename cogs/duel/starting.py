"""The ways in which a duel starts: a challenge, its acceptance, the computer and a rematch."""

from bot.duel import challenge
from bot.duel.flow import DuelFlow
from bot.duel.state import Coach, Duel, Setup, Terms
from bot.hosting import Game, RefusalError, new_seed
from bot.store import standings
from bot.store.members import Member
from cogs.duel.invitation import COMPUTER_LEVELS
from cogs.interactions.gate import check_new_game
from cogs.interactions.reply import Reply
from cogs.ui.screen import Screen
from cogs.ui.text import name_of
from rules import duel
from rules.game import Seat


async def issue(reply: Reply, flow: DuelFlow, seed: str, terms: Terms, invited: Member | None) -> None:
    await check_new_game(reply)
    state = await _new_duel(reply, seed, terms, invited)
    async with reply.new_game(flow, state) as step:
        challenge.issue(step, reply.member, invited)
    await reply.board(step.game.id)
    if terms.level is not None:
        await _hand_over(reply, step.game.id, terms.challenger)


async def accept(reply: Reply, game_id: int) -> None:
    async with reply.bot.engine.read(game_id) as game:
        challenge.check_acceptable(game, reply.member)
    await reply.bot.engine.check_room_for(reply.member.id)
    newcomer = await _is_newcomer(reply, reply.member)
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


async def rematch(reply: Reply, flow: DuelFlow, game_id: int, seat: Seat) -> None:
    """Offer one, with the teams swapped; or accept the other coach's offer; or go to the one under way."""
    engine, new_seat = reply.bot.engine, 1 - seat
    # The finished game's step keeps two presses at once from making two rematches.
    async with engine.step(game_id) as step:
        if step.game.is_open or step.state.match is None:
            raise RefusalError("duel-not-over")
        offered = await _open_rematch(reply, step.state.setup.rematch)
        rematch_id = offered.id if offered else await _offer_rematch(reply, flow, step.game, seat)
        step.state.setup.rematch = rematch_id
    if offered is None and step.state.setup.computer is not None:
        await _hand_over(reply, rematch_id, new_seat)
    elif offered and offered.state.match is not None:
        await reply.panel(rematch_id, new_seat, anew=True)
    elif offered and offered.state.setup.terms.challenger != new_seat:
        await accept(reply, rematch_id)
    else:
        setup, words = step.state.setup, reply.words
        moves_on = words("duel-rematch-is-full") if setup.is_learning and not setup.terms.learning else ""
        await reply.private(
            Screen([words("duel-rematch-offered", channel=f"<#{step.game.channel_id}>"), moves_on])
        )


async def _open_rematch(reply: Reply, game_id: int | None) -> Game[Duel] | None:
    if game_id is None:
        return None
    try:
        async with reply.bot.engine.read(game_id) as game:
            return game if game.is_open else None
    except RefusalError:
        return None


async def _offer_rematch(reply: Reply, flow: DuelFlow, last: Game[Duel], seat: Seat) -> int:
    """In the last game's channel, even if it is asked for in a DM."""
    bot, setup, invited = reply.bot, last.state.setup, last.members.get(1 - seat)
    preferences = await bot.preferences.of_guild(last.guild_id)
    channel = bot.get_channel(last.channel_id or 0)
    is_allowed = not preferences.channels or any(
        one in preferences.channels for one in (last.channel_id, getattr(channel, "parent_id", None))
    )
    if invited is not None and invited.name is None:
        raise RefusalError("duel-opponent-is-gone")
    if last.channel_id is None or bot.get_guild(last.guild_id) is None or not is_allowed:
        raise RefusalError("duel-no-rematch")
    await bot.engine.check_room_for(reply.member.id)
    # Newcomers move on to the full game. A learning game that was asked for stays one.
    learning = bool(setup.terms.learning)
    terms = Terms(
        challenger=1 - seat,
        pace=setup.terms.pace,
        live_seconds=preferences.duel_seconds,
        first_game=setup.is_first_game and setup.is_learning == learning,
        learning=learning,
        level=setup.terms.level,
    )
    state = await _new_duel(reply, new_seed(), terms, invited)
    async with bot.engine.create(
        flow, state, bot.pack_texts[flow.kind], last.guild_id, last.channel_id
    ) as step:
        challenge.issue(step, reply.member, invited)
        reply.attend(step.game.id, terms.challenger)
    return step.game.id


async def _new_duel(reply: Reply, seed: str, terms: Terms, invited: Member | None) -> Duel:
    if invited and not (await reply.bot.preferences.of_member(invited.id)).challenges:
        raise RefusalError("duel-takes-no-challenges", member=name_of(invited, reply.words))
    challenger = Coach(newcomer=await _is_newcomer(reply, reply.member))
    opponent = Coach(newcomer=invited is not None and await _is_newcomer(reply, invited))
    coaches = (challenger, opponent) if terms.challenger == 0 else (opponent, challenger)
    return Duel(duel.read_pack(reply.bot.pack_texts["duel"]), Setup(seed=seed, terms=terms, coaches=coaches))


async def _is_newcomer(reply: Reply, member: Member) -> bool:
    return not await reply.bot.database.read(standings.has_finished_a_duel, member.id)


async def _hand_over(reply: Reply, game_id: int, seat: Seat) -> None:
    await reply.hand_over(game_id, seat, reply.words("duel-panel-sent"))
