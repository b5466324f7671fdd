"""A moderator takes a finished game out of the standings. The channel sees who did it."""

import logging

from bot.hosting import RefusalError, Venue
from bot.store.standings.past_games import PastGame
from cogs.interactions.reply import Reply
from cogs.replay.loading import Replays
from cogs.ui.controls import control
from cogs.ui.replays import AREA, KEEP, VOID, VOIDED, void_notice
from cogs.ui.screen import Button, Row, Screen, Style
from cogs.ui.text import plain, timestamp

log = logging.getLogger(__name__)


async def ask_to_void(reply: Reply, replays: Replays, game: PastGame, frame: int) -> None:
    _check(reply, replays, game)
    words = reply.words
    which = f"### {replays.title(game, words, plain)}\n-# {timestamp(game.ended_at, 'f')}"
    yes = Button(words("replay-void-yes"), control(AREA, VOID, game.id, frame), Style.DANGER)
    no = Button(words("back"), control(AREA, KEEP, game.id, frame))
    await reply.update(Screen([which, words("replay-void-ask"), Row((yes, no))]))


async def void(reply: Reply, replays: Replays, game: PastGame) -> None:
    """Void it, and tell the channel where it was played; if that is closed to the bot, the moderator's."""
    _check(reply, replays, game)
    async with reply.bot.engine.step(game.id) as step:
        if step.game.voided:
            raise RefusalError("replay-already-voided")
        step.void()
        channel = reply.bot.get_channel(step.game.channel_id or 0)
        is_closed = channel is None or reply.bot.starter.obstacle(Venue(game.guild_id, channel.id))
        if is_told := step.game.has_board and not is_closed:
            step.announce(VOIDED, {"by": step.sign(reply.member)})
    log.info("A moderator voided %s %d in server %d", game.kind, game.id, game.guild_id)
    if not is_told:
        title = replays.title(game, reply.words, plain)
        await reply.public(void_notice(game.id, title, game.ended_at, reply.member, reply.words))


def _check(reply: Reply, replays: Replays, game: PastGame) -> None:
    if not reply.is_moderator:
        raise RefusalError("moderators-only")
    if replays.replayers[game.kind].moderation(game, reply.words):
        raise RefusalError("unknown-control")
    if game.voided:
        raise RefusalError("replay-already-voided")
