"""The board and a player's panel before the deal, and naming a score."""

from itertools import product

from bot.draft.lobby import FILLED_TABLE
from cogs.draft.phrases import names_text, plain_teams
from cogs.draft.scene import ROW_ON_A_PHONE, Scene
from cogs.draft.verbs import Page, Verb
from cogs.standings.phrases import prediction_text
from cogs.ui.screen import Block, Button, Menu, Option, Row, Style, rows
from cogs.ui.text import timestamp
from rules import draft

_NAMES_LENGTH = 200
_GOALS = range(draft.FOUR_PLUS + 1)
# The common scores make a square, and those with 4+ follow.
SCORES_IN_ORDER = sorted(
    product(_GOALS, _GOALS),
    key=lambda score: (score[1] == draft.FOUR_PLUS, score),
)


def lobby_board(scene: Scene) -> list[Block]:
    words, setup, game = scene.words, scene.setup, scene.game
    host = scene.name(setup.host)
    small_print = ["" if setup.unfollowed else words("draft-hosted-by", name=host), _who_begins(scene)]
    if len(setup.reportable) < len(draft.EventKind):
        small_print.append(words("draft-fewer-actions"))
    if draft.COMPUTER_SEATS[0] in game.players:
        small_print.append(words("draft-computers-friendly"))
    if setup.spoiler_seconds:
        small_print.append(words("draft-delay-answers"))
    buttons = [
        scene.button("draft-join", Verb.JOIN, style=Style.GO),
        scene.button("draft-start", Verb.START),
        scene.button("draft-host", Verb.HOST),
    ]
    if setup.voting and game.is_one_table:
        buttons.insert(1, scene.button("draft-vote", Verb.PANEL, style=Style.MAIN))
    names = names_text(sorted(game.players), scene.name, words, _NAMES_LENGTH)
    return [
        words("draft-pitch"),
        words(f"draft-unfollowed-{setup.unfollowed}", host=host) if setup.unfollowed else "",
        "" if game.kickoff is None else kick_off_line(scene),
        words("draft-joined", count=len(game.players), names=names),
        _start_line(scene),
        f"-# {' '.join(filter(None, small_print))}" if any(small_print) else "",
        Row(tuple(buttons)),
        *([] if setup.with_computers else rows(computer_buttons(scene))),
    ]


def computer_buttons(scene: Scene) -> list[Button]:
    """Returns the host's button that adds computer players or removes them, if the table has room."""
    if scene.setup.with_computers:
        return [scene.button("draft-computers-remove", Verb.COMPUTERS, 0)]
    has_room = len(scene.game.players) < FILLED_TABLE
    return [scene.button("draft-computers-add", Verb.COMPUTERS, 1)] if has_room else []


def lobby_panel(scene: Scene) -> list[Block]:
    words, attendee = scene.words, scene.attendee
    leave = scene.button("draft-leave", Verb.LEAVE, style=Style.DANGER)
    ballot = _ballot(scene) if scene.setup.voting and scene.game.is_one_table else []
    if scene.page.get("page") == Page.HOPE or (attendee.hope is None and not ballot):
        way_out = autopilot_buttons(scene, attendee.autopilot) if attendee.hope is None else []
        welcome = words("draft-you-are-in") if attendee.hope is None else ""
        played_for = words("draft-autopilot-is-on") if attendee.autopilot else ""
        return [welcome, played_for, *hope_picker(scene, attendee.hope), Row((*way_out, leave))]
    hope = attendee.hope
    return [
        words("draft-hope-noted", score=prediction_text(hope)) if hope else words("draft-you-are-in"),
        who_plays_line(scene, attendee.autopilot) or words("draft-you-play"),
        _start_line(scene),
        *ballot,
        *rows([*autopilot_buttons(scene, attendee.autopilot), hope_button(scene, hope), leave]),
    ]


def kick_off_line(scene: Scene) -> str:
    if (kickoff := scene.game.kickoff) is not None:
        return scene.words("draft-kick-off-at", time=timestamp(kickoff, "f"), when=timestamp(kickoff))
    return scene.words(f"draft-kick-off-{scene.setup.source}", host=scene.name(scene.setup.host))


def who_plays_line(scene: Scene, is_played_for: bool) -> str:
    """Empty for someone who plays their own cards."""
    if scene.attendee.resting:
        return scene.words("draft-resting-referee" if scene.referees else "draft-resting")
    return scene.words("draft-autopilot-is-on") if is_played_for else ""


def autopilot_buttons(scene: Scene, is_played_for: bool) -> list[Button]:
    """Whichever changes who plays the reader's cards."""
    if scene.attendee.resting:
        verb, argument = (Verb.DMS, 1) if scene.setup.host is None else (Verb.AUTOPILOT, 0)
        return [scene.button("draft-call-me", verb, argument)]
    key = "draft-autopilot-off" if is_played_for else "draft-autopilot-on"
    return [scene.button(key, Verb.AUTOPILOT, int(not is_played_for))]


def hope_button(scene: Scene, hope: draft.Score | None) -> Button:
    return scene.button("draft-hope-change" if hope else "draft-hope-name", Verb.PAGE, Page.HOPE)


def hope_picker(scene: Scene, hope: draft.Score | None) -> list[Block]:
    buttons = (
        Button(
            prediction_text(score),
            scene.control(Verb.HOPE, _written(score)),
            Style.MAIN if score == hope else Style.PLAIN,
        )
        for score in SCORES_IN_ORDER
    )
    ask = scene.words("draft-hope-ask", home=plain_teams(scene.teams)[0])
    why = scene.words("draft-hope-why" if scene.setup.competition is None else "draft-hope-is-no-prediction")
    return [ask, f"-# {why}", *rows(buttons, ROW_ON_A_PHONE)]


def hope_menu(scene: Scene) -> Menu:
    """For a latecomer, whose clock runs: it takes one line under their question."""
    options = tuple(Option(prediction_text(score), _written(score)) for score in sorted(SCORES_IN_ORDER))
    return Menu(scene.control(Verb.HOPE), scene.words("draft-hope-instead"), options)


def _written(score: draft.Score) -> str:
    return f"{score[0]}-{score[1]}"


def _ballot(scene: Scene) -> list[Block]:
    seats, vote = sorted(scene.game.players), scene.attendee.vote
    options = tuple(Option(scene.label(seat), str(seat), chosen=seat == vote) for seat in seats)
    menu = Menu(scene.control(Verb.VOTE), scene.words("draft-vote-prompt"), options)
    return [scene.words("draft-vote-ask"), menu]


def _start_line(scene: Scene) -> str:
    game = scene.game
    if game.waits_for_a_second_player or game.lobby_ends is None:
        return scene.words("draft-starts-after-two")
    key = "draft-starts" if len(game.players) >= draft.FEWEST_PLAYERS else "draft-starts-with-two"
    return scene.words(key, when=timestamp(game.lobby_ends))


def _who_begins(scene: Scene) -> str:
    """Empty where lots decide, as they do unless the host says otherwise."""
    setup = scene.setup
    if scene.game.is_one_table and setup.starter is not None:
        return scene.words("draft-begins-named", name=scene.name(setup.starter))
    return scene.words("draft-begins-by-vote") if scene.game.is_one_table and setup.voting else ""
