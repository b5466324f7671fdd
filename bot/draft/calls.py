"""Reminders, gathered into few messages that mention only who must act."""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from bot.draft.names import CALL_PREFIX, NOTICE, PANEL, Notice, Timer
from bot.draft.state import Calls, Draft, DraftStep, Source
from bot.hosting.turns import turn_key
from rules import draft
from rules.game import Seat

MENTIONS_A_MESSAGE = 100

_GATHER_SECONDS = 3
# Someone with a panel in their DMs is probably looking at it.
_GATHER_SECONDS_AT_ONE_TABLE = 6
_GAP_SECONDS = 15
_GAP_SECONDS_ON_SHORT_CLOCKS = 5
_WORTH_CALLING_BACK_SECONDS = 30


def call_soon(step: DraftStep) -> None:
    if Timer.CALL in step.game.deadlines:
        return
    state = step.state
    clocks_are_short = state.phase is draft.Phase.SHOOTOUT or (
        state.setup.source is Source.SIMULATED and state.phase is not draft.Phase.DRAFTING
    )
    gap = _GAP_SECONDS_ON_SHORT_CLOCKS if clocks_are_short else _GAP_SECONDS
    gather = _GATHER_SECONDS_AT_ONE_TABLE if state.is_one_table and not clocks_are_short else _GATHER_SECONDS
    step.after(Timer.CALL, max(gather, min(gap, state.calls.made_at + gap - step.now)))


def tell_of_hits(step: DraftStep, seats: Collection[Seat]) -> None:
    """P21: whoever is hit is told. An edit notifies nobody, so a panel in a DM is sent anew."""
    state = step.state
    by_dm = {seat for seat in seats if state.is_one_table or state.attendee(seat).wants_dms}
    for seat in sorted(by_dm):
        step.post(PANEL, seat)
    if others := [seat for seat in seats if seat not in by_dm and seat not in state.calls.hits]:
        state.put_calls(replace(state.calls, hits=state.calls.hits + others))
        call_soon(step)


def call(step: DraftStep) -> None:
    state, before = step.state, step.state.calls
    if before.hits:
        step.announce(NOTICE, {"about": Notice.HITS, "seats": before.hits})
    waiting = {
        seat: decision.number
        for seat in draft.deciders(state.dealt)
        if (decision := draft.decision(state.dealt, seat)) and _is_worth_calling(step, seat)
    }
    new = {seat: number for seat, number in waiting.items() if before.decisions.get(seat) != number}
    if not new:
        state.put_calls(replace(before, hits=[]))
        return
    pages = ceil(len(waiting) / MENTIONS_A_MESSAGE)
    state.put_calls(Calls(new | waiting, len(new), max(pages, before.pages), step.now))
    for page in range(state.calls.pages):
        has_news = page * MENTIONS_A_MESSAGE < len(new)
        (step.post if has_news else step.show)(f"{CALL_PREFIX}{page}")
    for seat in new:
        if state.attendee(seat).wants_dms:
            step.post(PANEL, seat)


def show_calls(step: DraftStep) -> None:
    for page in range(step.state.calls.pages):
        step.show(f"{CALL_PREFIX}{page}")


def still_called(state: Draft, page: int) -> list[tuple[Seat, draft.Question, bool]]:
    """Those on a page who have yet to answer: what they are asked, and whether this call is their first."""
    calls, first = state.calls, page * MENTIONS_A_MESSAGE
    listed = list(calls.decisions.items())[first : first + MENTIONS_A_MESSAGE]
    return [
        (seat, draft.Question(decision.kind), place < calls.newly_called)
        for place, (seat, number) in enumerate(listed, first)
        if (decision := draft.decision(state.dealt, seat)) and decision.number == number
    ]


def _is_worth_calling(step: DraftStep, seat: Seat) -> bool:
    left = (step.game.due(turn_key(seat)) or step.now) - step.now
    return left > (_WORTH_CALLING_BACK_SECONDS if step.state.attendee(seat).away else 0)
