"""A player's private panel. It looks no further than their own table."""

from itertools import product

from bot.draft.state import Source
from cogs.draft import pictures
from cogs.draft.board import action_lines, kick_off_line, latest_lines, start_line
from cogs.draft.phrases import MASCOT, TEAM_LENGTH, cards_text, names_text, prediction_text, tell_note
from cogs.draft.questions import Asking, lay_buttons, legend
from cogs.draft.scene import COLOUR, ENDED_COLOUR, URGENT_COLOUR, Scene
from cogs.draft.shootout import entrant_line, shootout_blocks
from cogs.draft.verbs import Page, Verb
from cogs.standings.gains import tell_scoring
from cogs.ui.screen import Block, Button, Divider, Menu, Option, Row, Screen, Style, rows
from cogs.ui.text import plain
from rules import draft
from rules.draft import Phase


def panel(scene: Scene) -> Screen | None:
    if scene.seat not in scene.players:
        return None
    heading = scene.heading(level=3)
    if scene.setup.ending:
        return Screen([heading, scene.ending()], ENDED_COLOUR)
    if scene.phase is None:
        return Screen([heading, *_lobby(scene)], COLOUR)
    view = scene.view
    assert view.me and view.table
    page = _open_page(scene)
    if page == Page.HOPE:
        back = scene.button("draft-to-my-turn" if view.decision else "back", Verb.PANEL)
        welcome = "" if view.me.cards else scene.words("draft-you-are-in")
        return Screen([heading, welcome, *_hope_picker(scene, view.hope), Row((back,))], COLOUR)
    blocks: list[Block] = [heading, *_news(scene, view.table), Divider(), *_own_cards(scene, view.me)]
    if view.shootout:
        blocks += _shootout(scene, view.shootout)
    if view.decision:
        asking = Asking(scene)
        blocks += [*asking.prompt(), *asking.controls()]
    elif page == Page.LAY:
        blocks += [scene.words("draft-lay-anew"), *rows(lay_buttons(scene, view.me, Verb.RELAY, 0))]
    else:
        blocks += _waiting(scene, view.me, view.table)
    blocks += rows(_footer(scene, page))
    return Screen(blocks, URGENT_COLOUR if view.decision else COLOUR)


def _open_page(scene: Scene) -> str | None:
    """A page gives way to the next decision, and to kick-off."""
    view, page = scene.view, scene.page
    if scene.phase is not Phase.DRAFTING or page.get("decision") != (
        view.decision.number if view.decision else 0
    ):
        return None
    return None if page["page"] == Page.LAY and not view.may_lay else str(page["page"])


def _lobby(scene: Scene) -> list[Block]:
    words, attendee = scene.words, scene.attendee
    buttons = [_autopilot_button(scene, attendee.autopilot)]
    blocks: list[Block] = [words("draft-you-are-in"), start_line(scene)]
    if attendee.autopilot:
        blocks.append(words("draft-autopilot-is-on"))
    if scene.setup.voting and scene.is_one_table and scene.page.get("page") != Page.HOPE:
        options = (Option(scene.label(s), str(s), chosen=s == attendee.vote) for s in sorted(scene.players))
        menu = Menu(scene.control(Verb.VOTE), words("draft-vote-prompt"), tuple(options))
        blocks += [words("draft-vote-ask"), menu]
    elif attendee.hope is None or scene.page.get("page") == Page.HOPE:
        return [*blocks, *_hope_picker(scene, attendee.hope), Row(tuple(buttons))]
    if attendee.hope is not None:
        blocks.append(words("draft-hope-noted", score=prediction_text(attendee.hope)))
    buttons.insert(0, _hope_button(scene, attendee.hope, 0))
    if not scene.is_one_table or attendee.wants_dms:
        buttons.append(_dms_button(scene))
    return [*blocks, Row((*buttons, scene.button("draft-leave", Verb.LEAVE, style=Style.DANGER)))]


def _hope_picker(scene: Scene, hope: draft.Score | None) -> list[Block]:
    home, away = (plain(team, TEAM_LENGTH) for team in scene.teams)
    buttons = (
        Button(
            prediction_text((left, right)),
            scene.control(Verb.HOPE, f"{left}-{right}"),
            Style.MAIN if (left, right) == hope else Style.PLAIN,
        )
        for left, right in product(range(draft.FOUR_PLUS + 1), repeat=2)
    )
    return [scene.words("draft-hope-ask", home=home, away=away), *rows(buttons)]


def _news(scene: Scene, table: draft.TableView) -> list[str]:
    view = scene.view
    lines = []
    # A pair has its own line for the rest of the game.
    is_old_news = view.standing and view.last_hit and view.last_hit.kind is draft.NoteKind.PAIRED
    if view.last_hit and not view.outcome and not is_old_news:
        lines.append(
            scene.words("draft-you-were-hit", what=tell_note(view.last_hit, scene.name, scene.words))
        )
    if view.phase.before_kick_off:
        return lines + [
            f"-# {tell_note(n, scene.name, scene.words)}" for n in table.log[-2:] if n != view.last_hit
        ]
    if not view.phase.live:
        return lines
    # In a crowd, a panel that told every event would have to be edited for everyone each time.
    return lines + (latest_lines(scene, table) if scene.is_one_table else action_lines(scene, table))


