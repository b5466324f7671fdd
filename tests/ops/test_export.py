from pathlib import Path

from click.testing import CliRunner

from bot.cli import main
from bot.store.schema import connect_to_write


def export():
    return CliRunner().invoke(main, ["export"], catch_exceptions=False)


def test_before_the_first_game_there_is_nothing_to_export():
    assert (export().exit_code, export().stdout, Path("dugout.db").exists()) == (0, "", False)
    connect_to_write(Path("dugout.db")).close()
    assert (export().exit_code, export().output) == (0, "")


def test_a_damaged_database_is_not_exported_as_an_empty_one():
    Path("dugout.db").write_text("This is not a database at all.")
    result = export()
    assert (result.exit_code, result.stdout, "dugout restore" in result.stderr) == (78, "", True)
