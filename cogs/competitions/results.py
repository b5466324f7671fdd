"""A moderator enters or corrects a result, or voids a match (C10)."""

from collections.abc import Sequence
from dataclasses import replace

from bot.competitions import managing
from bot.competitions.state import CompetitionStep
from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.limits import MAX_GOALS
from bot.store.competitions import fixtures
from bot.store.competitions.headers import Header
from cogs.competitions.controls import GameVerb
from cogs.competitions.phrases import COLOUR, match_label, match_text, status_line, team_label
from cogs.draft.presses.reading import score_form, typed_score
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Update
from cogs.ui.controls import GameControl, game_control, read_number
from cogs.ui.screen import Button, Row, Screen, Style, rows
from cogs.ui.wording import Words
from rules.competitions.ending import FINAL
from rules.competitions.fixtures import Fixture, Ruling
from rules.draft import Score

_LISTED = 20


async def overdue_matches(ctx: Context, listed: Sequence[Header]) -> Answer:
    """Each match of these competitions that has kicked off, and has no result."""
    ctx.require_moderator()
    waiting: dict[int, Button] = {}
    for header in listed:
        for one in await ctx.bot.database.read(fixtures.of_competition, header.id):
            if one.counts and one.has_kicked_off(now()) and not (one.result or one.is_void):
                control = game_control(header.id, GameVerb.ASK_FOR_RESULT, one.id)
                waiting.setdefault(one.id, Button(match_label(one, ctx.words), control))
    buttons = list(waiting.values())[:_LISTED]
    heading = ctx.words("competition-which-result" if buttons else "competition-none-overdue")
    return Update(Screen([heading, *rows(buttons, width=2)], COLOUR))


async def press(ctx: Context, step: CompetitionStep, control: GameControl) -> Answer:
    """Answer for the match whose id is the decision. The argument may be `home-away[-winner]`."""
    ctx.require_moderator()
    words, competition_id = ctx.words, step.game.id
    fixture = await ctx.bot.database.read(fixtures.by_id, competition_id, control.decision)
    if fixture is None:
        raise RefusalError("competition-which-match")
    match control.verb:
        case GameVerb.ASK_FOR_RESULT:
            typed = game_control(competition_id, GameVerb.RESULT, fixture.id)
            return score_form(typed, words("competition-enter-result"), match_label(fixture, words))
        case GameVerb.ASK_TO_VOID:
            yes = Button(
                words("competition-void"),
                game_control(competition_id, GameVerb.VOID, fixture.id),
                Style.DANGER,
            )
            return Update(
                Screen([words("competition-void-ask", match=match_text(fixture, words)), Row((yes,))])
            )
        case GameVerb.VOID:
            ruling = Ruling(None)
        case _:
            ruling = _ruling(ctx, control.argument)
    ruled = replace(fixture, ruling=ruling)
    if ruled.result and fixture.listing.stage == FINAL and ruled.winner is None:
        return Update(_who_won(competition_id, fixture, ruled.result, words))
    managing.rule(step, ctx.member, fixture, ruling)
    return Update(words("competition-result-stored", match=status_line(ruled, words)))


def which_way_round(competition_id: int, fixture: Fixture, score: Score, words: Words) -> Screen:
    """For a score that was typed with the away team first, and so may be meant in either order."""
    teams = [team_label(team, words) for team in fixture.listing.teams]
    buttons = (
        Button(
            f"{teams[0]} {home}–{away} {teams[1]}",
            game_control(competition_id, GameVerb.RESULT, fixture.id, f"{home}-{away}"),
        )
        for home, away in (score[::-1], score)
    )
    return Screen([words("competition-which-way-round"), *rows(buttons, width=1)], COLOUR)


def _ruling(ctx: Context, argument: str) -> Ruling:
    if not argument:
        return Ruling(typed_score(ctx.value))
    match [read_number(part) for part in argument.split("-")]:
        case [home, away, *winner] if max(home, away) <= MAX_GOALS and winner in ([], [0], [1]):
            return Ruling((home, away), *winner)
    raise RefusalError("unknown-control")


def _who_won(competition_id: int, fixture: Fixture, score: Score, words: Words) -> Screen:
    buttons = (
        Button(
            team_label(team, words),
            game_control(competition_id, GameVerb.RESULT, fixture.id, f"{score[0]}-{score[1]}-{side}"),
        )
        for side, team in enumerate(fixture.listing.teams)
    )
    return Screen([words("competition-who-won"), *rows(buttons)], COLOUR)
