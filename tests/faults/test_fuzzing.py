"""Ids, menu values, typed options and packs are untrusted. Seeded, so that a failure repeats."""

import re
from contextlib import suppress
from random import Random

import pytest

from cogs.draft.verbs import Verb
from cogs.duel import verbs
from rules import draft, duel
from rules.packs import PackError
from tests.world.drafts import open_draft, play_draft
from tests.world.duels import start_duel

VERBS = sorted({*Verb, *(value for name, value in vars(verbs).items() if name.isupper())})
ODD = [
    *("", " ", "0", "1", "-1", "4-4", "9-9", "٣", "²", "1e3", "9" * 19, "9" * 30, str(2**63 - 1), "\0", ":"),
    *("@everyone", "<@1>", "```", "%s{x}", "' OR 1 --", "🧤" * 20, "\u202e", "a\nb", "../..", "None"),
    *(
        "resigned.0",
        "timeout.1",
        "take.none",
        "play.hyuga.0.1",
        "pick:999",
        "lay:1:1",
        "undo",
        "lock",
        "hurry",
    ),
    *("goal:home", "final-whistle", "give:0", "menu-99", "hard", "yes:", "on", "language"),
]
TABLES = ("games", "parts", "events", "seats", "deadlines", "results", "totals", "guilds", "seasons")
# Anyone may do these, so a stranger's press can be a true one.
OPEN_TO_ALL = re.compile(r":(join|share):")
FOR_THE_CHANNEL = re.compile(r":share:|^season:start:")


async def busy_server(world, ann, bob):
    """Games of both kinds at each stage, and every other screen. Gives the messages and their games."""
    finished = await start_duel(world, ann, bob, first_game=False)
    await finished.play(moves=8)
    await finished.resign(bob)
    await play_draft(world, ann, bob)
    await ann.command("duel", opponent=bob)
    await (await start_duel(world, ann, bob)).play(moves=3)
    await open_draft(world, ann, bob)
    await (await open_draft(world, ann, bob)).start()
    live = await open_draft(world, ann, bob, match="Ajax - PSV")
    await live.start()
    await live.draft()
    await live.report("kick-off")
    for name in ("leaderboard", "profile", "replay", "rules", "settings", "preferences", "forget-me"):
        await ann.command(name)
    await ann.command("card", name="Hyuga")
    await world.wait(3)
    ids = {one.id for message in world.public + ann.private_messages for one in message.controls if one.id}
    games = [game_id for (game_id,) in world.query("SELECT id FROM games")]
    return sorted(ids | {"season:older:1", "season:start:2:Cup", "card"}), games


def forgeries(whims, ids, games):
    """Each verb on some game, and each kind of true id with a piece changed, with and without values."""
    forged = [
        f"g:{whims.choice(games)}:{verb}:{whims.choice([0, 0, 1, 2, 3])}:{whims.choice(ODD)}"
        for verb in VERBS
    ]
    by_kind = {re.sub(r"\d+|(?<=:move:).*", "", one): one for one in whims.sample(ids, len(ids))}
    for true in by_kind.values():
        pieces = true.split(":")
        place = whims.randrange(len(pieces)) if whims.random() < 0.4 else -1
        pieces[place] = whims.choice([*ODD, pieces[place], str(whims.choice(games))])
        forged.append(":".join(pieces[: whims.choice([2, 9, 9, 9, 9])]))
    for control_id in forged:
        if control_id:
            yield control_id[:100], whims.choice([None, None, [], [whims.choice(ODD)], whims.sample(ODD, 2)])


def contents(world):
    """A game's `owed` is delivery's own business."""
    columns = {"games": "id, status, step"}
    return [world.query(f"SELECT {columns.get(table, '*')} FROM {table}") for table in TABLES]


async def test_no_strangers_forgery_changes_anything_or_is_answered_in_public(world, bob):
    ann, whims = world.person("Ann", moderator=True), Random(1)
    ids, games = await busy_server(world, ann, bob)
    stranger, abroad = world.person("Cy"), world.elsewhere(ann)
    await start_duel(world, stranger)
    await world.wait(3)
    places = [
        (stranger, world.public[0]),
        (stranger, stranger.dms[0]),
        (abroad, (await abroad.command("hand")).message),
    ]
    before, public = contents(world), repr(world.public)
    for person, message in places:
        for control_id, values in forgeries(whims, ids, games):
            if person is not abroad and OPEN_TO_ALL.search(control_id) and message is places[0][1]:
                continue
            answer = await person.forge(message, control_id, values)
            assert answer.message.is_private, (control_id, values)
            assert not answer.message.with_id(":(move|report):"), (control_id, values)
    assert (contents(world), repr(world.public)) == (before, public)


async def test_no_forgery_of_a_player_or_a_moderator_breaks_a_game(world, bob):
    """Some of these are true moves. The fixture fails the test on any error in the log."""
    ann, whims = world.person("Ann", moderator=True), Random(2)
    ids, games = await busy_server(world, ann, bob)
    for person, message in [(bob, bob.dms[0]), (bob, world.public[0]), (ann, world.public[0])]:
        for control_id, values in forgeries(whims, ids, games):
            if control_id != "forget:yes":
                answer = await person.forge(message.again() or person.dms[-1], control_id, values)
                is_private = answer.form or answer.message.is_private
                assert is_private or FOR_THE_CHANNEL.search(control_id), (control_id, values)
                assert "on my side" not in answer.text
    await world.restart()
    await world.wait(120, beat=10)
    assert world.query("SELECT id FROM games WHERE status = 'damaged'") == []


async def test_odd_and_overlong_text_in_commands_and_forms_is_answered_and_pings_nobody(world, bob):
    ann = world.person("Ann", moderator=True)
    night = await open_draft(world, ann, bob, match="Ajax - PSV")
    await night.start()
    await night.draft()
    await night.report("kick-off")
    for text in [*filter(str.strip, ODD[:25]), "x" * 6000, "* - " * 1500]:
        answers = [await bob.command("card", name=text[:100]), await ann.command("draft start", match=text)]
        form = await night.press(ann, await night.more(), "score")
        answers.append(await ann.fill_in(form, text[:20]))
        assert not [one for one in answers if one.message.pinged or "on my side" in one.text]


@pytest.mark.parametrize("game", [duel, draft])
def test_a_mangled_pack_is_read_or_refused_with_its_mistakes(game):
    lines, whims = game.builtin_pack_text().splitlines(), Random(3)
    values = ["-1", "0", "99", "1e99", "nan", '""', '"x"', "true", "[]", "{}", "[[]]", "[{}]", "1979-05-27"]
    settings = [number for number, line in enumerate(lines) if "=" in line and not line.startswith("#")]
    refused = 0
    for _ in range(120):
        mangled, number = list(lines), whims.choice(settings)
        value = whims.choice(list(re.finditer(r'(?<== )("[^"]*"|\w+|\[.*\]|\{.*\}|)', lines[number])))
        changed = lines[number][: value.start()] + whims.choice(values) + lines[number][value.end() :]
        mangled[number] = whims.choice([changed, changed, changed, "", lines[whims.choice(settings)]])
        with suppress(PackError):
            refused += 1
            game.read_pack("\n".join(mangled))
            refused -= 1
    assert refused > 60
    with pytest.raises(PackError, match="longer than"):
        game.read_pack("#" * 200_001)
