import pytest

from cardsapp.models.duel_session import DuelSession
from cardsapp.models.profile import ProfileModel
from cardsapp.models.profile_match import ProfileMatch
from engine.career.dueling import start_duel
from engine.duel.commands import Discard, Draw, End
from engine.modes.campaign.encounter import StageEncounter
from tests.support.campaign import STAGES
from tests.support.career import decided_match

FIRST = StageEncounter(STAGES[0])
PAY = 40 + STAGES[0].reward


@pytest.fixture
def restart(qapp, folders):
    models = []

    def restart():
        if models:
            models[-1].close()
        models.append(ProfileModel(folders))
        return models[-1]

    yield restart
    models[-1].close()


def test_a_duel_resumes_exactly_after_each_command(restart):
    model = restart()
    model.update(start_duel(model.current, FIRST))
    for command in (Draw(), Discard(2), End(), Draw(), End()):
        session = DuelSession(ProfileMatch(model))
        session.match.turn_seconds[-1] += 1.5
        session.play(command)
        model = restart()
        resumed = DuelSession(ProfileMatch(model))
        assert resumed.view == session.view
        assert resumed.match.turn_seconds == session.match.turn_seconds
        assert resumed.match.seed == session.match.seed


def test_a_finished_duel_is_paid_once(restart):
    model = restart()
    match = decided_match(model, FIRST)
    match.finish()
    match.finish()
    match.save()
    assert (model.current.coins, model.current.duel, len(model.current.unfiled_duels)) == (PAY, None, 1)


def test_a_duel_won_just_before_a_crash_is_paid_on_resuming(restart):
    decided_match(restart(), FIRST)
    model = restart()
    assert DuelSession(ProfileMatch(model)).match.outcome.coins == model.current.coins == PAY


def test_a_match_never_writes_into_another_profile(restart):
    model = restart()
    match = decided_match(model, FIRST)
    model.create("Other")
    model.update(started := start_duel(model.current, FIRST))
    match.save()
    match.finish()
    assert model.current == started
