"""Plays a duel from kick-off to the end. Every move, whoever makes it, goes through `_apply`."""

from collections.abc import Callable
from functools import partial

from bot.duel import clocks, offered_moves, round_plan, take_back
from bot.duel.lessons import lessons_for
from bot.duel.state import NOTICE, RESULT, SEATS, Duel, Note, RoundLog, StandIn
from bot.hosting import PANEL, RefusalError, Step
from bot.hosting.turn_clocks import turn_key
from rules import duel
from rules.duel import daily
from rules.duel.history import STAND_IN
from rules.duel.take_back import is_final
from rules.durations import HOUR
from rules.game import Event, IllegalMoveError, Seat
from rules.standings.results import Computer, duel_result

THINKING = "thinking"


def kick_off(step: Step[Duel]) -> None:
    state = step.state
    state.match, events = duel.new_game(state.pack, state.setup.seed, state.setup.is_first_game)
    step.record(events)
    for seat in SEATS:
        if seat in step.game.members:
            step.post(PANEL, seat)
    _continue(step)


def kick_off_daily(step: Step[Duel]) -> None:
    """Start at half-time. No panel is sent, since the member's command is answered with it."""
    state = step.state
    state.match, events = daily.kick_off(state.pack, state.setup.seed)
    step.record(events)
    state.rounds = RoundLog(event for event in events if event["type"] == "round")
    coach = state.setup.coaches[state.setup.terms.challenger]
    coach.seen, coach.note = (len(state.rounds), 0), Note("daily")
    _continue(step)


def move(step: Step[Duel], seat: Seat, decision_number: int, chosen: duel.Move) -> None:
    """Make a coach's own answer to the decision with that number."""
    match = _match_under_way(step)
    decision = duel.decision(match, seat)
    if decision is None and decision_number > match.sides[seat].moves_made:
        raise RefusalError("not-your-turn")
    if decision is None or decision.number != decision_number:
        raise RefusalError("old-panel")
    if isinstance(chosen, duel.Forfeit):
        raise IllegalMoveError
    coach = step.state.setup.coaches[seat]
    lessons = _lessons_on_show(step, seat)
    take_back.remember(step, seat, decision_number, chosen)
    _note_presence(step, seat)
    if isinstance(chosen, duel.Motivate) and (
        lead := offered_moves.motivations_from_hand(step.state.view(seat)).get(chosen)
    ):
        _apply(step, seat, lead.play)
    _answer(step, seat, chosen)
    coach.lessons += lessons
    _continue(step, mover=seat)


def undo_move(step: Step[Duel], seat: Seat, decision_number: int) -> None:
    """Undo the coach's answer to the decision with that number, and all that followed from it."""
    _match_under_way(step)
    seconds = take_back.restore(step, seat, decision_number)
    step.cancel(THINKING)
    _continue(step, mover=seat)
    clocks.set_clock(step, seat, seconds)


def set_plan(step: Step[Duel], seat: Seat, round_number: int) -> None:
    """Follow the coach's plan from now on. While they wait, nobody else can tell."""
    match = _match_under_way(step)
    round_plan.confirm(step.state, seat, round_number)
    coach = step.state.setup.coaches[seat]
    coach.lessons += _lessons_on_show(step, seat)
    if coach.seen[0] < round_number:
        coach.seen, coach.has_planned = (round_number, 0), False
    _note_presence(step, seat)
    step.show(PANEL, seat)
    step.show(NOTICE, seat)
    if _follow_a_plan(step, match):
        _continue(step, mover=seat)


def edit_plan(step: Step[Duel], seat: Seat, round_number: int, change: str) -> None:
    """Change the coach's plan. One that is on may now have an answer to their decision."""
    match = _match_under_way(step)
    round_plan.edit(step.state, seat, round_number, change)
    if seat in duel.deciders(match) and round_plan.planned_move(step.state, seat):
        _note_presence(step, seat)
        _continue(step, mover=seat)


def resign(step: Step[Duel], seat: Seat) -> None:
    _apply(step, seat, duel.Forfeit(seat))
    _continue(step, mover=seat)


def run_out_of_time(step: Step[Duel], seat: Seat) -> None:
    setup = step.state.setup
    coach = setup.coaches[seat]
    if rest := clocks.rest_left(step, seat):
        # An outage has moved the deadline into their quiet hours.
        step.after(turn_key(seat), rest + HOUR, _match_under_way(step).sides[seat].moves_made + 1)
        step.show_all()
        return
    if coach.moved_at is None:
        setup.called_off = "lapsed"
        step.report({"absent": seat})
        step.drop()
        _tell_of_the_end(step, mover=None)
        return
    coach.misses += 1
    # Nobody plays a member's one try of the day for them.
    if coach.misses >= clocks.MISSES_TO_FORFEIT or setup.terms.daily:
        _apply(step, seat, duel.Forfeit(seat, "timeout"))
    else:
        chosen = duel.default_move(_match_under_way(step), seat)
        coach.missed = duel.write_move(chosen)
        _answer(step, seat, chosen, "timeout")
    _continue(step)


def end_pause(step: Step[Duel], seat: Seat) -> None:
    """Take the step that was put off so as not to betray a hidden card."""
    if only := offered_moves.only_answer(step.state.view(seat)):
        if step.state.undo and step.state.undo.seat != seat:
            # To the opponent this looks like an answer, and must count as one.
            step.state.undo = None
        _apply(step, seat, only, "forced")
        _continue(step)


def send_notice(step: Step[Duel], seat: Seat) -> None:
    """Tell a coach that it is their turn, once any quiet hours are over. It takes the last notice's place."""
    if rest := clocks.rest_left(step, seat):
        step.after(clocks.NOTICE_KEYS[seat], rest)
        return
    step.state.setup.coaches[seat].called = True
    step.post(NOTICE, seat)


