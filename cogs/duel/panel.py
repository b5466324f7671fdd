"""A coach's private panel while the match is on: what just happened, what is asked, and the answers."""

from dataclasses import replace
from functools import partial

from bot.duel.answers import sensible_moves
from bot.duel.lessons import lessons_for
from bot.duel.motivating import best_press
from cogs.duel import aids, choices, labels, news, pages, pictures, scoreline, verbs
from cogs.duel.plan_page import plan_page
from cogs.duel.scene import MOST_LINES, Scene, fitted
from cogs.ui.screen import Block, Button, Divider, Row, Screen
from rules import duel
from rules.chance import Chance
from rules.duel.plans import can_plan
from rules.game import Json


def panel(scene: Scene, page: Json) -> Screen:
    """The panel, or the `page` that its owner has turned to: a name, and the decision at that time."""
    view, name = scene.view, str(page.get("name", ""))
    if name in pages.PAGES:
        return fitted(scene, lambda fitting: _screen(fitting, pages.PAGES[name](fitting)))
    if name == verbs.PLAN and page.get("decision") == scene.game.rounds_played and can_plan(view):
        return fitted(scene, lambda fitting: _screen(fitting, plan_page(fitting, aids.note(fitting))))
    if not scene.is_asked:
        return fitted(scene, lambda fitting: _screen(fitting, _waiting(fitting)))
    assert view.decision is not None
    wants_hint = name == verbs.HINT and page.get("decision") == view.decision.number
    hinted = _hint(view) if wants_hint and scene.game.is_practice else None
    lessons = lessons_for(scene.game.coach, view)
    return fitted(scene, partial(_asking, lessons=lessons, hinted=hinted), None if lessons else MOST_LINES)


def _screen(scene: Scene, body: list[Block]) -> Screen:
    assert scene.view.seat is not None
    alert = "duel-alert-turn" if scene.is_asked else "duel-alert-on"
    return Screen(
        [*scoreline.heading(scene), *body],
        pictures.TEAM_COLOURS[scene.view.seat],
        alert=scene.words(alert, score=scoreline.by_coach(scene)),
        must_act=scene.is_asked,
    )


def _asking(scene: Scene, lessons: list[str], hinted: duel.Move | None) -> Screen:
    view, words = scene.view, scene.words
    assert view.seat is not None
    is_taking = view.phase == "take"
    # No colour is better than another.
    may_hint = scene.game.is_practice and not hinted and view.phase != "colour" and sensible_moves(view)[1:]
    hint = [scene.button(words("duel-hint"), verbs.PAGE, verbs.HINT)] if may_hint else []
    offered = choices.choices(scene, hinted, beside=[*hint, *aids.take_back(scene)])
    body: list[Block] = [
        _missed(scene),
        *news.story(scene),
        pictures.field(view, words) if is_taking else pictures.pitch(view, words),
        *news.this_round(scene),
        aids.note(scene),
        _hand(scene) if is_taking and scene.cards.in_full else "",
        *(f"🔰 {words(f'duel-lesson-{lesson}')}" for lesson in lessons),
        scoreline.last_attack(scene),
        *choices.question(scene),
        *offered.notes,
        words("duel-hinted", move=labels.name_move(hinted, scene.cards)) if hinted else "",
        scoreline.clock(scene, view.seat),
        *offered.rows,
        *offered.menus,
        _footer(scene),
    ]
    return _screen(scene, body)


def _waiting(scene: Scene) -> list[Block]:
    """The panel of a coach who waits. It has no picture, which is drawn only for one who is asked."""
    view, words = scene.view, scene.words
    picked = labels.name_move(duel.PickColour(view.colour), scene.cards) if view.colour else ""
    story = news.story(scene)
    return [
        _missed(scene),
        *story,
        Divider() if story else "",
        "" if view.phase == "take" else pictures.pitch(view, words).text,
        *news.this_round(scene),
        aids.note(scene),
        "" if picked else _hand(scene),
        scoreline.last_attack(scene),
        words("duel-picked", colour=picked) if picked else "",
        *([words("duel-skipping")] if scene.game.is_skipped else scoreline.waiting(scene)),
        _footer(scene, *aids.take_back(scene)),
    ]


def _footer(scene: Scene, *first: Button) -> Row:
    return Row((*first, *aids.plan(scene), pages.page_button(scene, verbs.PILES), pages.resign_button(scene)))


def _hand(scene: Scene) -> str:
    return f"-# {scene.cards.roll_call('duel-hand-in-short', scene.view.hand)}" if scene.view.hand else ""


def _missed(scene: Scene) -> str:
    """After a timeout: what was chosen, and what staying away would cost."""
    coach, words = scene.game.coach, scene.words
    if not coach.misses:
        return ""
    chosen = labels.name_move(duel.read_move(coach.missed), scene.cards) if coach.missed else ""
    told = words("duel-missed-move", move=chosen) if chosen else words("duel-missed")
    return words("duel-between-sentences").join([told, scoreline.misses_left(scene)])


def _hint(view: duel.View) -> duel.Move:
    """The normal coach's choice among the moves on offer."""
    offered = replace(view, moves=tuple(sensible_moves(view)))
    return best_press("normal", offered, Chance(f"{view.decision}{view.hand}"))
