"""The leagues that a server can choose from. Their ids are ESPN's slugs, whichever feed is in use."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class League:
    id: str
    name: str
    dutch: str
    japanese: str
    football_data: str | None = None
    """Its code at football-data.org, if the free plan has it."""
    commentary: bool = True
    """Whether to count on ESPN's commentary, the only source of offsides, before a match begins."""
    other_names: tuple[str, ...] = ()
    """What people also call it."""


_USUAL = (
    League("fifa.world", "World Cup", "WK", "ワールドカップ", "WC"),
    League("uefa.euro", "European Championship", "EK", "EURO", "EC"),
    League("uefa.nations", "Nations League", "Nations League", "ネーションズリーグ"),
    League("fifa.friendly", "International friendlies", "Oefeninterlands", "国際親善試合", commentary=False),
    League("fifa.worldq.uefa", "World Cup qualifying, Europe", "WK-kwalificatie Europa", "W杯欧州予選"),
    League(
        "fifa.worldq.afc",
        "World Cup qualifying, Asia",
        "WK-kwalificatie Azië",
        "W杯アジア予選",
        commentary=False,
    ),
    League("uefa.euroq", "Euro qualifying", "EK-kwalificatie", "EURO予選"),
    League("afc.asian.cup", "Asian Cup", "Azië Cup", "アジアカップ", commentary=False),
    League("uefa.champions", "Champions League", "Champions League", "チャンピオンズリーグ", "CL"),
    League("ned.1", "Eredivisie", "Eredivisie", "エールディヴィジ", "DED"),
    League("jpn.1", "J1 League", "J1 League", "J1リーグ", commentary=False),
    League("eng.1", "Premier League", "Premier League", "プレミアリーグ", "PL"),
)
_OTHERS = (
    League("fifa.wwc", "Women's World Cup", "WK vrouwen", "女子ワールドカップ"),
    League("conmebol.america", "Copa América", "Copa América", "コパ・アメリカ"),
    League(
        "caf.nations", "Africa Cup of Nations", "Afrika Cup", "アフリカネイションズカップ", commentary=False
    ),
    League("uefa.europa", "Europa League", "Europa League", "ヨーロッパリーグ"),
    League(
        "uefa.europa.conf",
        "Conference League",
        "Conference League",
        "カンファレンスリーグ",
        other_names=("Europa Conference League",),
    ),
    League(
        "ned.2",
        "Eerste Divisie",
        "Eerste Divisie",
        "エールステ・ディヴィジ",
        commentary=False,
        other_names=("Keuken Kampioen Divisie", "KKD"),
    ),
    League("esp.1", "La Liga", "La Liga", "ラ・リーガ", "PD"),
    League("ger.1", "Bundesliga", "Bundesliga", "ブンデスリーガ", "BL1"),
    League("ita.1", "Serie A", "Serie A", "セリエA", "SA"),
    League("fra.1", "Ligue 1", "Ligue 1", "リーグ・アン", "FL1"),
    League("por.1", "Primeira Liga", "Primeira Liga", "プリメイラ・リーガ", "PPL", commentary=False),
    League("eng.2", "Championship", "Championship", "EFLチャンピオンシップ", "ELC"),
    League("bra.1", "Brasileirão", "Brasileirão", "ブラジル全国選手権", "BSA", commentary=False),
    League("usa.1", "MLS", "MLS", "MLS"),
)
_EUROPEAN_CUPS = ("uefa.champions", "uefa.europa", "uefa.europa.conf")
_QUALIFIERS = (
    League(
        "uefa.champions_qual",
        "Champions League qualifying",
        "Voorronde Champions League",
        "CL予選",
        commentary=False,
    ),
    League(
        "uefa.europa_qual", "Europa League qualifying", "Voorronde Europa League", "EL予選", commentary=False
    ),
    League(
        "uefa.europa.conf_qual",
        "Conference League qualifying",
        "Voorronde Conference League",
        "ECL予選",
        commentary=False,
    ),
)
_DOMESTIC_CUPS = tuple(
    League(slug, name, dutch, japanese, commentary=False, other_names=tuple(others))
    for slug, name, dutch, japanese, *others in (
        ("ned.cup", "KNVB Cup", "KNVB Beker", "KNVBカップ", "Dutch Cup", "Beker", "オランダカップ"),
        ("eng.fa", "FA Cup", "FA Cup", "FAカップ"),
        ("eng.league_cup", "League Cup", "League Cup", "カラバオカップ", "Carabao Cup", "EFL Cup"),
        (
            "esp.copa_del_rey",
            "Copa del Rey",
            "Copa del Rey",
            "コパ・デル・レイ",
            "Spanish Cup",
            "スペイン国王杯",
        ),
        ("ger.dfb_pokal", "DFB-Pokal", "DFB-Pokal", "DFBポカール", "German Cup", "Duitse beker"),
        ("ita.coppa_italia", "Coppa Italia", "Coppa Italia", "コッパ・イタリア", "Italian Cup"),
        ("fra.coupe_de_france", "Coupe de France", "Coupe de France", "クープ・ドゥ・フランス", "French Cup"),
        (
            "por.taca.portugal",
            "Taça de Portugal",
            "Taça de Portugal",
            "タッサ・デ・ポルトガル",
            "Portuguese Cup",
        ),
        ("bra.copa_do_brazil", "Copa do Brasil", "Copa do Brasil", "コパ・ド・ブラジル", "Brazilian Cup"),
        ("usa.open", "US Open Cup", "US Open Cup", "USオープンカップ"),
    )
)

