"""Carries one letter or one update to Discord, and deals with closed DMs and lost messages."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.app import Dugout
from bot.hosting import BOARD
from bot.hosting.clock import now, steady
from bot.store.members import Member
from bot.store.outbox import Address, Letter, PlaceKey
from cogs.delivery.composer import Composed, Composer, with_note
from cogs.delivery.failures import Failure, describe, failure_of
from cogs.delivery.game_messages import CLOSED_DMS, TOLD, GameMessages, Place, fingerprint
from cogs.delivery.painter import Painter
from cogs.delivery.payload import Payload, pack
from cogs.delivery.requests import Requests, has_live_token
from cogs.ui.controls import OPEN_PANEL, game_control
from cogs.ui.screen import Button, Row, Screen, Style
from cogs.ui.text import mention_of
from cogs.ui.wording import Words
from rules.game import Json

log = logging.getLogger(__name__)

FORBIDDEN_PAUSE_SECONDS = 60
FRESH_SECONDS = 2


class Sender:
    """Its methods raise only what may pass, and leave the work undone for another try."""

    def __init__(self, bot: Dugout, composer: Composer, painter: Painter, requests: Requests) -> None:
        self._bot = bot
        self._composer = composer
        self._painter = painter
        self._requests = requests

    async def send(self, messages: GameMessages, letter: Letter) -> None:
        key = PlaceKey(letter.seat, letter.screen, ephemeral=False)
        composed = await self._composer.compose(messages.game_id, letter.screen, letter.seat, letter.data)
        nonce = f"{messages.game_id:x}-{letter.number:x}"
        if composed.screen is not None:
            await self._post(messages, key, composed, nonce, living=letter.living, data=letter.data)
        messages.sent(letter)

    async def update(self, messages: GameMessages, place: Place) -> None:
        place.owed = False
        try:
            await self._update(messages, place)
        except discord.HTTPException as error:
            if (failure := failure_of(error)) is Failure.PASSING:
                raise
            await self._recover(messages, place, failure, error)

    async def edit(
        self,
        place: Place,
        screen: Screen,
        request: Callable[[Payload], Awaitable[discord.Message | None]],
        note: str | None = None,
    ) -> None:
        """Edit a place's message by any route. Requests that cross may land in either order."""
        crossed = place.requests_under_way > 0
        place.requests_under_way += 1
        place.requests_made += 1
        ticket = place.requests_made
        attached, place.attached, place.shown = place.attached, {}, None
        try:
            payload = await pack(with_note(screen, note), self._painter, attached)
            message = await request(payload)
        finally:
            place.requests_under_way -= 1
        if crossed or ticket != place.requests_made:
            place.owed = True
        else:
            note_shown(place, screen, payload, message)

    async def _update(self, messages: GameMessages, place: Place) -> None:
        key = place.key
        if key.ephemeral and not has_live_token(place.address):
            messages.remove(place)
            return
        composed = await self._composer.compose(messages.game_id, key.screen, key.seat, place.page)
        if composed.screen is None or (key.seat is None and composed.channel_id is None):
            messages.remove(place)
            if not key.ephemeral and composed.screen is None:
                await self._requests.delete(place.address)
        elif place.must_repost:
            quiet = replace(composed, screen=replace(composed.screen, pings=()))
            await self._post(messages, key, quiet, f"again-{place.address.message_id:x}")
        elif place.note or fingerprint(composed.screen) != place.shown:
            if key.seat is not None and place.address.channel_id == composed.channel_id and not key.ephemeral:
                composed = await self._for_the_channel(messages, key, composed, {})
            if composed.screen:
                await self.edit(
                    place,
                    composed.screen,
                    lambda payload: self._requests.edit(place.address, payload),
                    place.note,
                )
                place.note = None

    async def _recover(
        self, messages: GameMessages, place: Place, failure: Failure, error: Exception
    ) -> None:
        if place.key.ephemeral and failure is not Failure.REJECTED:
            messages.remove(place)
        elif place.address.token and not place.key.ephemeral:
            messages.put(place.key, Address(place.address.channel_id, place.address.message_id)).owed = True
        elif failure is Failure.REPOST or (place.key.seat is not None and failure is not Failure.REJECTED):
            place.must_repost = place.owed = True
        elif failure is Failure.REJECTED and place.rejections == 0:
            # Perhaps it no longer has a file that we meant to keep. The next try sends them all.
            place.rejections, place.owed = 1, True
        else:
            composed = await self._composer.compose(messages.game_id, place.key.screen, place.key.seat, {})
            await self._refused_by_channel(messages, place.key, composed, error)

    async def _post(
        self,
        messages: GameMessages,
        key: PlaceKey,
        composed: Composed,
        nonce: str,
        *,
        living: bool = True,
        data: Json | None = None,
    ) -> None:
        if key.seat is not None:
            if await self._post_in_dm(messages, key, composed, nonce, living):
                return
            if composed.screen and composed.screen.secret:
                await self._post_privately(messages, key, composed, nonce)
                return
            composed = await self._for_the_channel(messages, key, composed, data or {})
        if composed.channel_id is None:
            return
        try:
            await self._post_in(composed.channel_id, messages, key, composed, nonce, living)
        except discord.HTTPException as error:
            if failure_of(error) is Failure.PASSING:
                raise
            await self._refused_by_channel(messages, key, composed, error)

    async def _post_in(
        self,
        channel_id: int,
        messages: GameMessages,
        key: PlaceKey,
        composed: Composed,
        nonce: str,
        living: bool,
    ) -> None:
        if composed.screen is None:
            return
        payload = await pack(composed.screen, self._painter)
        is_repeat = (channel_id, nonce) in messages.unconfirmed
        messages.unconfirmed.add((channel_id, nonce))
        message = await self._requests.send(channel_id, payload, nonce)
        messages.unconfirmed.discard((channel_id, nonce))
        if not living:
            return
        old = messages.lane(key.seat).places.get(key)
        place = messages.put(key, Address(channel_id, message.id))
        place.posted_at, place.floats = now(), composed.screen.floats
        # The game may have moved on meanwhile, and a repeated nonce gives back the message as it was.
        place.owed = True
        if not is_repeat and now() - message.created_at.timestamp() < FRESH_SECONDS:
            note_shown(place, composed.screen, payload, message)
        if old is not None and old is not place:
            place.edit_after = old.edit_after
            await self._requests.delete(old.address)

    async def _post_in_dm(
        self, messages: GameMessages, key: PlaceKey, composed: Composed, nonce: str, living: bool
    ) -> bool:
        lane, member = messages.lane(key.seat), composed.member
        if member is None or member.id < 0 or lane.dms_are_closed:
            return False
        if not (await self._bot.preferences.of_member(member.id)).direct_messages:
            return False
        try:
            channel_id = await self._requests.open_dm(member.id)
            await self._post_in(channel_id, messages, key, composed, nonce, living)
        except discord.HTTPException as error:
            if failure_of(error) is Failure.PASSING:
                raise
            if failure_of(error) is Failure.REJECTED:
                log.error("Discord rejected %s of game %d: %s", key.screen, messages.game_id, describe(error))
            messages.put(PlaceKey(key.seat, CLOSED_DMS, ephemeral=False), Address())
            return False
        return True

    async def _post_privately(
        self, messages: GameMessages, key: PlaceKey, composed: Composed, nonce: str
    ) -> None:
        """With no way into their DMs, a member's screen opens privately in the channel."""
        lane = messages.lane(key.seat)
        if old := lane.places.get(key):
            messages.remove(old)
        if lane.held or composed.screen is None or composed.member is None or not composed.is_open:
            return
        key, told = replace(key, ephemeral=True), PlaceKey(key.seat, TOLD, ephemeral=False)
        if (place := lane.places.get(key)) and has_live_token(place.address):
            place.note = composed.words("dms-closed") if lane.dms_are_closed else None
            place.owed = True
        elif (
            not await self._follow_up(messages, key, composed.screen, composed.words)
            and told not in lane.places
        ):
            await self._call_to_panel(messages, composed, composed.member, nonce)
            messages.put(told, Address())

    async def _follow_up(self, messages: GameMessages, key: PlaceKey, screen: Screen, words: Words) -> bool:
        lane = messages.lane(key.seat)
        last = lane.last_interaction
        if last is None or last.token is None or not has_live_token(last):
            return False
        payload = await pack(
            with_note(screen, words("dms-closed") if lane.dms_are_closed else None), self._painter
        )
        try:
            message = await self._requests.send_privately(last.token, payload)
        except discord.HTTPException as error:
            if failure_of(error) is Failure.PASSING:
                raise
            return False
        place = messages.put(key, replace(last, message_id=message.id, original=False))
        note_shown(place, screen, payload, message)
        place.owed = True
        return True

    async def _call_to_panel(
        self, messages: GameMessages, composed: Composed, member: Member, nonce: str
    ) -> None:
        words = await self._composer.words_of_guild(composed.guild_id)
        button = Button(words("open-panel"), game_control(messages.game_id, OPEN_PANEL), Style.MAIN)
        call = Screen(
            [words("dms-closed-call", member=mention_of(member, words)), Row((button,))], pings=(member.id,)
        )
        await self._post(
            messages, PlaceKey(None, TOLD, False), replace(composed, screen=call), nonce, living=False
        )

    async def _for_the_channel(
        self, messages: GameMessages, key: PlaceKey, composed: Composed, data: Json
    ) -> Composed:
        """A seat's screen that everyone will see: in the server's language, and never a secret one."""
        words = await self._composer.words_of_guild(composed.guild_id)
        public = await self._composer.compose(messages.game_id, key.screen, key.seat, data, words)
        return replace(public, screen=None) if public.screen and public.screen.secret else public

    async def _refused_by_channel(
        self, messages: GameMessages, key: PlaceKey, composed: Composed, error: Exception
    ) -> None:
        failure = failure_of(error)
        level = logging.ERROR if failure is Failure.REJECTED else logging.WARNING
        log.log(level, "Discord refused %s of game %d: %s", key.screen, messages.game_id, describe(error))
        place = messages.lane(key.seat).places.get(key)
        never_shown = key.screen == BOARD and place is None
        removed_from_server = self._bot.is_ready() and self._bot.get_guild(composed.guild_id) is None
        if failure is Failure.CHANNEL_GONE or never_shown or removed_from_server:
            await self._bot.engine.lose_channel(messages.game_id)
        elif place is not None:
            # A missing permission may come back, so the game goes on, and its next change tries again.
            place.edit_after = steady() + FORBIDDEN_PAUSE_SECONDS


def note_shown(place: Place, screen: Screen, payload: Payload, message: discord.Message | None) -> None:
    """The screen is the one without the parcel's note, so that the note stays until something changes."""
    place.shown = fingerprint(screen)
    place.attached = payload.attachment_ids(message) if message else {}
    place.floats, place.rejections = screen.floats, 0
