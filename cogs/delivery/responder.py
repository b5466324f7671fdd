"""The requests that answer one interaction, and the acknowledgement that is sent if they are slow."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.hosting.clock import now
from bot.store.outbox import Address
from cogs.delivery.failures import REQUEST_ERRORS, describe
from cogs.delivery.parcel import Parcel
from cogs.delivery.routes import TOKEN_SECONDS

log = logging.getLogger(__name__)


class Responder:
    """A command is only ever deferred privately: after a public defer, the first follow-up is public too."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._token_until = now() + TOKEN_SECONDS
        self._turn = asyncio.Lock()
        self._is_thinking = False
        self._owns_pressed_message = interaction.message is not None
        """Whether the interaction's "original" message is still the one that was pressed."""

    @property
    def is_acknowledged(self) -> bool:
        return self._interaction.response.is_done()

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
            try:
                await self._interaction.response.defer(
                    ephemeral=True, thinking=self._interaction.message is None
                )
            except REQUEST_ERRORS as error:
                log.warning("A press could not be acknowledged: %s", describe(error))
            else:
                self._is_thinking = self._interaction.message is None

    async def replace(self, parcel: Parcel) -> discord.Message | None:
        async with self._turn:
            if self.is_acknowledged:
                return await self._interaction.edit_original_response(**parcel.as_edit())
            return _message_in(await self._interaction.response.edit_message(**parcel.as_edit()))

    async def send_privately(self, parcel: Parcel) -> tuple[discord.Message | None, Address]:
        async with self._turn:
            message: discord.Message | None
            if self._is_thinking:
                message = await self._interaction.edit_original_response(**parcel.as_edit())
                self._is_thinking = False
            elif self.is_acknowledged:
                message = await self._interaction.followup.send(
                    ephemeral=True, wait=True, **parcel.as_new_message()
                )
                return message, self.address(message.id if message else None, original=False)
            else:
                response = await self._interaction.response.send_message(
                    ephemeral=True, **parcel.as_new_message()
                )
                message, self._owns_pressed_message = _message_in(response), False
            return message, self.address(message.id if message else None)

    async def send_publicly(self, parcel: Parcel) -> tuple[discord.Message | None, Address]:
        async with self._turn:
            if not self.is_acknowledged:
                message = _message_in(
                    await self._interaction.response.send_message(**parcel.as_new_message())
                )
                self._owns_pressed_message = False
                return message, self.address(message.id if message else None)
            if self._is_thinking:
                # The private "thinking" message has to be settled first, or it would become the follow-up.
                await self._interaction.edit_original_response(content="✅")
                self._is_thinking = False
                with suppress(*REQUEST_ERRORS):
                    await self._interaction.delete_original_response()
            sent = await self._interaction.followup.send(wait=True, **parcel.as_new_message())
            return sent, self.address(sent.id, original=False)

    async def send_modal(self, modal: discord.ui.Modal) -> bool:
        """Gives False if it is too late: a pop-up has to be the first answer."""
        async with self._turn:
            if self.is_acknowledged:
                return False
            await self._interaction.response.send_modal(modal)
            return True


def _message_in(response: discord.InteractionCallbackResponse | None) -> discord.Message | None:
    return response.resource if response and isinstance(response.resource, discord.Message) else None
