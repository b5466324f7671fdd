"""The presses of the host, and of those who referee."""

from bot.draft import lobby, moderation, players, refereed_match
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftGame, DraftStep
from bot.hosting import RefusalError
from bot.store.members import Member
from cogs.draft.presses import moderator_tools
from cogs.draft.presses.inputs import page_of, score_form, typed_score
from cogs.draft.verbs import BY_LOT, BY_VOTE, Page, Verb, read_report
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Panel, Update
from cogs.ui.controls import GameControl, game_control, read_number
from cogs.ui.screen import Button, Row, Screen, Style
from cogs.ui.text import name_of
from rules.game import Json, Seat

_HOSTS_OWN = (
    Verb.START,
    Verb.COMPUTERS,
    Verb.ASK_TO_CANCEL,
    Verb.CANCEL,
    Verb.STARTER,
    Verb.SHARE,
    Verb.TAKE_OVER,
)


async def answer(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    state, seat, words = step.state, ctx.seat, ctx.words
    if control.verb == Verb.HOST and ctx.is_moderator and not state.setup.is_run_by(seat):
        return await moderator_tools.answer(ctx, step, control)
    ctx.fallback_screen = HOST_PANEL
    may_press = seat == state.setup.host if control.verb in _HOSTS_OWN else state.setup.is_run_by(seat)
    if seat is None or not may_press:
        raise _only_the_host(step.game, ctx)
    match control.verb:
        case Verb.HOST:
            # Unless this is the way back from one of its pages, a player's own panel stays where it is.
            return Panel(HOST_PANEL, anew=not control.argument)
        case Verb.HOST_PAGE:
            step.game.require_open()
            if control.argument not in (Page.DISALLOWED, Page.WHISTLE, Page.TAKE_OVER, Page.MORE):
                raise RefusalError("unknown-control")
            return Panel(HOST_PANEL, page=page_of(control) | {"decision": state.setup.reports_made})
        case Verb.START:
            # First, or a slow draft's deal would pick for a host who is right here.
            players.come_back(step, seat)
            lobby.start(step)
            if seat in state.players:
                return Panel()
        case Verb.COMPUTERS:
            lobby.set_computers(step, control.argument == "1")
        case Verb.ASK_TO_CANCEL:
            step.game.require_open()
            yes = Button(words("draft-cancel-yes"), game_control(control.game_id, Verb.CANCEL), Style.DANGER)
            no = Button(words("back"), game_control(control.game_id, Verb.HOST, 0, "back"))
            return Update(Screen([words("draft-cancel-ask"), Row((yes, no))]))
        case Verb.CANCEL:
            moderation.cancel(step, seat)
        case Verb.STARTER:
            starter = None if ctx.value in (BY_LOT, BY_VOTE) else read_number(ctx.value)
            lobby.choose_starter(step, starter, by_vote=ctx.value == BY_VOTE)
        case Verb.REPORT | Verb.REPORT_ANOTHER:
            return Panel(HOST_PANEL, page=_report(ctx, step, seat, control))
        case Verb.UNDO:
            refereed_match.undo(step, seat, control.decision)
        case Verb.ASK_FOR_SCORE:
            step.game.require_open()
            typed = game_control(control.game_id, Verb.SET_SCORE)
            return score_form(typed, words("draft-set-score"), words("draft-score-field"))
        case Verb.SET_SCORE:
            refereed_match.set_score(step, seat, typed_score(ctx.value))
        case Verb.SHARE:
            refereed_match.share(step, _chosen_members(ctx))
        case Verb.TAKE_OVER:
            refereed_match.take_over(step, seat)
    return Panel(HOST_PANEL)


def _only_the_host(game: DraftGame, ctx: Context) -> RefusalError:
    if (host := game.state.setup.host) is None:
        return RefusalError(
            "draft-moderators-referee" if game.state.setup.is_own_match else "draft-has-no-host"
        )
    return RefusalError("draft-host-only", name=name_of(game.members[host], ctx.words))


def _report(ctx: Context, step: DraftStep, seat: Seat, control: GameControl) -> Json | None:
    """Make the report, or give the page that asks whether it doubles an earlier one."""
    refereed_match.require_refereed(step)
    state, event, seen = step.state, read_report(control.argument), step.state.setup.reports_made
    earlier = refereed_match.doubled_by(step, seat, control.decision, event)
    insists = control.verb == Verb.REPORT_ANOTHER and control.decision == seen
    if earlier and not insists:
        return {"page": Page.DOUBLED, "decision": seen, "about": control.argument, "by": earlier.seat}
    moderates = ctx.is_moderator or state.attendee(seat).moderates
    refereed_match.report(
        step, seat, control.decision, event, impartial=moderates and seat not in state.players
    )
    return None


def _chosen_members(ctx: Context) -> list[Member]:
    members = []
    for value in ctx.values[: refereed_match.MOST_REFEREES]:
        member = ctx.chosen_member(value)
        # In a DM, Discord's menu may offer only the host and the bot.
        if ctx.interaction.guild_id is None and (member is None or member.id == ctx.member.id):
            raise RefusalError("draft-share-in-the-server")
        if member is None:
            raise RefusalError("draft-share-with-members")
        members.append(member)
    return members
