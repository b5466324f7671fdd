import sqlite3
from contextlib import closing

import pytest

from bot.store.members import Member, save_member, stored_member
from bot.store.schema import connect_to_write
from cogs.drawing.font import drawable
from cogs.drawing.lettering import fit
from cogs.ui.text import bare_name_of
from cogs.ui.wording import words_in


@pytest.fixture
def store(tmp_path):
    with closing(connect_to_write(tmp_path / "names.db")) as connection:
        yield connection


def shown(store, *names, guild=1):
    saved = [save_member(store, guild, Member(number, name)) for number, name in enumerate(names, 1)]
    return [bare_name_of(member, words_in("en"), 24) for member in saved]


@pytest.mark.parametrize(
    "names",
    [
        ("Sam", "Sam", "Sam", "sam", "S\u200bam", "Ｓａｍ", "Sam 🔥", "Sam ⚽"),
        ("Sam", "Sam", "Sam (2)", "Sam (3)", "Sam (2)"),
        ("Sam (2)", "Sam", "Sam", "Sam (1)"),
        ("🔥", "⚽", "🧡"),
        ("محمد", "أحمد", "محمود", "مهمد", "mhmd", "สมชาย", "สมศรี", "राहुल", "रहल", "דוד"),
        tuple(f"The longest name in the serve{end}" for end in "rnd"),
    ],
)
def test_no_two_members_look_alike_in_text_or_in_a_picture(store, names):
    labels = shown(store, *names)
    assert len({drawable(label).casefold() for label in labels}) == len(names)
    assert max(map(len, labels)) <= 24


def test_names_that_differ_get_no_number_and_nor_do_namesakes_in_two_servers(store):
    names = ["Sam", "Sam2", "Samu", "Bob (17)", "Bob", "翼", "岬", "がん", "かん", "Миша", "Маша"]
    assert shown(store, *names) == shown(store, *names, guild=2) == names


def test_a_number_is_kept_until_the_plain_name_is_free(store):
    assert (
        shown(store, "Sam", "Sam", "Sam")
        == shown(store, "Sam", "Sam", "Sam")
        == ["Sam", "Sam (2)", "Sam (3)"]
    )
    assert shown(store, "Samuel", "Sam", "Sam") == ["Samuel", "Sam", "Sam (3)"]


def test_members_stored_without_numbers_get_them_at_the_next_start(store, tmp_path):
    store.executemany("INSERT INTO members (member_id, guild_id, name) VALUES (?, 1, 'Sam')", [(7,), (8,)])
    connect_to_write(tmp_path / "names.db").close()
    with closing(sqlite3.connect(tmp_path / "names.db")) as again:
        assert [stored_member(again, 1, member).number for member in (7, 8)] == [1, 2]


def test_a_picture_that_cuts_a_name_keeps_its_number():
    assert fit("翼" * 28 + " (12)", 150, 30, 25).lines[-1].endswith("翼... (12)")


async def test_namesakes_are_told_apart_from_the_challenge_to_the_replay(world):
    first, second = world.person("Sam"), world.person("Sam")
    await first.command("duel", opponent=second, learning=False)
    await second.press(world.public[0], "Accept")
    assert world.public[0].text.count("Sam (2)") == 1
    await world.restart()
    panel = (await second.command("hand")).message
    asked = await second.press(panel, "Resign") if panel.find("Resign") else None
    assert asked
    await second.press(asked.message, next(c for c in asked.message.controls if "esign" in (c.label or "")))
    assert "Sam (2)" in world.public[-1].text
    for command in ("leaderboard", "replay", "profile"):
        assert "Sam (2)" in str((await second.command(command)).message), command
    assert "Sam (2)" not in (await first.command("profile")).text.splitlines()[0]


async def test_namesakes_are_told_apart_in_a_draft(world):
    host, other = world.person("Sam"), world.person("Sam")
    await host.command("draft start")
    await other.press(world.public[0], "Join")
    await world.wait(15)
    assert "Sam (2)" in world.public[0].text
