"""Puts delivery's parts together, and is the only class of them that the rest of the bot calls."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from secrets import token_hex

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting.tasks import Tasks
from bot.store import open_games, outbox
from bot.store.errors import DatabaseUnavailableError
from cogs.delivery.answers import Parts, Reply
from cogs.delivery.attachments import Attachments
from cogs.delivery.board_timing import BoardTiming
from cogs.delivery.channel_access import ChannelAccess
from cogs.delivery.composer import Composer
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.edits import Edits
from cogs.delivery.outage_watch import OutageWatch
from cogs.delivery.painter import Painter
from cogs.delivery.payload import Payload, alert_of
from cogs.delivery.posts import Posts
from cogs.delivery.queue import Priority, Queue, Ticket
from cogs.delivery.rate_limits import refuse_to_sleep, take_thread_response
from cogs.delivery.requests import Requests
from cogs.delivery.scheduler import Scheduler
from cogs.delivery.threads import Threads
from cogs.delivery.uplink import Uplink
from cogs.ui.presenter import Presenter
from cogs.ui.screen import Screen
from cogs.ui.wording import Words
from rules.game import Seat

LOOK_UP_SECONDS = 2


class Delivery(commands.Cog):
    def __init__(
        self,
        bot: Dugout,
        presenters: Mapping[str, Presenter],
        is_strained: Callable[[], bool],
        is_overloaded: Callable[[], bool],
    ) -> None:
        self._bot = bot
        self._tasks = tasks = Tasks()
        self._queue, uplink = Queue(is_strained, is_overloaded), Uplink()
        self._painter = Painter(is_strained, lambda: is_overloaded() or self._queue.is_backed_up())
        probes = bot.application_info, lambda: bot.fetch_user(bot.user.id if bot.user else 0)
        self._outage_watch = OutageWatch(bot.timekeeper, tasks, probes, lambda: self._scheduler.retry_now())
        composer, attachments = Composer(bot, presenters), Attachments(self._painter, uplink)
        self.common_screens = composer.common_screens
        """By name, the screens that any game can announce, and that its presenter need not know."""
        requests = Requests(bot, self._outage_watch, uplink)
        self._timing = BoardTiming()
        threads = Threads(bot, composer, requests, lambda game_id: self._scheduler.messages(game_id))
        posts = Posts(bot, composer, attachments, requests, threads)
        direct_messages = DirectMessages(bot, composer, attachments, requests, threads, posts)
        edits = Edits(attachments, requests, posts, direct_messages, self._timing)
        self._scheduler: Scheduler = Scheduler(bot, self._queue, composer, direct_messages, edits, tasks)
        self._access = ChannelAccess(bot, self._scheduler)
        self._parts = Parts(self._scheduler, composer, edits, attachments, requests, threads, tasks)

    async def cog_load(self) -> None:
        bot = self._bot
        await bot.add_cog(self._access)
        bot.engine.on_commit.append(self._scheduler.committed)
        bot.engine.on_set_aside.append(self._report_damage)
        bot.engine.on_forgotten.append(self._forget)
        bot.on_tick += [self._outage_watch.tick, self._scheduler.tick]
        bot.on_response += [self._parts.requests.uplink.hear, refuse_to_sleep, take_thread_response]
        bot.timekeeper.before_time_is_up.append(self._outage_watch.make_sure)
        bot.timekeeper.on_time_given_back.append(lambda due: self._tasks.start(self._show_new_times(due)))

    async def cog_unload(self) -> None:
        await self._tasks.close()
        self._painter.close()
        await self._parts.requests.endpoints.close()
        await self._scheduler.save()

    @asynccontextmanager
    async def reply_to(
        self, interaction: discord.Interaction, words: Words, acknowledge_after: float
    ) -> AsyncIterator[Reply]:
        """The reply to one interaction, which is acknowledged meanwhile if its answer is slow."""
        reply = Reply(self._parts, interaction, words)
        watchdog = asyncio.get_running_loop().call_later(
            acknowledge_after, lambda: self._tasks.start(reply.acknowledge())
        )
        try:
            yield reply
        finally:
            watchdog.cancel()
            reply.release()
        await reply.finish()

    def announce(self, channel_id: int, screen_in: Callable[[Words], Screen], nonce: str) -> None:
        """Try once to post a silent message that belongs to no game, in the server's language."""

        async def post(ticket: Ticket) -> None:
            guild = getattr(self._bot.get_channel(channel_id), "guild", None)
            words = await self._parts.composer.words_of_guild(guild.id if guild else 0)
            await self._parts.requests.send(ticket, channel_id, Payload(screen_in(words)), nonce, silent=True)

        self._scheduler.start(Priority.POST, post)

    async def try_screens(self, channel_id: int, screens: Sequence[Screen]) -> None:
        """Post the first screen, edit it into each of the others, and delete it. Any refusal is raised."""
        endpoints, pack, first = self._parts.requests.endpoints, self._parts.attachments.pack, screens[0]
        payload = (alert_of(first) if first.pings else None) or await pack(first)
        body = payload.as_new_message(nonce=token_hex(8), silent=not first.pings)
        sent = payload.sent_as(await endpoints.post(channel_id, body))
        try:
            for screen in screens[1:] if payload.is_whole else screens:
                payload = await pack(screen, sent.attached)
                sent = payload.sent_as(await endpoints.edit(channel_id, sent.message_id, payload.as_edit()))
        finally:
            await endpoints.delete(channel_id, sent.message_id)

    async def try_thread(
        self, channel_id: int, message_id: int, name: str, screens: Sequence[Screen]
    ) -> None:
        """Start a thread under a message, try the screens in it, and archive it."""
        async with self._queue.taking(Ticket(self._queue, Priority.POST)) as ticket:
            await self._parts.requests.open_thread(ticket, outbox.Address(channel_id, message_id), name)
        try:
            await self.try_screens(message_id, screens)
        finally:
            await self._parts.requests.endpoints.archive_thread(message_id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._catch_up()

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        self._scheduler.retry_now()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild and message.author != self._bot.user:
            self._timing.hear_chat(message.channel.id, message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._scheduler.hear_deletions({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._scheduler.hear_deletions(event.message_ids)

    async def lose_channels(self, guild_id: int) -> None:
        """Tell a server's open games that the bot was removed from it."""
        await self._access.lose_channels(guild_id)

    async def has_left(self, guild_id: int, member_id: int) -> bool:
        """Whether Discord says in time that the member has left the server. The bot is not told unasked."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_UP_SECONDS):
                async with self._queue.taking(Ticket(self._queue, Priority.MUST_ACT)) as ticket:
                    return await self._parts.requests.has_left(ticket, guild_id, member_id)
        return False

    async def close_panels_of(self, member_id: int) -> None:
        """Close the member's panels in open games. Once they are forgotten, nobody knows where those are."""
        for seating in await self._bot.database.read(open_games.all_seatings_of, member_id):
            await self._scheduler.messages(seating.game_id)
            self._scheduler.forget_seat(seating.game_id, seating.seat)

    async def _forget(self, seats: Iterable[tuple[int, Seat]]) -> None:
        for game_id, seat in seats:
            self._scheduler.forget_seat(game_id, seat)
        await self._scheduler.save()

    def _report_damage(self, game_id: int, channel_id: int | None) -> None:
        def notice(words: Words) -> Screen:
            return Screen([words("game-set-aside", game=str(game_id))])

        if channel_id is not None:
            self.announce(channel_id, notice, f"damaged-{game_id:x}")

    async def _show_new_times(self, due_by: float) -> None:
        with suppress(DatabaseUnavailableError):
            await self._bot.database.write(outbox.owe_games_due_by, due_by)
            self._catch_up()

    def _catch_up(self) -> None:
        self._scheduler.retry_now()
        self._tasks.start(self._scheduler.catch_up())
