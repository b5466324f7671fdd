"""The Discord client, and the services that live as long as it does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from functools import partial
from types import SimpleNamespace
from typing import Any, TypeAlias

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.competitions.flow import CompetitionFlow
from bot.cups.flow import CupFlow
from bot.discord_internals import skip_unread_parts
from bot.draft.flow import DraftFlow
from bot.duel.flow import DuelFlow
from bot.feeds.client import Feeds
from bot.hosting import Flow, Starter
from bot.hosting.child_games import Relay
from bot.hosting.clock import GameClock, now
from bot.hosting.engine import Engine
from bot.hosting.gateway_watch import GatewayWatch
from bot.hosting.recount import recount_job
from bot.hosting.timekeeper import Timekeeper
from bot.hosting.worker_pool import WorkerPool
from bot.match_tracking import Matches
from bot.packs import pack_text
from bot.settings import Settings, load_settings
from bot.store import deadlines, games
from bot.store.database import Database
from bot.store.preferences import Preferences
from rules.games import pack_formats

log = logging.getLogger(__name__)

ResponseListener: TypeAlias = Callable[[aiohttp.ClientResponse], Awaitable[None]]

FLOWS: dict[str, Callable[["Dugout"], Flow[Any]]] = {
    "duel": lambda bot: DuelFlow(bot, bot.starter, bot.workers),
    "draft": lambda bot: DraftFlow(bot.starter, bot.matches),
    "competition": lambda bot: CompetitionFlow(bot.engine.database),
    "cup": lambda bot: CupFlow(bot.engine.database),
}
"""The register of flows: how each kind in `rules.games.KINDS` is run."""
EXTENSIONS = (
    "cogs.interactions.extension",
    "cogs.hand",
    "cogs.draft.cog",
    "cogs.duel.cog",
    "cogs.cups.cog",
    "cogs.standings.cog",
    "cogs.competitions.cog",
    "cogs.replay.cog",
    "cogs.guide",
    "cogs.upkeep",
    "cogs.settings",
)
TICKS_BETWEEN_TIDYING = 30
REOPENED_GAME_SECONDS = 600
REQUEST_SECONDS = 15
OUT_OF_STEP = timedelta(seconds=5)


class CommandTree(app_commands.CommandTree[Any]):
    """Gives every command to servers alone, and also to the bot's DMs unless it is `guild_only`.

    A command that states nothing takes the application's settings, which may offer it where the bot cannot
    post. The tree's own `allowed_contexts` would not do: discord.py adds its DMs to `guild_only` commands.
    """

    def add_command(self, command: Any, /, **options: Any) -> None:
        command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=not command.guild_only, private_channel=False
        )
        super().add_command(command, **options)


class Dugout(commands.Bot):
    engine: Engine
    timekeeper: Timekeeper
    starter: Starter
    relay: Relay
    feeds: Feeds
    matches: Matches
    is_demo = False
    """Whether it runs in the demo, where computers can fill a cup."""

    def __init__(self, settings: Settings) -> None:
        trace = _trace_with_deadline()
        trace.on_request_end.append(lambda _, __, end: self.hear_response(end.response))
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=CommandTree,
            # A server's messages are counted, never read: they tell when a board is buried or deleted.
            # Those in DMs are not asked for, since Discord would echo every edit of every panel.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=trace,
            member_cache_flags=discord.MemberCacheFlags.none(),
        )
        skip_unread_parts(self)
        self.settings = settings
        self.pack_texts = {kind: pack_text(settings, kind) for kind in pack_formats()}
        self.database = Database(settings.database)
        self.preferences = Preferences(self.database)
        self.workers: WorkerPool = WorkerPool()
        self.reader: WorkerPool = WorkerPool(patience=60)
        """Reads files and typed dates, in a process of its own, so that no computer player waits for it."""
        self.on_tick: list[Callable[[], None]] = []
        """Called each second. They must not wait: slow work goes to a task."""
        self.on_response: list[ResponseListener] = []
        """Awaited with each of Discord's responses before discord.py reads it. What they raise ends it."""
        self._services = AsyncExitStack()
        self._stopping = asyncio.Lock()
        self._tick_due: datetime | None = None

    async def setup_hook(self) -> None:
        try:
            await self._start_services()
            for extension in EXTENSIONS:
                await self.load_extension(extension)
        except BaseException:
            # An open database's threads would keep the process from exiting.
            await self._services.aclose()
            raise
        await self._register_commands()
        self.ticker.start()

    async def close(self) -> None:
        async with self._stopping:
            self.ticker.cancel()
            self.registrar.cancel()
            for name in reversed(list(self.cogs)):
                await self.remove_cog(name)
            await self._services.aclose()
        await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignore the message: there are no prefix commands to look for."""

    async def on_ready(self) -> None:
        log.info("Connected as %s; servers: %d", self.user, len(self.guilds))

    async def on_connect(self) -> None:
        self._gateway.connected()

    async def on_resumed(self) -> None:
        self._gateway.connected()

    async def on_disconnect(self) -> None:
        self._gateway.disconnected()

    @tasks.loop(seconds=1)
    async def ticker(self) -> None:
        moment = discord.utils.utcnow()
        if self._tick_due and abs(moment - self._tick_due) > OUT_OF_STEP:
            # The loop follows the system's clock: it would sleep an hour, or hurry through a day's ticks.
            self._tick_due = None
            self.ticker.restart()
            return
        self._tick_due = next_tick = self.ticker.next_iteration or moment
        jobs = [lambda: self.timekeeper.tick(next_tick.timestamp()), *self.on_tick]
        if self.ticker.current_loop % TICKS_BETWEEN_TIDYING == 0:
            jobs += [self.engine.unload_idle, self.workers.rest_if_idle, self.reader.rest_if_idle]
        for job in jobs:
            try:
                job()
            except Exception:
                log.exception("A timed job failed")

    @tasks.loop(minutes=1)
    async def registrar(self) -> None:
        """Runs only after a failure: a first start has no earlier list of commands to fall back on."""
        if self.registrar.current_loop:
            await self._register_commands()

    async def hear_response(self, response: aiohttp.ClientResponse) -> None:
        for listener in self.on_response:
            await listener(response)

    async def _start_services(self) -> None:
        await self.database.open()
        self._services.push_async_callback(self.database.close)
        stored_clock = await self.database.read(deadlines.load_clock)
        alive_at, lost = stored_clock or (now(), 0.0)
        await self.database.write(games.reopen_damaged, alive_at - lost + REOPENED_GAME_SECONDS)
        newest_game_id = await self.database.read(games.newest_game_id)
        self.engine = Engine(self.database, GameClock(alive_at, lost), newest_game_id)
        self.timekeeper = Timekeeper(self.engine)
        self._gateway = GatewayWatch(self, self.timekeeper)
        self.on_tick.append(self._gateway.tick)
        self.timekeeper.before_time_is_up.append(self._gateway.make_sure)
        self.starter = Starter(self, self.engine, self.preferences, self.pack_texts)
        self.relay = Relay(self.engine)
        self.on_tick += [self.relay.search.tick, recount_job(self.engine).tick]
        self.feeds = feeds_of(self.settings, self.user.id if self.user else 0)
        self.matches = Matches(self.engine, self.feeds, partial(self.dispatch, "trouble", "feed"))
        await self.matches.start()
        self.on_tick.append(self.matches.tick)
        self.engine.flows.update({kind: build(self) for kind, build in FLOWS.items()})
        self._services.push_async_callback(self.feeds.close)
        self._services.callback(self.workers.close)
        self._services.callback(self.reader.close)
        self._services.push_async_callback(self.engine.tasks.close)
        self._services.push_async_callback(self.timekeeper.close)

    async def _register_commands(self) -> None:
        try:
            await self.tree.sync()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning(
                "Discord did not take the list of commands, so it is sent again in a minute: %s", error
            )
            if not self.registrar.is_running():
                self.registrar.start()
        else:
            self.registrar.stop()


def _trace_with_deadline() -> aiohttp.TraceConfig:
    """Give up a request that gets no response. discord.py has no setting for it, and waits five minutes."""

    async def start(_: object, request: SimpleNamespace, __: object) -> None:
        request.deadline = AsyncExitStack()
        await request.deadline.enter_async_context(asyncio.timeout(REQUEST_SECONDS))

    async def end(_: object, request: SimpleNamespace, __: object) -> None:
        await request.deadline.aclose()

    async def fail(_: object, request: SimpleNamespace, failure: aiohttp.TraceRequestExceptionParams) -> None:
        await request.deadline.__aexit__(type(failure.exception), failure.exception, None)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(start)
    trace.on_request_end.append(end)
    trace.on_request_exception.append(fail)
    return trace


def feeds_of(settings: Settings, bot_id: int) -> Feeds:
    """The feeds as the admin has set them up. Unless told otherwise, they name the bot's own page."""
    contact = settings.contact_url or f"https://discord.com/users/{bot_id}"
    key = settings.football_data_key.get_secret_value() if settings.football_data_key else None
    return Feeds(
        settings.feed, key, settings.leagues, settings.espn_url, settings.football_data_url, contact=contact
    )


def create_bot(settings: Settings | None = None) -> Dugout:
    """The client, not yet started. It needs no token until it logs in."""
    return Dugout(settings or load_settings())
