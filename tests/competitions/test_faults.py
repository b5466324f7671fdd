"""A prediction that is made after the deal gets its seat in the draft, whatever comes between."""

from bot.draft import competing
from bot.store import games
from bot.store.errors import DatabaseUnavailableError
from tests.competitions.matches import add_match
from tests.competitions.playing import predict, start, until

_PREDICTORS = "SELECT member_id FROM predictions ORDER BY 1"
_SEATED = "SELECT member_id FROM seats JOIN games ON id = game_id WHERE kind = 'draft' ORDER BY 1"


async def until_the_deal(world, feed, manager, *people):
    match = add_match(world, feed, "Netherlands-Japan", 0.4)
    await start(manager)
    for person in people:
        await predict(person, "2–1")
    await until(world, match, -13)


async def test_a_prediction_is_stored_with_its_seat_or_not_at_all(world, feed, mo, ann, bob, monkeypatch):
    def fail(*_):
        raise DatabaseUnavailableError("The disk is full.", disk_full=True)

    await until_the_deal(world, feed, mo, ann, bob)
    screen = await predict(mo)
    with monkeypatch.context() as patch:
        patch.setattr(games, "save_step", fail)
        assert (await mo.press(screen, "1–0")).is_refusal
    assert world.query(_PREDICTORS) == world.query(_SEATED) == [(ann.id,), (bob.id,)]
    await predict(mo, "1–0")
    assert world.query(_PREDICTORS) == world.query(_SEATED) == [(mo.id,), (ann.id,), (bob.id,)]


async def test_whoever_predicts_before_an_ordered_draft_exists_is_dealt_in(
    world, feed, mo, ann, bob, monkeypatch
):
    async def not_yet(*_):
        raise DatabaseUnavailableError("The disk is full.", disk_full=True)

    with monkeypatch.context() as patch:
        patch.setattr(competing, "deal", not_yet)
        await until_the_deal(world, feed, mo, ann, bob)
        await predict(mo, "1–0")
        assert world.query("SELECT type FROM signals") == [("start",)]
    await world.wait(2)
    assert world.query(_PREDICTORS) == world.query(_SEATED) == [(mo.id,), (ann.id,), (bob.id,)]
