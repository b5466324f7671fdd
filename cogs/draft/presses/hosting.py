"""The presses of the host, and of those who referee."""

from typing import Any

from bot.draft import lobby, moderation, refereeing
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftGame, require_open
from bot.hosting import RefusalError
from bot.store.members import Member
from cogs.draft.presses.moderating import open_tools
from cogs.draft.presses.reading import Press, page_of, typed_score
from cogs.draft.reports import read_report
from cogs.draft.verbs import BY_LOT, BY_VOTE, Page, Verb
from cogs.interactions.reply import Reply
from cogs.ui.controls import GameControl, game_control, read_number
from cogs.ui.screen import Button, Field, Form, Row, Screen, Style
from cogs.ui.text import name_of
from rules.game import Json, Seat


def _referee_of(game: DraftGame, reply: Reply) -> Seat:
    reply.fallback_screen = HOST_PANEL
    seat = game.seats.get(reply.member.id)
    if seat is None or not game.state.setup.is_run_by(seat):
        raise _only_the_host(game, reply)
    return seat


def _host_of(game: DraftGame, reply: Reply) -> Seat:
    if _referee_of(game, reply) != game.state.setup.host:
        raise _only_the_host(game, reply)
    return game.state.setup.host


def _only_the_host(game: DraftGame, reply: Reply) -> RefusalError:
    return RefusalError("draft-host-only", name=name_of(game.members[game.state.setup.host], reply.words))


async def _open_panel(reply: Reply, control: GameControl) -> None:
    async with reply.bot.engine.read(control.game_id) as game:
        only_moderates = reply.is_moderator and not game.state.setup.is_run_by(reply.seat)
        seat = None if only_moderates else _referee_of(game, reply)
    if seat is None:
        await open_tools(reply, control)
    else:
        # Unless this is the way back from one of its pages, a player's own panel stays where it is.
        await reply.panel(control.game_id, seat, HOST_PANEL, anew=not control.argument)


async def _turn_page(reply: Reply, control: GameControl) -> None:
    async with reply.bot.engine.read(control.game_id) as game:
        seat = _referee_of(game, reply)
        require_open(game)
        if control.argument not in (Page.DISALLOWED, Page.WHISTLE, Page.TAKE_OVER):
            raise RefusalError("unknown-control")
        page = page_of(control) | {"decision": game.state.setup.reports_made}
    await reply.panel(control.game_id, seat, HOST_PANEL, page=page)


async def _start(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = _host_of(step.game, reply)
        lobby.start(step)
        state = step.state
        plays, got_a_dm = seat in state.players, state.is_one_table
    if not plays:
        await reply.panel(control.game_id, seat, HOST_PANEL)
    elif got_a_dm:
        await reply.hand_over(control.game_id, seat, reply.words("draft-has-started"))
    else:
        await reply.panel(control.game_id, seat)


async def _ask_to_cancel(reply: Reply, control: GameControl) -> None:
    async with reply.bot.engine.read(control.game_id) as game:
        _host_of(game, reply)
        require_open(game)
    yes = Button(reply.words("draft-cancel-yes"), game_control(control.game_id, Verb.CANCEL), Style.DANGER)
    no = Button(reply.words("back"), game_control(control.game_id, Verb.HOST, 0, "back"))
    await reply.private(Screen([reply.words("draft-cancel-ask"), Row((yes, no))]))


async def _cancel(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = _host_of(step.game, reply)
        moderation.cancel(step, seat)
    await reply.panel(control.game_id, seat, HOST_PANEL)


async def _choose_starter(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = _host_of(step.game, reply)
        starter = None if reply.value in (BY_LOT, BY_VOTE) else read_number(reply.value)
        lobby.choose_starter(step, starter, by_vote=reply.value == BY_VOTE)
    await reply.panel(control.game_id, seat, HOST_PANEL)


async def _report(reply: Reply, control: GameControl) -> None:
    page: Json | None = None
    async with reply.step(control.game_id) as step:
        seat, state = _referee_of(step.game, reply), step.state
        refereeing.require_refereed(step)
        event = read_report(control.argument)
        earlier = refereeing.doubled_by(step, seat, control.decision, event)
        insists = control.verb == Verb.REPORT_ANOTHER and control.decision == state.setup.reports_made
        if earlier and not insists:
            seen = state.setup.reports_made
            page = {"page": Page.DOUBLED, "decision": seen, "about": control.argument, "by": earlier.seat}
        else:
            moderates = reply.is_moderator or state.attendee(seat).moderates
            refereeing.report(
                step, seat, control.decision, event, impartial=moderates and seat not in state.players
            )
    await reply.panel(control.game_id, seat, HOST_PANEL, page=page)


async def _undo(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = _referee_of(step.game, reply)
        refereeing.undo(step, control.decision)
    await reply.panel(control.game_id, seat, HOST_PANEL)


async def _ask_for_score(reply: Reply, control: GameControl) -> None:
    async with reply.bot.engine.read(control.game_id) as game:
        _referee_of(game, reply)
        require_open(game)
    field = Field(reply.words("draft-score-field"), "2-1", longest=20)
    await reply.ask(
        Form(game_control(control.game_id, Verb.SET_SCORE), reply.words("draft-set-score"), (field,))
    )


async def _set_score(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = _referee_of(step.game, reply)
        refereeing.set_score(step, typed_score(reply))
    await reply.panel(control.game_id, seat, HOST_PANEL)


async def _share(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = _host_of(step.game, reply)
        refereeing.share(step, _chosen_members(reply))
    await reply.panel(control.game_id, seat, HOST_PANEL)


def _chosen_members(reply: Reply) -> list[Member]:
    data: Any = reply.interaction.data
    resolved = data.get("resolved", {})
    members = []
    for value in reply.values[: refereeing.MOST_REFEREES]:
        user, member = (resolved.get(kind, {}).get(value, {}) for kind in ("users", "members"))
        is_a_person = user and not user.get("bot")
        # In a DM, Discord's menu may offer only the host and the bot.
        if reply.interaction.guild_id is None and (not is_a_person or value == str(reply.member.id)):
            raise RefusalError("draft-share-in-the-server")
        if not is_a_person:
            raise RefusalError("draft-share-with-members")
        name = member.get("nick") or user.get("global_name") or user["username"]
        members.append(Member(read_number(value), name))
    return members


async def _take_over(reply: Reply, control: GameControl) -> None:
    async with reply.step(control.game_id) as step:
        seat = _host_of(step.game, reply)
        refereeing.take_over(step, seat)
    await reply.panel(control.game_id, seat, HOST_PANEL)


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
