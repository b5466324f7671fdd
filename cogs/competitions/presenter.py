"""A competition's messages: each round, its summary, the ending, and a few notices. They read its rows."""

from collections.abc import Sequence

from bot.competitions import state as names
from bot.competitions.flow import CompetitionView
from bot.store.competitions import fixtures, headers, predictions, tables
from bot.store.competitions.counting import CHAMPION
from bot.store.competitions.headers import Header
from bot.store.database import Database
from bot.store.games import load_members
from cogs.competitions.controls import Verb, member_control, predict_button, table_button
from cogs.competitions.phrases import (
    COLOUR,
    ENDED_COLOUR,
    in_view,
    match_label,
    match_text,
    names_text,
    round_name,
    status_line,
    team_label,
    title_of,
)
from cogs.competitions.picture import table_picture
from cogs.competitions.tables import ROWS, climbers_line
from cogs.standings.phrases import GOLD
from cogs.ui.presenter import ScreenRequest, TournamentPresenter
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Menu, Option, Row, Screen, Style
from cogs.ui.text import mention_of, name_of, plain, score_text, timestamp
from cogs.ui.wording import Words
from rules.competitions.ending import FINAL
from rules.competitions.fixtures import DraftState, Fixture
from rules.competitions.points import CHAMPION_POINTS, leaders
from rules.game import Json

_DRAFT_BUTTONS = 3
_NAMED = 5


class CompetitionPresenter(TournamentPresenter):
    def __init__(self, database: Database) -> None:
        self._read = database.read

    async def screen(self, view: CompetitionView, request: ScreenRequest) -> Screen | None:
        header, words = await self._read(headers.load, view.id), request.words
        if header is None:
            return None
        match request.screen:
            case name if name.startswith(names.ROUND_PREFIX):
                return await self._round(header, name.removeprefix(names.ROUND_PREFIX), words)
            case name if name.startswith(names.SUMMARY_PREFIX):
                return await self._summary(header, view, name.removeprefix(names.SUMMARY_PREFIX), words)
            case names.ENDING:
                return await self._ending(header, words)
            case names.REMINDER:
                return await self._reminder(header, view, request.data["round"], words)
            case names.RULING:
                return await self._ruling(header, request.data, words)
            case names.FEED_TROUBLE:
                return _feed_trouble(header, view, words)
        return None

    def thread_of(self, slot: str) -> str:
        return names.ROUND_PREFIX + names.read_slot(slot)[0]

    async def _round(self, header: Header, name: str, words: Words) -> Screen | None:
        matches = await self._read(fixtures.of_round, header.id, name)
        if not matches:
            return None
        headline = f"{title_of(header)} · {round_name(name, words)}"
        shown, is_open = in_view(matches), header.is_running and any(one.is_coming for one in matches)
        buttons = [predict_button(header.id, words)] if is_open else []
        buttons.append(Button(words("competition-matches"), member_control(Verb.ROUND, header.id, name)))
        blocks: list[Block] = [
            f"## {headline}",
            *(status_line(one, words) for one in shown),
            f"-# {words('competition-more-matches', count=len(matches) - len(shown))}"
            if matches != shown
            else "",
            f"-# {words('competition-how')}" if is_open else "",
            Row((*buttons, table_button(header.id, words))),
            *_ways_to_drafts(header, matches, words),
        ]
        return Screen(
            blocks, ENDED_COLOUR if all(one.is_settled for one in matches) else COLOUR, headline=headline
        )

    async def _summary(self, header: Header, view: CompetitionView, name: str, words: Words) -> Screen | None:
        """A round's winners, and the table as it left it. The final's summary is the ending."""
        if name not in view.closed or (name == FINAL and not header.team):
            return None
        after = view.closed[: view.closed.index(name) + 1]
        standing = await self._read(tables.standing, header, name, ROWS, after=after)
        if not standing.round_rows:
            return None
        blocks: list[Block] = [f"## {title_of(header)} · {round_name(name, words)}"]
        blocks += [] if header.team else [_round_winners(standing, words)]
        buttons = [predict_button(header.id, words)] if header.is_running else []
        blocks += [
            table_picture(standing, words),
            climbers_line(standing, words),
            Row((*buttons, table_button(header.id, words))),
        ]
        return Screen(blocks, GOLD)

    async def _ending(self, header: Header, words: Words) -> Screen:
        standing = await self._read(tables.standing, header, header.latest_round, ROWS)
        if not leaders(standing.rows):
            return Screen([words("competition-ended-empty", name=title_of(header))], ENDED_COLOUR)
        champions, best = await self._read(tables.leading_members, header), standing.rows[0]
        blocks: list[Block] = [
            f"# 🏆 {names_text(champions, words, _NAMED)}",
            words(
                "competition-champions",
                name=title_of(header),
                count=len(champions),
                points=best.points,
                exact=best.exact,
                players=standing.size,
            ),
            table_picture(standing, words),
        ]
        if header.latest_round == FINAL and not header.team:
            blocks.append(f"{round_name(FINAL, words)}: {_round_winners(standing, words)}")
            final = (await self._read(fixtures.of_round, header.id, FINAL))[-1]
            if header.has_champion and final.winner:
                count = len(await self._read(tables.table, header.id, CHAMPION))
                team = plain(team_label(final.winner, words))
                blocks.append(
                    words("competition-champion-was", team=team, count=count, points=CHAMPION_POINTS)
                )
        return Screen([*blocks, Row((table_button(header.id, words),))], GOLD)

    async def _reminder(
        self, header: Header, view: CompetitionView, name: str, words: Words
    ) -> Screen | None:
        if view.member is None or view.member.id < 0:
            return None
        coming = [one for one in await self._read(fixtures.of_round, header.id, name) if one.is_coming]
        named = await self._read(predictions.of_member, view.member.id, [one.id for one in coming])
        if not (missing := [one for one in coming if one.id not in named]):
            return None
        text = words(
            "competition-reminder",
            name=title_of(header),
            count=len(missing),
            match=match_text(missing[0], words),
        )
        stop = Button(
            words("competition-wish-reminded-stop"), member_control(Verb.WISH, header.id, "reminded", 0)
        )
        blocks: list[Block] = [
            f"{mention_of(view.member, words)} {text}",
            words("competition-kicks-off", when=timestamp(missing[0].kickoff)),
            Row((predict_button(header.id, words), stop)),
        ]
        return Screen(blocks, COLOUR, (view.member.id,), secret=False, alert=text)

    async def _ruling(self, header: Header, data: Json, words: Words) -> Screen | None:
        fixture = await self._read(fixtures.by_key, header.guild_id, data["fixture"])
        member = (await self._read(load_members, data["game"])).get(data["seat"])
        if fixture is None or member is None:
            return None
        match = match_text(fixture, words, f"**{score_text(data['score'])}**" if data["score"] else "–")
        key = "competition-ruled" if data["score"] else "competition-voided"
        return Screen(
            [f"-# {title_of(header)}", words(key, name=name_of(member, words), match=match)], COLOUR
        )


