"""A coach's private panel while the match is on: what just happened, what is asked, and the answers."""

from dataclasses import replace
from functools import partial

from bot.duel import hints
from bot.duel.lessons import lessons_for
from bot.duel.offered_moves import sensible_moves
from bot.duel.round_plan import planning_of
from cogs.duel import (
    move_controls,
    move_labels,
    panel_pages,
    pictures,
    plan_page,
    recent_moves,
    scoreline,
    verbs,
)
from cogs.duel.scene import MOST_LINES, Scene, fitted
from cogs.ui.controls import game_control
from cogs.ui.screen import Block, Button, Divider, Picture, Row, Screen
from rules import duel
from rules.duel.plans import can_plan
from rules.game import Json

_PLAN_PAGES = {verbs.PLAN: plan_page.plan_page, verbs.NO_CARDS: plan_page.no_cards_page}


def panel(scene: Scene, page: Json) -> Screen:
    """The panel, or the `page` that its owner has turned to: a name, and the decision at that time."""
    view, name = scene.view, str(page.get("name", ""))
    if name in panel_pages.PAGES:
        return fitted(scene, lambda fitting: _screen(fitting, panel_pages.PAGES[name](fitting)))
    if name in _PLAN_PAGES and page.get("decision") == scene.game.rounds_played and can_plan(view):
        return fitted(scene, lambda fitting: _screen(fitting, _PLAN_PAGES[name](fitting)))
    if not scene.is_asked:
        return fitted(scene, lambda fitting: _screen(fitting, _waiting(fitting)))
    assert view.decision is not None
    wants_hint = name == verbs.HINT and page.get("decision") == view.decision.number
    hinted = hints.hint(view) if wants_hint and scene.game.is_practice else None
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
    is_taking, is_crowded = view.phase == "take", recent_moves.follows_planned_round(scene)
    # No colour is better than another.
    may_hint = scene.game.is_practice and not hinted and view.phase != "colour" and sensible_moves(view)[1:]
    hint = [scene.button(words("duel-hint"), verbs.PAGE, verbs.HINT)] if may_hint else []
    offered = move_controls.choices(scene, hinted, beside=[*hint, *_take_back_button(scene)])
    body: list[Block] = [
        recent_moves.note(scene),
        _missed(scene),
        # A lesson or a planned round takes the room of a goal's picture. The dice stay.
        *recent_moves.with_dice(scene, recent_moves.story(scene), with_banner=not (lessons or is_crowded)),
        pictures.field(view, words) if is_taking else _pitch(scene),
        *recent_moves.this_round(scene),
        *_plan_news(scene),
        _hand(scene) if is_taking and scene.cards.in_full and not is_crowded else "",
        *(f"-# 🔰 {words(f'duel-lesson-{lesson}')}" for lesson in lessons),
        scoreline.last_attack(scene),
        *move_controls.question(scene),
        *offered.notes,
        words("duel-hinted", move=move_labels.name_move(hinted, scene.cards)) if hinted else "",
        scoreline.clock(scene, view.seat),
        *offered.rows,
        *offered.menus,
        _footer(scene),
    ]
    return _screen(scene, body)


def _waiting(scene: Scene) -> list[Block]:
    """The panel of a coach who waits. The pitch is drawn only for one who is asked."""
    view, words = scene.view, scene.words
    picked = move_labels.name_move(duel.PickColour(view.colour), scene.cards) if view.colour else ""
    story = recent_moves.with_dice(scene, recent_moves.story(scene))
    return [
        recent_moves.note(scene),
        _missed(scene),
        *story,
        Divider() if story else "",
        "" if view.phase == "take" else pictures.pitch(view, words, with_hand=False).text,
        *recent_moves.this_round(scene),
        *_plan_news(scene),
        "" if picked else _hand(scene),
        scoreline.last_attack(scene),
        words("duel-picked", colour=picked) if picked else "",
        *([words("duel-skipping")] if scene.game.is_skipped else scoreline.waiting(scene)),
        _footer(scene, *_take_back_button(scene)),
    ]


def _footer(scene: Scene, *first: Button) -> Row:
    return Row(
        (
            *first,
            *_plan_button(scene),
            panel_pages.page_button(scene, verbs.PILES),
            panel_pages.resign_button(scene),
        )
    )


def _hand(scene: Scene) -> str:
    return f"-# {scene.cards.roll_call('duel-hand-in-short', scene.view.hand)}" if scene.view.hand else ""


def _missed(scene: Scene) -> str:
    """After a timeout: what was chosen, and what staying away would cost."""
    coach, words = scene.game.coach, scene.words
    if not coach.misses:
        return ""
    chosen = move_labels.name_move(duel.read_move(coach.missed), scene.cards) if coach.missed else ""
    told = words("duel-missed-move", move=chosen) if chosen else words("duel-missed")
    return words.sentences([told, scoreline.misses_left(scene)])


def _take_back_button(scene: Scene) -> list[Button]:
    game = scene.game
    if game.undoable is None:
        return []
    return [Button(scene.words("take-back"), game_control(game.game_id, verbs.TAKE_BACK, game.undoable))]


def _plan_button(scene: Scene) -> list[Button]:
    if not can_plan(scene.view):
        return []
    is_set = planning_of(scene.game.coach, scene.game.rounds_played).is_set
    return [Button(scene.words("plan"), plan_page.control(scene, verbs.PLAN), emoji="✅" if is_set else None)]


def _plan_news(scene: Scene) -> list[str]:
    planning = planning_of(scene.game.coach, scene.game.rounds_played)
    is_off = not planning.is_set and (planning.plan.picks or planning.plan.ranking) and can_plan(scene.view)
    return [*recent_moves.unplayed(scene), f"-# {scene.words('plan-is-off')}" if is_off else ""]


def _pitch(scene: Scene) -> Picture:
    """Its text also names an attacker's keepers, which have no button and would seem to be lost.

    Under the last round's story and dice there is no room for the hand, which the buttons name anyway.
    """
    view = scene.view
    keepers = [card for card in view.hand if view.pack.by_id[card].is_goalkeeper]
    names_keepers = keepers and view.phase == "play" and scene.role == "attacking" and scene.cards.in_full
    has_room = names_keepers or view.phase != "play" or not recent_moves.story(scene)
    has_room = has_room and not recent_moves.follows_planned_round(scene)
    pitch = pictures.pitch(view, scene.words, with_hand=bool(has_room))
    if not names_keepers:
        return pitch
    return replace(pitch, text=f"{pitch.text}\n-# {scene.cards.roll_call('duel-keepers-wait', keepers)}")
