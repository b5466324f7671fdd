"""The exact chances of the dice (D11, D12) and of a special shot (D15)."""

from fractions import Fraction
from functools import lru_cache

FACES = range(1, 7)
KEEPER_TABLE = {1: "caught", 2: "corner", 3: "corner", 4: "goal", 5: "goal", 6: "goal"}
"""D12."""
SPECIAL_SHOT_CHANCE = Fraction(2, 3)


def keeper_chance(outcome: str) -> Fraction:
    return Fraction(list(KEEPER_TABLE.values()).count(outcome), len(FACES))


@lru_cache(maxsize=8192)
def win_chance(lead: int, attack_rerolls: int, defence_rerolls: int) -> Fraction:
    """That the attacker wins the roll, `lead` ahead before the dice, if whoever is behind re-rolls."""
    return sum(
        (win_chance_after(lead, a, d, attack_rerolls, defence_rerolls) for a in FACES for d in FACES),
        Fraction(),
    ) / (len(FACES) ** 2)


@lru_cache(maxsize=16384)
def win_chance_after(
    lead: int, attack_die: int, defence_die: int, attack_rerolls: int, defence_rerolls: int
) -> Fraction:
    """The same, with these dice on the table."""
    if lead + attack_die >= defence_die:
        if not defence_rerolls or lead + attack_die >= max(FACES):
            return Fraction(1)
        rolls = (win_chance_after(lead, attack_die, d, attack_rerolls, defence_rerolls - 1) for d in FACES)
    else:
        if not attack_rerolls or lead + max(FACES) < defence_die:
            return Fraction(0)
        rolls = (win_chance_after(lead, a, defence_die, attack_rerolls - 1, defence_rerolls) for a in FACES)
    return sum(rolls, Fraction()) / len(FACES)


@lru_cache(maxsize=8192)
def success_chance(lead: int, attack_rerolls: int, defence_rerolls: int, keeper: bool) -> float:
    """That the attacker wins the roll and, if there is one to beat, beats the keeper."""
    chance = win_chance(lead, attack_rerolls, defence_rerolls)
    return float(chance * keeper_chance("goal") if keeper else chance)