def _own_cards(scene: Scene, me: draft.PlayerView) -> list[Block]:
    words = scene.words
    lines: list[Block] = []
    if me.prediction:
        lines.append(words("draft-your-prediction", score=prediction_text(me.prediction)))
    if me.cards:
        lines.append(words("draft-your-cards", cards=cards_text(me.cards, words)))
    if me.partner is not None:
        lines.append(words("draft-your-partner", name=scene.name(me.partner)))
    if me.has_mascot:
        lines.append(f"{MASCOT} {words('draft-your-mascot')}")
    standing = scene.view.standing
    if standing and standing.counts_as != standing.prediction:
        lines.append(words("draft-counts-as", score=prediction_text(standing.counts_as)))
    return lines


def _shootout(scene: Scene, shootout: draft.ShootoutView) -> list[Block]:
    if shootout.by_hand:
        return shootout_blocks(scene, shootout, with_picture=False)
    mine = [entrant_line(scene, entrant) for entrant in shootout.entrants if scene.seat in entrant.seats]
    return [scene.words("draft-you-shoot", count=len(shootout.entrants)), *mine] if mine else []


def _waiting(scene: Scene, me: draft.PlayerView, table: draft.TableView) -> list[Block]:
    words, view = scene.words, scene.view
    if view.outcome:
        key = "draft-you-won" if me.seat in view.outcome.winners else "draft-winners"
        winners = words(key, names=names_text([view.outcome.winners], scene.name, words))
        is_told = view.shootout is not None and view.shootout.by_hand
        why = "" if is_told else words(f"draft-won-by-{view.outcome.reason}")
        return [winners, why, tell_scoring(scene.scoring.get(me.seat), words)]
    if view.standing and view.shootout:
        return [] if view.standing.won else [words("draft-others-shoot")]
    if view.standing:
        lead = "draft-you-are-exact" if view.standing.exact else "draft-you-lead"
        status = [words(lead if view.standing.won else "draft-you-trail")]
    elif view.phase is Phase.LOCKED:
        status = [words("draft-locked")]
    elif table.picker is not None:
        status = [words("draft-picking", name=scene.name(table.picker), when=scene.turn_ends(table.picker))]
    elif table.windows:
        status = [words(f"draft-stage-{table.stage}")]
    else:
        status = [words("draft-all-set"), kick_off_line(scene)]
    if view.autopilot:
        status.append(words("draft-autopilot-is-on"))
    elif view.phase is Phase.DRAFTING and not me.has_laid:
        status.append(f"-# {words('draft-you-will-be-called')}")
    picture = [pictures.own_cards(me, scene.teams, words)] if me.laid else []
    return [*picture, *status, *legend(scene, me.cards)]


def _footer(scene: Scene, page: str | None) -> list[Button]:
    view = scene.view
    number = view.decision.number if view.decision else 0
    if page == Page.LAY:
        return [scene.button("back", Verb.PANEL)]
    buttons = []
    if view.may_lay and not view.decision:
        buttons.append(scene.button("draft-change-prediction", Verb.PAGE, Page.LAY))
    elif view.phase is Phase.DRAFTING:
        buttons.append(_hope_button(scene, view.hope, number))
    if view.phase not in (Phase.SHOOTOUT, Phase.OVER):
        buttons.append(_autopilot_button(scene, view.autopilot))
    buttons.append(scene.button("draft-my-table", Verb.FIND))
    if view.decision or view.phase in (Phase.SHOOTOUT, Phase.OVER):
        return buttons
    if not scene.is_one_table:
        buttons.append(_dms_button(scene))
    if scene.setup.source is Source.REFEREED and scene.setup.is_run_by(scene.seat):
        buttons.append(scene.button("draft-referee", Verb.HOST))
    return buttons


def _hope_button(scene: Scene, hope: draft.Score | None, decision: int) -> Button:
    label = (
        scene.words("draft-hope-is", score=prediction_text(hope)) if hope else scene.words("draft-hope-name")
    )
    return Button(label, scene.control(Verb.PAGE, Page.HOPE, decision))


def _autopilot_button(scene: Scene, is_on: bool) -> Button:
    return scene.button(
        "draft-autopilot-off" if is_on else "draft-autopilot-on", Verb.AUTOPILOT, int(not is_on)
    )


def _dms_button(scene: Scene) -> Button:
    wanted = scene.attendee.wants_dms
    return scene.button("draft-dms-off" if wanted else "draft-dms-on", Verb.DMS, int(not wanted))
