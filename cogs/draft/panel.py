"""A player's private panel: what just happened to them, their cards, and what they are asked."""

from itertools import permutations

from bot.draft.state import Source, Timeout
from cogs.draft import pictures
from cogs.draft.board import picking_line
from cogs.draft.card_help import cards_page
from cogs.draft.decision_controls import Asking, lay_buttons
from cogs.draft.lobby import (
    autopilot_buttons,
    hope_button,
    hope_picker,
    kick_off_line,
    lobby_panel,
    who_plays_line,
)
from cogs.draft.phrases import action_name, card_text, held_text, names_text, tell_note
from cogs.draft.result import best_at_table, own_result
from cogs.draft.scene import COLOUR, ENDED_COLOUR, ROW_ON_A_PHONE, URGENT_COLOUR, Scene
from cogs.draft.shootout import own_shootout
from cogs.draft.verbs import Page, Verb
from cogs.standings.phrases import prediction_text
from cogs.ui.screen import Block, Button, Row, Screen, rows
from cogs.ui.text import score_text
from rules import draft
from rules.draft import Action, NoteKind, Phase, Question
from rules.draft.winning import Accuracy, counts_as, nearness
from rules.standings.points import PREDICTION_POINTS

_NOTES_SHOWN = 2
_EVENTS_OF_NEWS = 3
_AS_CHOSEN = (NoteKind.TRADED, NoteKind.PAIRED, NoteKind.SWAPPED)
_ASK_SOMETHING = set(Action) - {*draft.MASCOT_ACTIONS.values(), Action.GOALKEEPER}


def panel(scene: Scene) -> Screen | None:
    if scene.seat not in scene.game.players:
        return None
    title, alert = scene.title(), scene.alert(scene.words("draft-alert-panel", name=scene.name(scene.seat)))
    credit = scene.credit()
    if scene.setup.ending:
        return Screen([title, scene.ending(), credit], ENDED_COLOUR, alert=scene.alert(scene.ending()))
    if scene.phase is None:
        return Screen([title, *lobby_panel(scene), credit], COLOUR, alert=alert)
    view = scene.view
    assert view.me and view.table
    table_button = scene.button("draft-my-table", Verb.FIND)
    if view.outcome:
        return Screen([title, *own_result(scene), Row((table_button,)), credit], COLOUR, alert=alert)
    if view.shootout:
        lines = [*own_shootout(scene, view.shootout), best_at_table(scene)]
        return Screen([title, *lines, Row((table_button,)), credit], COLOUR, alert=alert)
    notes = _notes_about_me(scene, view.table)
    hits = [_tell(scene, note) for note in notes]
    if page := _page(scene, view.me):
        blocks = [*page, Row((scene.button("back", Verb.PANEL),))]
    else:
        is_picking = view.decision is not None and view.decision.kind == Question.PICK
        shows_cards = view.me.cards and not is_picking
        cards = [pictures.own_cards(view.me, scene.teams, scene.words)] if shows_cards else []
        now = Asking(scene).blocks() if view.decision else _waiting(scene, view.me, view.table, notes)
        # Two actions that did the same to the points share one line about it.
        news = dict.fromkeys(line for note in notes for line in (_tell(scene, note), _effect(scene, note)))
        blocks = [*news, *_timeout_lines(scene, view.me, notes), *cards, *now, *rows(_footer(scene, view.me))]
    if not view.decision:
        return Screen([title, *blocks, credit], COLOUR, alert=scene.alert(hits[-1]) if hits else alert)
    if not scene.has_kicked_off:
        hope = [scene.words("draft-hope-short", score=prediction_text(view.hope))] if view.hope else []
        title = f"-# {' · '.join([scene.scoreline(), *hope])}"
    call = scene.call_to(view.decision.kind)
    return Screen([title, *blocks, credit], URGENT_COLOUR, alert=call, must_act=True)


