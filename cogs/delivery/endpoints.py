"""Discord's endpoints for messages, with JSON in and out, through parts of discord.py that are not public.

discord.py still sends, retries and paces each request. Only its views and `Message` objects are left out:
building those for every edit took a fifth of a move's time.
"""

import io
from collections.abc import Awaitable, Mapping
from typing import Any, Final, NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context
from pydantic_core import to_json

from bot.app import ResponseListener
from rules.game import Json

_BYTES = "application/octet-stream"
_THREAD_MINUTES: Final = 1440
"""Of silence, after which a thread archives itself. A new post revives it."""
_NO_CHANGE_YET: Json = {"type": discord.InteractionResponseType.deferred_message_update.value}
_THINKING: Json = {
    "type": discord.InteractionResponseType.deferred_channel_message.value,
    "data": {"flags": discord.MessageFlags.ephemeral.flag},
}


class Body(NamedTuple):
    fields: Json
    uploads: Mapping[str, bytes]
    """By filename, in the order of their numbers in the `attachments` field."""


class Endpoints:
    def __init__(self, client: discord.Client, on_response: ResponseListener) -> None:
        self._client = client
        self._on_response = on_response
        # For requests with an interaction's token, which are nearly all. `Requests` gives each a deadline,
        # so this saves the timers and the tracing of discord.py's own session.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            middlewares=[_send_in_one_piece, self._pass_on_response],
        )

    async def close(self) -> None:
        await self._session.close()

    def post(self, channel_id: int, body: Body) -> Awaitable[Any]:
        return self._client.http.send_message(channel_id, params=_encoded(body))

    def edit(self, channel_id: int, message_id: int, body: Body) -> Awaitable[Any]:
        return self._client.http.edit_message(channel_id, message_id, params=_encoded(body))

    def delete(self, channel_id: int, message_id: int) -> Awaitable[None]:
        return self._client.http.delete_message(channel_id, message_id)

    def start_thread(self, channel_id: int, message_id: int, name: str) -> Awaitable[Any]:
        return self._client.http.start_thread_with_message(
            channel_id, message_id, name=name, auto_archive_duration=_THREAD_MINUTES
        )

    def archive_thread(self, thread_id: int) -> Awaitable[Any]:
        return self._client.http.edit_channel(thread_id, archived=True)

    def member(self, guild_id: int, member_id: int) -> Awaitable[Any]:
        return self._client.http.get_member(guild_id, member_id)

    async def answer(
        self, interaction: discord.Interaction, how: discord.InteractionResponseType, body: Body
    ) -> Json | None:
        """An interaction's first answer. Gives the message that it made or changed, if Discord tells."""
        reply = await self._call_back(
            interaction, Body({"type": how.value, "data": body.fields}, body.uploads)
        )
        message: Json | None = (reply.get("resource") or {}).get("message")
        return message

    def defer(self, interaction: discord.Interaction, *, thinking: bool) -> Awaitable[Any]:
        """A first answer that only buys time, with or without a private "thinking…"."""
        return self._call_back(interaction, Body(_THINKING if thinking else _NO_CHANGE_YET, {}))

    def original(self, token: str) -> Awaitable[Any]:
        return async_context.get().get_original_interaction_response(**self._original(token))

    def edit_original(self, token: str, body: Body) -> Awaitable[Any]:
        return async_context.get().edit_original_interaction_response(
            **self._original(token), **_encoded(body)._asdict()
        )

    def follow_up(self, token: str, body: Body) -> Awaitable[Any]:
        return async_context.get().execute_webhook(
            **self._webhook(token), wait=True, with_components=True, **_encoded(body)._asdict()
        )

    def edit_follow_up(self, token: str, message_id: int, body: Body) -> Awaitable[Any]:
        return async_context.get().edit_webhook_message(
            **self._webhook(token), message_id=message_id, with_components=True, **_encoded(body)._asdict()
        )

    def _call_back(self, interaction: discord.Interaction, body: Body) -> Awaitable[Any]:
        return async_context.get().create_interaction_response(
            interaction.id, interaction.token, session=self._session, params=_encoded(body)
        )

    def _original(self, token: str) -> dict[str, Any]:
        return {"application_id": self._client.application_id, "token": token, "session": self._session}

    def _webhook(self, token: str) -> dict[str, Any]:
        return {"webhook_id": self._client.application_id, "token": token, "session": self._session}

    async def _pass_on_response(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        response = await send(request)
        try:
            await self._on_response(response)
        except BaseException:
            response.close()
            raise
        return response


async def _send_in_one_piece(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """aiohttp would write a form with one picture in nine pieces, each a packet of its own."""
    if isinstance(form := request.body, aiohttp.MultipartWriter):
        await request.update_body(await form.as_bytes())
    return await send(request)


def _encoded(body: Body) -> MultipartParameters:
    if not body.uploads:
        return MultipartParameters(body.fields, None, None)
    files = [discord.File(io.BytesIO(content), name) for name, content in body.uploads.items()]
    form: list[dict[str, Any]] = [{"name": "payload_json", "value": to_json(body.fields).decode()}]
    form += [
        {"name": f"files[{n}]", "value": content, "filename": name, "content_type": _BYTES}
        for n, (name, content) in enumerate(body.uploads.items())
    ]
    return MultipartParameters(None, form, files)
