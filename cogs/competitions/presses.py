"""Finds the handler for each of a competition's controls."""

from functools import partial

from bot.competitions.state import CompetitionStep
from bot.hosting import RefusalError
from bot.store.competitions.competitions import Competition
from cogs.competitions import (
    imports,
    manage,
    manage_questions,
    own_matches,
    play_the_cards,
    predict,
    questions,
    results,
    tables,
)
from cogs.competitions.controls import AREA, Verb, enter, fixture_of, require_manager
from cogs.interactions.context import Context
from cogs.ui.answers import Answer
from cogs.ui.controls import GameControl, read_number


async def press(ctx: Context, arguments: list[str]) -> Answer:
    """Answer `<verb>:<competition>:<argument>…`. A menu's option can stand for a button."""
    if arguments[:1] == [Verb.MATCH] and ctx.values and ctx.value.startswith(f"{AREA}:"):
        arguments, ctx.values = ctx.value.split(":")[1:], ()
    if len(arguments) < 2:
        raise RefusalError("unknown-control")
    competition = await enter(ctx, read_number(arguments[1]))
    asked = [arguments[0], *arguments[2:]]
    answer = await _members(ctx, competition, asked) or await _moderators(ctx, competition, asked)
    return answer or await _managers(ctx, competition, asked)


async def open_panel(ctx: Context, step: CompetitionStep, _: GameControl) -> Answer:
    """A competition has no game controls of its own, so any that reaches it opens the next match."""
    return await predict.go_on(ctx, await enter(ctx, step.game.id))


async def _members(ctx: Context, competition: Competition, asked: list[str]) -> Answer | None:
    fixture = partial(fixture_of, ctx, competition)
    question = partial(questions.question_of, ctx, competition)
    match [*asked, *ctx.values]:
        case [Verb.NEXT]:
            return await predict.go_on(ctx, competition)
        case [Verb.NAME, number, home, away]:
            return await predict.name_score(ctx, competition, await fixture(number), home, away)
        case [Verb.MATCH, number, *page] if len(page) <= 1:
            shown = await fixture(number)
            return await predict.show_match(ctx, competition, shown, sum(map(read_number, page)))
        case [Verb.ROUND, name]:
            return await predict.show_round(ctx, competition, name)
        case [Verb.ROUND, name, number]:
            around = await fixture(number)
            return await predict.show_round(ctx, competition, name, around=around)
        case [Verb.JOKER, number]:
            return await predict.switch_joker(ctx, competition, await fixture(number))
        case [Verb.WISH, *change]:
            return await predict.change_wish(ctx, competition, change)
        case [Verb.CARDS, where]:
            return await play_the_cards.join(ctx, competition, where)
        case [Verb.LEAVE_CARDS, number]:
            return await play_the_cards.leave(ctx, competition, await fixture(number))
        case [Verb.DRAFT, number]:
            return await play_the_cards.open_draft(ctx, competition, await fixture(number))
        case [Verb.QUESTIONS]:
            return await questions.show_all(ctx, competition)
        case [Verb.QUESTIONS, number]:
            return await questions.show(ctx, competition, await question(number))
        case [Verb.ANSWER, number, first, *_]:
            return await questions.answer(ctx, competition, await question(number), first)
        case [Verb.TABLE | Verb.POINTS | Verb.SHARE | Verb.OTHER_TABLES, *_] as about_a_table:
            return await tables.press(ctx, competition, about_a_table)
    return None


async def _moderators(ctx: Context, competition: Competition, asked: list[str]) -> Answer | None:
    fixture = partial(fixture_of, ctx, competition)
    match asked:
        case [Verb.OVERDUE]:
            return await results.list_overdue(ctx, [competition])
        case [Verb.RESULT, number, *given]:
            answers = results.Answers.read(given)
            return await results.enter_result(ctx, competition, await fixture(number), answers)
        case [Verb.VOID, number, *given]:
            return await results.void_match(ctx, competition, await fixture(number), given)
        case [Verb.HAND_BACK, number]:
            return await results.hand_back(ctx, competition, await fixture(number))
    return None


async def _managers(ctx: Context, competition: Competition, asked: list[str]) -> Answer:
    if asked[0] not in list(Verb):  # A button on a message from an earlier release.
        return await predict.go_on(ctx, competition)
    require_manager(ctx)
    fixture = partial(fixture_of, ctx, competition)
    question = partial(questions.question_of, ctx, competition)
    match asked:
        case [Verb.IMPORT, *given]:
            return await imports.press(ctx, competition, given)
        case [Verb.END, *given]:
            return await manage.end(ctx, competition, given)
        case [Verb.NEXT_SEASON]:
            return await manage.next_season(ctx, competition)
        case [Verb.UNFOLLOW, key, *given]:
            return await manage.unfollow(ctx, competition, key, given)
        case [Verb.FEATURE, number]:
            return await manage.feature(ctx, competition, await fixture(number))
        case [Verb.MOVE_MATCH, number]:
            return await own_matches.move(ctx, competition, await fixture(number))
        case [Verb.MATCH_ZONE, number, time]:
            return await own_matches.move_to_zone(ctx, competition, await fixture(number), time)
        case [Verb.REMOVE_MATCH, number, *given]:
            return await own_matches.remove(ctx, competition, await fixture(number), given)
        case [Verb.ASK_CHAMPION]:
            return await manage_questions.ask_for_the_champion(ctx, competition)
        case [Verb.CLOSING | Verb.QUESTION_ZONE, number, *time] if len(time) <= 1:
            return await manage_questions.move_closing(ctx, competition, await question(number), *time)
        case [Verb.WITHDRAW, number, *given]:
            return await manage_questions.withdraw(ctx, competition, await question(number), given)
        case [Verb.MARK, number, *given]:
            return await manage_questions.mark(ctx, competition, await question(number), given)
    raise RefusalError("unknown-control")
