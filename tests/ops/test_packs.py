import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.pack_files import builtin_pack_text, pack_text
from bot.settings import Settings, SettingsError

both_games = pytest.mark.parametrize("game", ["duel", "draft"])


def dugout(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def save(text, encoding="utf-8"):
    Path("mine.toml").write_text(text, encoding=encoding, newline="\r\n")


@both_games
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_exported_pack_saved_on_windows_is_recognised_and_used(game, encoding):
    save(dugout("pack", "export", game).output + "# Mine\n", encoding)
    assert f"good {game} pack" in dugout("pack", "check", "mine.toml").output
    assert pack_text(Settings(**{f"{game}_pack": "mine.toml"}), game) == builtin_pack_text(game) + "# Mine\n"


@both_games
def test_a_mistake_is_named_by_file_card_and_field(game):
    text = builtin_pack_text(game)
    card = re.search(r'(?m)^id = "(.+)"', text)
    save(text.replace(card[0], card[0] + "\nvlaue = 3", 1))
    named = rf'mine\.toml: .*"{card[1]}".* vlaue'
    result = dugout("pack", "check", "mine.toml")
    assert (result.exit_code, bool(re.search(named, result.output))) == (1, True)
    with pytest.raises(SettingsError, match=rf"^DUGOUT_{game.upper()}_PACK: {named}.*\Z"):
        pack_text(Settings(**{f"{game}_pack": "mine.toml"}), game)


@pytest.mark.parametrize(("game", "field", "typo"), [("duel", "shot", "shoot"), ("draft", "score", "Scores")])
def test_a_misspelt_field_is_told_the_likely_one(game, field, typo):
    save(builtin_pack_text(game).replace(f"\n{field} = ", f"\n{typo} = ", 1))
    assert f"{typo}: No such field here. Did you mean {field}?" in dugout("pack", "check", "mine.toml").output


@pytest.mark.parametrize(("game", "other"), [("duel", "draft"), ("draft", "duel")])
def test_the_other_games_pack_is_told_its_own_setting(game, other):
    save(builtin_pack_text(other))
    with pytest.raises(SettingsError, match=f"is a {other} pack. Set DUGOUT_{other.upper()}_PACK"):
        pack_text(Settings(**{f"{game}_pack": "mine.toml"}), game)


@both_games
def test_broken_toml_is_named_by_its_line(game):
    save("# Mine\nname = Tsubasa\n" + builtin_pack_text(game))
    assert "line 2" in dugout("pack", "check", "mine.toml").output


def test_a_file_that_is_no_pack_is_told_where_to_start():
    save("")
    result = dugout("pack", "check", "mine.toml")
    assert (result.exit_code, "dugout pack export" in result.output) == (1, True)
