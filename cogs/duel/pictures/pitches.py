"""Chooses what the pitch shows of a game or of a finished round. Only a coach's own hand is not public."""

from collections.abc import Sequence
from functools import lru_cache

from cogs.drawing.icons import Icon
from cogs.duel.card_text import KINDS, SIGNS
from cogs.duel.commentary import BOOKING_SIGNS
from cogs.duel.pictures import dice
from cogs.duel.pictures.faces import Face, face_of
from cogs.duel.pictures.moments import moment, roll_of, special_shot
from cogs.duel.pictures.pitch_drawing import Pitch, Supply, TeamOnPitch, draw_pitch
from cogs.ui.screen import Picture
from cogs.ui.text import plain
from cogs.ui.wording import Words
from rules import duel
from rules.duel.effects import DEFENCE, PASS, SHOT
from rules.game import Seat

_NAME_IN_TEXT = 28
_FULL_HAND = 4


def pitch(view: duel.View, words: Words, *, with_hand: bool = True) -> Picture:
    """The totals count spent tokens and bookings. The hand is there while a card is chosen from it."""
    pack = view.pack
    if view.special_shot:
        return special_shot(pack, view.special_shot, view.attacker, words)
    is_playing = view.phase in ("play", "remove")
    sides = []
    for seat, side in enumerate(view.sides):
        kinds = _kinds(seat == view.attacker, view.action)
        state = words("picture-stopped") if side.stopped else words("picture-in-hand", count=side.hand_size)
        sides.append(
            _side(pack, seat, view.attacker, side.area, view.action, words)._replace(
                totals=tuple((kind, side.totals[kind] + side.spent - side.booking) for kind in kinds),
                supply=Supply(side.tokens, side.booking, state if is_playing else ""),
            )
        )
    count = f"{sum(len(side.area) for side in view.sides)}/{view.card_limit}" if is_playing else ""
    is_from_hand = view.phase == "play" or (view.phase == "remove" and view.removing_from == "hand")
    held = view.hand if is_from_hand else ()
    hand = tuple(face_of(pack, card, words.language) for card in held) if with_hand else ()
    is_low = len(held) >= _FULL_HAND
    shown = Pitch(tuple(sides), count, words("picture-tokens"), hand, _open_roll(view, sides), is_low)
    return _picture(shown, words)


def finished_round(pack: duel.Pack, played: duel.Round, words: Words) -> list[Picture]:
    """The cards and the dice, after the scene of a goal or a save. A card that ended the round is alone."""
    areas = [side.area for side in played.sides]
    if played.action in ("special", "advance"):
        areas = [tuple(one for one in area if one.card == played.card) for area in areas]
    sides = tuple(
        _side(pack, seat, played.attacker, area, played.action, words) for seat, area in enumerate(areas)
    )
    cards = _picture(Pitch(sides, roll=roll_of(played, words)), words)
    return [*moment(pack, played, words, with_dice=False), cards]


def _open_roll(view: duel.View, sides: Sequence[TeamOnPitch]) -> dice.Roll | None:
    """The dice that lie on the table while a coach may roll again. A tie goes to the attacker."""
    if view.phase != "reroll":
        return None
    sums = [
        dice.Sum(*shown.totals[0], side.die)
        for shown, side in zip(sides, view.sides, strict=True)
        if side.die
    ]
    leader = max((0, 1), key=lambda seat: (sums[seat].before + sums[seat].die, seat == view.attacker))
    return dice.Roll(tuple(sums), leader)


def _kinds(attacks: bool, action: str | None) -> tuple[int, ...]:
    """Those that count for a side."""
    if not attacks:
        return (DEFENCE,)
    return {"shot": (SHOT,), "pass": (PASS,)}.get(action or "", (SHOT, PASS))


def _side(
    pack: duel.Pack, seat: Seat, attacker: Seat, area: Sequence[duel.Played], action: str | None, words: Words
) -> TeamOnPitch:
    faces = tuple(_played_face(pack, played, seat == attacker, action, words.language) for played in area)
    return TeamOnPitch(pack.team_name(seat).in_language(words.language), seat == attacker, faces)


@lru_cache(maxsize=1024)
def _played_face(
    pack: duel.Pack, played: duel.Played, attacks: bool, action: str | None, language: str
) -> Face:
    card, keeper_counts = pack.by_id[played.card], not attacks and action != "pass"
    return face_of(pack, played.card, language)._replace(
        values=tuple((kind, played.values[kind]) for kind in _kinds(attacks, action)),
        marks=(Icon.GLOVE,) * (keeper_counts and card.is_goalkeeper) + (Icon.AGAIN,) * card.rerolls,
    )


def _picture(subject: Pitch, words: Words) -> Picture:
    alt, text = _in_words(subject.sides, subject.played, words)
    if subject.hand:
        alt += f" {words('picture-hand-alt')} {' · '.join(face.name for face in subject.hand)}"
    return Picture(draw_pitch, subject, alt[:1024], text=text, is_mosaic=True)


@lru_cache(maxsize=128)
def _in_words(sides: tuple[TeamOnPitch, ...], played: str, words: Words) -> tuple[str, str]:
    """The alt text and the text. Both panels and the board ask for the same. The buttons name the hand."""
    attacker, defender = sorted(sides, key=lambda side: not side.attacks)
    cards = words.listed(face.name for side in sides for face in side.cards)
    count = [f"-# {words('duel-pitch-count', count=played)}"] if played else []
    text = "\n".join([*_told(attacker, words), *_told(defender, words), *count])
    return words("picture-pitch-alt", team=attacker.team, cards=cards or "–"), text


def _told(side: TeamOnPitch, words: Words) -> list[str]:
    head = words("duel-side-attacking" if side.attacks else "duel-side-defending", team=plain(side.team))
    lines = [" ".join([head, *(f"{SIGNS[kind]}**{total}**" for kind, total in side.totals)])]
    notes = [_told_card(face, words) for face in side.cards]
    notes += [_told_supply(side.supply, words)] if side.supply else []
    return [*lines, f"-# {' · '.join(notes)}"] if notes else lines


@lru_cache(maxsize=1024)
def _told_supply(supply: Supply, words: Words) -> str:
    held = (words("duel-kind-count", kind=KINDS[k], count=n) for k, n in enumerate(supply.tokens) if n)
    notes = [words("duel-pitch-tokens", tokens=words.listed(held) or "0")]
    notes += [f"{BOOKING_SIGNS[supply.booking]}−{supply.booking}"] if supply.booking else []
    notes += [supply.state] if supply.state else []
    return " · ".join(notes)


@lru_cache(maxsize=1024)
def _told_card(face: Face, words: Words) -> str:
    tags = [words("duel-tag-keeper")] if Icon.GLOVE in face.marks else []
    tags += [words("duel-tag-reroll", count=face.marks.count(Icon.AGAIN))] if Icon.AGAIN in face.marks else []
    told = f"{plain(face.name, _NAME_IN_TEXT)} {'/'.join(str(value) for _, value in face.values)}"
    return f"{told} ({words.listed(tags)})" if tags else told
