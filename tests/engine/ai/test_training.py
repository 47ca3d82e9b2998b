import pytest

from engine.ai.network import logistic, parse_network
from tests.support.fitting import Model
from tests.support.self_play import greedy_player, play_series


def test_training_learns_and_the_written_network_gives_the_same_chances():
    positions = play_series(range(20), greedy_player)
    model = Model(positions.inputs)
    untrained = model.loss(positions)
    model.fit(positions, epochs=150, rate=0.003, trust=1)
    assert model.loss(positions) < untrained / 2

    network, rows = parse_network(model.text()), positions.inputs[::25]
    chances = [logistic(network.logit(network.prepared(row[99:]), row[:99], row[0])) for row in rows.tolist()]
    assert chances == pytest.approx(model.chances(rows), abs=0.01)
