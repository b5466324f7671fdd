from io import BytesIO

import pytest
from PIL import Image

from cogs.draft import pictures
from cogs.drawing.palette import GOLD
from cogs.ui.wording import words_in
from rules import draft

SQUARE, CORNER = (40, 74), (132, 76)


@pytest.mark.parametrize(
    ("leaders", "gold"), [([(0,), (1,)], (True, True)), ([(0,)], (False, True)), ([], (False, False))]
)
def test_a_square_is_gold_if_all_its_players_lead_and_starred_if_some_do(leaders, gold):
    picture = pictures.grid([draft.Cell((0, 0), (0, 1))], leaders, (1, 0), ("NED", "JPN"), words_in("en"))
    image = Image.open(BytesIO(picture.draw(picture.subject))).convert("RGB")
    assert (image.getpixel(SQUARE) == GOLD, image.getpixel(CORNER) == GOLD) == gold
