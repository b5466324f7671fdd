"""A player's presses, and looking someone up."""

from bot.draft import lobby, players
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftStep
from bot.hosting import RefusalError
from cogs.draft.find_player import lookup
from cogs.draft.presses.inputs import page_of, read_prediction, scene_for
from cogs.draft.verbs import Page, Verb
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, HandOver, Panel, Private, Update
from cogs.ui.controls import GameControl, game_control, read_number
from cogs.ui.refusals import reason_for
from cogs.ui.screen import Button, Row, Screen, Style
from rules import draft
from rules.game import Seat

VERBS = (
    Verb.JOIN,
    Verb.FIND,
    Verb.FRIEND,
    Verb.TABLE,
    Verb.PANEL,
    Verb.LEAVE,
    Verb.PAGE,
    Verb.DMS,
    Verb.MOVE,
    Verb.RELAY,
    Verb.HOPE,
    Verb.AUTOPILOT,
    Verb.VOTE,
)


async def answer(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    may_join = step.game.is_open and step.state.is_unlocked
    match control.verb:
        case Verb.JOIN:
            return await _join(ctx, step)
        case Verb.FIND | Verb.FRIEND | Verb.TABLE:
            return await _look_up(ctx, step, control)
        case _ if ctx.seat is not None and ctx.seat in step.state.players:
            return _play(ctx, step, ctx.seat, control)
        case Verb.PANEL if step.state.setup.is_run_by(ctx.seat):
            return Panel(HOST_PANEL)
        case Verb.PANEL if may_join:
            # The board's own button may be in another language.
            join = Button(ctx.words("draft-join"), game_control(control.game_id, Verb.JOIN), Style.GO)
            return Private(Screen([f"⚠️ {ctx.words('refusal-draft-join-first')}", Row((join,))]))
    raise RefusalError("draft-join-first" if may_join else "not-your-game")


def _play(ctx: Context, step: DraftStep, seat: Seat, control: GameControl) -> Answer:
    text = ctx.value if ctx.values else control.argument
    match control.verb:
        case Verb.LEAVE:
            lobby.leave(step, seat)
            return Update(ctx.words("draft-left-but-host" if seat == step.state.setup.host else "draft-left"))
        case Verb.PAGE:
            return Panel(page=page_of(control))
        case Verb.DMS:
            players.ask_for_dms(step, seat, text == "1")
            if text == "1":
                return HandOver(ctx.words("draft-dms-sent"))
        case Verb.MOVE:
            try:
                players.answer(step, seat, control.decision, draft.read_move(text))
            except RefusalError as refusal:
                if not (step.state.attendee(seat).away or step.state.attendee(seat).resting):
                    raise
                # A refusal would undo their coming back, and a press too late is the likeliest way back.
                return Panel(note=reason_for(refusal, ctx.words))
        case Verb.RELAY:
            if not isinstance(move := draft.read_move(text), draft.Lay):
                raise RefusalError("unknown-control")
            players.change_prediction(step, seat, move)
        case Verb.HOPE:
            home, _, away = text.partition("-")
            players.hope(step, seat, read_prediction(home, away))
        case Verb.AUTOPILOT:
            players.set_autopilot(step, seat, text == "1")
        case Verb.VOTE:
            lobby.vote(step, seat, read_number(text))
    return Panel()


async def _join(ctx: Context, step: DraftStep) -> Answer:
    if ctx.seat is None and step.state.setup.competition is None:
        await ctx.bot.starter.check_room_for(ctx.member.id)
    is_new = step.game.seats.get(ctx.member.id) not in step.state.players
    seat = lobby.join(step, ctx.member)
    is_free = step.state.rules is not None and draft.decision(step.state.rules, seat) is None
    return Panel(page={"page": Page.HOPE, "decision": 0} if is_new and is_free else None)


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
