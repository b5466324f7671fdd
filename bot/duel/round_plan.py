"""Edits, follows and drops a coach's plan for this round."""

from dataclasses import replace

from bot.duel.state import Coach, Duel, Note, Planning, Unplayed
from bot.hosting import RefusalError
from rules import duel
from rules.duel import plans
from rules.duel.pack import MOST_TOKENS
from rules.duel.plans import Pick, Plan
from rules.game import Event, Seat


def planning_of(coach: Coach, round_number: int) -> Planning:
    """The coach's plan for this round. A new one finishes as the last did, which saves a choice."""
    last = coach.planning
    if last and last.round == round_number:
        return last
    return Planning(round=round_number, plan=_without_cards(last.plan) if last else Plan())


def check_plannable(state: Duel, seat: Seat, round_number: int) -> duel.View:
    if state.match is None:
        raise RefusalError("duel-not-begun")
    view = state.view(seat)
    if view.outcome:
        raise RefusalError("game-over")
    if round_number != len(state.rounds) or not plans.can_plan(view):
        raise RefusalError("plan-too-late")
    return view


def edit(state: Duel, seat: Seat, round_number: int, change: str) -> None:
    """Make a change such as "rank.CARD", "play.CARD" or "drop.play.CARD".

    A plan that is on stays on, unless it is cleared or loses its last card: it would then stop a full hand.
    """
    view, coach = check_plannable(state, seat, round_number), state.setup.coaches[seat]
    before = planning_of(coach, round_number)
    plan = _changed(view, before.plan, change)
    is_emptied = change == "clear" or (bool(before.plan.picks) and not plan.picks)
    coach.planning = Planning(round=round_number, plan=plan, is_set=before.is_set and not is_emptied)
    coach.note = None
    _keep_through_take_back(state, seat)


def confirm(state: Duel, seat: Seat, round_number: int) -> None:
    check_plannable(state, seat, round_number)
    coach = state.setup.coaches[seat]
    coach.planning = replace(planning_of(coach, round_number), is_set=True)
    _keep_through_take_back(state, seat)


def planned_move(state: Duel, seat: Seat) -> duel.Move | None:
    """The answer of the seat's plan to its decision. A plan that cannot be followed is dropped."""
    coach = state.setup.coaches[seat]
    if state.match is None or not (planning := set_for(coach, len(state.rounds))):
        return None
    try:
        return plans.next_move(state.view(seat), planning.plan)
    except plans.BrokenPlanError as broken:
        _drop(coach, planning, Note("plan-broken", broken.card))
        return None


def note_move(state: Duel, seat: Seat, move: duel.Move, events: list[Event]) -> None:
    """Update both plans after anyone's move, before the round that it may have ended is counted."""
    assert state.match is not None
    mover, other, round_number = state.setup.coaches[seat], state.setup.coaches[1 - seat], len(state.rounds)
    if (own := mover.planning) and own.round == round_number:
        mover.planning = replace(own, plan=plans.after(own.plan, move, state.match.sides[seat].hand))
    if (waiting := other.planning) and waiting.round == round_number:
        other.planning = replace(waiting, plan=plans.after_other_move(waiting.plan, 1 - seat, events))
    if (theirs := set_for(other, round_number)) and (sprung := plans.surprise(events, seat, state.match)):
        _drop(other, theirs, Note(f"plan-{sprung}"))
    has_ended = any(event["type"] == "round" for event in events)
    for one, coach in enumerate(state.setup.coaches):
        if coach.planning and coach.planning.round == round_number:
            _leave_out_unplayable(state.match, one, coach, has_ended)


def forget_taken(planning: Planning, card: str) -> Planning:
    """After a take-back has returned this card to the field: the plan plays whichever card is taken."""
    picks = (Pick("play", plans.TAKEN) if pick.card == card else pick for pick in planning.plan.picks)
    return replace(planning, plan=replace(planning.plan, picks=tuple(picks)))


def set_for(coach: Coach, round_number: int) -> Planning | None:
    """The plan that is being followed in that round."""
    planning = coach.planning
    return planning if planning and planning.is_set and planning.round == round_number else None


def _changed(view: duel.View, plan: Plan, change: str) -> Plan:
    finishes = {f"finish.{finish}": finish for finish in plans.FINISHES}
    picks = {f"{pick.how}.{pick.card}": pick for pick in plans.pick_options(view, plan)}
    match change.split("."):
        case ["clear"]:
            return _without_cards(plan)
        case ["rank", card] if card in plans.ranking_options(view, plan):
            return replace(plan, ranking=(*plan.ranking, card))
        case ["drop", "rank", card] if card in plan.ranking:
            return replace(plan, ranking=tuple(one for one in plan.ranking if one != card))
        case ["drop", how, card] if found := [
            one for one in plan.picks if (one.how, one.card) == (how, card)
        ]:
            return plans.without(view.pack, plan, found[0])
        case ["tokens", count] if count == "auto" or count in map(str, range(MOST_TOKENS + 1)):
            return replace(plan, tokens=None if count == "auto" else int(count))
        case _ if change in finishes:
            return replace(plan, finish=finishes[change])
        case _ if change in picks:
            return replace(plan, picks=(*plan.picks, picks[change]))
    raise RefusalError("plan-not-on-offer")


def _keep_through_take_back(state: Duel, seat: Seat) -> None:
    """If the opponent takes their move back, this seat's older plan must not replace the new one."""
    if state.undo and state.undo.seat != seat and state.undo.their_planning:
        state.undo = state.undo.model_copy(update={"their_planning": None})


def _leave_out_unplayable(match: duel.State, seat: Seat, coach: Coach, has_ended: bool) -> None:
    """Take the cards that can no longer be played out of the coach's plan, and note why."""
    planning, cards = coach.planning, match.pack.by_id
    assert planning is not None
    if has_ended or match.phase not in ("take", "play", "remove"):
        if planning.is_set:
            coach.unplayed += tuple(
                Unplayed(one, "over" if match.room else "full") for one in planning.plan.picks
            )
        coach.planning = replace(planning, plan=_without_cards(planning.plan))
        return
    # "The card I take" may have turned out to be a keeper.
    for pick in planning.plan.picks if seat == match.attacker else ():
        if pick.card != plans.TAKEN and cards[pick.card].is_goalkeeper:
            plan = plans.without(match.pack, planning.plan, pick)
            if planning.is_set and not plan.picks:
                _drop(coach, planning, Note("plan-broken", pick.card))
            else:
                coach.planning = replace(planning, plan=plan)
                coach.unplayed += (Unplayed(pick, "keeper"),)


def _drop(coach: Coach, planning: Planning, why: Note) -> None:
    coach.planning, coach.note = Planning(round=planning.round, plan=_without_cards(planning.plan)), why


def _without_cards(plan: Plan) -> Plan:
    return replace(plan, ranking=(), picks=())
