import pytest
from attrs import evolve

from cardsapp.models.heroes import STAND_INS, duel_cast, read_cast, with_cast
from cardsapp.models.match import Match
from engine.duel.record_format import record_from_data, record_to_data
from engine.modes.campaign.stars import Stars
from tests.support.campaign import STAGES, for_stars
from tests.support.duels import CAST, position
from tests.support.profiles import beginner


def test_the_cast_survives_the_record_format():
    cast = evolve(CAST, heroes=CAST.heroes[::-1])
    assert Match(record_from_data(record_to_data(with_cast(position(), cast)))).cast == cast


@pytest.mark.parametrize(
    "stored",
    [
        None,
        7,
        [],
        {"heroes": "two"},
        {"heroes": [1, None], "scenery": []},
        {"heroes": [{"name": 3, "portrait": -1}]},
    ],
)
def test_an_unreadable_cast_gives_the_stand_ins(stored):
    assert read_cast(evolve(position(), extra={"cast": stored})) == STAND_INS


def test_what_can_be_read_of_a_cast_is_kept():
    cast = read_cast(
        evolve(position(), extra={"cast": {"heroes": [{"name": " Zoë\n<b> ", "element": "lava"}]}})
    )
    assert cast.heroes[0] == evolve(STAND_INS.heroes[0], name="Zoë <b>")


def test_a_cast_without_an_occasion_keeps_the_stars_that_the_duel_was_played_for():
    cast = duel_cast(for_stars(STAGES[4], Stars.THREE), beginner())
    assert Match(with_cast(position(), cast)).cast == cast
