"""A third game, which lives only here. A member calls a coin, and heads earns them a second toss."""

from dataclasses import dataclass

from discord import Interaction, app_commands
from discord.ext import commands

from bot.hosting import Flow
from cogs.interactions.router import router_of
from cogs.ui.answers import Private
from cogs.ui.controls import game_control
from cogs.ui.replays import Frames, Replayer
from cogs.ui.screen import Button, Row, Screen
from rules.games import Kind


def record(history):
    calls = [event["side"] for event in history.events]
    return {
        "game": "toss",
        "player": history.ids[0],
        "calls": calls,
        "heard": history.parts()["toss"]["heard"],
    }


KIND = Kind(record)


@dataclass
class Toss:
    heard: list
    stored: list | None = None


class TossFlow(Flow):
    def __init__(self, bot):
        self._starter = bot.starter

    def load(self, parts, pack_text):
        return Toss(list(parts["toss"]["heard"]), parts["toss"]["heard"])

    def take_changes(self, state):
        if state.heard == state.stored:
            return {}
        state.stored = list(state.heard)
        return {"toss": {"heard": state.stored}}

    def view(self, game, seat):
        return game.id, game.is_open

    async def start(self, venue, members, terms):
        async with self._starter.create("toss", Toss([]), venue) as step:
            step.sit(members[0])
            step.post("board")

    def hear(self, step, signal):
        step.state.heard.append(signal.type.value)


class TossScreens(Replayer):
    def screen(self, view, request):
        game_id, is_open = view
        calls = tuple(Button(side, game_control(game_id, side)) for side in ("Heads", "Tails"))
        return Screen(["Call it", Row(calls)] if is_open else ["Tossed"])

    def read(self, events, pack_text):
        return [event["side"] for event in events]

    def frames(self, replay, words):
        return Frames(len(replay.story), lambda number: [f"It was {replay.story[number]}"], {})

    def title(self, *_):
        return "A toss"


async def call(ctx, step, control):
    step.record([{"type": "call", "side": control.verb}])
    if control.verb == "Heads":
        step.start_child("again", "toss", [0], {})
    step.finish({})
    return Private("Called")


class Tosses(commands.Cog):
    def __init__(self, bot):
        self._bot = bot
        router_of(bot).add_game("toss", TossScreens(), call, TossScreens())

    @app_commands.command(name="toss", auto_locale_strings=False)
    async def toss(self, interaction: Interaction):
        async def start(ctx):
            await self._bot.starter.check(ctx.venue, ctx.member.id)
            await self._bot.engine.flows["toss"].start(ctx.venue, [ctx.member], {})
            return Private("Started")

        await router_of(self._bot).answer(interaction, start)


async def setup(bot):
    await bot.add_cog(Tosses(bot))
