"""Routes every command and press to its handler, and hands the answer to delivery.

Presses are routed by id rather than through DynamicItem, which drops a press on a control that has just been
edited away, and hides its callbacks' errors.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError, Step
from cogs.delivery import Delivery, Reply
from cogs.interactions.context import Context
from cogs.interactions.load import HOPELESS_FROM_SECONDS, ClickLimit, Load
from cogs.ui.answers import Answer, Forward, Panel, Private
from cogs.ui.controls import GAME_AREA, GameControl, read_game_control
from cogs.ui.presenter import Presenter
from cogs.ui.refusals import REFUSALS, reason_for
from cogs.ui.replays import Replayer

log = logging.getLogger(__name__)

ACKNOWLEDGE_AFTER_SECONDS = 1.5
LAST_ANSWERS_SECONDS = 3

CommandHandler = Callable[[Context], Awaitable[Answer]]
AreaHandler = Callable[[Context, list[str]], Awaitable[Answer]]
GameHandler = Callable[[Context, Step[Any], GameControl], Awaitable[Answer]]
"""It runs inside the game's step, so it must not read or step that game through the engine."""


class Router(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self.areas: dict[str, AreaHandler] = {}
        """Who answers the controls whose ids begin with each name."""
        self.presenters: dict[str, Presenter] = {}
        self.replayers: dict[str, Replayer] = {}
        self._games: dict[str, GameHandler] = {}
        self._load = Load(bot.engine.clock)
        self._click_limit = ClickLimit()
        self._unanswered = 0
        self._is_stopping = False
        self.delivery = Delivery(bot, self.presenters, self._load.is_strained, self._load.is_overloaded)

    async def cog_load(self) -> None:
        self._bot.on_tick += [self._load.tick, self._report_unanswered]
        # A deadline queues behind the moves that were made before it, so that the line costs nobody a turn.
        self._bot.timekeeper.before_time_is_up.append(self._load.line.wait)

    async def cog_unload(self) -> None:
        """Answer the presses under way before the database closes. Those still in line are refused."""
        self._is_stopping = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.wait_for_answers(), LAST_ANSWERS_SECONDS)
        self._unanswered += sum(task.cancel() for task in self._load.under_way)
        self._report_unanswered()

    async def wait_for_answers(self) -> None:
        """Wait until the presses that are under way now have been answered."""
        if self._load.under_way:
            await asyncio.wait(self._load.under_way)

    def add_game(
        self, kind: str, presenter: Presenter, press: GameHandler, replayer: Replayer | None = None
    ) -> None:
        """Register how a kind of game is shown, pressed and replayed. A tournament has no replay."""
        self._games[kind], self.presenters[kind] = press, presenter
        if replayer:
            self.replayers[kind] = replayer

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.answer(interaction, self._read_id)

    async def answer(self, interaction: discord.Interaction, handle: CommandHandler) -> None:
        """Serve a command or a press within the limits. A refusal or a failure is told privately."""
        self._load.sample(interaction.created_at.timestamp())
        if self._load.is_too_late_to_answer():
            self._unanswered += 1
            return
        ctx, task = Context(self._bot, interaction), asyncio.current_task()
        assert task is not None
        self._load.under_way.add(task)
        task.add_done_callback(self._load.under_way.discard)
        queued = self._load.queued_seconds()
        hopeless_at = time.monotonic() + HOPELESS_FROM_SECONDS - queued
        async with self.delivery.reply_to(
            interaction, ctx.words, ACKNOWLEDGE_AFTER_SECONDS - queued
        ) as reply:
            ctx.show_progress = reply.show_progress
            try:
                if self._load.is_full():
                    raise RefusalError("busy")
                with self._click_limit.admitting(ctx.member.id):
                    await self._load.line.wait()
                    if self._is_stopping:
                        raise RefusalError("busy")
                    if time.monotonic() >= hopeless_at:
                        # Only Discord's reply tells whether so old a press was acknowledged in time.
                        await reply.acknowledge()
                    if reply.has_expired:
                        self._unanswered += 1
                    else:
                        await self._serve(ctx, handle, reply)
            except REFUSALS as refusal:
                await reply.show(Private(reason_for(refusal, ctx.words)))
            except Exception:
                log.exception("A command or a press failed")
                await reply.show(Private(reason_for(RefusalError("our-fault"), ctx.words)))

    async def _serve(self, ctx: Context, handle: CommandHandler, reply: Reply) -> None:
        """Run the handler, and each game's that it forwards to in one step of that game. Show the answer."""
        answer = await handle(ctx)
        while isinstance(answer, Forward):
            control, otherwise, ctx.seat = answer.control, answer.otherwise, None
            if (member_id := answer.look_up) is not None:
                ctx.has_left[member_id] = await self._has_left(control.game_id, member_id)
            try:
                async with self._bot.engine.step(control.game_id) as step:
                    await ctx.enter(step.game)
                    reply.hold(control.game_id, ctx.seat)
                    answer = await self._games[step.game.kind](ctx, step, control)
                    # The handler may have seated them.
                    reply.hold(control.game_id, step.game.seats.get(ctx.member.id))
            except REFUSALS as refusal:
                reason = reason_for(refusal, ctx.words)
                panel = Panel(ctx.fallback_screen, note=reason, otherwise=Private(reason))
                answer = (otherwise or Private(reason)) if ctx.seat is None else panel
            if isinstance(answer, Forward):
                reply.hold(answer.control.game_id, answer.seat)
                await self._bot.relay.settle(control.game_id)
        await reply.show(answer)

    async def _has_left(self, game_id: int, member_id: int) -> bool:
        async with self._bot.engine.read(game_id) as game:
            guild_id = game.guild_id
        return await self.delivery.has_left(guild_id, member_id)

    async def _read_id(self, ctx: Context) -> Answer:
        area, *arguments = str(ctx.interaction.custom_id).split(":")
        if area == GAME_AREA:
            return Forward(read_game_control(arguments))
        if area not in self.areas:
            raise RefusalError("unknown-control")
        return await self.areas[area](ctx, arguments)

    def _report_unanswered(self) -> None:
        if self._unanswered:
            log.warning("Presses left unanswered for lack of time: %d", self._unanswered)
            self._unanswered = 0


def router_of(bot: Dugout) -> Router:
    router = bot.get_cog(Router.__name__)
    assert isinstance(router, Router), "cogs.interactions.extension is loaded first"
    return router
