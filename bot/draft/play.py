"""The road that every move of the rules takes, and all that follows from it."""

from collections.abc import Sequence
from functools import partial

from bot.draft import calls, simulated
from bot.draft.endings import finish
from bot.draft.names import BOARD, HOST_PANEL, PANEL, Timer
from bot.draft.pace import clock_for
from bot.draft.state import DraftStep, Setup, Source
from bot.hosting.turns import turn_key, wind_clocks
from rules import draft
from rules.draft import NoteKind, Phase
from rules.game import Event, Seat

_ROUND_SECONDS = 4
_PRIVATE_EVENTS = ("hope", "autopilot")
_HITS = (NoteKind.TRADED, NoteKind.PAIRED, NoteKind.SWAPPED, NoteKind.SENT_OFF, NoteKind.SAVED)


def play(step: DraftStep, seat: Seat | None, move: draft.Move) -> None:
    follow_up(step, draft.apply(step.state.dealt, seat, move))


def follow_up(step: DraftStep, events: Sequence[Event]) -> None:
    """Before the match this looks only at the tables that changed, so a pick costs the same at any size."""
    state, rules = step.state, step.state.dealt
    step.record(events)
    _count_what_fired(state.setup, events)
    decisions = {seat: draft.decision(rules, seat) for seat in state.take_changed_seats()}
    if state.phase is Phase.OVER and (outcome := draft.outcome(rules)):
        finish(step, outcome)
        return
    if asked := wind_clocks(step, decisions, partial(clock_for, step)):
        calls.call_soon(step)
    if any(seat in state.calls.decisions and turn_key(seat) in step.commit.deadlines for seat in decisions):
        calls.show_calls(step)
    calls.tell_of_hits(step, _targets(events))
    for seat in state.players if state.phase is not Phase.DRAFTING and state.is_one_table else decisions:
        step.show(PANEL, seat)
    if any(event["type"] not in _PRIVATE_EVENTS for event in events):
        step.show(BOARD)
    if state.phase is not Phase.DRAFTING or not any(decisions.values()):
        show_host_panels(step)
        _go_on_unasked(step)
    for seat in asked:
        if _has_one_prediction(rules, seat):
            play(step, seat, draft.default_move(rules, seat))


def show_host_panels(step: DraftStep) -> None:
    for seat in (step.state.setup.host, *step.state.setup.referees):
        step.show(HOST_PANEL, seat)


def _go_on_unasked(step: DraftStep) -> None:
    state = step.state
    if state.phase is Phase.SHOOTOUT:
        if Timer.ROUND not in step.game.deadlines and not draft.deciders(state.dealt):
            step.after(Timer.ROUND, _ROUND_SECONDS)
    elif state.setup.source is Source.SIMULATED:
        simulated.wind(step)


def _has_one_prediction(rules: draft.Game, seat: Seat) -> bool:
    """Then it is laid for them. The cards are public (P8), so the speed betrays nothing."""
    decision = draft.decision(rules, seat)
    me = draft.view(rules, seat).me if decision and decision.kind == draft.Question.LAY else None
    return me is not None and len({card.score for card in me.cards}) == 1


def _count_what_fired(setup: Setup, events: Sequence[Event]) -> None:
    for event in events:
        if event["type"] in ("match", "undo"):
            setup.fired = {}
        elif event["type"] == "note" and event["action"] and event["kind"] != NoteKind.LAPSED:
            action = draft.Action(event["action"])
            setup.fired[action] = setup.fired.get(action, 0) + 1


def _targets(events: Sequence[Event]) -> list[Seat]:
    hits = (event for event in events if event["type"] == "note" and event["kind"] in _HITS)
    return list(dict.fromkeys(hit["target"] for hit in hits if hit["target"] is not None))
