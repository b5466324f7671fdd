"""One command or press, and the ways to answer it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any

import discord

from bot.app import Dugout
from bot.hosting import Game, RefusalError, Step, Venue
from bot.hosting.clock import now
from bot.store.members import Member
from bot.store.outbox import Address, PlaceKey
from cogs.delivery.composer import with_note
from cogs.delivery.game_messages import CLOSED_DMS, GameMessages
from cogs.delivery.payload import pack
from cogs.delivery.responder import Responder
from cogs.delivery.scheduler import PASSING_ERRORS, Scheduler
from cogs.delivery.sender import note_shown
from cogs.ui.layout import to_modal
from cogs.ui.presenter import BOARD, PANEL
from cogs.ui.screen import Form, Link, Row, Screen
from cogs.ui.wording import language_of, words_in
from rules.game import Json, Seat


class Reply:
    def __init__(self, bot: Dugout, scheduler: Scheduler, interaction: discord.Interaction) -> None:
        self.bot = bot
        self.interaction = interaction
        self.responder = Responder(interaction, scheduler.outage_watch)
        self.words = words_in(language_of(interaction.locale))
        self.member = Member(interaction.user.id, interaction.user.display_name, self.words.language)
        self.seat: Seat | None = None
        """The presser's seat, if this is a game's control and they have one."""
        self.fallback_screen = PANEL
        """The screen that is shown under a refusal."""
        self._scheduler = scheduler
        self._holds = ExitStack()
        self._game_id: int | None = None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise RefusalError("only-in-a-server")
        return self.interaction.guild_id

    @property
    def venue(self) -> Venue:
        """This channel, as the place for a new game."""
        here = self.interaction
        return Venue(self.guild_id, here.channel_id, channel=here.channel, granted=here.app_permissions)

    @property
    def is_moderator(self) -> bool:
        """Whether they may manage this server or its messages. Never in a DM."""
        permissions = self.interaction.permissions
        return self.interaction.guild_id is not None and (
            permissions.manage_guild or permissions.manage_messages
        )

    @property
    def values(self) -> Sequence[str]:
        """What was chosen in a menu or typed in a form. Untrusted."""
        data: Any = self.interaction.data or {}
        fields = [row.get("component") or row["components"][0] for row in data.get("components", ())]
        return [str(value) for value in data.get("values") or (field.get("value", "") for field in fields)]

    @property
    def value(self) -> str:
        if len(values := self.values) != 1:
            raise RefusalError("unknown-control")
        return values[0]

    @asynccontextmanager
    async def step(self, game_id: int) -> AsyncIterator[Step[Any]]:
        """`Engine.step`, for a member. If it seats them, their panel is left for this reply to show."""
        async with self.bot.engine.step(game_id) as step:
            yield step
            self._attend_if_seated(step.game)

    def attend(self, game_id: int, seat: Seat) -> None:
        """Keep the seat's updates back until this reply ends."""
        self._game_id, self.seat = game_id, seat
        self._holds.enter_context(self._scheduler.holding(game_id, seat))
        if self.interaction.guild_id is not None:
            self._scheduler.cache.messages(game_id).lane(seat).last_interaction = self.responder.address()

    def release(self) -> None:
        self._holds.close()

    async def private(self, screen: Screen) -> None:
        """A new message that only the member sees, and that is not kept up to date."""
        await self.responder.send_privately(await pack(screen, self._scheduler.painter))

    async def say(self, text: str) -> None:
        await self.private(Screen([text]))

    async def update(self, screen: Screen) -> None:
        """Turn the pressed message into this one if it is private, else answer privately. Not for a panel."""
        if self.responder.can_replace:
            await self._give_up_pressed_panel()
            await self.responder.replace(await pack(screen, self._scheduler.painter))
        else:
            await self.private(screen)

    async def public(self, screen: Screen) -> None:
        await self.responder.send_publicly(await pack(screen, self._scheduler.painter))

    async def ask(self, form: Form) -> None:
        if not await self.responder.send_modal(to_modal(form)):
            raise RefusalError("busy")

    async def panel(
        self,
        game_id: int,
        seat: Seat,
        screen: str = PANEL,
        *,
        note: str | None = None,
        page: Json | None = None,
        anew: bool = False,
    ) -> bool:
        """Show a seat's living screen: in place of the pressed message if that is private, unless `anew`.

        The page comes back as the cue's data until their next press. Gives False if there is no such screen.
        """
        messages = await self._scheduler.messages(game_id)
        pressed = self.interaction.message if self.responder.can_replace and not anew else None
        key = PlaceKey(seat, screen, ephemeral=pressed is None or pressed.flags.ephemeral)
        made = (await self._scheduler.composer.compose(game_id, screen, seat, page or {}, self.words)).screen
        if made is None:
            return False
        if pressed:
            await self._replace_panel(messages, key, pressed.id, made, note, page or {})
            return True
        payload = await pack(with_note(made, note), self._scheduler.painter)
        message, address = await self.responder.send_privately(payload)
        if message:
            place = messages.put(key, address)
            note_shown(place, made, payload, message)
            # The game may have moved on while this was sent.
            place.page, place.owed = page or {}, True
            self._scheduler.cache.save_now(messages)
        self._scheduler.wake(messages, seat)
        return True

    async def hand_over(self, game_id: int, seat: Seat, text: str) -> None:
        """After `step.post(PANEL, seat)`: answer with a link to the DM, or failing that the panel."""
        messages = await self._scheduler.messages(game_id)
        lane = messages.lane(seat)
        if closed := lane.places.get(PlaceKey(seat, CLOSED_DMS, ephemeral=False)):
            messages.remove(closed)
        if not lane.running:
            for letter in [letter for letter in lane.letters.values() if letter.screen == PANEL]:
                with suppress(*PASSING_ERRORS):
                    await self._scheduler.send(messages, letter)
        place = lane.places.get(PlaceKey(seat, PANEL, ephemeral=False))
        if place is None:
            await self.panel(
                game_id, seat, note=self.words("dms-closed") if lane.dms_are_closed else None, anew=True
            )
            return
        url = f"https://discord.com/channels/@me/{place.address.channel_id}/{place.address.message_id}"
        await self.private(Screen([text, Row((Link(self.words("go-to-panel"), url),))]))

    async def board(self, game: Game[Any]) -> None:
        """Answer with the board of a game just started, with nothing awaited since. Or delivery posts it."""
        game_id = game.id
        self._holds.enter_context(self._scheduler.holding(game_id, None))
        self._attend_if_seated(game)
        messages = await self._scheduler.messages(game_id)
        letters = [letter for letter in messages.lane(None).letters.values() if letter.screen == BOARD]
        screen = (await self._scheduler.composer.compose(game_id, BOARD, None, {})).screen
        if screen is None:
            return
        payload = await pack(screen, self._scheduler.painter)
        message, address = await self.responder.send_publicly(payload)
        if message:
            for letter in letters:
                messages.sent(letter)
            place = messages.put(PlaceKey(None, BOARD, ephemeral=False), address)
            note_shown(place, screen, payload, message)
            place.posted_at, place.owed = now(), True
            self._scheduler.cache.save_now(messages)

    async def _give_up_pressed_panel(self) -> None:
        """Or delivery would write over the answer, or delete it."""
        if self._game_id is not None and (pressed := self.interaction.message):
            messages = await self._scheduler.messages(self._game_id)
            for place in list(messages.lane(self.seat).places.values()):
                if place.address.message_id == pressed.id:
                    messages.remove(place)

    def _attend_if_seated(self, game: Game[Any]) -> None:
        if (seat := game.seats.get(self.member.id)) is not None:
            self.attend(game.id, seat)

    async def _replace_panel(
        self,
        messages: GameMessages,
        key: PlaceKey,
        message_id: int,
        screen: Screen,
        note: str | None,
        page: Json,
    ) -> None:
        old = messages.lane(key.seat).places.get(key)
        # Until Discord has taken the answer, the interaction's token may be worth nothing.
        place = old if old and old.address.message_id == message_id else None
        place = place or messages.put(key, Address(self.interaction.channel_id, message_id))
        # Nothing was awaited since the screen was made, so it is the newest.
        place.page, place.owed = page, False
        try:
            await self._scheduler.sender.edit(place, screen, self.responder.replace, note)
        except BaseException:
            place.owed = True
            raise
        else:
            messages.put(key, self.responder.address(message_id))
        finally:
            self._scheduler.wake(messages, key.seat)
        if old and old is not place and not key.ephemeral:
            self._scheduler.tasks.start(self._scheduler.requests.delete(old.address))
