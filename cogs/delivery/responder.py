"""The requests that answer one interaction, and the acknowledgement that is sent if they are slow."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

import aiohttp
import discord

from bot.hosting.clock import now
from bot.store.outbox import Address
from cogs.delivery.failures import ALREADY_ACKNOWLEDGED, REQUEST_ERRORS, describe
from cogs.delivery.outage_watch import OutageWatch
from cogs.delivery.payload import Payload
from cogs.delivery.requests import TOKEN_SECONDS

log = logging.getLogger(__name__)

_FirstAnswer: TypeAlias = Callable[[], Awaitable[discord.InteractionCallbackResponse | None]]


class Responder:
    """A command is only ever deferred privately: after a public defer, the first follow-up is public too."""

    def __init__(self, interaction: discord.Interaction, outage_watch: OutageWatch) -> None:
        self._interaction = interaction
        self._outage_watch = outage_watch
        self._token_until = now() + TOKEN_SECONDS
        self._turn = asyncio.Lock()
        self.is_acknowledged = False
        self._is_thinking = False
        self._owns_pressed_message = interaction.message is not None
        """Whether the interaction's "original" message is still the one that was pressed."""

    @property
    def can_replace(self) -> bool:
        """Whether the pressed message is its presser's alone, and can still be edited through this press."""
        message = self._interaction.message
        is_private = message is not None and (message.flags.ephemeral or self._interaction.guild_id is None)
        return is_private and self._owns_pressed_message

    def address(self, message_id: int | None = None, *, original: bool = True) -> Address:
        interaction = self._interaction
        return Address(interaction.channel_id, message_id, interaction.token, self._token_until, original)

    async def acknowledge(self) -> None:
        async with self._turn:
            if self.is_acknowledged:
                return
            thinking = self._interaction.message is None
            try:
                await self._begin(lambda: self._interaction.response.defer(ephemeral=True, thinking=thinking))
            except REQUEST_ERRORS as error:
                log.warning("A press could not be acknowledged: %s", describe(error))
            else:
                self._is_thinking = thinking

    async def replace(self, payload: Payload) -> discord.Message | None:
        async with self._turn:
            if not self.is_acknowledged:
                response = self._interaction.response
                if answer := await self._begin(lambda: response.edit_message(**payload.as_edit())):
                    return _message_in(answer)
            return await self._outage_watch.take(
                self._interaction.edit_original_response(**payload.as_edit())
            )

    async def send_privately(self, payload: Payload) -> tuple[discord.Message | None, Address]:
        async with self._turn:
            message = None if self.is_acknowledged else await self._begin_with(payload, ephemeral=True)
            if self._is_thinking:
                message = await self._outage_watch.take(
                    self._interaction.edit_original_response(**payload.as_edit())
                )
                self._is_thinking = False
            return (message, self.address(message.id)) if message else await self._follow_up(payload, True)

    async def send_publicly(self, payload: Payload) -> tuple[discord.Message | None, Address]:
        async with self._turn:
            if not self.is_acknowledged and (message := await self._begin_with(payload, ephemeral=False)):
                return message, self.address(message.id)
            if self._is_thinking:
                # The private "thinking" message has to be settled first, or it would become the follow-up.
                await self._outage_watch.take(self._interaction.edit_original_response(content="✅"))
                self._is_thinking = False
                with suppress(*REQUEST_ERRORS):
                    await self._interaction.delete_original_response()
            return await self._follow_up(payload, False)

    async def send_modal(self, modal: discord.ui.Modal) -> bool:
        """Gives False if it is too late: a pop-up has to be the first answer."""
        async with self._turn:
            if self.is_acknowledged:
                return False
            await self._begin(lambda: self._interaction.response.send_modal(modal))
            return True

    async def _begin(self, request: _FirstAnswer) -> discord.InteractionCallbackResponse | None:
        """Gives None if Discord already had a first answer: an earlier try whose reply was lost."""
        try:
            try:
                answer = await self._outage_watch.take(request())
            except (aiohttp.ClientError, OSError):
                # discord.py tries again after a 5xx, but not after a dropped connection.
                answer = await self._outage_watch.take(request())
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
            answer = None
        self.is_acknowledged = True
        return answer

    async def _begin_with(self, payload: Payload, *, ephemeral: bool) -> discord.Message | None:
        """Gives None if the first answer turns out to be a deferral, so that the parcel is still to send."""
        interaction, pressed = self._interaction, self._interaction.message
        answer = await self._begin(
            lambda: interaction.response.send_message(ephemeral=ephemeral, **payload.as_new_message())
        )
        message = _message_in(answer) or await self._outage_watch.take(interaction.original_response())
        self._is_thinking = message.flags.loading
        self._owns_pressed_message = pressed is not None and message.id == pressed.id
        return None if self._is_thinking or self._owns_pressed_message else message

    async def _follow_up(self, payload: Payload, ephemeral: bool) -> tuple[discord.Message, Address]:
        followup = self._interaction.followup
        sent = await self._outage_watch.take(
            followup.send(ephemeral=ephemeral, wait=True, **payload.as_new_message())
        )
        return sent, self.address(sent.id, original=False)


def _message_in(response: discord.InteractionCallbackResponse | None) -> discord.Message | None:
    return response.resource if response and isinstance(response.resource, discord.Message) else None
