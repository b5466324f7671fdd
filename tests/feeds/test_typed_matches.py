import random
from datetime import timedelta

import pytest

from bot.feeds.formats import read_any_reply
from bot.feeds.nations import nation_named, team_name
from bot.feeds.search import search
from bot.feeds.typed_matches import Teams, TypedMatchError, resolve
from tests.feeds.written import KICKOFF, listing, read, recording, scoreboard

FIXTURES = [
    read(scoreboard([listing(match_id=n, home=home, away=away, kickoff=KICKOFF + timedelta(days=n))], league))
    for n, (league, home, away) in enumerate(
        [
            ("usa.1", ("New England Revolution", "NE"), ("CF Montréal", "MTL")),
            ("fifa.world", ("Netherlands", "NED"), ("Japan", "JPN")),
            ("fifa.world", ("England", "ENG"), ("Congo DR", "COD")),
            ("fifa.world", ("Equatorial Guinea", "EQG"), ("Mali", "MLI")),
            ("fifa.world", ("Japan", "JPN"), ("Türkiye", "TUR")),
            ("uefa.champions", ("Paris Saint-Germain", "PSG"), ("Manchester City", "MNC")),
            ("uefa.champions", ("Manchester United", "MAN"), ("Bodø/Glimt", "BOD")),
        ]
    )
]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("", [0, 1, 2, 3, 4, 5, 6]),
        *((text, [1]) for text in ("NETH", "neder", "NED", "オランダ", "おらんだ", "ｵﾗﾝﾀﾞ", "holland")),
        *((text, [1]) for text in ("Nederland -", "Nederland vs", "nederland-ja", "japan neth", "日本対オ")),
        *((text, [1, 4]) for text in ("日本", "日本代表", "jpn")),
        *((text, [2]) for text in ("Engeland", "イングランド", "DR Congo")),
        *((text, [4]) for text in ("turkiye", "Turkey", "Turkije")),
        ("england", [2, 0]),
        ("montreal", [0]),
        ("bodo", [6]),
        ("champions", [5, 6]),
        ("Brazil", []),
    ],
)
def test_fixtures_are_found_by_any_name_of_a_team(text, found):
    assert [int(match.id) for match in search(text, FIXTURES)] == found


@pytest.mark.parametrize(
    "text",
    [
        *("Nederland - Japan", "nederland-japan", "NED v JPN", "Nederland vs. Japan", "Japan – Netherlands"),
        *(
            "オランダ対日本",
            "オランダvs日本",
            "オランダ　ＶＳ　日本",
            "オランダー日本",
            "オランダ－日本",
            "オランダ×日本",
        ),
        *("Nederland tegen Japan", "nederland japan", "Netherlands – Japan · World Cup · 14 June"),
    ],
)
def test_typed_text_names_its_fixture_or_else_its_teams(text):
    assert resolve(text, FIXTURES) == FIXTURES[1]
    assert {team_name(name, "en") for name in resolve(text)} == {"Netherlands", "Japan"}


@pytest.mark.parametrize(
    ("text", "index"),
    [("espn:fifa.world:4", 4), ("japan", 1), ("Paris Saint-Germain - Manchester", 5), ("Bodo/Glimt-MAN", 6)],
)
def test_a_key_one_team_or_part_of_a_clubs_name_is_enough(text, index):
    assert resolve(text, FIXTURES) == FIXTURES[index]


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Guinea-Bissau - Mali", ("Guinea-Bissau", "Mali")),
        ("guinea-bissau-mali", ("Guinea-Bissau", "Mali")),
        ("Guinea - Mali", ("Guinea", "Mali")),
        ("zuid-korea-noord-ierland", ("Zuid-Korea", "Noord-Ierland")),
        ("ノルウェーースウェーデン", ("ノルウェー", "スウェーデン")),
        ("GER v BRA", ("Germany", "Brazil")),
        ("Saint-Étienne - Ajax", ("Saint-Étienne", "Ajax")),
        ("VVV\u202e-Ajax", ("VVV", "Ajax")),
    ],
)
def test_a_match_that_is_no_fixture_keeps_its_teams_in_the_typed_order(text, teams):
    assert resolve(text, FIXTURES) == Teams(*teams)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" ", "match-empty"),
        ("x" * 131, "match-too-long"),
        ("x" * 61 + " - Ajax", "match-team-too-long"),
        *(
            (text, "match-needs-two-teams")
            for text in ("Ajax", "Ajax -", "Guinea-Bissau", "Real Madrid", "-")
        ),
        ("Holland - Nederland", "match-same-team"),
        ("Manchester", "match-ambiguous"),
        ("espn:fifa.world:99", "match-not-coming"),
    ],
)
def test_text_that_names_no_match_is_refused_with_its_cause(text, reason):
    with pytest.raises(TypedMatchError) as caught:
        resolve(text, FIXTURES)
    assert caught.value.reason == reason


def test_ambiguous_text_is_refused_with_its_readings():
    with pytest.raises(TypedMatchError) as caught:
        resolve("Saint-Étienne-Ajax")
    assert caught.value.readings == (("Saint", "Étienne-Ajax"), ("Saint-Étienne", "Ajax"))
    assert caught.value.arguments == {"readings": "Saint vs Étienne-Ajax / Saint-Étienne vs Ajax"}


@pytest.mark.parametrize("text", ["Saint-Étienne-Ajax", "Manchester"])
def test_each_reading_can_be_typed_as_it_is_shown(text):
    with pytest.raises(TypedMatchError) as caught:
        resolve(text, FIXTURES)
    shown = caught.value.arguments["readings"].split(" / ")
    assert len({resolve(reading, FIXTURES) for reading in shown}) == len(shown) == 2


@pytest.mark.parametrize("text", ["Monaco - Ajax", "ajax-monaco", "Monaco"])
def test_a_club_with_a_countrys_name_is_found_without_its_initials(text):
    fixture = read(scoreboard([listing(home=("AS Monaco", "MON"), away=("Ajax Amsterdam", "AJA"))]))
    assert resolve(text, [*FIXTURES, fixture]) == fixture


def test_any_text_gives_two_short_names_or_a_refusal():
    chance, read_as_teams = random.Random(1), 0
    pieces = [*"-–ー対 ・:\n\0\u202e\ud800ﷺ@`", " v ", " - ", "vs", "Japan", "Mali", "ned", "x" * 30, "代表"]
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=chance.randrange(8)))
        assert set(search(text, FIXTURES)) <= set(FIXTURES)
        try:
            teams = resolve(text)
        except TypedMatchError:
            continue
        read_as_teams += 1
        assert all(0 < len(name) <= 60 and name.isprintable() for name in teams)
    assert read_as_teams > 20


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Netherlands", ["Netherlands", "Nederland", "オランダ"]),
        ("Scotland", ["Scotland", "Schotland", "スコットランド"]),
        ("Cape Verde Islands", ["Cape Verde", "Kaapverdië", "カーボベルデ"]),
        ("Ajax", ["Ajax"] * 3),
    ],
)
def test_a_national_team_is_shown_in_each_language(name, shown):
    assert [team_name(name, language) for language in ("en", "nl", "ja")] == shown


@pytest.mark.parametrize("name", ["football-data/matches_euro2024", "espn/scoreboard_wc_20260629-30_pens"])
def test_every_recorded_national_team_is_known(name):
    matches = read_any_reply(recording(f"{name}.json").read_text(encoding="utf-8"))
    assert [
        team for match in matches for team in (match.home, match.away) if not nation_named(team.name)
    ] == []