def _page(scene: Scene, me: draft.PlayerView) -> list[Block]:
    """Empty on the panel itself. A page gives way to the next decision."""
    view = scene.view
    if scene.page.get("decision") != (view.decision.number if view.decision else 0):
        return []
    match scene.page["page"]:
        case Page.CARDS:
            return [*cards_page(scene)]
        case Page.HOPE if scene.phase is Phase.DRAFTING and not view.decision:
            return hope_picker(scene, view.hope)
        case Page.LAY if view.may_lay and me.prediction:
            others = lay_buttons(scene, me, Verb.RELAY, 0)
            return [
                scene.words("draft-lay-anew", score=prediction_text(me.prediction)),
                *rows(others, ROW_ON_A_PHONE),
            ]
    return []


def _notes_about_me(scene: Scene, table: draft.TableView) -> list[draft.Note]:
    """What actions did lately to the reader or for them. What they chose themselves is left out."""
    view, timeout = scene.view, scene.attendee.timeout

    def is_news(note: draft.Note) -> bool:
        if note.seat != view.seat:
            return note.target == view.seat
        timed_out = timeout is not None and _action_of(timeout) is note.action
        is_my_choice = note.kind in _AS_CHOSEN and not (view.autopilot or timed_out)
        return not (is_my_choice or note.kind is NoteKind.LAID_ANEW)

    recent = (note for note in table.log if _is_recent(view, 0 if note.cause is None else note.cause + 1))
    return [note for note in recent if note.action and is_news(note)][-_NOTES_SHOWN:]


def _tell(scene: Scene, note: draft.Note) -> str:
    clock = "" if note.cause is None else scene.view.timeline[note.cause].clock
    return tell_note(note, scene.name, scene.words, scene.seat, clock)


def _effect(scene: Scene, note: draft.Note) -> str:
    """Says what an action did to the points that the reader would earn if the match ended now."""
    view, points = scene.view, scene.setup.points or PREDICTION_POINTS
    assert view.me and view.table
    hands = next((hands for seat, *hands in note.changes or () if seat == view.seat), None)
    is_aimed_at_another = note.target != view.seat and note.kind in (NoteKind.SWAPPED, NoteKind.SENT_OFF)
    if hands is None or is_aimed_at_another:
        return ""
    partners = [one.hand for one in view.table.players if one.seat == view.me.partner and one.hand]
    before, after = (points[nearness(counts_as([hand, *partners], view.score), view.score)] for hand in hands)
    key = "draft-points-stay" if before == after else "draft-points-change"
    return f"-# {scene.words(key, score=score_text(view.score), before=before, after=after)}"


def _is_recent(view: draft.View, after: int) -> bool:
    """Whether something that came after so many match events is still news."""
    events_since = len(view.timeline) - after
    is_from_before_kick_off = after == 0
    return events_since == 0 if is_from_before_kick_off else 0 <= events_since < _EVENTS_OF_NEWS


def _timeout_lines(scene: Scene, me: draft.PlayerView, told: list[draft.Note]) -> list[str]:
    view, timeout = scene.view, scene.attendee.timeout
    lines = [_tell_timeout(scene, timeout, told)] if timeout and _is_recent(view, timeout.after) else []
    clock_is_short = not me.has_laid or (view.decision and scene.setup.source is Source.SIMULATED)
    has_left = scene.attendee.resting and view.decision and scene.setup.host is not None
    if (scene.attendee.away or has_left) and clock_is_short and not view.autopilot:
        lines.append(f"-# {scene.words('draft-clock-is-short')}")
    return lines


def _action_of(timeout: Timeout) -> Action | None:
    if timeout.question in (Question.PICK, Question.LAY):
        return None
    return Action.COACH if timeout.question is Question.COACH_LAY else Action(timeout.question)


