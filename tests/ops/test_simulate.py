import json

import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.mark.parametrize("game", [["duel"], ["draft"], ["cup", "--players", "3"]])
def test_a_seed_may_hold_bytes_that_the_terminal_cannot_decode(game):
    result = CliRunner().invoke(main, ["simulate", *game, "--games", "1", "--json", "--seed", "\udcff"])
    assert result.exit_code == 0
    assert json.loads(result.stdout)["game"] == game[0]
