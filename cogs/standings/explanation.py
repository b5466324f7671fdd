"""The page of /rules that explains the scoring, with the figures that the code uses."""

from cogs.ui.wording import Words
from rules.draft.winning import Accuracy
from rules.standings.points import PREDICTION_POINTS, win_points
from rules.standings.ratings import FIRST_RATING
from rules.standings.scoring import FRIENDLIES_A_DAY, OPPONENTS_TO_MEET, RATED_DUELS_A_WEEK


def explain_scoring(words: Words) -> str:
    return words(
        "standings-rules",
        start=str(FIRST_RATING),
        duels=RATED_DUELS_A_WEEK,
        opponents=OPPONENTS_TO_MEET,
        exact=PREDICTION_POINTS[Accuracy.EXACT],
        difference=PREDICTION_POINTS[Accuracy.DIFFERENCE],
        winner=PREDICTION_POINTS[Accuracy.WINNER],
        small=win_points(2),
        medium=win_points(12),
        large=win_points(500),
        friendlies=FRIENDLIES_A_DAY,
    )
