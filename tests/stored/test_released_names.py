"""What a release offered can still be called and pressed as it was. Never edit a recording."""

import json
from pathlib import Path

import pytest

from tests.stored import surface
from tests.world.drafts import open_draft
from tests.world.duels import start_duel

FOLDER = Path(__file__).parent
UNKNOWN = "I do not know that button."


def recordings(pattern):
    paths = sorted(FOLDER.glob(pattern))
    assert paths
    return pytest.mark.parametrize(
        "released", [json.loads(path.read_text("utf-8")) for path in paths], ids=[path.stem for path in paths]
    )


def required(parameters):
    return {name for name, is_required in parameters.items() if is_required}


@recordings("surface-*.json")
def test_released_python_names_take_the_same_arguments_in_the_same_order(released):
    today = surface.python_names()
    for name, was in released["python"].items():
        parameters = today[name]["parameters"]
        assert list(parameters)[: len(was["parameters"])] == list(was["parameters"]), name
        assert required(parameters) <= required(was["parameters"]), name
        assert set(was["members"]) <= set(today[name]["members"]), name


@recordings("surface-*.json")
def test_released_command_lines_still_parse(released):
    today = surface.command_line()
    for command, flags in released["cli"].items():
        assert flags.keys() <= today[command].keys(), command
        assert required(today[command]) <= required(flags), command


@recordings("surface-*.json")
async def test_released_slash_commands_keep_their_options(world, released):
    today = surface.slash_commands(world.bot)
    for command, options in released["slash"].items():
        for name, option in today[command].items():
            assert not option["required"] or options[name]["required"], (command, name)
        for name, was in options.items():
            assert today[command][name]["type"] == was["type"], (command, name)
            assert set(was["choices"]) <= set(today[command][name]["choices"]), (command, name)


@recordings("controls-*.json")
async def test_every_kind_of_control_that_a_release_posted_is_still_understood(world, text_alone, released):
    """Most are refused, as stale or out of turn. None may be unknown."""
    ann, bob = world.person("Ann"), world.person("Bob")

    async def new_game(kind):
        if kind == "duel":
            return (await start_duel(world, ann, bob, first_game=False)).id
        night = await open_draft(world, ann, bob, match="Reds - Blues")
        await night.start()
        return night.id

    for kind, controls in released.items():
        game_id = None
        for control, values in [*controls, ["g:{game}:never-posted:0:", None]]:
            if not world.query("SELECT 1 FROM games WHERE id = ? AND status = 'open'", game_id):
                game_id = await new_game(kind)
            ids = {"game": game_id, "member": bob.id}
            chosen = values and [value.format(**ids) for value in values]
            answer = await ann.forge(world.public[-1], control.format(**ids), chosen)
            assert (UNKNOWN in answer.text) == ("never-posted" in control), (control, answer.text)
