"""Makes each request with a deadline. One without an interaction's token first waits in the queue."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from bot.app import Dugout
from bot.hosting.clock import now
from bot.store.outbox import Address
from cogs.delivery.endpoints import Endpoints
from cogs.delivery.failures import REQUEST_ERRORS, describe
from cogs.delivery.outage_watch import OutageWatch
from cogs.delivery.payload import Payload, Sent
from cogs.delivery.queue import Route, Ticket
from cogs.delivery.rate_limits import ClosedRoutes, SlowDownError, ThreadResponse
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
    def __init__(self, client: Dugout, outage_watch: OutageWatch, uplink: Uplink) -> None:
        self._client = client
        self._outage_watch = outage_watch
        self.endpoints = Endpoints(client, client.hear_response)
        self.uplink = uplink
        self._closed = ClosedRoutes()

    async def make(self, request: Awaitable[T], size: int = 0) -> T:
        """Await any request, which uploads so many bytes, until its deadline."""
        with self.uplink.carrying(size):
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await self._outage_watch.take(request)

    async def spend(
        self, ticket: Ticket, route: Route, request: Callable[[], Awaitable[T]], size: int = 0
    ) -> T:
        """Make a request that has no token, when the queue allows it."""
        async with ticket.spending(route):
            self._closed.check(route)
            try:
                return await self.make(request(), size)
            except SlowDownError as error:
                self._closed.note(route, error)
                raise

    async def open_dm(self, ticket: Ticket, member_id: int) -> int:
        member = discord.Object(member_id)
        return (await self.spend(ticket, ("open", member_id), lambda: self._client.create_dm(member))).id

    async def has_left(self, ticket: Ticket, guild_id: int, member_id: int) -> bool:
        """Whether Discord says that the member is no longer in the server."""
        try:
            await self.spend(
                ticket, ("member", guild_id), partial(self.endpoints.member, guild_id, member_id)
            )
        except REQUEST_ERRORS as error:
            return isinstance(error, discord.NotFound)
        return False

    async def open_thread(self, ticket: Ticket, address: Address, name: str) -> None:
        """Start a public thread under a message."""
        channel_id, message_id = address.channel_id or 0, address.message_id or 0

        async def request() -> None:
            try:
                await self.endpoints.start_thread(channel_id, message_id, name)
            except ThreadResponse as response:
                self._closed.close(("thread", channel_id), response.next_after)
                if response.refusal:
                    raise response.refusal from None

        await self.spend(ticket, ("thread", channel_id), request)

    def must_wait_for_thread(self, channel_id: int) -> bool:
        """Whether Discord's rate limit allows no new thread in this channel for now."""
        return self._closed.is_closed(("thread", channel_id))

    async def send(
        self, ticket: Ticket, channel_id: int, payload: Payload, nonce: str, *, silent: bool = False
    ) -> Sent:
        """Discord drops a repeat with the same nonce, so a crash before the receipt doubles nothing."""
        request = partial(self.endpoints.post, channel_id, payload.as_new_message(nonce=nonce, silent=silent))
        return payload.sent_as(await self.spend(ticket, route_to_send(channel_id), request, payload.size))

    async def follow_up(self, token: str, payload: Payload, *, ephemeral: bool = True) -> Sent:
        request = self.endpoints.follow_up(token, payload.as_new_message(ephemeral=ephemeral))
        return payload.sent_as(await self.make(request, payload.size))

    async def edit(self, ticket: Ticket, address: Address, payload: Payload) -> Sent:
        if (route := route_to_edit(address)) is None:
            return await self.edit_by_token(address, payload)
        assert address.channel_id and address.message_id
        request = partial(self.endpoints.edit, address.channel_id, address.message_id, payload.as_edit())
        return payload.sent_as(await self.spend(ticket, route, request, payload.size))

    async def edit_by_token(self, address: Address, payload: Payload) -> Sent:
        assert address.token
        if address.original:
            request = self.endpoints.edit_original(address.token, payload.as_edit())
        else:
            assert address.message_id
            request = self.endpoints.edit_follow_up(address.token, address.message_id, payload.as_edit())
        return payload.sent_as(await self.make(request, payload.size))

    async def delete(self, ticket: Ticket, address: Address) -> None:
        """Try once. If the message stays, no harm is done: its buttons still work."""
        if address.channel_id and address.message_id:
            request = partial(self.endpoints.delete, address.channel_id, address.message_id)
            try:
                await self.spend(ticket, ("delete", address.channel_id), request)
            except REQUEST_ERRORS as error:
                log.debug("An old message stays: %s", describe(error))
