"""What a game's own screens say that it was worth."""

import pytest

from cogs.standings.gains import tell_scoring
from cogs.ui.wording import words_in
from tests.world.drafts import play_draft


def test_draft_points_are_broken_down(archive):
    game = archive.draft({1: "miss", 2: "exact", 3: "difference", 4: "winner"}, winners=(0, 1))
    assert [tell_scoring(game.scoring[seat], words_in("en")) for seat in range(4)] == [
        "+4 points (friendlies): 0 for your prediction, and 4 for winning the draft",
        "+10 points (friendlies): 6 for the exact score, and 4 for winning the draft",
        "+4 points (friendlies) for the right goal difference",
        "+2 points (friendlies) for the right winner",
    ]


@pytest.mark.parametrize("batch", [100, 1], ids=["at once", "between moves"])
async def test_a_fresh_panel_follows_the_void_of_another_game(world, past, text_alone, monkeypatch, batch):
    monkeypatch.setattr("bot.store.standings.recount.LINES_IN_A_BATCH", batch)
    ann, bob = world.person("Ann"), world.person("Bob")
    first = await play_draft(world, ann, bob, result=(1, 0))
    past.now = world.now
    for _ in range(2):
        past.draft({ann: "miss", bob: "miss"})
    fourth = await play_draft(world, ann, bob, result=(1, 0))
    assert "No points" in (await ann.press(fourth.result, "My panel")).text
    async with world.bot.engine.step(first.id) as step:
        step.void()
    async with world.bot.engine.read(fourth.id) as game:
        assert bool(game.scoring[0].uncounted) == (batch == 1)
    await world.wait(3)
    assert "(friendlies)" in (await ann.press(fourth.result, "My panel")).text
