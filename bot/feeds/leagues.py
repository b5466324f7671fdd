"""The leagues that a server can choose from. Their ids are ESPN's slugs, whichever feed is in use."""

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
    League("esp.1", "La Liga", "La Liga", "ラ・リーガ", "PD"),
    League("ger.1", "Bundesliga", "Bundesliga", "ブンデスリーガ", "BL1"),
    League("ita.1", "Serie A", "Serie A", "セリエA", "SA"),
    League("fra.1", "Ligue 1", "Ligue 1", "リーグ・アン", "FL1"),
    League("por.1", "Primeira Liga", "Primeira Liga", "プリメイラ・リーガ", "PPL", commentary=False),
    League("eng.2", "Championship", "Championship", "EFLチャンピオンシップ", "ELC"),
    League("bra.1", "Brasileirão", "Brasileirão", "ブラジル全国選手権", "BSA", commentary=False),
    League("usa.1", "MLS", "MLS", "MLS"),
)

LEAGUES = {league.id: league for league in _USUAL + _OTHERS}
DEFAULT_LEAGUES = tuple(league.id for league in _USUAL)
_WITH_A_FINAL = (
    *("fifa.world", "fifa.wwc", "uefa.euro", "uefa.nations", "uefa.champions", "uefa.europa"),
    *("afc.asian.cup", "conmebol.america", "caf.nations"),
)
_WITH_TWO_LEGS = ("uefa.champions", "uefa.europa", "uefa.nations", "fifa.worldq.afc")


def has_a_final(league_id: str) -> bool:
    return league_id in _WITH_A_FINAL


def has_two_legs(league_id: str) -> bool:
    """Whether its knock-out ties can take two matches. Of a league that is not listed, assume so."""
    return league_id in _WITH_TWO_LEGS or league_id not in LEAGUES


def league_name(league_id: str, language: str = "en") -> str:
    league = LEAGUES.get(league_id)
    if league is None:
        return league_id
    return {"nl": league.dutch, "ja": league.japanese}.get(language, league.name)