def _round_winners(standing: tables.Standing, words: Words) -> str:
    if not (best := leaders(standing.round_rows)):
        return words("competition-round-pointless")
    winners = names_text(
        [standing.members[one.member_id] for one in best], words, _NAMED, standing.round_winners
    )
    return words("competition-round-won", names=winners, count=standing.round_winners, points=best[0].points)


def _ways_to_drafts(header: Header, matches: Sequence[Fixture], words: Words) -> list[Block]:
    """Where no thread can be made, these are the only way to the drafts."""
    running = [one for one in matches if one.night.state is DraftState.RUNNING][:MAX_OPTIONS]
    if len(running) > _DRAFT_BUTTONS:
        options = tuple(Option(match_label(one, words), str(one.id)) for one in running)
        return [Menu(member_control(Verb.DRAFT, header.id), words("competition-choose-draft"), options)]
    buttons = tuple(
        Button(
            words("competition-draft-on", match=match_label(one, words)),
            member_control(Verb.DRAFT, header.id, one.id),
            Style.MAIN,
        )
        for one in running
    )
    return [Row(buttons)] if buttons else []


def _feed_trouble(header: Header, view: CompetitionView, words: Words) -> Screen:
    text = words("competition-feed-trouble", name=title_of(header))
    button = Button(words("competition-enter-result"), member_control(Verb.OVERDUE, header.id), Style.MAIN)
    if view.manager.id < 0:
        return Screen([text, Row((button,))], COLOUR)
    return Screen(
        [f"{mention_of(view.manager, words)} {text}", Row((button,))], COLOUR, (view.manager.id,), alert=text
    )
