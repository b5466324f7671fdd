import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image

from cogs.draft import pictures as draft_pictures
from cogs.drawing import bitmap_cache, palette
from cogs.drawing.chart import rating_chart
from cogs.duel import pictures
from cogs.ui.wording import words_in
from rules import draft, duel
from rules.chance import Chance
from rules.duel.coach.redeal import redeal
from tests.pictures import samples

WORDS = words_in("en")


def drawn(picture):
    return picture.draw(picture.subject)


def colours(picture):
    return {colour for _, colour in Image.open(BytesIO(drawn(picture))).convert("RGB").getcolors()}


def test_every_kind_of_picture_is_a_small_image_that_the_same_subject_repeats():
    kinds = {picture.draw: picture for picture in samples.all_samples(WORDS)}.values()
    first = [drawn(picture) for picture in kinds]
    bitmap_cache._store.clear()

    for picture, file in reversed(list(zip(kinds, first, strict=True))):
        image = Image.open(BytesIO(file))
        assert picture.filename.endswith(f".{image.format.lower()}")
        assert image.width <= 680 and image.height <= 700
        assert len(file) < 60_000
        assert drawn(picture) == file


def test_a_subject_is_frozen_data_that_names_its_picture():
    for picture, again in zip(samples.all_samples(WORDS), samples.all_samples(WORDS), strict=True):
        assert hash(picture.subject) == hash(again.subject)
        assert picture.filename == again.filename
        assert " at 0x" not in repr(picture.subject)
        assert picture.alt


def test_everyone_sees_one_pitch_and_a_coach_who_can_play_cards_their_own_hand_too():
    for state, _ in samples.states("shared"):
        public = pictures.pitch(duel.view(state, None), WORDS)
        for seat in (0, 1):
            view = duel.view(state, seat)
            assert pictures.pitch(replace(view, hand=()), WORDS) == public
            if state.phase == "play" and view.hand:
                own = pictures.pitch(view, WORDS)
                names = [samples.PACK.by_id[card].name.en for card in view.hand]
                assert [face.name for face in own.subject.hand] == names
                assert own.alt.endswith(f"Your hand: {' · '.join(names)}")


def test_hidden_cards_change_no_byte():
    other_hands = 0
    for state, _ in islice(samples.states("hidden"), 0, 90, 15):
        seat = duel.deciders(state)[0]
        view = duel.view(state, seat)
        dealt_anew = redeal(view, Chance("anew"))
        other_hands += dealt_anew.sides[1 - seat].hand != state.sides[1 - seat].hand
        other = replace(duel.view(dealt_anew, seat), last_round=view.last_round)
        for picture in (pictures.pitch, pictures.field):
            assert drawn(picture(other, WORDS)) == drawn(picture(view, WORDS))
    assert other_hands


def test_a_special_shots_colour_does_not_show_before_both_have_picked():
    view = next(view for view in samples.views_and_rounds()[0] if view.phase == "colour")
    assert len({pictures.pitch(replace(view, colour=pick), WORDS) for pick in (None, *duel.COLOURS)}) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"hand_size": 9},
        {"tokens": duel.Values(1, 5, 1)},
        {"booking": 1},
        {"totals": duel.Values(9, 9, 9)},
        {"stopped": True},
        {"spent": 2},
    ],
    ids=lambda change: next(iter(change)),
)
def test_the_pitch_and_its_text_show_each_public_fact_of_a_side(change):
    view = samples.with_area(samples.views_and_rounds()[0][0], samples.PACK.cards[:2])
    changed = replace(view, sides=(view.sides[0], replace(view.sides[1], **change)))
    after, before = pictures.pitch(changed, WORDS), pictures.pitch(view, WORDS)
    assert drawn(after) != drawn(before) and after.text != before.text


def test_the_grid_marks_the_squares_of_those_who_lead():
    cells = [draft.Cell((1, 0), (0, 1)), draft.Cell((4, 2), (2,))]
    picture = draft_pictures.grid(cells, [(2,)], (5, 2), ("NED", "JPN"), WORDS)
    assert (
        picture.alt == "All predictions, at NED 5–2 JPN. Most chosen: 1–0 (2), 4+–2 (1). In the lead: 4+–2."
    )
    image = Image.open(BytesIO(drawn(picture))).convert("RGB")
    gold = [
        (row, column)
        for row in range(5)
        for column in range(5)
        if image.getpixel((40 + 132 * column, 16 + 56 * row)) == palette.GOLD
    ]
    assert gold == [(4, 2)]


def test_the_team_colours_survive_encoding():
    assert set(palette.SIDES) <= colours(pictures.pitch(samples.views_and_rounds()[0][0], WORDS))


def test_a_charts_text_tells_its_ends_and_its_extremes():
    picture = rating_chart([1000, 700, 1400, 1010], WORDS)
    assert picture.alt == "The rating went from 1000 to 1010. Lowest 700, highest 1400."


def test_the_oldest_parts_go_when_the_store_is_full():
    bitmap_cache._store.clear()
    made = []

    @bitmap_cache.cached_bitmap
    def half_full(name):
        made.append(name)
        return Image.new("L", (1024, bitmap_cache.KEPT_BYTES // 2048 - 4))

    for name in "abacab":
        half_full(name)
    assert made == list("abcb")


def test_pillow_is_not_imported_until_a_picture_is_drawn():
    script = (
        "import sys, cogs.duel.pictures, cogs.draft.pictures, cogs.drawing.chart;"
        "print([name for name in sys.modules if name.startswith(('PIL', 'noto'))])"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == "[]"
