"""/daily: today's duel, its result with the day's table, and the line to share."""

from dataclasses import dataclass, replace
from datetime import date

from discord import app_commands
from discord.ext import commands

from bot.app import Dugout
from bot.duel.daily import DailyDuels, end_of
from bot.duel.view import DuelView
from bot.hosting import RefusalError
from bot.store import daily
from bot.store.daily import DailyResult
from bot.store.database import Database
from bot.store.preferences import guild_preferences
from cogs.duel.review.button import review_button
from cogs.interactions.commands import command
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.interactions.showings import Showings
from cogs.standings.phrases import SHARE, share_button
from cogs.ui.answers import Answer, Forward, Public
from cogs.ui.controls import OPEN_PANEL, GameControl, control
from cogs.ui.replays import replay_button
from cogs.ui.screen import Button, Divider, Row, Screen, Style
from cogs.ui.text import name_of, score_text, timestamp
from cogs.ui.wording import Words

AREA = "daily"
_PLAY = "play"
_ROWS_SHOWN = 10
_LONGEST_NAME = 16


class Daily(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._duels = DailyDuels(bot.starter)
        self._showings = Showings()
        router_of(bot).areas[AREA] = self._press
        bot.on_tick.append(self._duels.workers.rest_if_idle)

    async def cog_unload(self) -> None:
        self._duels.workers.close()

    @app_commands.guild_only()
    async def _play(self, ctx: Context) -> Answer:
        if ctx.interaction.message is None:
            await ctx.show_progress()
        return Forward(GameControl(await self._duels.game_for(ctx.venue, ctx.member), OPEN_PANEL, 0, ""))

    play = command("daily")(_play)

    async def _press(self, ctx: Context, arguments: list[str]) -> Answer:
        if arguments == [_PLAY]:
            return await self._play(ctx)
        try:
            verb, day = arguments[0], date.fromisoformat(arguments[1])
        except (IndexError, ValueError):
            raise RefusalError("unknown-control") from None
        table = await _read_table(ctx.bot.database, ctx.guild_id, day, ctx.member.id)
        if verb != SHARE or (own := table.own) is None or not own.is_ranked:
            raise RefusalError("unknown-control")
        self._showings.note(ctx.interaction.channel_id, ctx.member.id, day)

        def shared(words: Words) -> Screen:
            button = Button(words("daily-play"), control(AREA, _PLAY), Style.MAIN)
            return Screen(
                [f"**{name_of(own.member, words)}** · {_share_line(table, own, words)}", Row((button,))]
            )

        return Public(shared)


@dataclass(frozen=True, slots=True)
class _DayTable:
    day: date
    results: list[DailyResult]
    own: DailyResult | None
    streak: int

    def rank(self, result: DailyResult) -> int:
        """Equal results share one."""
        return 1 + sum(other.merit > result.merit for other in self.results)


async def with_table(database: Database, game: DuelView, words: Words, result: Screen) -> Screen:
    """A duel's result, with the day's table in place of a rematch."""
    assert game.terms.daily is not None
    day, seat = game.terms.daily.day, game.terms.challenger
    table = await _read_table(database, game.guild_id, day, game.members[seat].id)
    zone = (await database.read(guild_preferences, game.guild_id)).zone
    shown = [one for place, one in enumerate(table.results) if place < _ROWS_SHOWN or one is table.own]
    lines = [
        words("daily-table", day=str(day), count=len(table.results)),
        *(_row(table, one, words) for one in shown),
    ]
    buttons = [review_button(game.game_id, words), replay_button(game.game_id, words)]
    if table.own and not table.own.is_ranked:
        lines.append(f"-# {words('daily-unranked')}")
    elif table.own:
        lines += [
            words("daily-streak", days=table.streak),
            f"`{_share_line(table, table.own, words)}`",
        ]
        buttons.append(share_button(control(AREA, SHARE, str(day)), words))
    lines.append(f"-# {words('daily-next', due=timestamp(end_of(day, zone)))}")
    told = [block for block in result.blocks if not isinstance(block, Row)]
    return replace(result, blocks=[*told, Divider(), *lines, Row(tuple(buttons))])


async def _read_table(database: Database, guild_id: int, day: date, member_id: int) -> _DayTable:
    results = await database.read(daily.results_of, guild_id, day)
    own = next((one for one in results if one.member.id == member_id), None)
    ranked = [one for one in results if one.is_ranked]
    return _DayTable(
        day, ranked, own, await database.read(daily.streak, guild_id, day, member_id) if own else 0
    )


def _row(table: _DayTable, result: DailyResult, words: Words) -> str:
    name = name_of(result.member, words, _LONGEST_NAME)
    name = f"**{name}**" if result is table.own else name
    score = "" if result.verdict == "unfinished" else f" {score_text(result.goals)}"
    # Unescaped, Discord would make a list of these lines and number them itself.
    return f"{table.rank(result)}\\. {name} · {words('daily-verdict', verdict=result.verdict)}{score}"


def _share_line(table: _DayTable, own: DailyResult, words: Words) -> str:
    """It has no score, team, card or round, so it tells nothing of the position."""
    return words(
        "daily-share",
        day=str(table.day),
        verdict=words("daily-verdict", verdict=own.verdict),
        days=table.streak,
    )
