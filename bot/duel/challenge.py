"""Starts duels: challenges, their acceptance or end, rematches, and the ties of a cup."""

from collections.abc import Sequence
from contextlib import suppress

from bot.duel import clocks, play
from bot.duel.state import CalledOff, Coach, Duel, DuelSetup, Terms
from bot.hosting import BOARD, Game, RefusalError, Starter, Step, Venue
from bot.store import duels, standings
from bot.store.members import Member
from rules import duel
from rules.game import Seat

EXPIRY = "challenge"
ALERTS = "alerts"
"""The deadline at which members who asked for it are told of an open challenge."""


def issue(step: Step[Duel], challenger: Member, invited: Member | None) -> None:
    """Post the challenge. With nobody invited it is open, or the computer's to take."""
    setup = step.state.setup
    step.sit(challenger, setup.terms.challenger)
    step.post(BOARD)
    if invited and setup.terms.cup:
        step.sit(invited, 1 - setup.terms.challenger)
    if setup.computer is not None or setup.terms.cup:
        play.kick_off(step)
        return
    if invited:
        # The seat is kept for them, but is not one of their games until they accept.
        step.unseat(step.sit(invited, 1 - setup.terms.challenger))
    else:
        step.after(ALERTS, 0)
    step.after(EXPIRY, clocks.challenge_seconds(setup))


def check_acceptable(game: Game[Duel], member: Member) -> None:
    _check_waiting(game)
    challenger = game.state.setup.terms.challenger
    if game.seats.get(member.id) == challenger:
        raise RefusalError("duel-own-challenge")
    if (invited := game.members.get(1 - challenger)) and invited.id != member.id:
        raise RefusalError("duel-not-invited")


async def accept(starter: Starter, step: Step[Duel], member: Member) -> None:
    check_acceptable(step.game, member)
    await starter.check_room_for(member.id)
    setup = step.state.setup
    seat, coach = 1 - setup.terms.challenger, await new_coach(starter, member, setup.terms)
    step.sit(member, seat)
    setup.coaches = (setup.coaches[0], coach) if seat else (coach, setup.coaches[1])
    _kick_off(step)


def give_to_computer(step: Step[Duel], seat: Seat | None, level: duel.Level) -> None:
    _check_challenger(step, seat)
    if 1 - step.state.setup.terms.challenger in step.game.members:
        raise RefusalError("unknown-control")
    setup = step.state.setup
    setup.terms = setup.terms.model_copy(update={"level": level})
    _kick_off(step)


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


def _kick_off(step: Step[Duel]) -> None:
    step.cancel(EXPIRY)
    step.cancel(ALERTS)
    play.kick_off(step)


def _check_challenger(step: Step[Duel], seat: Seat | None) -> None:
    _check_waiting(step.game)
    if seat != step.state.setup.terms.challenger:
        raise RefusalError("duel-challenger-only")


def _check_waiting(game: Game[Duel]) -> None:
    if game.state.match is not None:
        raise RefusalError("duel-has-begun" if game.is_open else "game-over")
    game.require_open("duel-challenge-gone")


async def start_duel(
    starter: Starter, venue: Venue, challenger: Member, invited: Member | None, terms: Terms, seed: str
) -> Game[Duel]:
    """Check and post a challenge. Against the computer it kicks off at once."""
    await _check(starter, venue, challenger, invited)
    return await create_duel(starter, venue, [challenger, invited] if invited else [challenger], terms, seed)


async def create_duel(
    starter: Starter, venue: Venue, members: Sequence[Member], terms: Terms, seed: str
) -> Game[Duel]:
    """Post the first member's challenge, without any check."""
    coaches = [await new_coach(starter, member, terms) for member in members] + [Coach()]
    setup = DuelSetup(
        seed=seed, terms=terms, coaches=(coaches[terms.challenger], coaches[1 - terms.challenger])
    )
    async with starter.create("duel", Duel(duel.read_pack(starter.pack_texts["duel"]), setup), venue) as step:
        issue(step, members[0], members[1] if len(members) > 1 else None)
    return step.game


async def new_coach(starter: Starter, member: Member, terms: Terms) -> Coach:
    quiet = (await starter.preferences.of_member(member.id)).quiet_hours if terms.pace == "post" else None
    newcomer = not await starter.database.read(standings.has_finished_a_duel, member.id)
    lessons = await starter.database.read(duels.lessons_learned, member.id)
    return Coach(newcomer=newcomer, is_taught=lessons is not None, lessons=lessons or [], quiet=quiet)


async def order_rematch(starter: Starter, step: Step[Duel], seat: Seat) -> tuple[int, bool]:
    """Give the id of the duel's rematch, and whether this step ordered it. The game follows its order."""
    last, setup = step.game, step.state.setup
    if last.is_open or last.state.match is None:
        raise RefusalError("duel-not-over")
    if setup.terms.daily:
        raise RefusalError("daily-one-try")
    offered, invited = setup.rematch, last.members.get(1 - seat)
    if offered and (offered in last.children.values() or await _is_open(starter, offered)):
        return offered, False
    if invited is not None and invited.name is None:
        raise RefusalError("duel-opponent-is-gone")
    await _check(starter, Venue(last.guild_id, last.channel_id), last.members[seat], invited)
    seconds = (await starter.preferences.of_guild(last.guild_id)).duel_seconds
    seats = [seat, 1 - seat] if invited else [seat]
    terms = _rematch_terms(setup, 1 - seat, seconds).model_dump(mode="json")
    setup.rematch = step.start_child(f"rematch-{len(last.children)}", "duel", seats, terms)
    return setup.rematch, True


def _rematch_terms(last: DuelSetup, challenger: Seat, live_seconds: int) -> Terms:
    """Newcomers move on to the full game. A learning game that was asked for stays one."""
    learning = bool(last.terms.learning)
    first_game = last.is_first_game and last.is_learning == learning
    changes = {"challenger": challenger, "live_seconds": live_seconds, "cup": False}
    return last.terms.model_copy(update=changes | {"first_game": first_game, "learning": learning})


async def _is_open(starter: Starter, game_id: int) -> bool:
    """Whether that game goes on. A rematch from before there were child games never reports its end."""
    with suppress(RefusalError):
        async with starter.engine.read(game_id) as game:
            return game.is_open
    return False


async def _check(starter: Starter, venue: Venue, challenger: Member, invited: Member | None) -> None:
    await starter.check(venue, challenger.id)
    if invited and not (await starter.preferences.of_member(invited.id)).challenges:
        raise RefusalError("duel-takes-no-challenges", member=invited)
