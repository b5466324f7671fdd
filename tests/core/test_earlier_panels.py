"""A panel that is no longer kept up to date keeps no question and no button."""

from tests.world import duels
from tests.world.drafts import open_draft


def verbs_offered(person):
    controls = [control for message in person.private_messages for control in message.with_id("^g:")]
    return [control.id.split(":")[2] for control in controls]


async def test_cancelling_leaves_no_panel_that_asks_anything(world, ann, bob):
    night = await open_draft(world, ann, bob)
    await bob.command("hand")
    question = (await ann.press(await night.referee_panel(), "Cancel the draft")).message
    await ann.press(question, "Yes, cancel")
    await world.wait(3)
    assert (verbs_offered(ann), verbs_offered(bob)) == ([], [])


async def test_starting_leaves_no_panel_of_the_lobby(world, ann, bob):
    night = await open_draft(world, ann, bob)
    for _ in range(2):
        await night.referee_panel()
        await bob.command("hand")
    await night.start()
    await world.wait(3)
    assert not {"start", "leave"} & {*verbs_offered(ann), *verbs_offered(bob)}


async def test_a_duels_end_leaves_no_move_on_any_panel_even_after_a_restart(world, ann, bob):
    duel = await duels.start_duel(world, ann, bob)
    for _ in range(2):
        for coach in (ann, bob):
            await coach.command("hand")
        await world.restart()
    await duel.resign(ann)
    await world.wait(3)
    assert not {"move", "resign", "give-up"} & {*verbs_offered(ann), *verbs_offered(bob)}
    assert sum("This panel is closed" in message.text for message in bob.private_messages) == 1
