"""The requests that delivery makes. Those through an interaction are free of Discord's global limit."""

import asyncio
import logging

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.hosting.clock import now
from bot.store.outbox import Address
from cogs.delivery.failures import REQUEST_ERRORS, describe
from cogs.delivery.outage_watch import OutageWatch
from cogs.delivery.pace import Timetable
from cogs.delivery.payload import Payload

log = logging.getLogger(__name__)

# Fifteen minutes, less a margin for a slow request.
TOKEN_SECONDS = 14 * 60 + 30
# Discord allows 50 in a second. The margin is for requests that bunch up on their way.
REQUESTS, IN_SECONDS = 45, 1.1


def has_live_token(address: Address) -> bool:
    return address.token is not None and now() < address.token_until


class Requests:
    def __init__(self, client: discord.Client, outage_watch: OutageWatch) -> None:
        self._client = client
        self._outage_watch = outage_watch
        self._requests = Timetable(REQUESTS, IN_SECONDS)

    async def open_dm(self, member_id: int) -> int:
        await self._wait_for_turn()
        return (await self._client.create_dm(discord.Object(member_id))).id

    async def send(self, channel_id: int, payload: Payload, nonce: str) -> discord.Message:
        """Discord drops a repeat with the same nonce, so a crash before the receipt doubles nothing."""
        await self._wait_for_turn()
        channel = self._client.get_partial_messageable(channel_id)
        return await self._outage_watch.take(channel.send(nonce=nonce, **payload.as_new_message()))

    async def send_privately(self, token: str, payload: Payload) -> discord.Message:
        message: discord.Message = await self._outage_watch.take(
            self._webhook(token).send(ephemeral=True, wait=True, **payload.as_new_message())
        )
        return message

    async def edit(self, address: Address, payload: Payload) -> discord.Message:
        assert address.channel_id and address.message_id
        if address.token and has_live_token(address):
            if address.original:
                return await self._outage_watch.take(
                    self._edit_original(address.token, address.channel_id, payload)
                )
            webhook = self._webhook(address.token)
            return await self._outage_watch.take(
                webhook.edit_message(address.message_id, **payload.as_edit())
            )
        await self._wait_for_turn()
        channel = self._client.get_partial_messageable(address.channel_id)
        return await self._outage_watch.take(
            channel.get_partial_message(address.message_id).edit(**payload.as_edit())
        )

    async def delete(self, address: Address) -> None:
        """If it stays, no harm is done: its buttons still work."""
        if address.channel_id and address.message_id:
            await self._wait_for_turn()
            channel = self._client.get_partial_messageable(address.channel_id)
            try:
                await channel.get_partial_message(address.message_id).delete()
            except REQUEST_ERRORS as error:
                log.debug("An old message stays: %s", describe(error))

    async def _edit_original(self, token: str, channel_id: int, payload: Payload) -> discord.Message:
        """discord.py offers this only on a live Interaction, and a token outlives a restart."""
        webhook = self._webhook(token)
        with handle_message_parameters(**payload.as_edit()) as request:
            data = await async_context.get().edit_original_interaction_response(
                webhook.id,
                token,
                session=webhook.session,
                payload=request.payload,
                multipart=request.multipart,
                files=request.files,
            )
        channel = self._client.get_partial_messageable(channel_id)
        return discord.Message(state=self._client._connection, channel=channel, data=data)

    def _webhook(self, token: str) -> discord.Webhook:
        assert self._client.application_id
        webhook = discord.Webhook.partial(self._client.application_id, token, client=self._client)
        webhook.type = discord.WebhookType.application
        return webhook

    async def _wait_for_turn(self) -> None:
        if seconds := self._requests.reserve():
            await asyncio.sleep(seconds)
