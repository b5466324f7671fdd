import json
from collections import Counter

import pytest
from click.testing import CliRunner

from bot.cli.simulate_draft import draft as command
from rules import draft
from rules.chance import Chance
from rules.draft.balance import Balance
from tests.rules.draft.arranged import new_draft


def simulate(*arguments):
    return CliRunner().invoke(command, [str(argument) for argument in arguments])


def records(*arguments):
    return [json.loads(line) for line in simulate("--json", *arguments).stdout.splitlines()]


def test_simulated_matches_have_the_rates_of_real_ones():
    matches = [draft.simulated_match(Chance(str(seed))) for seed in range(1000)]
    counts = Counter(event.kind.value for match in matches for event in match)
    for kind, rate in {"goal": 2.53, "offside": 3.4, "substitution": 6.1, "yellow": 2.6}.items():
        assert counts[kind] / 1000 == pytest.approx(rate, rel=0.06)
    for kind, rate in {"red": 0.13, "disallowed": 0.11}.items():
        assert counts[kind] / 1000 == pytest.approx(rate, rel=0.25)
    assert all([e.minute for e in match] == sorted(e.minute for e in match) for match in matches)


def test_normal_players_beat_random_ones():
    wins = 0
    for seed in range(100):
        game, chance = new_draft(2, seed=str(seed)), Chance(str(seed))

        def decide(view, chance=chance):
            return draft.choose("normal" if view.seat == 0 else "random", view, chance)

        draft.play_out(game, draft.simulated_match(chance), decide)
        wins += draft.outcome(game).winners == (0,)
    assert wins > 60


def test_a_shared_win_is_split_among_its_winners():
    players = [
        {"id": name, "table": 0, "mascot": False, "picks": [{"action": action}] * 2}
        for name, action in zip("abcd", ["coach", "var", "var", "var"], strict=True)
    ]
    balance = Balance()
    balance.add({"reason": "exact", "winners": ["a", "b"], "players": players})
    assert [share.mean for share in balance.seats.values()] == [2, 2, 0, 0]
    assert {action: share.mean for action, share in balance.actions.items()} == {"coach": 2, "var": 2 / 3}


def test_the_same_seed_gives_the_same_records():
    once = records("--games", 3, "--seed", 5)
    assert len(once) == 3 and once == records("--games", 3, "--seed", 5) != records("--games", 3, "--seed", 6)


def test_a_result_can_be_given():
    assert [game["result"] for game in records("--games", 3, "--result", "5 – 1")] == [[5, 1]] * 3


def test_a_thousand_players_play_at_eighty_four_tables():
    [game] = records("--players", 1000, "--games", 1)
    assert len(game["players"]) == 1000 and game["players"][-1]["table"] == 83
    assert game["winners"] in [entrant["players"] for entrant in game["shootout"]]


def test_the_summary_gives_each_seat_and_action_its_share():
    rows = [line.split()[0] for line in simulate("--games", 20).stdout.splitlines() if "±" in line]
    assert rows[:6] == list("123456") and set(draft.Action) <= set(rows)


def test_too_few_wins_give_no_interval():
    assert all(
        line.split("± ")[1][0] == "?" for line in simulate("--games", 2).stdout.splitlines() if "±" in line
    )


def test_results_and_a_pack_load_as_a_spreadsheet_or_an_editor_saves_them(tmp_path):
    results, pack = tmp_path / "results.csv", tmp_path / "pack.toml"
    results.write_text("home_score;away_score\r\n7;1\r\nNA;NA\r\n0;2\r\n", encoding="utf-8-sig")
    pack.write_text(draft.builtin_pack_text().replace('"var"', '"coach"'), encoding="utf-16")
    games = records("--games", 4, "--results", results, "--pack", pack)
    assert sorted(game["result"] for game in games) == [[0, 2], [0, 2], [7, 1], [7, 1]]
    assert '"var"' not in json.dumps(games)


@pytest.mark.parametrize(
    "text",
    [
        "Date,Home Score , AWAY_SCORE\nMonday,2,1\n",
        "sep=;\nhome_score;away_score\n2,0;1,0\n",
        "\naway_score,home_score\n1.0,2.0\n,\n",
    ],
)
def test_results_load_with_any_spelling_of_headers_and_numbers(tmp_path, text):
    (tmp_path / "results.csv").write_text(text)
    assert [game["result"] for game in records("--games", 1, "--results", tmp_path / "results.csv")] == [
        [2, 1]
    ]


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("--results", "home,away\n1,2\n", "has no column home_score or away_score"),
        ("--results", "home_score,away_score\n1,2\n1,x\n", "line 3: away_score is 'x'"),
        ("--results", "sep=;\nhome_score;away_score\n1.5;2\n", "line 3: home_score is '1.5'"),
        ("--results", "home_score,away_score\n1\n", "line 2: away_score is empty"),
        ("--results", "home_score,away_score\n", "has no results"),
        ("--results", None, "cannot be read"),
        ("--pack", "name = 'Mine'", "cards: Begin each card with"),
        ("--result", None, "is not a score"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, option, text, cause):
    file = tmp_path / "file"
    if text:
        file.write_text(text)
    run = simulate(option, file)
    assert run.exit_code != 0 and cause in run.stderr
