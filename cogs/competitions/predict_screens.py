"""A member's private screens: a match to predict, a round, who named what, the champion and reminders."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.store.competitions.headers import Header
from bot.store.competitions.predictions import Prediction, Predictor, Wishes
from bot.store.members import Member
from cogs.competitions.controls import GameVerb, Verb, member_control, predict_button, table_button
from cogs.competitions.phrases import (
    COLOUR,
    earned_text,
    in_view,
    match_label,
    match_text,
    names_text,
    round_name,
    status_line,
    team_label,
    title_of,
)
from cogs.draft.lobby import SCORES_IN_ORDER
from cogs.draft.scene import ROW_ON_A_PHONE
from cogs.standings.phrases import prediction_text
from cogs.ui.controls import game_control
from cogs.ui.screen import (
    BUTTONS_IN_A_ROW,
    MAX_OPTIONS,
    Block,
    Button,
    Menu,
    Option,
    Row,
    Screen,
    Style,
    rows,
)
from cogs.ui.text import plain, timestamp
from cogs.ui.wording import Words
from rules.competitions.fixtures import DraftState, Fixture
from rules.competitions.points import CHAMPION_POINTS, DRAFT_POINTS
from rules.draft import Score

_NAMES_ON_A_PAGE = 50
_MOST_TEAM_MENUS = 8
_PICKS_LISTED = 20
_LINES_IN_SIGHT = 6
"""Of a round, above the scores on a phone."""


@dataclass(frozen=True, slots=True)
class RoundPage:
    """One round, as one member sees it."""

    header: Header
    name: str
    rounds: list[str]
    matches: list[Fixture]
    named: Mapping[int, Prediction]
    """By the match's id."""
    pick: str | None
    wishes: Wishes | None
    now: float
    just_named: tuple[Fixture, Score] | None = None

    @property
    def missing(self) -> int:
        """How many of its open matches they have not predicted."""
        return sum(one.is_open(self.now) and one.id not in self.named for one in self.matches)


def predicting(page: RoundPage, fixture: Fixture, words: Words, note: str = "") -> Screen:
    """The round, and then the 25 scores: a phone shows the end of a message, so they stay under the thumb.

    These are all 40 components that a message may have, so the five with 4+ away goals share one row.
    """
    named = page.named.get(fixture.id)
    scores = tuple(
        Button(
            prediction_text((home, away)),
            member_control(Verb.NAME, page.header.id, fixture.id, home, away),
            Style.GO if named and named.score == (home, away) else Style.PLAIN,
        )
        for home, away in SCORES_IN_ORDER
    )
    blocks: list[Block] = [
        *_round_lines(page, words, fixture),
        "" if page.wishes else f"-# {words('competition-how')}",
        note,
        f"### {match_text(fixture, words)}",
        f"-# {timestamp(fixture.kickoff, 'f')}",
        *rows(scores[:-BUTTONS_IN_A_ROW], ROW_ON_A_PHONE),
        Row(scores[-BUTTONS_IN_A_ROW:]),
        *_round_controls(page, words, fixture),
    ]
    return Screen(blocks, COLOUR)


def overview(page: RoundPage, words: Words, note: str = "") -> Screen:
    buttons = [table_button(page.header.id, words)]
    if page.missing:
        buttons.insert(0, predict_button(page.header.id, words))
    return Screen(
        [*_round_lines(page, words, None), note, *_round_controls(page, words, None), Row(tuple(buttons))],
        COLOUR,
    )


def _round_lines(page: RoundPage, words: Words, current: Fixture | None) -> Iterator[str]:
    header, shown = page.header, in_view(page.matches, current)
    heading = f"**{title_of(header)} · {round_name(page.name, words)}**"
    yield f"{heading} · {words('competition-missing', count=page.missing)}" if page.missing else heading
    yield from (_own_line(page, one, words, is_current=one == current) for one in shown)
    if page.just_named and page.just_named[0].id not in (one.id for one in shown[-_LINES_IN_SIGHT:]):
        fixture, score = page.just_named
        stored = words("competition-result-stored", match=match_text(fixture, words, prediction_text(score)))
        yield f"-# {stored}"


def _round_controls(page: RoundPage, words: Words, current: Fixture | None) -> Iterator[Block]:
    header, shown = page.header, in_view(page.matches, current)
    if options := tuple(
        Option(match_label(one, words), str(one.id)) for one in shown if all(one.listing.teams)
    ):
        yield Menu(member_control(Verb.MATCH, header.id), words("competition-choose-match"), options)
    at = page.rounds.index(page.name)
    buttons = [
        Button(
            label.format(round_name(page.rounds[to], words)),
            member_control(Verb.ROUND, header.id, page.rounds[to]),
        )
        for label, to in (("◀ {}", at - 1), ("{} ▶", at + 1))
        if 0 <= to < len(page.rounds)
    ]
    if current and current.night.state is DraftState.RUNNING:
        buttons.append(_draft_button(header, current, words))
    elif header.has_champion:
        style = Style.MAIN if page.pick is None and header.takes_picks(page.now) else Style.PLAIN
        buttons.append(Button(words("competition-champion"), member_control(Verb.CHAMPION, header.id), style))
    if header.is_running:
        asked = page.wishes and any(page.wishes)
        wish = member_control(Verb.WISH, header.id, *(() if asked else ("reminded", 1)))
        buttons.append(Button(words("competition-reminders" if asked else "competition-remind-me"), wish))
    yield from rows(buttons)