def computers_choice(state: Duel) -> Callable[[], duel.Move]:
    """The computer's search. It holds its view and nothing more, and can go to another process."""
    match, seat, level = state.match, state.setup.computer, state.setup.terms.level
    assert match is not None and seat is not None and level is not None
    return partial(duel.choose, level, state.view(seat), daily.computers_chance(match, seat))


def end_thinking(step: Step[Duel], found: duel.Move | None) -> None:
    seat = step.state.setup.computer
    assert seat is not None
    _apply(step, seat, found or duel.default_move(_match_under_way(step), seat))
    _continue(step)


def _match_under_way(step: Step[Duel]) -> duel.State:
    step.game.require_open()
    if step.state.match is None:
        raise RefusalError("duel-not-begun")
    return step.state.match


def _lessons_on_show(step: Step[Duel], seat: Seat) -> list[str]:
    coach = step.state.setup.coaches[seat]
    return lessons_for(coach, step.state.view(seat)) if coach.gets_help else []


def _note_presence(step: Step[Duel], seat: Seat) -> None:
    coach = step.state.setup.coaches[seat]
    coach.moved_at, coach.misses, coach.called = step.game.clock.read(), 0, False
    coach.missed = coach.note = coach.blind_card = None
    coach.unplayed = ()


def _answer(step: Step[Duel], seat: Seat, chosen: duel.Move, stand_in: StandIn | None = None) -> None:
    """Make a move that the coach was asked for. What follows it is their news."""
    rounds, happenings = len(step.state.rounds), len(_match_under_way(step).happenings)
    coach = step.state.setup.coaches[seat]
    coach.note, coach.blind_card, coach.unplayed = None, None, ()
    events = _apply(step, seat, chosen, stand_in)
    is_told = bool(events) and events[0].get("seat") == seat
    coach.seen, coach.has_planned = (rounds, happenings + is_told), False


def _apply(step: Step[Duel], seat: Seat, chosen: duel.Move, stand_in: StandIn | None = None) -> list[Event]:
    match = _match_under_way(step)
    events = duel.apply(match, seat, chosen)
    step.record([{"type": STAND_IN, "seat": seat, "why": stand_in}, *events] if stand_in else events)
    clocks.charge(step, seat, match.sides[seat].moves_made, stand_in)
    if chosen == duel.Take(None):
        step.state.setup.coaches[seat].blind_card = match.sides[seat].blind[-1]
    round_plan.note_move(step.state, seat, chosen, events)
    if stand_in in ("timeout", "plan") or is_final(chosen, events):
        step.state.undo = None
    for event in events:
        if event["type"] == "round":
            step.state.rounds.append(event)
            if event["record"]["outcome"] == "goal" and step.state.setup.terms.cup:
                step.report({"score": [side.score for side in match.sides]})
    return events


def _continue(step: Step[Duel], mover: Seat | None = None) -> None:
    match, setup = _match_under_way(step), step.state.setup
    _let_computer_move(step, match)
    while _follow_a_plan(step, match) or _skip_a_step(step, match):
        _let_computer_move(step, match)
    step.show_all()
    if outcome := duel.outcome(match):
        level, seat = setup.terms.level, setup.computer
        computer = None if level is None or seat is None else Computer(seat, level)
        score = match.sides[0].score, match.sides[1].score
        step.finish(duel_result(outcome, score, learning=setup.is_learning, computer=computer))
        if not setup.terms.daily:
            step.post(RESULT)
        _tell_of_the_end(step, mover)
    else:
        step.commit.is_routine = not any(event["type"] in ("start", "round") for event in step.commit.events)
        people = (seat for seat in SEATS if seat != setup.computer)
        clocks.start_clocks(step, {seat: duel.decision(match, seat) for seat in people}, mover)


def _follow_a_plan(step: Step[Duel], match: duel.State) -> bool:
    """Gives whether a plan made a move."""
    for seat in duel.deciders(match):
        if planned := round_plan.planned_move(step.state, seat):
            coach = step.state.setup.coaches[seat]
            coach.has_planned, coach.note = True, None
            _apply(step, seat, planned, "plan")
            return True
    return False


def _skip_a_step(step: Step[Duel], match: duel.State) -> bool:
    """Take a step with one sensible answer for its coach, or start its pause. Gives whether it was taken."""
    for seat in SEATS:
        step.cancel(clocks.skip_key(seat))
    computer = step.state.setup.computer
    for seat in duel.deciders(match):
        if seat == computer or not (only := offered_moves.only_answer(view := step.state.view(seat))):
            continue
        # The computer reads nothing into speed.
        if computer is None and view.decision and offered_moves.rests_on_hidden_cards(view):
            clocks.pause(step, seat, view.decision)
        else:
            _apply(step, seat, only, "forced")
            return True
    return False


def _tell_of_the_end(step: Step[Duel], mover: Seat | None) -> None:
    """Post the final panels anew by post, where nobody is watching and an edit notifies nobody."""
    setup = step.state.setup
    if setup.terms.pace == "post" and setup.computer is None:
        for seat in SEATS:
            if seat != mover:
                step.post(PANEL, seat)


def _let_computer_move(step: Step[Duel], match: duel.State) -> None:
    """The quick levels answer within this step, so that one reply shows both moves."""
    seat = step.state.setup.computer
    while seat is not None and (decision := duel.decision(match, seat)):
        if step.state.setup.terms.level == "hard":
            if THINKING not in step.game.deadlines:
                step.after(THINKING, 0, decision.number)
            return
        _apply(step, seat, computers_choice(step.state)())
