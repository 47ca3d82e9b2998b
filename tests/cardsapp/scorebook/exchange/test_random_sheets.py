import pytest

from cardsapp.scorebook.sheet_layout import Shape
from tests.support.random_sheets import outcome


@pytest.mark.parametrize("shape", Shape)
def test_random_plays_come_back_as_they_were_or_after_a_question(book, shape):
    outcomes = [outcome(book, shape, seed) for seed in range(30)]
    assert set(outcomes) <= {"right", "asked"}
    assert outcomes.count("right") >= 10
