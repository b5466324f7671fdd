"""Shows a handler's answer through the interaction that asked for it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import assert_never

import discord

from bot.hosting import BOARD, PANEL, RefusalError
from bot.hosting.tasks import Tasks
from bot.store.errors import DatabaseUnavailableError
from bot.store.outbox import Address, LiveMessageKey
from cogs.delivery.attachments import Attachments
from cogs.delivery.composer import LINE, Composer, with_note
from cogs.delivery.edits import Edits
from cogs.delivery.failures import REQUEST_ERRORS, Failure, describe, failure_of
from cogs.delivery.game_messages import CLOSED_DMS, NOTED, GameMessages
from cogs.delivery.interaction_response import InteractionResponse
from cogs.delivery.payload import Payload, Sent, alert_of
from cogs.delivery.queue import Priority
from cogs.delivery.requests import Requests, has_live_token
from cogs.delivery.scheduler import LONGEST_RETRY_SECONDS, Scheduler
from cogs.delivery.threads import Threads
from cogs.ui.answers import Board, HandOver, Panel, Private, Progress, Public, Shown, Update
from cogs.ui.components import to_modal
from cogs.ui.refusals import reason_for
from cogs.ui.screen import Form, Link, Row, Screen
from cogs.ui.wording import Words
from rules.game import Seat

log = logging.getLogger(__name__)

HAND_OVER_SECONDS = 2.5
"""How long an answer waits for the DM that it is to link to."""


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of delivery that every reply shares."""

    scheduler: Scheduler
    composer: Composer
    edits: Edits
    attachments: Attachments
    requests: Requests
    threads: Threads
    tasks: Tasks


