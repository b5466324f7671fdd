"""The front desk: every command and press comes through here, and is answered in time whatever goes wrong.

Presses are routed by id rather than through DynamicItem, which drops a press on a control that has just been
edited away, and hides its callbacks' errors.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError
from bot.store import open_games
from bot.store.errors import DatabaseUnavailableError
from bot.store.members import Member
from cogs.delivery.failures import INVALID_FORM, REQUEST_ERRORS, describe
from cogs.delivery.scheduler import Scheduler
from cogs.interactions.gate import ClickLimit
from cogs.interactions.load import Load
from cogs.interactions.reply import Reply
from cogs.ui.command_names import CommandTranslator
from cogs.ui.controls import GAME_AREA, GameControl, read_game_control
from cogs.ui.presenter import Presenter
from cogs.ui.replays import Replayer
from cogs.ui.text import name_of
from cogs.ui.wording import Words
from rules.game import IllegalMoveError, MalformedMoveError

log = logging.getLogger(__name__)

ACKNOWLEDGE_AFTER_SECONDS = 1.5
LAST_ANSWERS_SECONDS = 3

REFUSALS = (RefusalError, IllegalMoveError, MalformedMoveError, DatabaseUnavailableError)

Area = Callable[[Reply, list[str]], Awaitable[None]]
PressHandler = Callable[[Reply, GameControl], Awaitable[None]]


class Router(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self.bot = bot
        self._load = Load(bot.engine.clock)
        self.scheduler = Scheduler(bot, self._load.is_strained)
        self.areas: dict[str, Area] = {
            GAME_AREA: lambda reply, arguments: self.press_in_game(reply, read_game_control(arguments))
        }
        """Who answers the controls whose ids begin with each name."""
        self._click_limit = ClickLimit()
        self._skipped = 0
        self._press_handlers: dict[str, PressHandler] = {}
        self.replayers: dict[str, Replayer] = {}

    async def cog_load(self) -> None:
        await self.bot.tree.set_translator(CommandTranslator())
        self.bot.engine.watchers.append(self.scheduler)
        self.bot.engine.on_set_aside.append(self.scheduler.set_aside)
        self.bot.on_tick += [self.scheduler.tick, self._click_limit.forget_rested, self._report_skipped]
        self.bot.on_tick.append(self._load.tick)
        self.bot.timekeeper.before_time_is_up.append(self.scheduler.outage_watch.make_sure)
        self.bot.timekeeper.on_time_given_back.append(self._catch_up)

    async def cog_unload(self) -> None:
        """Presses under way are answered before the database closes."""
        if self._load.under_way:
            _, late = await asyncio.wait(self._load.under_way, timeout=LAST_ANSWERS_SECONDS)
            for task in late:
                task.cancel()
        await self.scheduler.close()

    def add_game(
        self, kind: str, presenter: Presenter, press: PressHandler, replayer: Replayer | None = None
    ) -> None:
        """Register how a kind of game is shown, pressed and replayed. A tournament has no replay."""
        self._press_handlers[kind] = press
        self.scheduler.composer.presenters[kind] = presenter
        if replayer:
            self.replayers[kind] = replayer

    async def answer(
        self, interaction: discord.Interaction, handle: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """Run a command's or a control's handler. A refusal that it raises is shown privately."""
        self._load.sample(interaction.created_at.timestamp())
        if self._load.is_too_late_to_answer():
            self._skipped += 1
            return
        reply = Reply(self.bot, self.scheduler, interaction)
        watchdog = asyncio.get_running_loop().call_later(
            ACKNOWLEDGE_AFTER_SECONDS, lambda: self.scheduler.tasks.start(reply.responder.acknowledge())
        )
        task = asyncio.current_task()
        assert task is not None
        self._load.under_way.add(task)
        try:
            await self._handle(reply, handle)
        except REQUEST_ERRORS as error:
            log.warning("A reply did not reach Discord: %s", describe(error))
        finally:
            self._load.under_way.discard(task)
            watchdog.cancel()
            reply.release()
        await reply.responder.acknowledge()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.answer(interaction, self._press)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._catch_up()

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        self.scheduler.retry_now()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self.scheduler.chat.hear(message.channel.id, message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.scheduler.hear_deletions({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.scheduler.hear_deletions(event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.lose_channels(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.lose_channels(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.lose_channels(guild.id)

    def _report_skipped(self) -> None:
        if self._skipped:
            log.warning("The processor cannot keep up; presses left unanswered: %d", self._skipped)
            self._skipped = 0

    def _catch_up(self) -> None:
        self.scheduler.retry_now()
        self.scheduler.tasks.start(self.scheduler.catch_up())

    async def lose_channels(self, guild_id: int, channel_id: int | None = None) -> None:
        for game_id in await self.bot.database.read(open_games.games_in, guild_id, channel_id):
            # If it cannot be saved now, delivery finds out at the game's next message.
            with suppress(RefusalError, DatabaseUnavailableError):
                await self.bot.engine.lose_channel(game_id)

    async def _handle(self, reply: Reply, handle: Callable[[Reply], Awaitable[None]]) -> None:
        try:
            if self._load.is_overloaded():
                raise RefusalError("busy")
            with self._click_limit.admitting(reply.member.id):
                await handle(reply)
        except REFUSALS as refusal:
            await reply.say(reason_for(refusal, reply.words))
        except Exception as error:
            if isinstance(error, REQUEST_ERRORS) and getattr(error, "code", 0) != INVALID_FORM:
                raise
            log.exception("A command or a press failed")
            await reply.say(reason_for(RefusalError("our-fault"), reply.words))

    async def _press(self, reply: Reply) -> None:
        area, *arguments = str(reply.interaction.custom_id).split(":")
        if area not in self.areas:
            raise RefusalError("unknown-control")
        await self.areas[area](reply, arguments)

    async def press_in_game(self, reply: Reply, control: GameControl) -> None:
        guild_id = reply.interaction.guild_id
        async with self.bot.engine.read(control.game_id) as game:
            seat = game.seats.get(reply.member.id)
            if guild_id != game.guild_id and (guild_id is not None or seat is None):
                raise RefusalError("unknown-game")
            if seat is not None:
                # In a DM, Discord gives their account's name, not the one that they use in the server.
                name = reply.member.name if guild_id else game.members[seat].name
                reply.member = Member(reply.member.id, name, reply.member.language)
                reply.attend(game.id, seat)
                await self.bot.engine.greet(game, reply.member)
            press = self._press_handlers[game.kind]
        try:
            await press(reply, control)
        except REFUSALS as refusal:
            note = reason_for(refusal, reply.words)
            if seat is None or not await reply.panel(control.game_id, seat, reply.fallback_screen, note=note):
                await reply.say(note)


def reason_for(refusal: Exception, words: Words) -> str:
    match refusal:
        case RefusalError():
            arguments = {name: _worded(value, words) for name, value in refusal.arguments.items()}
            text = words(f"refusal-{refusal.reason}", **arguments)
        case IllegalMoveError():
            key = f"refusal-{refusal.reason}"
            text = words(key if words.has(key) else "refusal-illegal-move")
        case DatabaseUnavailableError():
            text = words("refusal-disk-full" if refusal.disk_full else "refusal-database-locked")
        case _:
            text = words("refusal-unknown-control")
    return f"⚠️ {text}"


def _worded(argument: str | int | Member | tuple[str, ...], words: Words) -> str | int:
    if isinstance(argument, tuple):
        return words.listed(words(one) if words.has(one) else one for one in argument)
    return name_of(argument, words) if isinstance(argument, Member) else argument


def router_of(bot: Dugout) -> Router:
    router = bot.get_cog(Router.__name__)
    assert isinstance(router, Router), "cogs.interactions.extension is loaded first"
    return router
