"""A game moves on while one of its messages is on its way."""

from dataclasses import replace

from cogs.duel.presenter import DuelPresenter
from cogs.ui.screen import Screen
from tests.faults.audit import query
from tests.rig.players import start_duel
from tests.rig.waiting import until
from tests.world import duels

ON_ITS_WAY_SECONDS = 0.6


async def all_sent(bot):
    await until(lambda: not query(bot.settings.database, "SELECT 1 FROM games WHERE owed"))


def resign(table, member):
    return member.forge(member.private[-1], f"g:{table.id}:give-up:0:")


async def test_a_new_panel_shows_what_happened_while_it_was_on_its_way(bot, rig, guild, pair):
    ann, bob = pair
    table = await start_duel(guild.general, ann, bob)
    await all_sent(bot)
    slow = rig.faults.delay("callback", ON_ITS_WAY_SECONDS)
    hand = ann.run(guild.general, "hand")
    await until(lambda: slow.struck)
    await resign(table, bob)
    await (await hand).message.until(lambda panel: "resigned" in panel.text, within=5)


async def test_an_edit_that_lands_after_a_newer_one_is_put_right(bot, rig, guild, pair):
    ann, bob = pair
    table = await start_duel(guild.general, ann, bob)
    await all_sent(bot)
    [panel] = ann.dm.messages
    slow = rig.faults.delay("edit", ON_ITS_WAY_SECONDS)
    async with bot.engine.step(table.id) as step:
        seat = step.game.seats[ann.id]
        step.game.members[1 - seat] = replace(step.game.members[1 - seat], name="Robert")
        step.after(f"turn:{seat}", 5000)
        step.show("panel", seat)
    await until(lambda: slow.struck)
    version = panel.version
    await ann.forge(panel, f"g:{table.id}:give-up:0:")
    await until(lambda: panel.version >= version + 2)
    await panel.until(lambda message: "resigned" in message.text, within=5)


async def test_a_screen_in_the_channel_that_turns_secret_is_not_shown_there(world, ann, bob, monkeypatch):
    bob.close_dms()
    duel = await duels.start_duel(world, ann, bob)
    screen, is_secret = DuelPresenter.screen, False

    def with_a_word(self, view, request):
        if request.screen != "word":
            return screen(self, view, request)
        return Screen(["His hand" if is_secret else "His turn"], secret=is_secret)

    monkeypatch.setattr(DuelPresenter, "screen", with_a_word)
    async with world.bot.engine.step(duel.id) as step:
        step.post("word", step.game.seats[bob.id])
    await world.wait(2)
    assert world.public[-1].text == "His turn"
    is_secret = True
    await duel.move()
    await world.wait(3)
    assert not any("His hand" in message.text for message in world.public)