class Reply:
    def __init__(self, parts: Parts, interaction: discord.Interaction, words: Words) -> None:
        self._parts = parts
        self._scheduler = parts.scheduler
        self._interaction = interaction
        self._words = words
        self._response = InteractionResponse(interaction, parts.requests)
        self._holds = ExitStack()
        self._game_id = 0
        self._seat: Seat | None = None

    @property
    def has_expired(self) -> bool:
        return self._response.has_expired

    def hold(self, game_id: int, seat: Seat | None) -> None:
        """Make this the member's game and seat, whose updates wait since the answer carries them for free."""
        if seat is not None and (game_id, seat) != (self._game_id, self._seat):
            press = None if self._interaction.guild_id is None else self._response.address()
            self._holds.enter_context(self._scheduler.holding(game_id, seat, press))
        self._game_id, self._seat = game_id, seat

    def release(self) -> None:
        self._holds.close()

    async def acknowledge(self) -> None:
        await self._response.acknowledge()

    async def show_progress(self) -> None:
        """Show "thinking…" under a command, or a line in place of a private screen until an `Update`."""
        if self._response.can_replace:
            with suppress(*REQUEST_ERRORS):
                await self._response.replace(Payload(Screen([self._words("one-moment")])))
        else:
            await self.acknowledge()

    async def show(self, answer: Shown | tuple[Shown, ...]) -> None:
        """Show the answer. What led to it is stored by now, so a failure is never told as the move's."""
        try:
            for part in answer if isinstance(answer, tuple) else (answer,):
                await self._show(part)
        except Exception as error:
            if isinstance(error, REQUEST_ERRORS) and failure_of(error) is not Failure.REJECTED:
                log.warning("A reply did not reach Discord: %s", describe(error))
                return
            if not isinstance(error, RefusalError | DatabaseUnavailableError):
                log.exception("An answer could not be shown")
            await self._say_not_shown()

    async def finish(self) -> None:
        """Acknowledge a press that got no answer. A command must have a message, so that is tried on."""
        if self._response.owes_a_message:
            self._parts.tasks.start(self._settle())
        else:
            await self._response.acknowledge()

    async def _settle(self) -> None:
        for failures in count():
            if await self._say_not_shown() or not has_live_token(self._response.address()):
                return
            await asyncio.sleep(min(2**failures, LONGEST_RETRY_SECONDS))

    async def _say_not_shown(self) -> bool:
        """Gives False if another try may do better."""
        try:
            await self._response.send(Payload(Screen([self._words("answer-not-shown")])), ephemeral=True)
        except REQUEST_ERRORS as error:
            return failure_of(error) is not Failure.PASSING
        return True

    async def _show(self, answer: Shown) -> None:
        match answer:
            case Update(text) if self._response.can_replace:
                await self._give_up_pressed_panel()
                screen = await self._own(text)
                sent = await self._parts.attachments.carry(screen, self._response.replace)
                await self._complete(screen, sent, self._response.address(sent.message_id))
            case Private(text) | Update(text):
                screen = await self._own(text)
                await self._complete(screen, *await self._send(screen, ephemeral=True))
            case Public(screen_in):
                guild_id, language = self._interaction.guild_id or 0, self._words.language
                screen = screen_in(await self._parts.composer.words_of_guild(guild_id, language))
                await self._complete(screen, *await self._send(screen, ephemeral=False))
            case Progress(screens):
                screen = await self._own(await anext(screens))
                sent, address = await self._send(screen, ephemeral=True)
                await self._complete(screen, sent, address)
                self._parts.tasks.start(self._follow(screens, address))
            case Form():
                if not await self._response.send_modal(to_modal(answer)):
                    await self._show(Private(reason_for(RefusalError("busy"), self._words)))
            case Panel():
                if not await self._show_panel(answer) and answer.otherwise:
                    await self._show(answer.otherwise)
            case HandOver(text):
                await self._hand_over(text)
            case Board(game_id, seat):
                self._holds.enter_context(self._scheduler.holding(game_id, None))
                self.hold(game_id, seat)
                await self._show_board()
            case _:
                assert_never(answer)

    async def _own(self, screen: Screen | str) -> Screen:
        """A private screen, as this member wants it."""
        if isinstance(screen, str):
            return Screen([screen])
        return await self._parts.composer.as_preferred(screen, self._interaction.user.id)

    async def _send(self, screen: Screen, *, ephemeral: bool) -> tuple[Sent, Address]:
        send = partial(self._response.send, ephemeral=ephemeral)
        alert = alert_of(screen) if screen.pings and not ephemeral else None
        return await (send(alert) if alert else self._parts.attachments.carry(screen, send))

    async def _complete(self, screen: Screen, sent: Sent, address: Address) -> None:
        """Bring what the first answer left out, for a message that is not kept up to date."""
        if not sent.is_whole:
            await self._parts.attachments.carry(screen, partial(self._parts.requests.edit_by_token, address))

    async def _follow(self, screens: AsyncIterator[Screen], address: Address) -> None:
        edit = partial(self._parts.requests.edit_by_token, address)
        async for screen in screens:
            try:
                await self._parts.attachments.carry(await self._own(screen), edit)
            except REQUEST_ERRORS as error:
                log.warning("A reply's progress did not reach Discord: %s", describe(error))

    async def _show_panel(self, panel: Panel) -> bool:
        """Gives False if there is no such screen."""
        seat, page = self._seat, panel.page or {}
        if seat is None:
            return False
        messages = await self._scheduler.messages(self._game_id)
        pressed = self._interaction.message if self._response.can_replace and not panel.anew else None
        key = LiveMessageKey(seat, panel.screen, ephemeral=pressed is None or pressed.flags.ephemeral)
        composed = await self._parts.composer.compose(self._game_id, key.screen, seat, page, self._words)
        if (screen := composed.screen) is None:
            return False
        if pressed:
            await self._replace_panel(messages, key, pressed.id, screen, panel)
            return True
        sent, address = await self._send(with_note(screen, panel.note), ephemeral=True)
        messages.note_posted(key, address, screen, sent, panel.note).page = page
        self._scheduler.save_soon(messages)
        return True

    async def _replace_panel(
        self, messages: GameMessages, key: LiveMessageKey, message_id: int, screen: Screen, panel: Panel
    ) -> None:
        # Until Discord has taken the answer, the interaction's token may be worth nothing.
        live = messages.recipient(key.seat).live_messages.get(key)
        if live is None or live.address.message_id != message_id:
            untried = Address(self._interaction.channel_id, message_id)
            live = messages.move(key, self._response.address(message_id) if key.ephemeral else untried)
        # Nothing was awaited since the screen was made, so it is the newest.
        live.page, live.owed = panel.page or {}, False
        try:
            await self._parts.edits.edit(live, screen, self._response.replace, panel.note)
        except BaseException:
            live.owed = True
            raise
        if messages.has(live):
            messages.put(key, self._response.address(message_id))

    async def _hand_over(self, text: str) -> None:
        messages = await self._scheduler.messages(self._game_id)
        recipient = messages.recipient(self._seat)
        messages.unmark(self._seat, CLOSED_DMS)
        await self._scheduler.post_panel(messages, self._seat, HAND_OVER_SECONDS)
        if live := recipient.live_messages.get(LiveMessageKey(self._seat, PANEL, ephemeral=False)):
            url = f"https://discord.com/channels/@me/{live.address.channel_id}/{live.address.message_id}"
            await self._show(Private(Screen([text, Row((Link(self._words("go-to-panel"), url),))])))
        elif recipient.dms_are_closed:
            await self._show(Panel(note=self._words("dms-closed"), anew=True))
            messages.mark(self._seat, NOTED)
        else:
            await self._show(Panel(anew=True))

    async def _show_board(self) -> None:
        """Answer with the new game's board, or with its line if it is to have a thread.

        If this fails, the board is still in the outbox.
        """
        messages = await self._scheduler.messages(self._game_id)
        composer, threads, name = self._parts.composer, self._parts.threads, BOARD
        composed = await composer.compose(self._game_id, name, None, {})
        wants_thread = await threads.wants_its_own(messages, composed)
        if wants_thread and threads.is_allowed_in(composed.channel_id):
            name = LINE
            composed = await composer.compose(self._game_id, name, None, {})
        unsent = [
            outgoing for outgoing in messages.recipient(None).unsent.values() if outgoing.screen == name
        ]
        if screen := composed.screen:
            sent, address = await self._send(screen, ephemeral=False)
            for outgoing in unsent:
                messages.sent(outgoing)
            messages.note_posted(LiveMessageKey(None, name, ephemeral=False), address, screen, sent)
            self._scheduler.save_soon(messages)
            if wants_thread and name == BOARD:
                self._scheduler.start(Priority.OTHER, partial(threads.open_its_own, messages, composed))

    async def _give_up_pressed_panel(self) -> None:
        """Stop updating the pressed message, or its answer would be written over or deleted."""
        if self._seat is not None and (pressed := self._interaction.message):
            messages = await self._scheduler.messages(self._game_id)
            if live := messages.recipient(self._seat).live_message(pressed.id):
                messages.remove(live)
