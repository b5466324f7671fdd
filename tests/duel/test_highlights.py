"""The channel's messages about goals and special shots."""

import pytest

from rules import duel as rules
from tests.world.duels import start_duel


async def take_a_special_shot(world, duel, guessed):
    """The attacker is dealt the card, since a game may pass without anyone drawing one."""
    await duel.play(moves=2)
    async with world.bot.engine.step(duel.id) as step:
        match = step.state.match
        team = rules.TEAMS[match.attacker]
        card = next(
            card
            for card in match.pack.cards
            if any(one.effect == "special-shot" and one.team == team for one in card.abilities)
        )
        match.sides[match.attacker].hand.append(card.id)
    [attacker] = duel.to_move()
    [defender] = (coach for coach in duel.coaches if coach is not attacker)
    panel = (await attacker.command("hand")).message
    await attacker.press(panel, next(one for one in panel.controls if "🔥" in (one.label or "")))
    await attacker.press(duel.panel(attacker), "Red")
    await defender.press(duel.panel(defender), "Red" if guessed else "Blue")
    await world.wait(3)


@pytest.mark.parametrize(("guessed", "cry"), [(True, "SAVED!"), (False, "GOAL!")])
async def test_a_special_shot_gets_its_moment_in_the_channel(world, ann, bob, guessed, cry):
    duel = await start_duel(world, ann, bob, learning=False)
    await take_a_special_shot(world, duel, guessed)
    _board, moment = world.public
    assert cry in moment.text and "🔥" in moment.text and moment.pictures
    assert not moment.pinged


async def test_a_goal_that_pushes_a_panel_up_offers_a_new_one(world, ann, bob):
    ann.close_dms()
    duel = await start_duel(world, ann, bob, learning=False)
    await take_a_special_shot(world, duel, guessed=False)
    goal = world.public[-1]
    panel = (await ann.press(goal, "My panel")).message
    assert panel.is_ephemeral and panel.id > goal.id and duel.controls(panel, "resign")
    assert "GOAL!" in goal.again().text
    assert (await world.person("Cleo").press(goal, "My panel")).is_refusal
