"""A finished round in words, from public facts alone. The same round is always told the same way."""

from collections.abc import Callable, Sequence
from zlib import crc32

from cogs.duel.card_text import DEFENCE, PASS, SHOT, CardWords
from cogs.ui.text import score_text
from cogs.ui.wording import Words
from rules import duel
from rules.duel import effects
from rules.game import Seat

COLOUR_SIGNS = {"red": "🔺", "green": "🟩", "blue": "🔵"}
BOOKING_SIGNS = ("", "🟨", "🟥")

_VARIANTS = 4
_LONG_ODDS, _SHORT_ODDS = 0.25, 0.75
_OUTFIELD = ("DF", "MF", "FW")
_ROLLS = ("roll", "reroll")


def score_line(pack: duel.Pack, score: tuple[int, int], words: Words) -> str:
    cards = CardWords(pack, words)
    return f"{cards.team(0)} {score_text(score)} {cards.team(1)}"


def moment_of(half: int, round_number: int, additional: bool, words: Words) -> str:
    key = "duel-moment-additional" if additional else "duel-moment"
    return words(key, half=words("duel-half", half=half), round=round_number)


def verdict(
    winners: Sequence[Seat], ended: str, last_half: int, name_of: Callable[[Seat], str], words: Words
) -> str:
    """Who won and how, or that it is a draw. Today's duel has no extra time before that."""
    drawn = "duel-drawn" if last_half > 2 else "daily-drawn"
    key = drawn if len(winners) > 1 else f"duel-won-{ended}"
    return words(key, winner=name_of(winners[0]), loser=name_of(1 - winners[0]))


def round_lines(played: duel.Round, cards: CardWords, *, ends_half: bool = False) -> list[str]:
    """The story, and under it the sums. Who has the ball is not told if the half is over."""
    attacker, defender = played.attacker, 1 - played.attacker
    facts = f"{played.half}{played.round}{[(side.area, side.die, side.colour) for side in played.sides]}"
    kind = effects.PASS if played.action == "pass" else effects.SHOT
    story = cards.words(
        f"duel-told-{_situation(played)}",
        variant=crc32(facts.encode()) % _VARIANTS,
        attackers=cards.team(attacker),
        defenders=cards.team(defender),
        player=_leader(played, attacker, kind, _OUTFIELD, cards),
        defender=_leader(played, defender, effects.DEFENCE, (*_OUTFIELD, "GK"), cards),
        keeper=_leader(played, defender, effects.DEFENCE, ("GK",), cards),
        card=cards.name(played.card) if played.card else "",
    )
    if played.outcome != "goal" and not ends_half:
        teams = {"attackers": cards.team(attacker), "defenders": cards.team(defender)}
        story = cards.words.sentences([story, cards.words("duel-ball", outcome=played.outcome, **teams)])
    sums = _sums(played, cards)
    return [story, f"-# {sums}"] if sums else [story]


def scorer(pack: duel.Pack, goal: duel.Round) -> str | None:
    """The player to whom a goal goes. None gives it to the team: after a special shot, or with no player."""
    if goal.action == "special":
        return None
    return _best_player(pack, goal, goal.attacker, effects.SHOT, _OUTFIELD)


def _situation(played: duel.Round) -> str:
    match played.action, played.outcome:
        case "advance", _:
            return "advance"
        case "special", outcome:
            return "special-goal" if outcome == "goal" else "special-saved"
        case "pass", outcome:
            return f"pass-{outcome}"
        case _, "goal":
            return "goal-against-odds" if played.chance <= _LONG_ODDS else "goal"
        case _, "lost":
            return "sitter" if played.chance >= _SHORT_ODDS else "blocked"
        case _, outcome:
            return outcome


def _leader(played: duel.Round, seat: Seat, kind: int, positions: Sequence[str], cards: CardWords) -> str:
    """The player who gave most, or the team where only moves were played."""
    player = _best_player(cards.pack, played, seat, kind, positions)
    return cards.name(player) if player else cards.team(seat)


def _best_player(
    pack: duel.Pack, played: duel.Round, seat: Seat, kind: int, positions: Sequence[str]
) -> str | None:
    players = [one for one in played.sides[seat].area if pack.by_id[one.card].position in positions]
    return max(players, key=lambda one: one.values[kind]).card if players else None


def colour_label(colour: str, words: Words) -> str:
    return f"{COLOUR_SIGNS[colour]} {words(f'duel-colour-{colour}')}"


def _sums(played: duel.Round, cards: CardWords) -> str:
    attack, defence = played.sides[played.attacker], played.sides[1 - played.attacker]
    if attack.colour and defence.colour:
        shot, dive = colour_label(attack.colour, cards.words), colour_label(defence.colour, cards.words)
        return cards.words("duel-sums-colours", shot=shot, dive=dive)
    if attack.total is None or defence.total is None:
        return ""
    sign = PASS if played.action == "pass" else SHOT
    shot = _sum(sign, played, played.attacker, cards.words)
    stop = _sum(DEFENCE, played, 1 - played.attacker, cards.words)
    parts = [cards.words("duel-sums", attack=shot, defence=stop)]
    if attack.total == defence.total:
        parts.append(cards.words("duel-sums-tie"))
    if played.keeper_die:
        parts.append(cards.words("duel-sums-keeper", die=played.keeper_die))
    return " · ".join(parts)


def _sum(sign: str, played: duel.Round, seat: Seat, words: Words) -> str:
    side = played.sides[seat]
    assert side.total is not None and side.die is not None
    rolls = [str(one.amount) for one in played.happenings if one.seat == seat and one.kind in _ROLLS]
    from_cards = side.total - side.die - side.spent + side.booking
    tokens = f" + {words('duel-sums-tokens', count=side.spent)}" if side.spent else ""
    booking = f" − {BOOKING_SIGNS[side.booking]}{side.booking}" if side.booking else ""
    return f"{sign}{from_cards}{tokens}{booking} + 🎲{'→'.join(rolls) or side.die} = {side.total}"
