import json
import re

from tests.duel.arranged import events_of
from tests.world.duels import start_duel


async def reviewed(person, message):
    return (await person.press(message, "Review")).message.again()


async def short_duel(world, ann, bob):
    duel = await start_duel(world, ann, bob, learning=False)
    while not world.query("SELECT 1 FROM parts WHERE name = 'round-0'"):
        await duel.play(moves=2)
    await duel.resign(bob)
    await world.wait(3)
    return duel


def result_in(world):
    return next(message for message in reversed(world.public) if message.find("Review"))


async def test_a_coach_reviews_from_the_result_or_the_replay_and_a_spectator_sees_no_decisions(world):
    ann, bob, cy = map(world.person, ["Ann", "Bob", "Cy"])
    await short_duel(world, ann, bob)
    await world.restart()
    posted = len(world.public)
    review = await reviewed(ann, result_in(world))
    assert "▰▰▱▱▱" in str([request.json for request in world.requests("PATCH")])
    assert review.is_private and len(review.pictures) == 1
    assert "Luck" in review.text and "decisions were the best move" in review.text
    again = await reviewed(ann, (await ann.command("replay")).message)
    assert again.text == review.text
    watched = await reviewed(cy, result_in(world))
    assert "Luck" in watched.text and "best move" not in watched.text
    assert len(world.public) == posted


async def test_a_duel_that_cannot_be_reviewed_says_why(world, text_alone):
    ann, bob = world.person("Ann"), world.person("Bob")
    duel = await short_duel(world, ann, bob)
    [(data,)] = world.query("SELECT data FROM parts WHERE name = 'fixture'")
    world.query(
        "UPDATE parts SET data = ? WHERE name = 'fixture'", json.dumps(json.loads(data) | {"seed": "x"})
    )
    assert "cannot retrace" in (await reviewed(ann, result_in(world))).text
    stranger = world.elsewhere()
    theirs = (await stranger.command("rules")).message
    assert (await stranger.forge(theirs, f"review:{duel.id}")).is_refusal

    second = await start_duel(world, ann, bob, learning=False)
    assert (await ann.forge(second.board, f"review:{second.id}")).is_refusal
    await second.resign(ann)
    assert "nothing to review" in (await ann.forge(second.board, f"review:{second.id}")).text


async def test_moves_made_when_time_ran_out_are_not_the_coachs(world, text_alone):
    ann, bob = world.person("Ann"), world.person("Bob")
    duel, pressed = await start_duel(world, ann, bob, learning=False), {ann: 0, bob: 0}
    while not world.query("SELECT 1 FROM parts WHERE name = 'round-0'"):
        missed = sum(event["type"] == "stand-in" and event["why"] == "timeout" for event in events_of(duel))
        if (asked := duel.to_move()) and not (asked == [bob] and pressed[bob] and missed < 2):
            await duel.move(asked[0])
            pressed[asked[0]] += 1
        else:
            await world.wait(20, beat=5)
    await duel.resign(ann)
    await world.wait(3)
    review = await reviewed(bob, result_in(world))
    assert missed
    assert int(re.search(r"of your (\d+) decisions", review.text)[1]) <= pressed[bob]
