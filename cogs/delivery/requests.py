"""The requests that delivery makes. Only those without an interaction's token spend the global budget."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.hosting.clock import now
from bot.store.outbox import Address
from cogs.delivery.failures import REQUEST_ERRORS, describe
from cogs.delivery.outage_watch import OutageWatch
from cogs.delivery.payload import Payload, Sent
from cogs.delivery.queue import Route, Turn
from cogs.delivery.rate_limits import ClosedRoutes, SlowDownError
from cogs.delivery.uplink import Uplink

log = logging.getLogger(__name__)

T = TypeVar("T")

# Fifteen minutes, less a margin for a slow request.
TOKEN_SECONDS = 14 * 60 + 30
DEADLINE_SECONDS = 10
"""For one request, with all of discord.py's retries and waits."""


def has_live_token(address: Address) -> bool:
    return address.token is not None and now() < address.token_until


def route_to_edit(address: Address) -> Route | None:
    """None if its token makes the edit free."""
    return None if has_live_token(address) else ("edit", address.channel_id or 0)


def route_to_send(channel_id: int) -> Route:
    return "send", channel_id


class Requests:
    def __init__(self, client: discord.Client, outage_watch: OutageWatch, uplink: Uplink) -> None:
        self._client = client
        self._outage_watch = outage_watch
        self.uplink = uplink
        self._closed = ClosedRoutes()

    async def make(self, request: Awaitable[T], size: int = 0) -> T:
        """Await any request, which uploads so many bytes, until its deadline."""
        with self.uplink.carrying(size):
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await self._outage_watch.take(request)

    async def spend(self, turn: Turn, route: Route, request: Callable[[], Awaitable[T]], size: int = 0) -> T:
        """Make a request that has no token, when the queue allows it."""
        async with turn.spending(route):
            self._closed.check(route)
            try:
                return await self.make(request(), size)
            except SlowDownError as error:
                self._closed.note(route, error)
                raise

    async def open_dm(self, turn: Turn, member_id: int) -> int:
        member = discord.Object(member_id)
        return (await self.spend(turn, ("open", member_id), lambda: self._client.create_dm(member))).id

    async def send(
        self, turn: Turn, channel_id: int, payload: Payload, nonce: str, *, silent: bool = False
    ) -> Sent:
        """Discord drops a repeat with the same nonce, so a crash before the receipt doubles nothing."""
        channel = self._client.get_partial_messageable(channel_id)

        def request() -> Awaitable[discord.Message]:
            return channel.send(nonce=nonce, silent=silent, **payload.as_new_message())

        return payload.sent_as(await self.spend(turn, route_to_send(channel_id), request, payload.size))

    async def send_privately(self, token: str, payload: Payload) -> Sent:
        request = self._webhook(token).send(ephemeral=True, wait=True, **payload.as_new_message())
        return payload.sent_as(await self.make(request, payload.size))

    async def edit(self, turn: Turn, address: Address, payload: Payload) -> Sent:
        if (route := route_to_edit(address)) is None:
            return await self.edit_by_token(address, payload)
        message = self._message(address)
        edited = await self.spend(turn, route, lambda: message.edit(**payload.as_edit()), payload.size)
        return payload.sent_as(edited)

    async def edit_by_token(self, address: Address, payload: Payload) -> Sent:
        assert address.token and address.message_id
        webhook = self._webhook(address.token)
        request = (
            self._edit_original(webhook, address, payload)
            if address.original
            else webhook.edit_message(address.message_id, **payload.as_edit())
        )
        return payload.sent_as(await self.make(request, payload.size))

    async def delete(self, turn: Turn, address: Address) -> None:
        """Try once. If the message stays, no harm is done: its buttons still work."""
        if address.channel_id and address.message_id:
            try:
                await self.spend(turn, ("delete", address.channel_id), self._message(address).delete)
            except REQUEST_ERRORS as error:
                log.debug("An old message stays: %s", describe(error))

    async def _edit_original(
        self, webhook: discord.Webhook, address: Address, payload: Payload
    ) -> discord.Message:
        """discord.py offers this only on a live Interaction, and a token outlives a restart."""
        assert webhook.token and address.channel_id
        with handle_message_parameters(**payload.as_edit()) as request:
            data = await async_context.get().edit_original_interaction_response(
                webhook.id,
                webhook.token,
                session=webhook.session,
                payload=request.payload,
                multipart=request.multipart,
                files=request.files,
            )
        channel = self._client.get_partial_messageable(address.channel_id)
        return discord.Message(state=self._client._connection, channel=channel, data=data)

    def _message(self, address: Address) -> discord.PartialMessage:
        assert address.channel_id and address.message_id
        return self._client.get_partial_messageable(address.channel_id).get_partial_message(
            address.message_id
        )

    def _webhook(self, token: str) -> discord.Webhook:
        assert self._client.application_id
        webhook = discord.Webhook.partial(self._client.application_id, token, client=self._client)
        webhook.type = discord.WebhookType.application
        return webhook