def _own_line(page: RoundPage, fixture: Fixture, words: Words, *, is_current: bool) -> str:
    named = page.named.get(fixture.id)
    if fixture.is_open(page.now):
        sign = "👉" if is_current else "✅" if named else "▫️"
        return f"{sign} {match_text(fixture, words, f'**{prediction_text(named.score)}**' if named else '–')}"
    return status_line(fixture, words) + (f"\n-# {earned_text(named, words)}" if named else "")


def played(
    header: Header,
    fixture: Fixture,
    own: Prediction | None,
    predictors: Sequence[Predictor],
    page: int,
    words: Words,
    *,
    is_moderator: bool,
    note: str = "",
) -> Screen:
    """A match that cannot be predicted. `predictors` is empty while predictions are secret."""
    ordered = sorted(predictors, key=lambda one: (-(one.prediction.points or 0), one.prediction.score))
    last_page = max(0, len(ordered) - 1) // _NAMES_ON_A_PAGE
    page = min(page, last_page)
    blocks: list[Block] = [
        note,
        f"### {status_line(fixture, words)}",
        f"-# {title_of(header)} · {round_name(fixture.round, words)}",
        earned_text(own, words) if own else words("competition-named-nothing"),
    ]
    listed = ordered[page * _NAMES_ON_A_PAGE : (page + 1) * _NAMES_ON_A_PAGE]
    for (score, points), group in groupby(
        listed, key=lambda one: (one.prediction.score, one.prediction.points)
    ):
        names = names_text([one.member for one in group], words, _NAMES_ON_A_PAGE)
        blocks.append(f"**{prediction_text(score)}**{'' if points is None else f' (+{points})'}: {names}")
    if fixture.result and (winners := [one.member for one in ordered if one.prediction.won_draft]):
        blocks.append(
            words("competition-draft-won", names=names_text(winners, words, 2), points=DRAFT_POINTS)
        )
    buttons = [Button(words("back"), member_control(Verb.ROUND, header.id, fixture.round))]
    if fixture.night.draft_id:
        buttons.append(_draft_button(header, fixture, words))
    for key, to in (("standings-page-previous", page - 1), ("standings-page-next", page + 1)):
        if 0 <= to <= last_page:
            buttons.append(Button(words(key), member_control(Verb.MATCH, header.id, fixture.id, to)))
    blocks.append(Row(tuple(buttons)))
    if is_moderator:
        correct = Button(
            words("competition-correct"), game_control(header.id, GameVerb.ASK_FOR_RESULT, fixture.id)
        )
        void = game_control(header.id, GameVerb.ASK_TO_VOID, fixture.id)
        blocks.append(Row((correct, Button(words("competition-void"), void, Style.DANGER))))
    return Screen(blocks, COLOUR)


def _draft_button(header: Header, fixture: Fixture, words: Words) -> Button:
    return Button(words("competition-draft"), member_control(Verb.DRAFT, header.id, fixture.id), Style.MAIN)


def picking(header: Header, teams: Sequence[str], pick: str | None, words: Words) -> Screen:
    ordered = sorted(teams, key=lambda team: team_label(team, words))[: _MOST_TEAM_MENUS * MAX_OPTIONS]
    blocks: list[Block] = [
        words("competition-champion-ask", name=title_of(header), points=CHAMPION_POINTS),
        words("competition-champion-until", when=timestamp(header.picks_close)) if header.picks_close else "",
        words("competition-champion-yours", team=plain(team_label(pick, words))) if pick else "",
    ]
    for first in range(0, len(ordered), MAX_OPTIONS):
        part = ordered[first : first + MAX_OPTIONS]
        options = tuple(Option(team_label(team, words), team, chosen=team == pick) for team in part)
        prompt = words("competition-choose-team")
        if part != ordered:
            prompt += f" · {options[0].label} – {options[-1].label}"
        blocks.append(Menu(member_control(Verb.PICK, header.id, first), prompt, options))
    return Screen([*blocks, Row((predict_button(header.id, words),))], COLOUR)


def picked(header: Header, picks: Mapping[str, list[Member]], pick: str | None, words: Words) -> Screen:
    popular = sorted(picks, key=lambda team: -len(picks[team]))[:_PICKS_LISTED]
    blocks: list[Block] = [
        words("competition-champion-closed", name=title_of(header)),
        words("competition-champion-yours", team=plain(team_label(pick, words))) if pick else "",
        *(f"**{plain(team_label(team, words))}**: {names_text(picks[team], words, 3)}" for team in popular),
        Row((Button(words("back"), member_control(Verb.NEXT, header.id)),)),
    ]
    return Screen(blocks, COLOUR)


def wishing(header: Header, wishes: Wishes, words: Words) -> Screen:
    blocks: list[Block] = []
    buttons = []
    for name, is_on in wishes._asdict().items():
        key = f"competition-wish-{name.replace('_', '-')}"
        blocks.append(words(f"{key}-{'on' if is_on else 'off'}"))
        control = member_control(Verb.WISH, header.id, name, int(not is_on))
        buttons.append(Button(words(f"{key}-{'stop' if is_on else 'ask'}"), control))
    return Screen([*blocks, Row(tuple(buttons)), Row((predict_button(header.id, words),))], COLOUR)
