"""A card's face, the hand, and one card with its abilities in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cogs.drawing import palette
from cogs.drawing.canvas import MARGIN, WIDTH, Box, Canvas, in_rows
from cogs.drawing.icons import Icon
from cogs.drawing.palette import FAINT, INK, MIST, PAPER, SLATE, Colour, mix
from cogs.drawing.parts import part
from cogs.duel.pictures.signs import VALUE_COLOURS, VALUE_ICONS, draw_token
from cogs.ui.screen import Picture
from cogs.ui.wording import Words
from rules import duel

if TYPE_CHECKING:
    from PIL.Image import Image

FACE_HEIGHT = 176

_ABILITY_ICONS = {
    "boost": Icon.PLUS,
    "tokens": Icon.COINS,
    "draw": Icon.CARDS,
    "play-again": Icon.FORWARD,
    "remove": Icon.BIN,
    "injury": Icon.FIRST_AID,
    "foul": Icon.WHISTLE,
    "substitution": Icon.UP_AND_DOWN,
    "special-shot": Icon.BOLT,
    "advance": Icon.FLAG,
    "reroll": Icon.AGAIN,
    "goalkeeper": Icon.GLOVE,
}
_CONSEQUENCE_ICONS = {"fatigue": Icon.BATTERY, "leave": Icon.CROSS}
_DECK_COLOURS = {
    "nankatsu": palette.BLUE,
    "toho": palette.ORANGE,
    "motivation": palette.GOLD,
    "first-half": palette.MINT,
    "second-half": palette.MINT,
    "scout": palette.LILAC,
    "fatigue": MIST,
}


class Face(NamedTuple):
    name: str
    colour: Colour
    values: duel.Values
    position: str
    abilities: tuple[Icon, ...]
    consequence: Icon | None


class Sheet(NamedTuple):
    face: Face
    deck: str
    lines: tuple[str, ...]
    cost: str
    price: duel.Values


def colour_of(card: duel.Card) -> Colour:
    return _DECK_COLOURS[card.deck]


def face_of(card: duel.Card, words: Words) -> Face:
    consequence = _CONSEQUENCE_ICONS[card.consequence.effect] if card.consequence else None
    return Face(
        card.name.in_language(words.language),
        colour_of(card),
        card.values,
        card.position if card.position and card.position != "fan" else "",
        tuple(_ABILITY_ICONS[ability.effect] for ability in card.abilities),
        Icon.BATTERY if card.deck == "fatigue" else consequence,
    )


def hand(view: duel.View, words: Words) -> Picture:
    faces = tuple(face_of(view.pack.by_id[card], words) for card in view.hand)
    alt = words("picture-hand-alt", cards=words.listed(face.name for face in faces))
    return Picture(draw_hand, faces, alt, spare=True)


def card(pack: duel.Pack, card_id: str, lines: Sequence[str], words: Words) -> Picture:
    shown = pack.by_id[card_id]
    if shown.deck in duel.TEAMS:
        deck = pack.team_name(duel.TEAMS.index(shown.deck)).in_language(words.language)
    else:
        deck = words(f"picture-deck-{shown.deck}")
    sheet = Sheet(face_of(shown, words), deck, tuple(lines), words("picture-cost"), shown.price)
    shot, pass_, defence = shown.values
    alt = words("picture-card-alt", card=sheet.face.name, shot=shot, passing=pass_, defence=defence)
    return Picture(draw_sheet, sheet, alt)


def draw_hand(faces: tuple[Face, ...]) -> bytes:
    columns = {5: 5, 6: 3, 9: 5, 10: 5}.get(len(faces), 4)
    boxes = in_rows(len(faces), columns, FACE_HEIGHT)
    canvas = Canvas.blank(WIDTH, (boxes[-1].bottom if boxes else MARGIN) + MARGIN)
    for face, box in zip(faces, boxes, strict=True):
        lay_face(canvas, face, box)
    return canvas.encoded()


def draw_sheet(sheet: Sheet) -> bytes:
    face = Box(16, 16, 232, 264)
    line_height = 100 if len(sheet.lines) < 3 else 80
    boxes = [Box(266, 64 + place * (line_height + 8), 398, line_height) for place in range(len(sheet.lines))]
    priced = any(sheet.price)
    bottom = max(face.bottom, boxes[-1].bottom + 50 * priced if boxes else 0)
    canvas = Canvas.blank(WIDTH, bottom + 16)
    lay_face(canvas, sheet.face, face)
    canvas.text(sheet.deck, Box(266, 14, 396, 42), 30, sheet.face.colour, "left", slanted=True)
    if not sheet.lines:
        canvas.icon(sheet.face.consequence or Icon.SHIRT, (464, 152), 150, SLATE)
    for line, box in zip(sheet.lines, boxes, strict=True):
        canvas.fill(box, SLATE, 10)
        canvas.text(line, box.inset(14, 2), 24, PAPER, "left")
    if priced:
        left = canvas.text(sheet.cost, Box(268, bottom - 40, 110, 40), 24, MIST, "left").right + 14
        for kind, amount in enumerate(sheet.price):
            if amount:
                draw_token(canvas, kind, (left + 20, bottom - 20), 40)
                canvas.text(str(amount), Box(left + 44, bottom - 40, 30, 40), 30, PAPER, "left")
                left += 84
    return canvas.encoded()


def lay_face(canvas: Canvas, face: Face, box: Box) -> None:
    canvas.lay(_face(face, box.width, box.height), box, radius=box.height // 14)


@part
def _face(face: Face, width: int, height: int) -> "Image":
    def scaled(length: int) -> int:
        return length * height // FACE_HEIGHT

    canvas = Canvas.blank(width, height, PAPER)
    title = Box(0, 0, width, scaled(68))
    canvas.fill(title, face.colour)
    canvas.text(face.name, title.inset(scaled(6), 2), scaled(25), INK)
    column = (width - scaled(10)) // 3
    for kind, value in enumerate(face.values):
        box = Box((width - 3 * column) // 2 + kind * column, scaled(97), column, scaled(44))
        colour = VALUE_COLOURS[kind] if value else FAINT
        canvas.icon(VALUE_ICONS[kind], (box.centre[0], scaled(87)), scaled(24), colour)
        canvas.text(str(value), box, scaled(34), INK if value else FAINT)
    foot = Box(0, scaled(142), width, height - scaled(142))
    canvas.fill(foot, mix(PAPER, face.colour, 1 / 3))
    canvas.text(face.position, Box(scaled(9), foot.top, scaled(32), foot.height), scaled(19), SLATE, "left")
    icons = [(icon, INK) for icon in face.abilities]
    if face.consequence:
        icons.append((face.consequence, palette.RED))
    for place, (icon, colour) in enumerate(reversed(icons)):
        canvas.icon(icon, (width - scaled(19 + 26 * place), foot.centre[1]), scaled(22), colour)
    return canvas.image
