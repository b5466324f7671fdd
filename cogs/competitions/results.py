"""A moderator enters or corrects a result, voids a match, or hands it back to the feed (C10)."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from bot.competitions import manager_changes
from bot.competitions.schedule import change
from bot.feeds.names.spelling import fold
from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.store import matches
from bot.store.competitions import competitions, fixtures
from bot.store.competitions.competitions import Competition
from cogs.competitions.controls import SURE, Verb, back_button, control_id, lift_ruling_button
from cogs.competitions.phrases import COLOUR, match_label, match_text, sources_of, status_line, team_label
from cogs.draft.presses.inputs import score_form, typed_score
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Update
from cogs.ui.controls import read_number
from cogs.ui.credit import feed_credit
from cogs.ui.screen import MAX_OPTIONS, Block, Button, Screen, Style, rows
from cogs.ui.text import score_text
from cogs.ui.wording import Words
from rules.competitions.fixtures import Fixture, has_begun
from rules.competitions.points import Period
from rules.competitions.season import FINAL
from rules.durations import MINUTE
from rules.matches import MOST_GOALS, Ruling, Score

KEY_PREFIX = "match-"
"""With a match's id, the value of its suggestion."""

_LISTED = 20
_SHORTEST_MATCH_SECONDS = 105 * MINUTE
_NO_EXTRA_TIME = "none"
_TO_BE_TYPED = "ask"
_NO_WINNER = ""
_SIDES = {"0": 0, "1": 1}


class Answers(NamedTuple):
    """What a moderator has answered about a result, as text. None is still to be asked.

    Posted buttons carry these in their ids, so the order and the values must stay.
    """

    score: str | None = None
    after_90: str | None = None
    """A score, `_NO_EXTRA_TIME` or `_TO_BE_TYPED`."""
    winner: str | None = None
    """One of `_SIDES`, or `_NO_WINNER`."""
    sure: str | None = None
    """`SURE` stores it although the match is not over."""

    @classmethod
    def read(cls, given: Sequence[str]) -> "Answers":
        return cls(*given[: len(cls._fields)])

    def with_typed(self, score: str) -> "Answers":
        return Answers(score) if self.score is None else Answers(self.score, after_90=score)


async def by_command(ctx: Context, typed: str | None, score: str | None, *, void: bool = False) -> Answer:
    listed = await ctx.bot.database.read(competitions.of_guild, ctx.guild_id)
    if not listed:
        raise RefusalError("competition-none")
    if typed is None:
        return await list_overdue(ctx, listed)
    found = await matches_called(ctx, listed, typed)
    if len(found) != 1:
        raise RefusalError("competition-which-match")
    competition, fixture = found[0]
    if void:
        return await void_match(ctx, competition, fixture, [])
    if score is None and fixture.match.ruling:
        return _ask_about_ruling(ctx.words, competition, fixture)
    if score is None:
        return await enter_result(ctx, competition, fixture, Answers())
    home, away = typed_score(score)
    if home != away and _begins_with_the_visitors(typed, fixture, ctx.words):
        ways = (
            Button(
                match_label(fixture.match.teams, ctx.words, score_text(way)),
                _result_control(competition, fixture, Answers(_coded(way))),
            )
            for way in ((away, home), (home, away))
        )
        return Update(
            _screen(ctx.words, ctx.words("competition-which-way-round"), [fixture], rows(ways, width=1))
        )
    return await enter_result(ctx, competition, fixture, Answers(_coded((home, away))))


async def matches_called(
    ctx: Context, listed: Sequence[Competition], typed: str
) -> list[tuple[Competition, Fixture]]:
    """A menu's worth of matches with this key or these words of team names, nearest first.

    If any has begun, those that have not are left out.
    """
    wanted, by_id = set(fold(typed).split()) - {"v", "vs"}, {one.id: one for one in listed}

    @cache
    def is_meant(*teams: str | None) -> bool:
        names = " ".join(_spellings(team, ctx.words) for team in teams)
        return all(word in names for word in wanted)

    suggested = re.fullmatch(f"{KEY_PREFIX}([0-9]{{1,18}})", typed)
    keyed = int(suggested[1]) if suggested else await ctx.bot.database.read(matches.id_of, typed)
    found = await ctx.bot.database.read(fixtures.nearest, by_id, now(), keyed or is_meant, MAX_OPTIONS)
    return [(by_id[competition_id], fixture) for competition_id, fixture in found]


