"""A moderator takes a finished duel out of the standings. The channel sees who did it."""

import logging
from contextlib import suppress

from bot.hosting import RefusalError
from bot.store.standings.past_games import PastGame
from cogs.delivery.failures import REQUEST_ERRORS
from cogs.delivery.payload import pack
from cogs.draft.verbs import Verb
from cogs.interactions.reply import Reply
from cogs.interactions.router import router_of
from cogs.replay.controls import AREA, ASK_TO_VOID, KEEP, VOID, replay_button
from cogs.replay.titles import title
from cogs.ui.controls import control, game_control
from cogs.ui.screen import Button, Row, Screen, Style
from cogs.ui.text import name_of, plain, timestamp
from cogs.ui.wording import Words
from rules.standings.results import DuelResult

log = logging.getLogger(__name__)


def moderators_buttons(game: PastGame, frame: int, words: Words) -> tuple[Button, ...]:
    """A draft has its own tools, which can also correct its score."""
    if game.voided:
        return ()
    if isinstance(game.result, DuelResult):
        return (Button(words("replay-void"), control(AREA, ASK_TO_VOID, game.id, frame), Style.DANGER),)
    return (Button(words("draft-moderate"), game_control(game.id, Verb.MODERATE)),)


async def ask_to_void(reply: Reply, game: PastGame, frame: int) -> None:
    _check(reply, game)
    words = reply.words
    yes = Button(words("replay-void-yes"), control(AREA, VOID, game.id, frame), Style.DANGER)
    no = Button(words("back"), control(AREA, KEEP, game.id, frame))
    await reply.update(Screen([_which(game, words), words("replay-void-ask"), Row((yes, no))]))


async def void(reply: Reply, game: PastGame) -> None:
    _check(reply, game)
    async with reply.bot.engine.step(game.id) as step:
        if step.game.voided:
            raise RefusalError("replay-already-voided")
        step.void()
    log.info("A moderator voided duel %d in server %d", game.id, game.guild_id)
    await _announce(reply, game, step.game.channel_id)


def _check(reply: Reply, game: PastGame) -> None:
    if not reply.is_moderator:
        raise RefusalError("moderators-only")
    if not isinstance(game.result, DuelResult):
        raise RefusalError("unknown-control")
    if game.voided:
        raise RefusalError("replay-already-voided")


async def _announce(reply: Reply, game: PastGame, channel_id: int | None) -> None:
    """Where the duel was played, since a replay opens anywhere. Failing that, where the moderator is."""
    scheduler = router_of(reply.bot).scheduler
    words = await scheduler.composer.words_of_guild(game.guild_id)
    who = words("replay-voided-by", moderator=name_of(reply.member, words))
    notice = Screen([_which(game, words), who, Row((replay_button(game.id, words),))])
    if channel_id is not None:
        with suppress(*REQUEST_ERRORS):
            await scheduler.requests.send(channel_id, await pack(notice, scheduler.painter), f"void{game.id}")
            return
    await reply.public(notice)


def _which(game: PastGame, words: Words) -> str:
    return f"### {title(game, words, plain)}\n-# {timestamp(game.ended_at, 'f')}"
