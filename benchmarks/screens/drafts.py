"""The screens of whole drafts of 2 to 30 newcomers, with names of 32 characters.

Every other player names a score, and every third lets each clock run out.
"""

from collections.abc import Iterator

from benchmarks.screens.browser import Sample
from bot.draft.names import HOST_PANEL, RESULT
from rules import draft
from rules.chance import Chance
from tests.draft.offline import Offline

_SIZES = (2, 3, 4, 5, 6, 8, 9, 12, 30)
_NAMES = {
    "en": "Maximilian Featherstonehaugh {:03}",
    "nl": "Wilhelmina van Hoogenwoudenb {:03}",
    "ja": "勅使河原さくらこと蹴球大好き倶楽部の名誉会長でございますよ{:03}",
}
_TEAMS = {
    "en": ("Wolverhampton Wanderers", "Nottingham Forest"),
    "nl": ("Borussia Mönchengladbach", "Go Ahead Eagles"),
    "ja": ("北海道コンサドーレ札幌", "鹿島アントラーズ"),
}


def samples(language: str) -> Iterator[Sample]:
    for size in _SIZES:
        names = [_NAMES[language].format(number) for number in range(size)]
        night = Offline(names, f"screens-{size}", teams=_TEAMS[language], language=language)
        for kind, screen in _play(night, Chance(f"match-{size}"), range(min(size, draft.TABLE_SIZE))):
            yield Sample(f"draft-{kind}", screen)


def _play(night: Offline, chance: Chance, watched: range) -> Iterator:
    for seat in watched[::2]:
        night.hope(seat, (chance.below(4), chance.below(3)))
    yield from (("lobby", screen) for screen in (night.board, night.panel(0), night.panel(1)))
    night.start()
    yield "board", night.board
    yield from _decisions(night, watched)
    yield from (("waiting", night.panel(seat)) for seat in watched)
    for event in draft.simulated_match(chance):
        night.happen(event)
        if night.game.state.phase.live:
            yield from _decisions(night, watched)
            yield from (("live", night.panel(seat)) for seat in watched)
            yield from (("board", night.board), ("referee", night.screen(HOST_PANEL, 0)))
    while night.game.is_open:
        night.happen(draft.ShootoutRound())
        yield from (("shootout", screen) for screen in (night.board, night.panel(0)))
    yield from (("result", screen) for screen in (night.screen(RESULT), night.panel(0)))


def _decisions(night: Offline, watched: range) -> Iterator:
    while seats := draft.deciders(night.rules):
        seat = seats[0]
        if seat in watched:
            kind = draft.decision(night.rules, seat).kind
            yield kind if kind in ("pick", "lay") else "action", night.panel(seat)
        (night.time_out if seat % 3 == 2 else night.move)(seat)
