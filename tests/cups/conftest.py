import pytest

from bot.duel import play
from rules import duel as rules
from rules.duel import match


@pytest.fixture(autouse=True)
def without_pictures(text_alone):
    """See `text_alone`."""


@pytest.fixture
def goalless(monkeypatch):
    """Every duel that is played out ends level."""
    end_round = match.end_round

    def without_a_goal(state, record, *rest):
        end_round(state, record | {"outcome": record["outcome"].replace("goal", "lost")}, *rest)

    monkeypatch.setattr(match, "end_round", without_a_goal)


@pytest.fixture
def play_out(world):
    """Makes a duel's moves in one step, which is much quicker than pressing them, until a test holds."""

    async def play_out(duel, until=lambda state: False):
        with world.as_the_bot():
            async with world.bot.engine.step(duel.id) as step:
                state = step.state.match
                while step.game.is_open and not until(state):
                    seat = rules.deciders(state)[0]
                    play.move(step, seat, rules.decision(state, seat).number, rules.default_move(state, seat))
        await world.wait(3)

    return play_out
