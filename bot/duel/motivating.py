"""Motivating a player who is still in the hand: one press plays the card, and then motivates it."""

from typing import NamedTuple

from rules import duel
from rules.chance import Chance
from rules.duel.coach.redeal import redeal


class Lead(NamedTuple):
    """The play that comes before the motivation."""

    play: duel.Play
    after: duel.View
    """The position that it leads to. Any card that it draws is made up."""


def from_hand(view: duel.View) -> dict[duel.Move, Lead]:
    """The motivations that playing their player would make legal in the same turn."""
    offers: dict[duel.Move, Lead] = {}
    for card in view.affordable if view.phase == "play" else ():
        player = view.pack.by_id[card].replaces
        plays = (move for move in view.moves if isinstance(move, duel.Play) and move.card == player)
        if view.seat is not None and (play := next(plays, None)):
            imagined = redeal(view, Chance(card))
            duel.apply(imagined, view.seat, play)
            after = duel.view(imagined, view.seat)
            motives = (move for move in after.moves if isinstance(move, duel.Motivate) and move.card == card)
            if motive := next(motives, None):
                offers[motive] = Lead(play, after)
    return offers


def best_press(level: str, view: duel.View, chance: Chance) -> duel.Move:
    """That coach's move, or the motivation from the hand with which they would follow it."""
    move = duel.choose(level, view, chance)
    for motive, lead in from_hand(view).items():
        if lead.play == move and duel.choose(level, lead.after, chance) == motive:
            return motive
    return move
