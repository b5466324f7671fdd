"""A player's presses, and looking someone up."""

from collections.abc import Callable

from bot.draft import lobby, players
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftStep
from bot.hosting import RefusalError
from cogs.draft.presses.reading import Press, may_join, page_of, player_of, scene_for
from cogs.draft.tables import lookup
from cogs.draft.verbs import Page, Verb
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, HandOver, Panel, Private, Update
from cogs.ui.controls import GameControl, game_control, read_number
from cogs.ui.refusals import reason_for
from cogs.ui.screen import Button, Row, Screen, Style
from rules import draft
from rules.game import Seat


async def _join(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    if ctx.seat is None:
        await ctx.bot.starter.check_room_for(ctx.member.id)
    is_new = step.game.seats.get(ctx.member.id) not in step.state.players
    seat = lobby.join(step, ctx.member)
    is_free = step.state.rules is not None and draft.decision(step.state.rules, seat) is None
    return Panel(page={"page": Page.HOPE, "decision": 0} if is_new and is_free else None)


async def _leave(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    seat = player_of(step.game, ctx)
    lobby.leave(step, seat)
    still_hosts = seat == step.state.setup.host
    return Update(ctx.words("draft-left-but-host" if still_hosts else "draft-left"))


async def _open_panel(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    if ctx.seat not in step.state.players and step.state.setup.is_run_by(ctx.seat):
        return Panel(HOST_PANEL)
    if ctx.seat not in step.state.players and may_join(step.game):
        # The board's own button may be in another language.
        join = Button(ctx.words("draft-join"), game_control(control.game_id, Verb.JOIN), Style.GO)
        return Private(Screen([f"⚠️ {ctx.words('refusal-draft-join-first')}", Row((join,))]))
    player_of(step.game, ctx)
    return Panel()


async def _turn_page(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    player_of(step.game, ctx)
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
        return Panel()

    return press


async def _move(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    seat, move = player_of(step.game, ctx), draft.read_move(ctx.value if ctx.values else control.argument)
    try:
        players.answer(step, seat, control.decision, move)
    except RefusalError as refusal:
        if not step.state.attendee(seat).away:
            raise
        # A refusal would undo their coming back, and a press that is too late is the likeliest way back.
        return Panel(note=reason_for(refusal, ctx.words))
    return Panel()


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
    game, rules = step.game, step.state.dealt
    scene = await scene_for(ctx, game, ctx.seat)
    marked = game.seats.get(read_number(ctx.value)) if control.verb == Verb.FRIEND else ctx.seat
    number = None if marked is None else draft.table_of(rules, marked)
    if control.verb == Verb.TABLE:
        number = read_number(control.argument) % scene.view.table_count
    if control.verb == Verb.FRIEND and number is None:
        return Private(f"⚠️ {ctx.words('draft-friend-is-out')}")
    screen = lookup(scene, draft.table_view(rules, number or 0), marked)
    return Private(screen) if control.verb == Verb.FIND else Update(screen)


PRESSES: dict[str, Press] = {
    Verb.JOIN: _join,
    Verb.LEAVE: _leave,
    Verb.PANEL: _open_panel,
    Verb.PAGE: _turn_page,
    Verb.DMS: _ask_for_dms,
    Verb.MOVE: _move,
    Verb.DRAW: _on_the_panel(_draw),
    Verb.RELAY: _on_the_panel(_lay_anew),
    Verb.HOPE: _on_the_panel(_hope),
    Verb.AUTOPILOT: _on_the_panel(_set_autopilot),
    Verb.VOTE: _on_the_panel(_vote),
    Verb.FIND: _look_up,
    Verb.FRIEND: _look_up,
    Verb.TABLE: _look_up,
}
