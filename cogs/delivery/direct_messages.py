"""Gets a new message to a member: by DM or, when their DMs are closed, through the game's channel."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.app import Dugout
from bot.hosting import BOARD
from bot.store import outbox
from bot.store.errors import DatabaseUnavailableError
from bot.store.members import Member
from bot.store.outbox import LiveMessageKey
from cogs.delivery.attachments import Attachments
from cogs.delivery.composer import Composed, Composer, with_note
from cogs.delivery.failures import Failure, describe, failure_of
from cogs.delivery.game_messages import (
    CALLED,
    CLOSED_DMS,
    NOTED,
    GameMessages,
)
from cogs.delivery.payload import Payload
from cogs.delivery.posts import Job, Posts
from cogs.delivery.queue import Ticket
from cogs.delivery.requests import Requests, has_live_token
from cogs.delivery.threads import Threads, leave_thread, redirected
from cogs.ui.controls import panel_button
from cogs.ui.screen import Row, Screen
from cogs.ui.text import mention_of
from rules.game import Seat
from rules.games import kind_of

log = logging.getLogger(__name__)

CLOSED_DMS_SECONDS = 600
"""After this, closed DMs are tried again: their owner may have opened them."""


class DirectMessages:
    """Its methods raise only errors that may pass, and then leave the work undone for another try."""

    def __init__(
        self,
        bot: Dugout,
        composer: Composer,
        attachments: Attachments,
        requests: Requests,
        threads: Threads,
        posts: Posts,
    ) -> None:
        self._bot = bot
        self._composer = composer
        self._attachments = attachments
        self._requests = requests
        self._threads = threads
        self._posts = posts

    async def post(self, job: Job) -> None:
        """Post any screen. A seat's goes to the channel only if no DM gets through: privately, if secret."""
        composed = await self._posts.compose(job)
        if job.key.seat is not None and composed.screen is not None:
            # A member with a negative number has no seat, so no panel that the channel could lead to.
            if await self._post_in_dm(job, composed) or job.key.seat < 0:
                return
            if composed.screen.secret:
                await self._post_privately(job, composed, composed.screen)
                return
            if composed.member and await self._has_left(composed, composed.member, job.ticket):
                return
        await self._posts.post_publicly(job, composed)

    async def call_in_channel(self, messages: GameMessages, seat: Seat, ticket: Ticket, nonce: str) -> None:
        """Mention a member whom no DM reaches, with a button that opens their panel."""
        board = await self._composer.compose(messages.game_id, BOARD, None, {})
        words, member = board.words, await self._composer.member_in(messages.game_id, seat)
        if board.channel_id is None or not board.is_open or member is None or member.id < 0:
            return
        if await self._has_left(board, member, ticket):
            return
        await self._threads.join_the_parents(messages, board, ticket)
        board = redirected(messages, LiveMessageKey(seat, CALLED, ephemeral=False), board)
        headline = board.screen.headline if board.screen else ""
        text = f"{words('dms-closed-call', member=mention_of(member, words))}\n{headline}".strip()
        button = panel_button(messages.game_id, words)
        call = Payload(Screen([text, Row((button,))], pings=(member.id,)), content=text)
        try:
            await self._requests.send(ticket, board.channel_id or 0, call, nonce)
        except discord.HTTPException as error:
            if leave_thread(messages, board.channel_id, error):
                await self.call_in_channel(messages, seat, ticket, nonce)
            else:
                await self._posts.refused_by_channel(
                    Job(messages, LiveMessageKey(None, CALLED, False), ticket, is_live=False), board, error
                )

    async def _post_in_dm(self, job: Job, composed: Composed) -> bool:
        """Gives False if their DMs are closed or switched off."""
        member = composed.member
        if member is None or member.id < 0 or job.recipient.dms_are_closed:
            return False
        if not (await self._bot.preferences.of_member(member.id)).direct_messages:
            return False
        known = await self._bot.database.read(outbox.dm_channel_of, member.id)
        try:
            with job.recipient.trying_dm(composed.screen):
                await self._posts.post_in(known or await self._open_dm(job, member.id), job, is_a_dm=True)
        except discord.HTTPException as error:
            if (failure := failure_of(error)) is Failure.PASSING:
                raise
            if known and failure is Failure.CHANNEL_GONE:
                await self._bot.database.write(outbox.forget_dm_channel, member.id)
                return await self._post_in_dm(job, composed)
            if failure is Failure.REJECTED:
                log.error("Discord rejected a DM of game %d: %s", job.messages.game_id, describe(error))
            job.messages.note_closed_dms(job.key.seat, CLOSED_DMS_SECONDS)
            return False
        job.messages.unmark(job.key.seat, CLOSED_DMS, CALLED, NOTED)
        return True

    async def _open_dm(self, job: Job, member_id: int) -> int:
        channel_id = await self._requests.open_dm(job.ticket, member_id)
        with suppress(DatabaseUnavailableError):
            await self._bot.database.write(outbox.save_dm_channel, member_id, channel_id)
        return channel_id

    async def _post_privately(self, job: Job, composed: Composed, screen: Screen) -> None:
        """With no way into their DMs, a member's screen opens privately in the channel."""
        messages, recipient, seat = job.messages, job.recipient, job.key.seat
        if old := recipient.live_messages.get(job.key):
            messages.remove(old)
        if recipient.replies_under_way or seat is None or not composed.is_open:
            return
        key = job.key._replace(ephemeral=True)
        note = composed.words("dms-closed") if recipient.must_hear_of_closed_dms else None
        if (live := recipient.live_messages.get(key)) and has_live_token(live.address):
            live.note, live.owed = note or live.note, True
        elif not await self._follow_up(messages, key, screen, note):
            if not recipient.has_mark(CALLED):
                await self.call_in_channel(messages, seat, job.ticket, job.nonce)
                messages.mark(seat, CALLED)
            return
        if note:
            messages.mark(seat, NOTED)

    async def _follow_up(
        self, messages: GameMessages, key: LiveMessageKey, screen: Screen, note: str | None
    ) -> bool:
        """Open a private message through their last press. Gives False if that is no longer possible."""
        last = messages.recipient(key.seat).last_interaction
        if last is None or last.token is None or not has_live_token(last):
            return False
        try:
            sent = await self._attachments.carry(
                with_note(screen, note), partial(self._requests.follow_up, last.token)
            )
        except discord.HTTPException as error:
            if failure_of(error) is Failure.PASSING:
                raise
            return False
        messages.note_posted(key, replace(last, message_id=sent.message_id, original=False), screen, sent)
        return True

    async def _has_left(self, composed: Composed, member: Member, ticket: Ticket) -> bool:
        """Only a tournament asks: it would call someone who has left the server for the rest of a season."""
        if member.id < 0 or not (composed.parent or kind_of(composed.kind).is_tournament):
            return False
        return await self._requests.has_left(ticket, composed.guild_id, member.id)
