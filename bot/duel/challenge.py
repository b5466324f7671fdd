"""A duel before its kick-off."""

from bot.duel import clocks, play, screens
from bot.duel.state import CalledOff, Coach, Duel
from bot.hosting import Game, RefusalError, Step
from bot.store.members import Member
from rules import duel
from rules.game import Seat

EXPIRY = "challenge"


def issue(step: Step[Duel], challenger: Member, invited: Member | None) -> None:
    """Post the challenge. With nobody invited it is open, or the computer's to take."""
    setup = step.state.setup
    step.sit(challenger, setup.terms.challenger)
    step.post(screens.BOARD)
    if invited and setup.terms.cup:
        step.sit(invited, 1 - setup.terms.challenger)
    if setup.computer is not None or setup.terms.cup:
        play.kick_off(step)
        return
    if invited:
        # The seat is kept for them, but is not one of their games until they accept.
        step.unseat(step.sit(invited, 1 - setup.terms.challenger))
    step.after(EXPIRY, clocks.challenge_seconds(setup))


def check_acceptable(game: Game[Duel], member: Member) -> None:
    _check_waiting(game)
    challenger = game.state.setup.terms.challenger
    if game.seats.get(member.id) == challenger:
        raise RefusalError("duel-own-challenge")
    if (invited := game.members.get(1 - challenger)) and invited.id != member.id:
        raise RefusalError("duel-not-invited")


def accept(step: Step[Duel], member: Member, coach: Coach) -> Seat:
    check_acceptable(step.game, member)
    setup = step.state.setup
    seat = 1 - setup.terms.challenger
    step.sit(member, seat)
    setup.coaches = (setup.coaches[0], coach) if seat else (coach, setup.coaches[1])
    step.cancel(EXPIRY)
    play.kick_off(step)
    return seat


def give_to_computer(step: Step[Duel], seat: Seat | None, level: duel.Level) -> None:
    _check_challenger(step, seat)
    if len(step.game.members) > 1:
        raise RefusalError("unknown-control")
    setup = step.state.setup
    setup.terms = setup.terms.model_copy(update={"level": level})
    step.cancel(EXPIRY)
    play.kick_off(step)


def decline(step: Step[Duel], seat: Seat | None) -> None:
    _check_waiting(step.game)
    if seat == step.state.setup.terms.challenger:
        raise RefusalError("duel-own-challenge")
    if seat is None:
        raise RefusalError("duel-not-invited")
    call_off(step, "declined")


def withdraw(step: Step[Duel], seat: Seat | None) -> None:
    _check_challenger(step, seat)
    call_off(step, "withdrawn")


def call_off(step: Step[Duel], reason: CalledOff) -> None:
    step.state.setup.called_off = reason
    step.drop()


def _check_challenger(step: Step[Duel], seat: Seat | None) -> None:
    _check_waiting(step.game)
    if seat != step.state.setup.terms.challenger:
        raise RefusalError("duel-challenger-only")


def _check_waiting(game: Game[Duel]) -> None:
    if game.state.match is not None:
        raise RefusalError("duel-has-begun" if game.is_open else "game-over")
    game.require_open("duel-challenge-gone")