async def list_overdue(ctx: Context, listed: Sequence[Competition]) -> Answer:
    """Each match of these competitions that has kicked off, and has no result."""
    ctx.require_moderator()
    waiting: dict[int, tuple[Competition, Fixture]] = {}
    for competition in listed:
        for one in await ctx.bot.database.read(fixtures.unsettled, competition.id):
            if has_begun(one.match, now()):
                waiting.setdefault(one.id, (competition, one))
    shown = list(waiting.values())[:_LISTED]
    buttons = [
        Button(match_label(one.match.teams, ctx.words), _result_control(its, one, Answers()))
        for its, one in shown
    ]
    heading = ctx.words("competition-which-result" if buttons else "competition-none-overdue")
    return Update(_screen(ctx.words, heading, [one for _, one in shown], rows(buttons, width=2)))


async def enter_result(ctx: Context, competition: Competition, fixture: Fixture, answers: Answers) -> Answer:
    """Ask for the next answer that is missing and matters, or store the result."""
    ctx.require_moderator()
    words, match = ctx.words, fixture.match
    if not has_begun(match, now()):
        raise RefusalError("competition-not-played")
    if ctx.values:
        answers = answers.with_typed(_coded(typed_score(ctx.value)))
    if answers.score is None:
        return _form(words, competition, fixture, answers, match_label(match.teams, words))
    if answers.after_90 == _TO_BE_TYPED:
        return _form(words, competition, fixture, answers, words("competition-score-after-90"))
    score = _score(answers.score)

    def button(label: str, style: Style = Style.PLAIN, **answer: str) -> Button:
        return Button(label, _result_control(competition, fixture, answers._replace(**answer)), style)

    if answers.after_90 is None and await _extra_time_matters(ctx, fixture):
        ways = [
            button(words("competition-no-extra-time"), after_90=_NO_EXTRA_TIME),
            button(words("competition-was-extra-time"), after_90=_TO_BE_TYPED),
        ]
        return _ask(words, competition, fixture, "competition-ask-extra-time", ways, score)
    answers = answers._replace(after_90=answers.after_90 or _NO_EXTRA_TIME)
    after_90 = _score_after_90(answers, score)
    if answers.winner is None and await _needs_a_winner(ctx, competition, fixture, score):
        ways = [button(team_label(match.teams[side], words), winner=code) for code, side in _SIDES.items()]
        return _ask(words, competition, fixture, "competition-who-won", ways, score)
    answers = answers._replace(winner=answers.winner or _NO_WINNER)
    if answers.sure != SURE and _is_being_played(fixture):
        yes = button(words("competition-store-result"), Style.MAIN, sure=SURE)
        return _ask(words, competition, fixture, "competition-still-playing", [yes], score)
    winner = _SIDES.get(answers.winner or _NO_WINNER)
    return await _rule(ctx, competition, fixture, Ruling(score, winner, after_90))


async def void_match(ctx: Context, competition: Competition, fixture: Fixture, given: list[str]) -> Answer:
    ctx.require_moderator()
    if given == [SURE]:
        return await _rule(ctx, competition, fixture, Ruling(None))
    if fixture.match.ruling and fixture.match.is_void:
        return _ask_about_ruling(ctx.words, competition, fixture)
    yes = Button(
        ctx.words("competition-void"), control_id(Verb.VOID, competition.id, fixture.id, SURE), Style.DANGER
    )
    return _ask(ctx.words, competition, fixture, "competition-void-ask", [yes])


async def hand_back(ctx: Context, competition: Competition, fixture: Fixture) -> Answer:
    ctx.require_moderator()
    return await _rule(ctx, competition, fixture, None)


async def _rule(ctx: Context, competition: Competition, fixture: Fixture, ruling: Ruling | None) -> Answer:
    async with change(ctx.bot.engine, competition.id) as changed:
        manager_changes.rule(changed, ctx.member, changed.fixture_by_id(fixture.id), ruling)
    ruled = replace(fixture, match=replace(fixture.match, ruling=ruling))
    text = ctx.words("competition-stored", match=status_line(ruled, ctx.words))
    ways = _other_ways(competition, ruled, ctx.words)[-1:] if ruling else []
    return Update(_screen(ctx.words, text, [fixture], rows(ways)))