LEAGUES = {league.id: league for league in _USUAL + _OTHERS + _DOMESTIC_CUPS + _QUALIFIERS}
DEFAULT_LEAGUES = tuple(league.id for league in _USUAL)
DEMO_CUP = League("demo.cup", "Demo Cup", "Demobeker", "デモカップ")
"""The demo's made-up league. No feed has it, so it is not among those to choose from."""
_NAMED = {**LEAGUES, DEMO_CUP.id: DEMO_CUP}
_TOURNAMENTS = ("fifa.world", "uefa.euro", "uefa.nations", "afc.asian.cup", "conmebol.america", "caf.nations")
_OF_NATIONS = (*_TOURNAMENTS, "fifa.friendly", "fifa.worldq.uefa", "fifa.worldq.afc", "uefa.euroq")
_IN_EUROPE = (*_EUROPEAN_CUPS, *(league.id for league in _QUALIFIERS))
_EUROPEAN_COUNTRIES = {
    *("uefa", "ned", "eng", "esp", "ger", "ita", "fra", "por", "bel"),
    *("sco", "tur", "aut", "sui", "den", "gre", "nor", "swe"),
}
_WITH_A_FINAL = (*_TOURNAMENTS, "fifa.wwc", *_EUROPEAN_CUPS, *(cup.id for cup in _DOMESTIC_CUPS))
_WITH_TWO_LEGS = (
    *(*_IN_EUROPE, "uefa.nations", "fifa.worldq.afc", "ned.1", "ned.2", "eng.2", "eng.league_cup"),
    *("esp.copa_del_rey", "ita.coppa_italia", "por.taca.portugal", "bra.copa_do_brazil"),
)


def has_a_final(league_id: str) -> bool:
    return league_id in _WITH_A_FINAL


def is_division(league_id: str) -> bool:
    """Whether it is a country's league, such as ned.1, and no cup or tournament."""
    return league_id.rpartition(".")[2].isdigit()


def may_repeat_a_match(league_id: str) -> bool:
    """Whether a team can be at home to another twice in one stage. Of a league not listed, assume so."""
    return league_id in ("usa.1", "fifa.friendly") or league_id not in LEAGUES


def is_for_nations(league_id: str) -> bool:
    return league_id in (*_OF_NATIONS, "fifa.wwc")


def leagues_of_team(seen_in: Collection[str]) -> tuple[str, ...]:
    """The leagues in which to follow a team that plays in these.

    For a club they are its country's divisions and cups, and Europe with its qualifiers. For a nation they
    are all tournaments and friendlies, the women's apart, since both teams go by one name.
    """
    if any(league in _OF_NATIONS for league in seen_in):
        return tuple(dict.fromkeys([*(league for league in seen_in if league != "fifa.wwc"), *_OF_NATIONS]))
    countries = {league.partition(".")[0] for league in seen_in if not is_for_nations(league)}
    at_home = [league for league in LEAGUES if league.partition(".")[0] in countries - {"uefa", "fifa"}]
    return tuple(
        dict.fromkeys([*seen_in, *at_home, *(_IN_EUROPE if countries & _EUROPEAN_COUNTRIES else ())])
    )


def has_two_legs(league_id: str) -> bool:
    """Whether its knock-out ties can take two matches. Of a league that is not listed, assume so."""
    return league_id in _WITH_TWO_LEGS or league_id not in LEAGUES


def league_name(league_id: str, language: str = "en") -> str:
    league = _NAMED.get(league_id)
    if league is None:
        return league_id
    return {"nl": league.dutch, "ja": league.japanese}.get(language, league.name)


def league_names(league_id: str) -> tuple[str, ...]:
    """All that it may be typed as: its id, its name in each language, and its other names."""
    league = _NAMED.get(league_id)
    return (
        (league_id, league.name, league.dutch, league.japanese, *league.other_names)
        if league
        else (league_id,)
    )
