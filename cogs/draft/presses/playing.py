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
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, HandOver, Panel, Private, Update
from cogs.ui.controls import GameControl, read_number
from rules import draft
from rules.game import Seat


async def _join(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    if ctx.seat is None:
        await ctx.bot.starter.check_room_for(ctx.member.id)
    is_new = step.game.seats.get(ctx.member.id) not in step.state.players
    seat = lobby.join(step, ctx.member)
    players.come_back(step, seat)
    page = None
    if is_new and step.state.rules is not None:
        decision = draft.decision(step.state.rules, seat)
        page = {"page": Page.HOPE, "decision": decision.number if decision else 0}
    return Panel(page=page)


async def _leave(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    seat = player_of(step.game, ctx)
    lobby.leave(step, seat)
    still_hosts = seat == step.state.setup.host
    return Update(ctx.words("draft-left-but-host" if still_hosts else "draft-left"))


async def _open_panel(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    if ctx.seat not in step.state.players and step.state.setup.is_run_by(ctx.seat):
        return Panel(HOST_PANEL)
    players.come_back(step, player_of(step.game, ctx))
    return Panel()


async def _turn_page(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    seat = player_of(step.game, ctx)
    players.come_back(step, seat)
    return Panel(page=page_of(control))


async def _ask_for_dms(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    wanted = control.argument == "1"
    seat = player_of(step.game, ctx)
    players.ask_for_dms(step, seat, wanted)
    return HandOver(ctx.words("draft-dms-sent")) if wanted else Panel()


def _on_the_panel(act: Callable[[DraftStep, Seat, GameControl, str], None]) -> Press:
    """A player's press that is answered with their panel. It is given the menu's value, or the argument."""

    async def press(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
        text = ctx.value if ctx.values else control.argument
        seat = player_of(step.game, ctx)
        act(step, seat, control, text)
        players.come_back(step, seat)
        return Panel()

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


async def _look_up(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    game = step.game
    scene = Scene(game, ctx.seat, ctx.words)
    marked = game.seats.get(read_number(ctx.value)) if control.verb == Verb.FRIEND else ctx.seat
    number = None if marked is None else scene.table_of(marked)
    if control.verb == Verb.TABLE:
        number = read_number(control.argument) % scene.view.table_count
    if control.verb == Verb.FRIEND and number is None:
        return Private(f"⚠️ {ctx.words('draft-friend-is-out')}")
    screen = lookup(scene, number or 0, marked)
    return Private(screen) if control.verb == Verb.FIND else Update(screen)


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
