"""How a match stands, as the board and both panels show it."""

from fractions import Fraction

from cogs.duel import commentary
from cogs.duel.cards import DEFENCE, PASS, SHOT, signed
from cogs.duel.scene import Scene
from cogs.ui.text import timestamp
from rules import duel
from rules.game import Seat

_MOST_NEWS = 4


def percent(chance: Fraction | float) -> str:
    """0% and 100% are kept for what is certain."""
    rounded = round(chance * 100)
    if 0 < chance < 1 and rounded in (0, 100):
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def heading(scene: Scene) -> list[str]:
    view, words = scene.view, scene.words
    moment = commentary.moment_of(view.half, view.round, view.additional, words)
    if not view.additional:
        moment += f"/{view.regular_rounds}"
    return [f"### {commentary.score_line(view.pack, view.score, words)}", f"-# {moment}"]


def story(scene: Scene) -> list[str]:
    """The last round and the whistles. A coach sees them until they have played a card in the new round."""
    view = scene.view
    if any(one.seat == view.seat and one.kind in ("play", "scout", "stop") for one in view.happenings):
        return []
    told = _last_round(scene, view.last_round) if view.last_round else []
    return [f"> {line}" for line in told + commentary.breaks(view.happenings, scene.cards)]


def _last_round(scene: Scene, played: duel.Round) -> list[str]:
    told, seat = commentary.round_lines(played, scene.cards), scene.view.seat
    if seat is None:
        return told
    if played.outcome == "goal":
        # On a phone, the panel's heading is out of sight from its buttons.
        told[0] += f" **{played.score[0]}–{played.score[1]}**"
    unseen = commentary.last_cards(played, seat, scene.cards, _MOST_NEWS)
    return [f"-# {scene.words('duel-between-sentences').join(unseen)}", *told] if unseen else told


def news(scene: Scene) -> str:
    most = 2 if scene.view.seat is None else _MOST_NEWS
    told = commentary.news(scene.view, scene.cards, most)
    return f"📣 {scene.words('duel-between-sentences').join(told)}" if told else ""


def sides(scene: Scene) -> list[str]:
    attacker = scene.view.attacker
    return [*_side(scene, attacker), *_side(scene, 1 - attacker)]


def chances(scene: Scene) -> str:
    """While cards are played: how full the play areas are, and the odds if both stopped now."""
    view = scene.view
    if view.phase not in ("play", "remove"):
        return ""
    return scene.words(
        "duel-chances",
        played=sum(len(side.area) for side in view.sides),
        limit=view.card_limit,
        shot=percent(duel.odds(view, "shot").success),
        passing=percent(duel.odds(view, "pass").success),
    )


def waiting(scene: Scene) -> list[str]:
    lines = []
    for seat, due in scene.due.items():
        if due is None:
            lines.append(scene.words("duel-thinking", coach=scene.coach(seat)))
        else:
            task = scene.words("duel-waiting", coach=scene.coach(seat), phase=scene.view.phase)
            lines.append(f"{task}\n-# {scene.words('duel-time-left', due=timestamp(due))}")
    return lines


def _coach_in_short(scene: Scene, seat: Seat) -> str:
    if seat == scene.view.seat:
        return scene.words("duel-you")
    if seat in scene.members:
        return scene.coach(seat)
    return scene.words("duel-computer-in-short", level=scene.words(f"duel-level-{scene.terms.level}"))


def _side(scene: Scene, seat: Seat) -> list[str]:
    view, words, side = scene.view, scene.words, scene.view.sides[seat]
    attacks = seat == view.attacker
    head = [
        words(
            "duel-side-attacking" if attacks else "duel-side-defending",
            team=scene.cards.team(seat),
            coach=_coach_in_short(scene, seat),
        )
    ]
    if view.phase != "take":
        shot, pass_, defence = side.totals
        head.append(f"**{SHOT}{shot} {PASS}{pass_}**" if attacks else f"**{DEFENCE}{defence}**")
    if side.booking:
        head.append(f"{commentary.BOOKING_SIGNS[side.booking]}−{side.booking}")
    if side.spent:
        head.append(f"🪙+{side.spent}")
    if side.die:
        head.append(f"🎲{side.die}")
    notes = [words("duel-tokens", tokens=signed(side.tokens))]
    if side.has_goalkeeper:
        notes.append(words("duel-has-keeper"))
    if side.rerolls:
        notes.append(words("duel-has-rerolls", count=side.rerolls))
    if view.phase in ("play", "remove"):
        if side.stopped:
            notes.append(words("duel-has-stopped"))
        elif seat != view.seat:
            notes.append(words("duel-hand-size", count=side.hand_size))
    area = scene.cards.names(played.card for played in side.area)
    return [" ".join(head), f"▸ {area}" if area else "", f"-# {' · '.join(notes)}"]
