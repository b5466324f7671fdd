"""The host's private panel: who begins, the referee's buttons, and taking over from a feed."""

from bot.draft.refereed_match import MOST_REFEREES
from bot.draft.state import Source
from cogs.draft.lobby import computer_buttons
from cogs.draft.phrases import EVENT_EMOJI, event_name, names_text, tell_event
from cogs.draft.recent_events import latest_lines
from cogs.draft.scene import COLOUR, ENDED_COLOUR, Scene
from cogs.draft.verbs import BY_LOT, BY_VOTE, Page, Verb, read_report, write_report
from cogs.ui.controls import panel_button
from cogs.ui.screen import Block, Button, Menu, Option, Row, Screen, ServerMenu, Style, rows
from cogs.ui.text import bare, score_text
from rules import draft
from rules.draft import EventKind, Phase
from rules.matches import SIDES, HomeOrAway

_TEAM_IN_A_LABEL = 20


def host_panel(scene: Scene) -> Screen | None:
    setup = scene.setup
    if not setup.is_run_by(scene.seat):
        return None
    title, alert = scene.title(), scene.alert(scene.words("draft-alert-referee", name=scene.name(scene.seat)))
    if setup.ending:
        return Screen([title, scene.ending()], ENDED_COLOUR, alert=scene.alert(scene.ending()))
    if scene.phase in (Phase.SHOOTOUT, Phase.OVER):
        done = scene.words("draft-host-is-done" if scene.game.may_correct else "refusal-match-over")
        return Screen([title, done], ENDED_COLOUR, alert=scene.alert(done))
    return Screen(
        [title, *(_page(scene) or _main(scene)), scene.credit()], COLOUR, alert=alert, must_act=scene.referees
    )


def _main(scene: Scene) -> list[Block]:
    if scene.phase is None:
        blocks = _lobby(scene)
    elif scene.setup.source is not Source.REFEREED:
        blocks = [scene.words("draft-feed-is-down" if scene.setup.feed_is_down else "draft-host-may-rest")]
        if scene.seat in scene.game.players:
            blocks.append(Row((panel_button(scene.game.game_id, scene.words),)))
    elif scene.has_kicked_off:
        return _live(scene)
    else:
        is_ready = not scene.game.deciding
        blocks = [
            scene.words("draft-referee-ready" if is_ready else "draft-referee-wait"),
            Row((_report(scene, EventKind.KICK_OFF, style=Style.GO if is_ready else Style.PLAIN),)),
        ]
    return [*blocks, *_hosts_own(scene)]


def _lobby(scene: Scene) -> list[Block]:
    words, setup = scene.words, scene.setup
    if scene.seat != setup.host:
        return [words("draft-referee-later")]
    start = Row((scene.button("draft-start", Verb.START, style=Style.MAIN), *computer_buttons(scene)))
    if not scene.game.is_one_table:
        return [words("refusal-draft-lots-at-several-tables"), start]
    if len(scene.game.players - set(draft.COMPUTER_SEATS)) == 1 and setup.with_computers:
        return [words("draft-computers-friendly"), start]
    options = (
        Option(words("draft-by-lot"), BY_LOT, emoji="🎲", chosen=setup.starter is None and not setup.voting),
        Option(words("draft-by-vote"), BY_VOTE, emoji="🗳️", chosen=setup.voting),
        *(
            Option(scene.label(seat), str(seat), chosen=seat == setup.starter)
            for seat in sorted(scene.game.players)
        ),
    )
    menu = Menu(scene.control(Verb.STARTER), words("draft-who-begins"), options)
    return [words("draft-begins-ask"), menu, start]


def _live(scene: Scene) -> list[Block]:
    """What a match is full of takes one press. The rest is behind More."""
    words, view, seen = scene.words, scene.view, scene.setup.reports_made
    whistles = [scene.button("draft-event-final-whistle", Verb.HOST_PAGE, Page.WHISTLE, decision=seen)]
    if scene.phase is not Phase.SECOND_HALF:
        next_up = EventKind.HALF_TIME if scene.phase is Phase.FIRST_HALF else EventKind.SECOND_HALF
        whistles.insert(0, _report(scene, next_up, style=Style.MAIN))
    mending = [scene.button("draft-more", Verb.HOST_PAGE, Page.MORE, decision=seen)]
    if view.undoable:
        label = words("draft-undo", what=event_name(view.undoable, _team_labels(scene), words))
        mending.insert(0, Button(label, scene.control(Verb.UNDO, decision=seen), emoji="↩️"))
    return [
        *latest_lines(scene, with_actions=False),
        _open_choices(scene),
        Row(tuple(_report(scene, EventKind.GOAL, side, Style.GO) for side in SIDES)),
        Row(tuple(_report(scene, EventKind.SUBSTITUTION, side) for side in SIDES)),
        Row(tuple(_report(scene, kind) for kind in (EventKind.OFFSIDE, EventKind.YELLOW, EventKind.RED))),
        Row(tuple(whistles)),
        Row(tuple(mending)),
    ]


