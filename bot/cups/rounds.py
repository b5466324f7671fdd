"""From one round to the next, and to the champion: T9."""

from bot.cups import clocks, screens, ties
from bot.cups.state import CupStep, Meeting, is_computer
from bot.hosting import PANEL
from rules.cups.pairing import next_round
from rules.cups.state import Tie
from rules.cups.table import champion


def open_round(step: CupStep, paired: list[Tie] | None, due_at: float) -> None:
    """Begin the round that `next_round` gave. With none, the cup ends."""
    if paired is None:
        _finish(step)
        return
    _add(step, paired)
    step.state.setup.due_at = due_at
    step.show_all()
    if due_at > step.now:
        step.at(clocks.DUE, due_at)
        go_on(step)
    else:
        call(step)


def call(step: CupStep) -> None:
    """Call those who must press Ready for the round: in one post, or without a channel by panel."""
    state = step.state
    go_on(step)
    waiting = [number for number in range(len(state.ties)) if state.stage(number) == "waiting"]
    for number in waiting:
        ties.wait_for_ready(step, number)
        if step.game.channel_id is None:
            ties.call_privately(step, number)
    if waiting:
        step.post(screens.round_post(len(state.cup.rounds)))
    step.show_all()


def call_or_put_off(step: CupStep) -> None:
    """A weekly round's hour has come. If the bot was down for it, the round is due a week later."""
    state, setup = step.state, step.state.setup
    is_waited_for = any(state.stage(number) == "waiting" for number in range(len(state.ties)))
    if step.now - setup.due_at <= clocks.MISSED_AFTER_SECONDS or not is_waited_for:
        call(step)
        return
    setup.due_at = clocks.next_due(setup.due_at, step.now)
    step.at(clocks.DUE, setup.due_at)
    step.announce(screens.MISSED, {"due_at": setup.due_at})
    step.show_all()


def go_on(step: CupStep) -> None:
    """Do all that follows from a change: settle or begin ties, and close the round or the cup."""
    state = step.state
    withdrawn = state.cup.withdrawn
    for number in range(len(state.ties)):
        ties.move_on(step, number, withdrawn)
    if state.cup.is_decided:
        _finish(step)
        return
    step.reopen()
    if not state.cup.is_between_rounds or state.setup.paused_by is not None:
        step.cancel(clocks.NEXT)
    elif clocks.NEXT not in step.game.deadlines:
        step.after(clocks.NEXT, clocks.BREAK_SECONDS)
        step.show_all()


def _add(step: CupStep, paired: list[Tie]) -> None:
    step.cancel(clocks.DUE)
    step.state.cup.rounds.append(paired)
    step.state.setup.meetings = [Meeting() for _ in paired]


def _finish(step: CupStep) -> None:
    state = step.state
    while state.cup.format == "league" and (walkovers := next_round(state.cup, state.chance)):
        _add(step, walkovers)
    winner = champion(state.cup)
    champions = [] if winner is None else [winner]
    state.setup.paused_by = None
    step.finish({"version": 1, "game": "cup", "title": state.setup.terms.name, "champions": champions})
    step.post(screens.RESULT)
    if step.game.channel_id is None and winner is not None and not is_computer(winner):
        step.post(PANEL, winner)