def _ask_about_ruling(words: Words, competition: Competition, fixture: Fixture) -> Answer:
    ways = _other_ways(competition, fixture, words)
    return _ask(words, competition, fixture, "competition-has-a-ruling", ways)


def _other_ways(competition: Competition, fixture: Fixture, words: Words) -> list[Button]:
    """For a match that has a ruling: another result, and lifting it."""
    lift = lift_ruling_button(competition.id, fixture, words)
    other = Button(words("competition-correct"), _result_control(competition, fixture, Answers()))
    return [other, lift] if has_begun(fixture.match, now()) else [lift]


def _ask(
    words: Words,
    competition: Competition,
    fixture: Fixture,
    key: str,
    ways: list[Button],
    score: Score | None = None,
) -> Answer:
    text = words(key, match=match_text(fixture.match.teams, words, score or fixture.match.result))
    back = back_button(Verb.MATCH, competition.id, words, fixture.id)
    return Update(_screen(words, text, [fixture], rows([*ways, back])))


def _screen(words: Words, text: str, shown: Iterable[Fixture], controls: Iterable[Block]) -> Screen:
    return Screen([text, feed_credit(words, sources_of(shown)), *controls], COLOUR)


def _is_being_played(fixture: Fixture) -> bool:
    """Whether its feed, or for an own match the clock, says that it is not over."""
    match = fixture.match
    if match.league is None:
        return not match.ruling and now() < match.kickoff + _SHORTEST_MATCH_SECONDS
    return match.is_live or (match.is_coming and now() < match.kickoff + _SHORTEST_MATCH_SECONDS)


async def _extra_time_matters(ctx: Context, fixture: Fixture) -> bool:
    """Whether the match may have had extra time, and a competition counts only its 90 minutes."""
    if not (fixture.match.stage or fixture.match.score_after_90):
        return False
    counted_by = await ctx.bot.database.read(fixtures.counted_by, fixture.id)
    return any(one.scheme.after is Period.NINETY_MINUTES for one in counted_by.values())


async def _needs_a_winner(ctx: Context, competition: Competition, fixture: Fixture, score: Score) -> bool:
    """Whether it is a final that its score does not decide: a draw, or one of two legs."""
    if fixture.match.stage != FINAL:
        return False
    is_draw = score[0] == score[1]
    return is_draw or len(await ctx.bot.database.read(fixtures.of_round, competition.id, FINAL)) > 1


def _score_after_90(answers: Answers, score: Score) -> Score | None:
    if answers.after_90 is None or answers.after_90 == _NO_EXTRA_TIME:
        return None
    after_90 = _score(answers.after_90)
    if after_90[0] > score[0] or after_90[1] > score[1]:
        raise RefusalError("competition-fewer-goals")
    return after_90


def _form(words: Words, competition: Competition, fixture: Fixture, answers: Answers, label: str) -> Answer:
    control = _result_control(competition, fixture, answers)
    return score_form(control, words("competition-enter-result"), label[:45])


def _result_control(competition: Competition, fixture: Fixture, answers: Answers) -> str:
    return control_id(Verb.RESULT, competition.id, fixture.id, *(one for one in answers if one is not None))


def _coded(score: Score) -> str:
    return f"{score[0]}-{score[1]}"


def _score(coded: str) -> Score:
    home, _, away = coded.partition("-")
    if max(score := (read_number(home), read_number(away))) > MOST_GOALS:
        raise RefusalError("unknown-control")
    return score


@lru_cache(maxsize=1024)
def _spellings(team: str | None, words: Words) -> str:
    return fold(f"{team or ''} {team_label(team, words)}")


def _begins_with_the_visitors(typed: str, fixture: Fixture, words: Words) -> bool:
    home, away = (_spellings(team, words) for team in fixture.match.teams)
    is_key = typed.startswith(KEY_PREFIX) or ":" in typed
    sides = (word in away for word in fold(typed).split() if (word in home) != (word in away))
    return not is_key and next(sides, False)
