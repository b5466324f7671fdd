"""The presses of the host, and of those who referee."""

from typing import Any

from bot.draft import lobby, moderation, presence, refereeing
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftGame, DraftStep, require_open
from bot.hosting import RefusalError
from bot.store.members import Member
from cogs.draft.presses.moderating import open_tools
from cogs.draft.presses.reading import Press, page_of, typed_score
from cogs.draft.reports import read_report
from cogs.draft.verbs import BY_LOT, BY_VOTE, Page, Verb
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Panel, Update
from cogs.ui.controls import GameControl, game_control, read_number
from cogs.ui.screen import Button, Field, Form, Row, Screen, Style
from cogs.ui.text import name_of
from rules.game import Json, Seat


def _referee_of(game: DraftGame, ctx: Context) -> Seat:
    ctx.fallback_screen = HOST_PANEL
    seat = game.seats.get(ctx.member.id)
    if seat is None or not game.state.setup.is_run_by(seat):
        raise _only_the_host(game, ctx)
    return seat


def _host_of(game: DraftGame, ctx: Context) -> Seat:
    if (seat := _referee_of(game, ctx)) != game.state.setup.host:
        raise _only_the_host(game, ctx)
    return seat


def _only_the_host(game: DraftGame, ctx: Context) -> RefusalError:
    if (host := game.state.setup.host) is None:
        return RefusalError("draft-has-no-host")
    return RefusalError("draft-host-only", name=name_of(game.members[host], ctx.words))


async def _open_panel(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    if ctx.is_moderator and not step.state.setup.is_run_by(ctx.seat):
        return await open_tools(ctx, step, control)
    _referee_of(step.game, ctx)
    # Unless this is the way back from one of its pages, a player's own panel stays where it is.
    return Panel(HOST_PANEL, anew=not control.argument)


async def _turn_page(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    _referee_of(step.game, ctx)
    require_open(step.game)
    if control.argument not in (Page.DISALLOWED, Page.WHISTLE, Page.TAKE_OVER, Page.MORE):
        raise RefusalError("unknown-control")
    page = page_of(control) | {"decision": step.state.setup.reports_made}
    return Panel(HOST_PANEL, page=page)


async def _start(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    seat = _host_of(step.game, ctx)
    # First, or a slow draft's deal would pick for a host who is right here.
    presence.come_back(step, seat)
    lobby.start(step)
    return Panel() if seat in step.state.players else Panel(HOST_PANEL)


async def _ask_to_cancel(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    _host_of(step.game, ctx)
    require_open(step.game)
    yes = Button(ctx.words("draft-cancel-yes"), game_control(control.game_id, Verb.CANCEL), Style.DANGER)
    no = Button(ctx.words("back"), game_control(control.game_id, Verb.HOST, 0, "back"))
    return Update(Screen([ctx.words("draft-cancel-ask"), Row((yes, no))]))


async def _cancel(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    seat = _host_of(step.game, ctx)
    moderation.cancel(step, seat)
    return Panel(HOST_PANEL)


async def _choose_starter(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    _host_of(step.game, ctx)
    starter = None if ctx.value in (BY_LOT, BY_VOTE) else read_number(ctx.value)
    lobby.choose_starter(step, starter, by_vote=ctx.value == BY_VOTE)
    return Panel(HOST_PANEL)


async def _report(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    page: Json | None = None
    seat, state = _referee_of(step.game, ctx), step.state
    refereeing.require_refereed(step)
    event = read_report(control.argument)
    earlier = refereeing.doubled_by(step, seat, control.decision, event)
    insists = control.verb == Verb.REPORT_ANOTHER and control.decision == state.setup.reports_made
    if earlier and not insists:
        seen = state.setup.reports_made
        page = {"page": Page.DOUBLED, "decision": seen, "about": control.argument, "by": earlier.seat}
    else:
        moderates = ctx.is_moderator or state.attendee(seat).moderates
        refereeing.report(
            step, seat, control.decision, event, impartial=moderates and seat not in state.players
        )
    return Panel(HOST_PANEL, page=page)


async def _undo(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    refereeing.undo(step, _referee_of(step.game, ctx), control.decision)
    return Panel(HOST_PANEL)


async def _ask_for_score(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    _referee_of(step.game, ctx)
    require_open(step.game)
    field = Field(ctx.words("draft-score-field"), "2-1", longest=20)
    return Form(game_control(control.game_id, Verb.SET_SCORE), ctx.words("draft-set-score"), (field,))


async def _set_score(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    refereeing.set_score(step, _referee_of(step.game, ctx), typed_score(ctx))
    return Panel(HOST_PANEL)


async def _share(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    _host_of(step.game, ctx)
    refereeing.share(step, _chosen_members(ctx))
    return Panel(HOST_PANEL)


def _chosen_members(ctx: Context) -> list[Member]:
    data: Any = ctx.interaction.data
    resolved = data.get("resolved", {})
    members = []
    for value in ctx.values[: refereeing.MOST_REFEREES]:
        user, member = (resolved.get(kind, {}).get(value, {}) for kind in ("users", "members"))
        is_a_person = user and not user.get("bot")
        # In a DM, Discord's menu may offer only the host and the bot.
        if ctx.interaction.guild_id is None and (not is_a_person or value == str(ctx.member.id)):
            raise RefusalError("draft-share-in-the-server")
        if not is_a_person:
            raise RefusalError("draft-share-with-members")
        name = member.get("nick") or user.get("global_name") or user["username"]
        members.append(Member(read_number(value), name))
    return members


async def _take_over(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    seat = _host_of(step.game, ctx)
    refereeing.take_over(step, seat)
    return Panel(HOST_PANEL)


PRESSES: dict[str, Press] = {
    Verb.HOST: _open_panel,
    Verb.HOST_PAGE: _turn_page,
    Verb.START: _start,
    Verb.ASK_TO_CANCEL: _ask_to_cancel,
    Verb.CANCEL: _cancel,
    Verb.STARTER: _choose_starter,
    Verb.REPORT: _report,
    Verb.REPORT_ANOTHER: _report,
    Verb.UNDO: _undo,
    Verb.ASK_FOR_SCORE: _ask_for_score,
    Verb.SET_SCORE: _set_score,
    Verb.SHARE: _share,
    Verb.TAKE_OVER: _take_over,
}
