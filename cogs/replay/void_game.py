"""A moderator takes a finished game out of the standings. The channel sees who did it."""

import logging

from bot.hosting import RefusalError, Venue
from bot.store.standings.past_games import PastGame
from cogs.interactions.context import Context
from cogs.replay.cache import Replays
from cogs.ui.answers import Answer, Public, Update
from cogs.ui.controls import control
from cogs.ui.replays import AREA, KEEP, VOID, VOIDED, void_notice
from cogs.ui.screen import Button, Row, Screen, Style
from cogs.ui.text import plain, timestamp
from cogs.ui.wording import Words

log = logging.getLogger(__name__)


def ask_to_void(ctx: Context, replays: Replays, game: PastGame, frame: int) -> Answer:
    _check(ctx, replays, game)
    words = ctx.words
    which = f"### {replays.title(game, words, plain)}\n-# {timestamp(game.ended_at, 'f')}"
    yes = Button(words("replay-void-yes"), control(AREA, VOID, game.id, frame), Style.DANGER)
    no = Button(words("back"), control(AREA, KEEP, game.id, frame))
    return Update(Screen([which, words("replay-void-ask"), Row((yes, no))]))


async def void(ctx: Context, replays: Replays, game: PastGame) -> tuple[Public, ...]:
    """Void it, and tell its channel. If the bot cannot post there, it tells the moderator's channel."""
    _check(ctx, replays, game)
    async with ctx.bot.engine.step(game.id) as step:
        if step.game.voided:
            raise RefusalError("replay-already-voided")
        if game.kind == "duel" and step.state.setup.terms.cup and ctx.member.id in step.game.seats:
            # T10: the cup would have it played again.
            raise RefusalError("cup-own-duel")
        step.void()
        channel = ctx.bot.get_channel(step.game.channel_id or 0)
        is_closed = channel is None or ctx.bot.starter.obstacle(Venue(game.guild_id, channel.id))
        if not is_closed:
            step.announce(VOIDED, {"by": step.sign(ctx.member)})
    log.info("A moderator voided %s %d in server %d", game.kind, game.id, game.guild_id)

    def notice(words: Words) -> Screen:
        return void_notice(game.id, replays.title(game, words, plain), game.ended_at, ctx.member, words)

    return (Public(notice),) if is_closed else ()


def _check(ctx: Context, replays: Replays, game: PastGame) -> None:
    ctx.require_moderator()
    if replays.replayers[game.kind].moderation(game, ctx.words):
        raise RefusalError("unknown-control")
    if game.voided:
        raise RefusalError("replay-already-voided")
