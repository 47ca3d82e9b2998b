"""The skills and traits that act in a duel."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from attrs import field, frozen

from engine.cards.card import Card
from engine.duel.traits import Trait


class DuelSkill(StrEnum):
    TOUGH = "tough"
    STRONG = "strong"
    FREE_DRAW = "free-draw"
    STRONG_START = "strong-start"
    THRIFTY = "thrifty"


# By rank, from 1: a card that costs at least this much costs 1 less.
THRIFTY_FROM = (7, 5, 3)
_PREPARED_MANA = 2


@frozen(cache_hash=True)
class Perks:
    """One player's skills and traits. Make them with `Perks.of`."""

    skills: tuple[tuple[DuelSkill, int], ...] = ()
    traits: tuple[Trait, ...] = ()

    # Worked out once, because a search reads them millions of times.
    attack_bonus: int = field(init=False, eq=False, repr=False)
    life_bonus: int = field(init=False, eq=False, repr=False)
    _free_draws: int = field(init=False, eq=False, repr=False)
    _thrifty_from: int | None = field(init=False, eq=False, repr=False)

    @classmethod
    def of(cls, skills: Mapping[DuelSkill, int] | None = None, traits: Iterable[Trait] = ()) -> "Perks":
        ranks = skills or {}
        learned = tuple((skill, ranks[skill]) for skill in DuelSkill if ranks.get(skill))
        return cls(learned, tuple(dict.fromkeys(traits)))

    @attack_bonus.default
    def _attack_bonus(self) -> int:
        return self.rank(DuelSkill.STRONG)

    @life_bonus.default
    def _life_bonus(self) -> int:
        return self.rank(DuelSkill.TOUGH) + (Trait.BULWARK in self.traits)

    @_free_draws.default
    def _count_free_draws(self) -> int:
        return 1 + self.rank(DuelSkill.FREE_DRAW)

    @_thrifty_from.default
    def _thrifty_threshold(self) -> int | None:
        rank = self.rank(DuelSkill.THRIFTY)
        return THRIFTY_FROM[rank - 1] if rank else None

    def rank(self, skill: DuelSkill) -> int:
        return dict(self.skills).get(skill, 0)

    def attack(self, card: Card) -> int:
        return card.attack + self.attack_bonus

    def life(self, card: Card) -> int:
        return card.life + self.life_bonus

    def cost(self, card: Card) -> int:
        if self._thrifty_from is not None and card.cost >= self._thrifty_from:
            return card.cost - 1
        return card.cost

    def draw_cost(self, drawn: int) -> int:
        """The price of the next draw, after this many in the same turn."""
        return 0 if drawn < self._free_draws else drawn - self._free_draws + 1

    def turn_mana(self, turn: int) -> int:
        mana = turn + (Trait.WELLSPRING in self.traits)
        if turn == 1:
            mana += self.rank(DuelSkill.STRONG_START) + _PREPARED_MANA * (Trait.PREPARED in self.traits)
        return mana

    def play_refund(self, played: int) -> int:
        """The mana that the next card gives back, after this many in the same turn."""
        return int(played == 0 and Trait.ECHO in self.traits)


NO_PERKS = Perks()
