"""Describes what programs and members can call: Python names, settings, CLI flags and slash commands.

For each release: python -m tests.stored.surface > tests/stored/surface-COMMIT.json
"""

import asyncio
import inspect
import json
import tempfile
from pathlib import Path

import click

import bot.app
import bot.cli
import bot.settings
from rules import draft, duel


def python_names():
    """Each name's parameters and whether they are required, or its members."""
    public = {
        "bot.app.create_bot": bot.app.create_bot,
        "bot.settings.load_settings": bot.settings.load_settings,
    }
    public |= {
        f"{rules.__name__}.{name}": getattr(rules, name) for rules in (duel, draft) for name in rules.__all__
    }
    described = {name: _describe(thing) for name, thing in public.items()}
    return described | {
        "bot.settings.Settings": {"parameters": {}, "members": [*bot.settings.Settings.model_fields]}
    }


def command_line(command=bot.cli.main, path="dugout"):
    found = {path: {name: parameter.required for parameter in command.params for name in parameter.opts}}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= command_line(command.get_command(context, name), f"{path} {name}")
    return found


def slash_commands(client):
    return {
        command.qualified_name: {
            option.display_name: {
                "required": option.required,
                "type": option.type.name,
                "choices": [choice.value for choice in option.choices],
            }
            for option in command.parameters
        }
        for command in client.tree.walk_commands()
        if hasattr(command, "parameters")
    }


def _describe(thing):
    is_ours = getattr(thing, "__module__", "").partition(".")[0] in ("bot", "rules")
    is_class = inspect.isclass(thing) and is_ours
    members = [name for name in vars(thing) if not name.startswith(("_", "model_"))] if is_class else []
    parameters = {}
    if is_ours and (inspect.isfunction(thing) or hasattr(thing, "__wrapped__") or _is_record(thing)):
        parameters = {
            name: parameter.default is parameter.empty
            for name, parameter in inspect.signature(thing).parameters.items()
        }
    return {"parameters": parameters, "members": members}


def _is_record(thing):
    return inspect.isclass(thing) and (
        hasattr(thing, "__dataclass_fields__") or hasattr(thing, "model_fields")
    )


async def _surface():
    with tempfile.TemporaryDirectory() as folder:
        client = bot.app.create_bot(bot.settings.Settings(database=Path(folder, "dugout.db"), feed="off"))
        async with client:
            client.tree.sync = lambda: asyncio.sleep(0)
            await client.setup_hook()
            return {"python": python_names(), "cli": command_line(), "slash": slash_commands(client)}


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_surface()), indent=1))
