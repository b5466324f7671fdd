"""Taking part in a competition by commands and clicks alone."""

import sqlite3
from contextlib import closing

from bot.store.records import finished_records


async def start(manager, **options):
    answer = await manager.command("competition start", **(options or {"league": "fifa.world"}))
    assert not answer.is_refusal, answer.text
    return answer


async def predict(person, *scores):
    """/predict, and one press for each of these, such as "2–1". Gives the last screen."""
    screen = (await person.command("predict")).message
    for score in scores:
        screen = (await person.press(screen, score)).message
    return screen


async def open_match(person, teams):
    """Their screen for a match of the round that /predict opens on, or of one before it."""
    screen = await predict(person)
    while not (menu := screen.find("Change or look")) or teams not in menu.options:
        screen = (await person.press(screen, "◀")).message
    return (await person.choose(screen, menu, menu.options[teams])).message


async def until(world, match, minutes):
    """Let time pass until this long after kick-off."""
    seconds = match.starts + minutes * 60 - world.now
    await world.wait(seconds, beat=20 if seconds < 3600 else 300 if seconds < 30 * 3600 else 3000)


async def played_out(world, match):
    await until(world, match, match.minutes)
    await world.wait(240, beat=10)


def competitions(world):
    with closing(sqlite3.connect(world.database)) as connection:
        return list(finished_records(connection, ["competition"]))


def points(world, *people, number=0):
    """From naming scores and champions alone: what drafts added is taken off."""
    record = competitions(world)[number]
    table = {row["id"]: row["points"] for row in record["table"]}
    won = [winner for draft in world.records() for winner in draft["winners"]]
    return [
        table[str(one.id)] - 2 * won.count(str(one.id)) if str(one.id) in table else None for one in people
    ]


def message_with(world, text):
    [found] = [message for message in world.public if text in message.text]
    return found
