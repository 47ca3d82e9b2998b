"""Plausible cards in the place of those that a view hides."""

from functools import lru_cache
from random import Random

from engine.ai.scouting import cards_in_sight
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.state import Duel, Player
from engine.duel.view import View

_MOST_GUESSES = 12  # for the other's hand, and for the top of their deck
_PLAIN = Card((Element.NEUTRAL,), 3, 3)


@lru_cache(maxsize=1 << 14)
def _like(model: Card, attack: int, life: int) -> Card:
    return Card(model.elements, attack, life, model.rarity, model.keywords)


def put_typical_card_on_top(player: Player) -> None:
    """Puts a typical card on top of the deck, so that a plan can count a draw without luck."""
    deck = sorted(player.deck, key=lambda card: card.attack * card.life)
    player.deck = deck[len(deck) // 2 :] + deck[: len(deck) // 2]


class Guesser:
    """The other's deck is taken to have the own deck's sizes, and the kind of the cards it has shown."""

    def __init__(self, view: View) -> None:
        self.view = view
        own = view.own.deck + view.own.hand + cards_in_sight(view.own)
        self._sizes = [card for card in own if not card.fused] or [_PLAIN]
        shown = cards_in_sight(view.other)
        self._models = (
            [card for card in shown if not card.fused] or shown or [_PLAIN.with_rarity(self._sizes[0].rarity)]
        )

    def table(self) -> Duel:
        """A position to plan on: typical face-down creatures, and a hand like the cards last shown."""
        duel = self.view.position.copy()
        other = duel.players[1 - self.view.seat]
        other.hand = (self._models[-len(other.hand) :] * len(other.hand))[: len(other.hand)]
        if any(each.face_down for each in other.board):
            typical = self._typical_play(other.turn)
            other.board = [each._replace(card=typical) if each.face_down else each for each in other.board]
        return duel

    def guess(self, random: Random) -> Duel:
        """A whole duel that the view may have come from. Only the hands and decks vary between guesses."""
        duel = self.table()
        own, other = duel.players[self.view.seat], duel.players[1 - self.view.seat]
        own.deck.sort(key=lambda _: random.random())
        for hidden in (other.hand, other.deck):
            count = min(len(hidden), _MOST_GUESSES)
            models, sizes = random.choices(self._models, k=count), random.choices(self._sizes, k=count)
            hidden[:count] = [
                _like(model, size.base_attack, size.base_life)
                for model, size in zip(models, sizes, strict=True)
            ]
        return duel

    def _typical_play(self, turn: int) -> Card:
        nearest = sorted(self._sizes, key=lambda card: abs(card.cost - min(turn + 1, 5)))[:8]
        attack = sum(card.base_attack for card in nearest) / len(nearest)
        life = sum(card.base_life for card in nearest) / len(nearest)
        return _like(self._models[-1], round(attack), round(life))
