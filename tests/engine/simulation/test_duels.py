import pytest

from engine.simulation.duels import deal_pairing, play_duel


def test_a_pair_has_equal_decks_and_the_same_deal_with_the_seats_swapped():
    first, second = deal_pairing(3, 4), deal_pairing(3, 5)
    assert (first.active, second.active) == (0, 1) and first.players == second.players[::-1]
    assert len({frozenset(player.hand + player.deck) for player in first.players}) == 1


@pytest.mark.parametrize(
    ("stronger", "weaker", "least"), [("easy", "random", 19), ("normal", "easy", 14), ("hard", "normal", 12)]
)
def test_each_level_beats_the_one_below(stronger, weaker, least):
    results = [play_duel(deal_pairing(0, number), (stronger, weaker), number) for number in range(20)]
    assert sum(result.winner == 0 for result in results) >= least