def _tell_timeout(scene: Scene, timeout: Timeout, told: list[draft.Note]) -> str:
    words, choice = scene.words, scene.name(timeout.target)
    if timeout.card:
        choice = card_text(timeout.card, words)
    elif timeout.prediction:
        choice = prediction_text(timeout.prediction)
    prefix = "draft-played-for" if timeout.was_expected else "draft-timeout"
    if (action := _action_of(timeout)) is None:
        return words(f"{prefix}-chose", choice=choice)
    if told and (told[-1].seat, told[-1].action) == (scene.seat, action) and action is not Action.COACH:
        return words(f"{prefix}-above")
    key = f"{prefix}-played" if choice else f"{prefix}-passed"
    return words(key, action=action_name(action, words), choice=choice)


def _waiting(scene: Scene, me: draft.PlayerView, table: draft.TableView, told: list[draft.Note]) -> list[str]:
    words, view = scene.words, scene.view
    is_paired = me.partner is not None and not any(note.kind is NoteKind.PAIRED for note in told)
    lines = [words("draft-your-partner", name=scene.name(me.partner))] if is_paired else []
    if view.standing:
        at_my_table = "" if scene.game.is_one_table else best_at_table(scene)
        return [*lines, *_standing(scene, view.standing), at_my_table]
    if view.hope:
        how = f"near-{nearness(me.prediction, view.hope)}" if me.prediction else "noted"
        lines.append(words(f"draft-hope-{how}", score=prediction_text(view.hope)))
    if view.phase is Phase.LOCKED:
        lines.append(scene.locked())
    elif table.picker is not None:
        lines.append(picking_line(scene))
    elif table.windows:
        lines.append(words(f"draft-stage-{table.stage}"))
    else:
        lines += [words("draft-all-set"), f"-# {kick_off_line(scene)}"]
    who_plays = who_plays_line(scene, view.autopilot) if _has_choices_ahead(me) else ""
    return [*lines, who_plays and f"-# {who_plays}"]


def _standing(scene: Scene, mine: draft.PlayerResult) -> list[str]:
    """What the reader's prediction counts as, and who leads with which."""
    words = scene.words
    lines = [words("draft-counts-as", held=held_text(mine))] if mine.counts_as != mine.prediction else []
    others = [one for one in scene.view.leading if one.seat not in (mine.seat, mine.partner)]
    how = Accuracy.EXACT if scene.view.leading[0].exact else "closest"
    if not mine.won:
        first = min(others, key=lambda one: one.counts_as != one.prediction)
        return [*lines, words("draft-you-trail", name=scene.name(first.seat), held=held_text(first), how=how)]
    if others:
        names = names_text([one.seat for one in others], scene.name, words, 50)
        return [*lines, words("draft-you-are-level", names=names, how=how)]
    return [*lines, words("draft-you-lead", how=how)]


def _has_choices_ahead(me: draft.PlayerView) -> bool:
    return not me.has_laid or any(card.action in _ASK_SOMETHING for card in me.cards if card not in me.spent)


def _footer(scene: Scene, me: draft.PlayerView) -> list[Button]:
    view = scene.view
    number = view.decision.number if view.decision else 0
    cards = scene.button("draft-cards", Verb.PAGE, Page.CARDS, decision=number)
    if view.decision:
        return [scene.button("draft-autopilot-on", Verb.AUTOPILOT, 1), cards]
    buttons = []
    if view.may_lay and len(set(permutations((card.score for card in me.cards), 2))) > 1:
        buttons.append(scene.button("draft-change-prediction", Verb.PAGE, Page.LAY))
    elif view.phase is Phase.DRAFTING and not me.has_laid:
        buttons.append(hope_button(scene, view.hope))
    if _has_choices_ahead(me):
        buttons += autopilot_buttons(scene, view.autopilot)
        is_in_a_crowd = not scene.game.is_one_table or scene.setup.host is None
        if is_in_a_crowd and not (scene.attendee.resting or view.autopilot):
            wanted = scene.attendee.wants_dms
            buttons.append(
                scene.button("draft-dms-off" if wanted else "draft-dms-on", Verb.DMS, int(not wanted))
            )
    buttons += [scene.button("draft-my-table", Verb.FIND), cards]
    if scene.referees:
        buttons.append(scene.button("draft-referee", Verb.HOST))
    return buttons
