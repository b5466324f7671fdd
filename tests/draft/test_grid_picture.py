from io import BytesIO

import pytest
from PIL import Image

from cogs.draft import pictures
from cogs.drawing.palette import GOLD
from cogs.ui.wording import words_in
from rules import draft

SQUARE = (40, 16)


@pytest.mark.parametrize(("leaders", "gold"), [([(0,), (1,)], True), ([(0,)], False), ([], False)])
def test_a_square_is_marked_only_if_all_its_players_lead(leaders, gold):
    picture = pictures.grid([draft.Cell((0, 0), (0, 1))], leaders, (1, 0), ("NED", "JPN"), words_in("en"))
    image = Image.open(BytesIO(picture.draw(picture.subject))).convert("RGB")
    assert (image.getpixel(SQUARE) == GOLD) == gold
    assert ("In the lead: 0–0" in picture.alt) == gold
