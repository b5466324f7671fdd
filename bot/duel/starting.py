"""The ways in which a duel starts: a challenge, its acceptance, a rematch, and a parent's order."""

from collections.abc import Sequence
from contextlib import suppress

from bot.duel import challenge
from bot.duel.state import Coach, Duel, Setup, Terms
from bot.hosting import Game, RefusalError, Starter, Step, Venue
from bot.store import duels, standings
from bot.store.members import Member
from rules import duel
from rules.game import Seat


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
    setup = Setup(seed=seed, terms=terms, coaches=(coaches[terms.challenger], coaches[1 - terms.challenger]))
    async with starter.create("duel", Duel(duel.read_pack(starter.pack_texts["duel"]), setup), venue) as step:
        challenge.issue(step, members[0], members[1] if members[1:] else None)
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


def _rematch_terms(last: Setup, challenger: Seat, live_seconds: int) -> Terms:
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
