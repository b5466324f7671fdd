"""Decks and crowds that make a test's situation certain."""

import json
import re

from bot.draft import lobby
from bot.feeds import espn
from bot.store.members import Member


def use_deck(world, *actions, scores=(0, 1, 2, 3)):
    world.bot.pack_texts["draft"] = deck_text(*actions, scores=scores)


def deck_text(*actions, scores=(0, 1, 2, 3)):
    """A deck in which every card has one of these actions."""
    copies = 60 // len(scores) // len(actions) + 1
    cards = [
        f'[[cards]]\nid = "{action}-{place}"\nscore = {score}\naction = "{action}"\ncopies = {copies}'
        for action in actions
        for place, score in enumerate(scores)
    ]
    return "\n".join(['name = "Arranged"', *cards])


async def seat_a_crowd(night, count, name="Fan {}"):
    """They join by the road that a press takes, without a thousand simulated apps."""
    async with night.world.bot.engine.step(night.id) as step:
        for number in range(count):
            lobby.join(step, Member(10_000 + number, name.format(number)))


def stored_result(world):
    [(data,)] = world.query("SELECT data FROM results")
    return json.loads(data)


def status(night):
    return night.world.query("SELECT status FROM games WHERE id = ?", night.id)[0][0]


def events(night, kind):
    rows = night.world.query("SELECT data FROM events WHERE game_id = ? ORDER BY step", night.id)
    return [event for (data,) in rows for event in json.loads(data) if event["type"] == kind]


def seconds_left(world, message):
    """On the first countdown in a message."""
    return int(re.search(r"<t:(\d+):R>", message.text)[1]) - world.now


def picker(night):
    return next(person for person in night.players if night.open_panel(person).with_id(":move:"))


def events_of(stepped_match):
    stepped_match.finish()
    [match] = espn.read(stepped_match.summary())
    return match.events
