"""The requests that answer one interaction, and the acknowledgement that is sent if they are slow."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import aiohttp
import discord
from discord import InteractionResponseType

from bot.hosting.clock import now
from bot.store.outbox import Address
from cogs.delivery.endpoints import Body
from cogs.delivery.failures import ALREADY_ACKNOWLEDGED, REQUEST_ERRORS, Failure, describe, failure_of
from cogs.delivery.payload import Payload, Sent
from cogs.delivery.requests import TOKEN_SECONDS, Requests
from rules.game import Json

log = logging.getLogger(__name__)

T = TypeVar("T")

UPLOAD_UNTIL_SECONDS = 1.3
"""A first answer that is still uploading this long after the press is made again without pictures."""
LEAST_UPLOAD_SECONDS = 0.8


class InteractionResponse:
    """A command is only ever deferred privately: after a public defer, the first follow-up is public too."""

    def __init__(self, interaction: discord.Interaction, requests: Requests) -> None:
        self._interaction = interaction
        self._requests = requests
        self._endpoints = requests.endpoints
        self._began = time.perf_counter()
        self._token_until = now() + TOKEN_SECONDS
        self._lock = asyncio.Lock()
        self._awaits_first_answer = True
        """True until Discord has a first answer, or says that it is too late for one."""
        self.has_expired = False
        """Whether the first answer came too late, so that the member was told that the press failed."""
        self._is_thinking = False
        self._owns_pressed_message = interaction.message is not None
        """Whether the interaction's "original" message is still the one that was pressed."""

    @property
    def can_replace(self) -> bool:
        """Whether the pressed message is its presser's alone, and can still be edited through this press."""
        message = self._interaction.message
        is_private = message is not None and (message.flags.ephemeral or self._interaction.guild_id is None)
        return is_private and self._owns_pressed_message

    @property
    def owes_a_message(self) -> bool:
        """Whether this is a command that would be left on "thinking…"."""
        return self._is_thinking or (self._interaction.message is None and self._awaits_first_answer)

    def address(self, message_id: int | None = None, *, original: bool = True) -> Address:
        interaction = self._interaction
        return Address(interaction.channel_id, message_id, interaction.token, self._token_until, original)

    async def acknowledge(self) -> None:
        async with self._lock:
            if not self._awaits_first_answer:
                return
            thinking = self._interaction.message is None
            try:
                await self._begin(lambda: self._endpoints.defer(self._interaction, thinking=thinking))
            except REQUEST_ERRORS as error:
                log.warning("A press could not be acknowledged: %s", describe(error))
            else:
                self._is_thinking = thinking

    async def replace(self, payload: Payload) -> Sent:
        async with self._lock:
            if self._awaits_first_answer:
                how = InteractionResponseType.message_update
                message, first = await self._begin_with(payload, how, Payload.as_edit)
                if message:
                    return first.sent_as(message)
            return await self._requests.edit_by_token(self.address(), payload)

    async def send(self, payload: Payload, *, ephemeral: bool) -> tuple[Sent, Address]:
        async with self._lock:
            sent = await self._begin_message(payload, ephemeral) if self._awaits_first_answer else None
            if self._is_thinking and ephemeral:
                sent, self._is_thinking = await self._requests.edit_by_token(self.address(), payload), False
            elif self._is_thinking:
                # The private "thinking" message has to be settled first, or it would become the follow-up.
                await self._requests.make(self._interaction.edit_original_response(content="✅"))
                self._is_thinking = False
                with suppress(*REQUEST_ERRORS):
                    await self._requests.make(self._interaction.delete_original_response())
            if sent:
                return sent, self.address(sent.message_id)
            sent = await self._requests.follow_up(self._interaction.token, payload, ephemeral=ephemeral)
            return sent, self.address(sent.message_id, original=False)

    async def send_modal(self, modal: discord.ui.Modal) -> bool:
        """Gives False if it is too late: a pop-up has to be the first answer."""
        async with self._lock:
            if not self._awaits_first_answer:
                return False
            await self._begin(lambda: self._interaction.response.send_modal(modal))
            return True

    async def _begin_message(self, payload: Payload, ephemeral: bool) -> Sent | None:
        """Gives None if the first answer turns out to be a deferral, so that the payload is still to send."""
        how, pressed = InteractionResponseType.channel_message, self._interaction.message
        message, first = await self._begin_with(
            payload, how, partial(Payload.as_new_message, ephemeral=ephemeral)
        )
        message = message or await self._requests.make(self._endpoints.original(self._interaction.token))
        self._is_thinking = bool(message.get("flags", 0) & discord.MessageFlags.loading.flag)
        self._owns_pressed_message = pressed is not None and int(message["id"]) == pressed.id
        return None if self._is_thinking or self._owns_pressed_message else first.sent_as(message)

    async def _begin_with(
        self, payload: Payload, how: InteractionResponseType, body_of: Callable[[Payload], Body]
    ) -> tuple[Json | None, Payload]:
        """Make the first answer, and give what it carried. It must not wait for uploads, which can follow."""
        answer = partial(self._endpoints.answer, self._interaction, how)
        seconds_left = UPLOAD_UNTIL_SECONDS - (time.perf_counter() - self._began)
        if payload.size and self._requests.uplink.is_clear and seconds_left >= LEAST_UPLOAD_SECONDS:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds_left):
                    return await self._begin(lambda: answer(body_of(payload)), payload.size), payload
        first = payload.without_uploads() if payload.size else payload
        return await self._begin(lambda: answer(body_of(first))), first

    async def _begin(self, request: Callable[[], Awaitable[T]], size: int = 0) -> T | None:
        """Make the first answer. Gives None if Discord had one from a try whose reply was lost."""
        try:
            try:
                answer = await self._requests.make(request(), size)
            except TimeoutError:
                raise
            except (aiohttp.ClientError, OSError):
                # discord.py tries again after a 5xx, but not after a dropped connection.
                answer = await self._requests.make(request(), size)
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                self.has_expired = failure_of(error) is Failure.TOKEN
                # Once it is too late, acknowledging would only add to the load that made it so.
                self._awaits_first_answer = not self.has_expired
                raise
            answer = None
        self._awaits_first_answer = False
        return answer