def _open_choices(scene: Scene) -> str:
    """The second half and the final whistle close them, so a referee may want to wait."""
    seats = list(scene.game.deciding)
    names = names_text(seats, scene.name, scene.words, 100)
    return scene.words("draft-still-choosing", names=names) if seats else ""


def _more(scene: Scene) -> list[Block]:
    disallowed = Button(
        scene.words("draft-event-disallowed"),
        scene.control(Verb.HOST_PAGE, Page.DISALLOWED, scene.setup.reports_made),
        emoji=EVENT_EMOJI[EventKind.DISALLOWED],
    )
    return [Row((disallowed, scene.button("draft-set-score", Verb.ASK_FOR_SCORE))), *_hosts_own(scene)]


def _hosts_own(scene: Scene) -> list[Block]:
    setup = scene.setup
    if scene.seat != setup.host:
        return []
    blocks: list[Block] = []
    buttons = []
    if setup.source is Source.REFEREED:
        ids = tuple(scene.game.members[seat].id for seat in setup.referees)
        prompt = scene.words("draft-share")
        blocks.append(ServerMenu(scene.control(Verb.SHARE), prompt, "members", ids, 0, MOST_REFEREES))
    if setup.source is Source.FOLLOWED:
        buttons.append(
            scene.button("draft-take-over", Verb.HOST_PAGE, Page.TAKE_OVER, decision=setup.reports_made)
        )
    if scene.game.host_may_cancel:
        buttons.append(scene.button("draft-cancel", Verb.ASK_TO_CANCEL, style=Style.DANGER))
    return [*blocks, *rows(buttons)]


def _page(scene: Scene) -> list[Block]:
    """The page that the referee has turned to. It gives way to another referee's report."""
    words, seen = scene.words, scene.setup.reports_made
    if scene.page.get("decision") != seen:
        return []
    back = scene.button("back", Verb.HOST, "back")
    is_live = scene.setup.source is Source.REFEREED and scene.phase is not None and scene.phase.live
    match scene.page["page"]:
        case Page.TAKE_OVER if scene.setup.source is Source.FOLLOWED:
            yes = scene.button("draft-take-over", Verb.TAKE_OVER, style=Style.MAIN)
            return [words("draft-take-over-ask"), Row((yes, back))]
        case Page.WHISTLE if is_live:
            label = f"{words('draft-event-final-whistle')} {score_text(scene.view.score)}"
            yes = Button(label, scene.control(Verb.REPORT, EventKind.FINAL_WHISTLE, seen), Style.GO)
            return [words("draft-whistle-ask"), _open_choices(scene), Row((yes, back))]
        case Page.MORE if is_live:
            return [*_more(scene), Row((back,))]
        case Page.DISALLOWED if is_live:
            return [words("draft-disallowed-ask"), *rows([*_disallowing(scene), back], width=1)]
        case Page.DOUBLED if is_live:
            report = scene.page["about"]
            what = tell_event(read_report(report), scene.teams, words)
            another = scene.button("draft-another", Verb.REPORT_ANOTHER, report, decision=seen)
            text = words("draft-doubled", name=scene.name(scene.page["by"]), what=what)
            return [text, Row((another,)), *_live(scene)]
    return []


def _disallowing(scene: Scene) -> list[Button]:
    seen, kind = scene.setup.reports_made, EventKind.DISALLOWED
    buttons = [
        Button(
            scene.words("draft-take-back", team=team),
            scene.control(Verb.REPORT, write_report(kind, side), seen),
        )
        for side, team, goals in zip(SIDES, _team_labels(scene), scene.view.score, strict=True)
        if goals
    ]
    return [*buttons, scene.button("draft-never-counted", Verb.REPORT, write_report(kind), decision=seen)]


def _report(
    scene: Scene, kind: EventKind, side: HomeOrAway | None = None, style: Style = Style.PLAIN
) -> Button:
    label = event_name(draft.MatchEvent(kind, side), _team_labels(scene), scene.words)
    control = scene.control(Verb.REPORT, write_report(kind, side), scene.setup.reports_made)
    return Button(label, control, style, emoji=EVENT_EMOJI[kind])


def _team_labels(scene: Scene) -> tuple[str, str]:
    return bare(scene.teams[0], _TEAM_IN_A_LABEL), bare(scene.teams[1], _TEAM_IN_A_LABEL)
