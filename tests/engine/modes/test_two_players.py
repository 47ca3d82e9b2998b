from collections import Counter
from itertools import product
from random import Random

import pytest

from engine.cards.elements import has_advantage
from engine.career.two_players import start_two_player_duel
from engine.duel.perks import NO_PERKS, DuelSkill, Perks
from engine.modes.two_players.decks import Draft, computers_pick, equal_deck
from engine.modes.two_players.duel import Contestant, Entrant
from engine.progress.curve import mana_curve
from engine.progress.refusal import RefusedError
from tests.support.profiles import beginner

STRONG = Perks.of({DuelSkill.STRONG: 1})


def dealt(entrants, random, even=True):
    return start_two_player_duel(beginner(), entrants, random, even).running_duels["two-players"].record.start


def entrants(*names):
    return tuple(Entrant(Contestant(name), equal_deck(Random(1)), STRONG) for name in names)


def test_an_even_duel_has_a_coin_toss_extra_mana_and_no_skills():
    starts = [dealt(entrants("Ada", "Bo"), Random(seed)) for seed in range(12)]
    assert {start.active for start in starts} == {0, 1}
    assert {(start.mover.mana, start.defender.saved_mana) for start in starts} == {(1, 2)}
    assert all(player.perks == NO_PERKS for start in starts for player in start.players)


def test_an_uneven_duel_keeps_the_skills():
    start = dealt(entrants("Ada", "Bo"), Random(1), even=False)
    assert (start.mover.perks, start.defender.saved_mana) == (STRONG, 0)


def test_two_players_need_two_names():
    with pytest.raises(RefusedError):
        dealt(entrants("Ada", " ada"), Random(1))


@pytest.mark.parametrize("seed", range(4))
def test_a_draft_gives_both_the_same_curve_rarities_and_first_picks(seed):
    draft, random, first_picks = Draft(seed), Random(seed), Counter()
    while not draft.is_complete:
        first_picks[draft.chooser] += draft.taken is None
        draft = draft.pick(random.choice([place for place in range(3) if place != draft.taken]))
    one, other = draft.deck(0), draft.deck(1)
    assert first_picks == {0: 5, 1: 5}
    assert Counter(card.cost for card in one) == Counter(card.cost for card in other) == mana_curve()
    assert Counter(card.rarity for card in one) == Counter(card.rarity for card in other)
    assert one != other


def test_a_bundle_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="not on offer"):
        Draft(1).pick(0).pick(0)


def test_the_computer_drafts_for_the_wheel():
    edge = 0
    for seed in range(8):
        draft, random = Draft(seed), Random(seed)
        while not draft.is_complete:
            any_place = random.choice([place for place in range(3) if place != draft.taken])
            draft = draft.pick(computers_pick(draft) if draft.chooser else any_place)
        pairs = product(*([card.elements for card in draft.deck(seat)] for seat in (1, 0)))
        edge += sum(has_advantage(own, other) - has_advantage(other, own) for own, other in pairs) > 0
    assert edge >= 6
