"""Where Discord offers the commands."""


async def test_every_command_states_its_install_types_and_contexts(bot, rig):
    contexts = {command["name"]: command["contexts"] for command in rig.commands}
    assert all(command["integration_types"] == [0] for command in rig.commands)
    assert all(each in ([0], [0, 1]) for each in contexts.values())
    assert [contexts[name] for name in ("duel", "draft", "settings")] == [[0]] * 3
    assert [contexts[name] for name in ("hand", "forget-me")] == [[0, 1]] * 2
