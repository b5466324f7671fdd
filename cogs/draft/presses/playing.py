"""A player's presses, and looking someone up."""

from collections.abc import Callable

from bot.draft import lobby, players
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftStep
from bot.hosting import RefusalError
from cogs.draft.presses.reading import Press, page_of, player_of
from cogs.draft.scene import Scene
from cogs.draft.tables import lookup
from cogs.draft.verbs import Page, Verb
from cogs.interactions.reply import Reply
from cogs.ui.controls import GameControl, read_number
from cogs.ui.screen import Screen
from rules import draft
from rules.game import Seat


async def _join(reply: Reply, control: GameControl) -> None:
    if reply.seat is None:
        await reply.bot.starter.check_room_for(reply.member.id)
    async with reply.step(control.game_id) as step:
        is_new = step.game.seats.get(reply.member.id) not in step.state.players
        seat = lobby.join(step, reply.member)
        players.come_back(step, seat)
        page = None
        if is_new and step.state.rules is not None:
            decision = draft.decision(step.state.rules, seat)
            page = {"page": Page.HOPE, "decision": decision.number if decision else 0}
    await reply.panel(control.game_id, seat, page=page)


async def _leave(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = player_of(step.game, reply)
        lobby.leave(step, seat)
        still_hosts = seat == step.state.setup.host
    await reply.update(Screen([reply.words("draft-left-but-host" if still_hosts else "draft-left")]))


async def _open_panel(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = step.game.seats.get(reply.member.id)
        only_runs_it = seat not in step.state.players and step.state.setup.is_run_by(seat)
        if seat is None or not only_runs_it:
            seat = player_of(step.game, reply)
            players.come_back(step, seat)
    await (
        reply.panel(control.game_id, seat, HOST_PANEL) if only_runs_it else reply.panel(control.game_id, seat)
    )


async def _turn_page(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = player_of(step.game, reply)
        players.come_back(step, seat)
    await reply.panel(control.game_id, seat, page=page_of(control))


async def _ask_for_dms(reply: Reply, control: GameControl) -> None:
    wanted = control.argument == "1"
    async with reply.step(control.game_id) as step:
        seat = player_of(step.game, reply)
        players.ask_for_dms(step, seat, wanted)
    if wanted:
        await reply.hand_over(control.game_id, seat, reply.words("draft-dms-sent"))
    else:
        await reply.panel(control.game_id, seat)


def _on_the_panel(act: Callable[[DraftStep, Seat, GameControl, str], None]) -> Press:
    """A player's press that is answered with their panel. It is given the menu's value, or the argument."""

    async def press(reply: Reply, control: GameControl) -> None:
        text = reply.value if reply.values else control.argument
        async with reply.step(control.game_id) as step:
            seat = player_of(step.game, reply)
            act(step, seat, control, text)
            players.come_back(step, seat)
        await reply.panel(control.game_id, seat)

    return press


def _move(step: DraftStep, seat: Seat, control: GameControl, text: str) -> None:
    players.answer(step, seat, control.decision, draft.read_move(text))


def _draw(step: DraftStep, seat: Seat, control: GameControl, _: str) -> None:
    players.draw(step, seat, control.decision)


def _lay_anew(step: DraftStep, seat: Seat, _: GameControl, text: str) -> None:
    move = draft.read_move(text)
    if not isinstance(move, draft.Lay):
        raise RefusalError("unknown-control")
    players.change_prediction(step, seat, move)


def _hope(step: DraftStep, seat: Seat, _: GameControl, text: str) -> None:
    home, _dash, away = text.partition("-")
    score = read_number(home), read_number(away)
    if max(score) > draft.FOUR_PLUS:
        raise RefusalError("unknown-control")
    players.hope(step, seat, score)


def _set_autopilot(step: DraftStep, seat: Seat, _: GameControl, text: str) -> None:
    players.set_autopilot(step, seat, text == "1")


def _vote(step: DraftStep, seat: Seat, _: GameControl, text: str) -> None:
    lobby.vote(step, seat, read_number(text))


async def _look_up(reply: Reply, control: GameControl) -> None:
    async with reply.bot.engine.read(control.game_id) as game:
        scene = Scene(game, reply.seat, reply.words)
        marked = game.seats.get(read_number(reply.value)) if control.verb == Verb.FRIEND else reply.seat
        number = None if marked is None else scene.table_of(marked)
        if control.verb == Verb.TABLE:
            number = read_number(control.argument) % scene.view.table_count
        is_missing = control.verb == Verb.FRIEND and number is None
        screen = (
            Screen([f"⚠️ {reply.words('draft-friend-is-out')}"])
            if is_missing
            else lookup(scene, number or 0, marked)
        )
    await (reply.private if is_missing or control.verb == Verb.FIND else reply.update)(screen)


PRESSES: dict[str, Press] = {
    Verb.JOIN: _join,
    Verb.LEAVE: _leave,
    Verb.PANEL: _open_panel,
    Verb.PAGE: _turn_page,
    Verb.DMS: _ask_for_dms,
    Verb.MOVE: _on_the_panel(_move),
    Verb.DRAW: _on_the_panel(_draw),
    Verb.RELAY: _on_the_panel(_lay_anew),
    Verb.HOPE: _on_the_panel(_hope),
    Verb.AUTOPILOT: _on_the_panel(_set_autopilot),
    Verb.VOTE: _on_the_panel(_vote),
    Verb.FIND: _look_up,
    Verb.FRIEND: _look_up,
    Verb.TABLE: _look_up,
}
