"""Shows a handler's answer through the interaction that asked for it."""

import logging
from contextlib import ExitStack, suppress
from typing import assert_never

import discord

from bot.hosting import BOARD, PANEL, RefusalError
from bot.hosting.clock import now
from bot.store.outbox import Address, PlaceKey
from cogs.delivery.composer import with_note
from cogs.delivery.failures import INVALID_FORM, REQUEST_ERRORS, describe
from cogs.delivery.game_messages import CLOSED_DMS, GameMessages
from cogs.delivery.payload import Payload, pack
from cogs.delivery.responder import Responder
from cogs.delivery.scheduler import PASSING_ERRORS, Scheduler
from cogs.delivery.sender import note_shown
from cogs.ui.answers import Board, HandOver, Panel, Private, Public, Shown, Update
from cogs.ui.layout import to_modal
from cogs.ui.refusals import reason_for
from cogs.ui.screen import Form, Link, Row, Screen
from cogs.ui.wording import Words
from rules.game import Seat

log = logging.getLogger(__name__)


class Reply:
    def __init__(self, scheduler: Scheduler, interaction: discord.Interaction, words: Words) -> None:
        self._scheduler = scheduler
        self._interaction = interaction
        self._words = words
        self._responder = Responder(interaction, scheduler.outage_watch)
        self._holds = ExitStack()
        self._game_id = 0
        self._seat: Seat | None = None

    def hold(self, game_id: int, seat: Seat | None) -> None:
        """Make this the member's game and seat, whose updates wait since the answer carries them for free."""
        if seat is not None and (game_id, seat) != (self._game_id, self._seat):
            self._holds.enter_context(self._scheduler.holding(game_id, seat))
            if self._interaction.guild_id is not None:
                lane = self._scheduler.cache.messages(game_id).lane(seat)
                lane.last_interaction = self._responder.address()
        self._game_id, self._seat = game_id, seat

    def release(self) -> None:
        self._holds.close()

    async def acknowledge(self) -> None:
        await self._responder.acknowledge()

    async def show(self, answer: Shown | tuple[Shown, ...]) -> None:
        try:
            for part in answer if isinstance(answer, tuple) else (answer,):
                await self._show(part)
        except REQUEST_ERRORS as error:
            level = logging.ERROR if getattr(error, "code", 0) == INVALID_FORM else logging.WARNING
            log.log(level, "A reply did not reach Discord: %s", describe(error))

    async def _show(self, answer: Shown) -> None:
        match answer:
            case Update(screen) if self._responder.can_replace:
                await self._give_up_pressed_panel()
                await self._responder.replace(await self._pack(screen))
            case Private(screen) | Update(screen):
                await self._responder.send_privately(await self._pack(screen))
            case Public(screen_in):
                words = await self._scheduler.composer.words_of_guild(self._interaction.guild_id or 0)
                await self._responder.send_publicly(await self._pack(screen_in(words)))
            case Form():
                if not await self._responder.send_modal(to_modal(answer)):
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

    async def _pack(self, screen: Screen | str) -> Payload:
        return await pack(Screen([screen]) if isinstance(screen, str) else screen, self._scheduler.painter)

    async def _show_panel(self, panel: Panel) -> bool:
        """Gives False if there is no such screen."""
        scheduler, seat, page = self._scheduler, self._seat, panel.page or {}
        if seat is None:
            return False
        messages = await scheduler.messages(self._game_id)
        pressed = self._interaction.message if self._responder.can_replace and not panel.anew else None
        key = PlaceKey(seat, panel.screen, ephemeral=pressed is None or pressed.flags.ephemeral)
        screen = (await scheduler.composer.compose(self._game_id, key.screen, seat, page, self._words)).screen
        if screen is None:
            return False
        if pressed:
            await self._replace_panel(messages, key, pressed.id, screen, panel)
            return True
        payload = await self._pack(with_note(screen, panel.note))
        message, address = await self._responder.send_privately(payload)
        if message:
            place = messages.put(key, address)
            note_shown(place, screen, payload, message)
            # The game may have moved on while this was sent.
            place.page, place.owed = page, True
            scheduler.cache.save_now(messages)
        return True

    async def _replace_panel(
        self, messages: GameMessages, key: PlaceKey, message_id: int, screen: Screen, panel: Panel
    ) -> None:
        old = messages.lane(key.seat).places.get(key)
        # Until Discord has taken the answer, the interaction's token may be worth nothing.
        place = old if old and old.address.message_id == message_id else None
        place = place or messages.put(key, Address(self._interaction.channel_id, message_id))
        # Nothing was awaited since the screen was made, so it is the newest.
        place.page, place.owed = panel.page or {}, False
        try:
            await self._scheduler.sender.edit(place, screen, self._responder.replace, panel.note)
        except BaseException:
            place.owed = True
            raise
        messages.put(key, self._responder.address(message_id))
        if old and old is not place and not key.ephemeral:
            self._scheduler.tasks.start(self._scheduler.requests.delete(old.address))

    async def _hand_over(self, text: str) -> None:
        messages = await self._scheduler.messages(self._game_id)
        lane = messages.lane(self._seat)
        if closed := lane.places.get(PlaceKey(self._seat, CLOSED_DMS, ephemeral=False)):
            messages.remove(closed)
        if not lane.running:
            for letter in [letter for letter in lane.letters.values() if letter.screen == PANEL]:
                with suppress(*PASSING_ERRORS):
                    await self._scheduler.send(messages, letter)
        if place := lane.places.get(PlaceKey(self._seat, PANEL, ephemeral=False)):
            url = f"https://discord.com/channels/@me/{place.address.channel_id}/{place.address.message_id}"
            await self._show(Private(Screen([text, Row((Link(self._words("go-to-panel"), url),))])))
        else:
            await self._show(
                Panel(note=self._words("dms-closed") if lane.dms_are_closed else None, anew=True)
            )

    async def _show_board(self) -> None:
        """If this fails, the board's letter is still there to be posted."""
        messages = await self._scheduler.messages(self._game_id)
        letters = [letter for letter in messages.lane(None).letters.values() if letter.screen == BOARD]
        screen = (await self._scheduler.composer.compose(self._game_id, BOARD, None, {})).screen
        if screen is None:
            return
        payload = await self._pack(screen)
        message, address = await self._responder.send_publicly(payload)
        if message:
            for letter in letters:
                messages.sent(letter)
            place = messages.put(PlaceKey(None, BOARD, ephemeral=False), address)
            note_shown(place, screen, payload, message)
            place.posted_at, place.owed = now(), True
            self._scheduler.cache.save_now(messages)

    async def _give_up_pressed_panel(self) -> None:
        """Stop updating the pressed message, or its answer would be written over or deleted."""
        if self._seat is not None and (pressed := self._interaction.message):
            messages = await self._scheduler.messages(self._game_id)
            for place in list(messages.lane(self._seat).places.values()):
                if place.address.message_id == pressed.id:
                    messages.remove(place)
