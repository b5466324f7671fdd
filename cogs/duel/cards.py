"""A card in words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import assert_never

from cogs.ui.text import bare, plain
from cogs.ui.wording import Words
from rules import duel
from rules.duel import effects
from rules.game import Seat

SHOT, PASS, DEFENCE = SIGNS = ("🎯", "➡️", "🛡️")
_KINDS = ("shot", "pass", "defence")
LONGEST_NAME = 40


def signed(values: duel.Values, *, zeros: bool = True) -> str:
    return " ".join(f"{sign}{value}" for sign, value in zip(SIGNS, values, strict=True) if zeros or value)


@dataclass(frozen=True, slots=True)
class CardWords:
    """A pack's cards in one language. Their names are an admin's text, so they are escaped."""

    pack: duel.Pack
    words: Words
    name_limit: int = LONGEST_NAME
    with_abilities: bool = True
    escape: Callable[[str, int], str] = plain

    def name(self, card_id: str) -> str:
        return self.escape(self.pack.by_id[card_id].name.in_language(self.words.language), self.name_limit)

    def names(self, card_ids: Iterable[str]) -> str:
        """Not parted by commas, which names have too."""
        return " · ".join(map(self.name, card_ids))

    def roll_call(self, key: str, card_ids: Sequence[str]) -> str:
        """A heading and the names. They stay out of the catalogue, which limits an argument's length."""
        return f"{self.words(key, count=len(card_ids))} {self.names(card_ids)}".rstrip()

    def team(self, seat: Seat) -> str:
        return self.escape(self.pack.team_name(seat).in_language(self.words.language), self.name_limit)

    def line(self, card_id: str, copies: int = 1) -> str:
        """The name and values, and under them what it costs and does."""
        card = self.pack.by_id[card_id]
        head = f"**{self.name(card_id)}**{f' ×{copies}' if copies > 1 else ''} {signed(card.values)}"
        details = self.abilities(card) if self.with_abilities else []
        return f"{head}\n-# {' · '.join(details)}" if details else head

    def offer(self, card_id: str) -> str:
        card = self.pack.by_id[card_id]
        price = self.price(card)
        details = [price, *self._replacement(card), *self.abilities(card)] if self.with_abilities else [price]
        return f"**{self.name(card_id)}** {signed(card.values)}\n-# {' · '.join(details)}"

    def price(self, card: duel.Card) -> str:
        return self.words("duel-card-price", tokens=signed(card.price, zeros=False))

    def abilities(self, card: duel.Card) -> list[str]:
        lines = [self.ability(ability) for ability in card.abilities]
        match card.consequence:
            case effects.Fatigue(count=count):
                lines.append(self.words("duel-consequence-fatigue", count=count))
            case effects.Leave():
                lines.append(self.words("duel-consequence-leave"))
        return lines

    def ability(self, ability: effects.Ability) -> str:
        if isinstance(ability, effects.Reroll | effects.Goalkeeper):
            return self.words(f"duel-ability-{ability.effect}")
        text = self._effect(ability)
        if ability.partners:
            names = self.words("duel-or").join(map(self.name, ability.partners))
            text = self.words("duel-ability-with-partner", ability=text, partners=names)
        return self.words(f"duel-ability-when-{ability.when}", ability=text) if ability.when else text

    def _effect(self, ability: effects.PlayAbility) -> str:
        key = f"duel-ability-{ability.effect}"
        match ability.effect:
            case "boost" | "tokens":
                amounts = zip(_KINDS, ability.values, strict=True)
                return self.words.listed(self.words(key, kind=kind, count=n) for kind, n in amounts if n)
            case "draw":
                return self.words(key, count=ability.count)
            case "remove":
                return self.words(key, pile=ability.pile)
            case "special-shot":
                return self.words(key, team=self.team(duel.TEAMS.index(ability.team)))
            case "play-again" | "injury" | "foul" | "substitution" | "advance":
                return self.words(key)
            case _:
                assert_never(ability)

    def _replacement(self, card: duel.Card) -> list[str]:
        return [self.words("duel-card-replaces", player=self.name(card.replaces))] if card.replaces else []


def ability_lines(pack: duel.Pack, card_id: str, words: Words) -> list[str]:
    """Without markdown, for a picture."""
    return CardWords(pack, words, escape=bare).abilities(pack.by_id[card_id])


def describe_card(pack: duel.Pack, card_id: str, words: Words) -> str:
    card, cards = pack.by_id[card_id], CardWords(pack, words)
    team = pack.team_of(card_id)
    origin = [cards.team(duel.TEAMS.index(team))] if team else []
    if card.deck not in duel.TEAMS:
        origin.append(words(f"duel-deck-{card.deck}"))
    if card.position:
        origin.append(words("duel-position", position=card.position))
    shot, pass_, defence = card.values
    lines = [
        f"### {cards.name(card_id)}",
        f"-# {' · '.join(origin)}",
        words("duel-card-values", shot=shot, passing=pass_, defence=defence),
    ]
    if any(card.price):
        lines.append(cards.price(card))
    if card.replaces:
        lines.append(words("duel-card-replaces", player=cards.name(card.replaces)))
    lines += [f"- {ability}" for ability in cards.abilities(card)]
    if not card.first_game:
        lines.append(f"-# {words('duel-card-not-in-first-game')}")
    return "\n".join(lines)
