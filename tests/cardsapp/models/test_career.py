from contextlib import closing

import pytest

from cardsapp.models import career
from cardsapp.models.career import CareerMatch, file_duels
from cardsapp.models.duel_session import DuelSession
from cardsapp.models.heroes import read_cast
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.storage.records import read_record
from engine.career.dueling import start_duel
from engine.duel.commands import Discard, Draw, End
from engine.duel.record import replay
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stages import STAGES
from tests.support.career import decided_match

FIRST = StageEncounter(STAGES[0])
PAY = 40 + STAGES[0].reward


class CrashError(Exception):
    pass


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


def plays(model):
    with closing(Scorebook(model.folder)) as book:
        return [entry.play for entry in book.all_stored()]


def test_a_duel_resumes_exactly_after_each_command(restart):
    model = restart()
    model.update(start_duel(model.current, FIRST))
    for command in (Draw(), Discard(2), End(), Draw(), End()):
        session = DuelSession(CareerMatch(model))
        session.match.turn_seconds[-1] += 1.5
        session.play(command)
        model = restart()
        resumed = DuelSession(CareerMatch(model))
        assert resumed.view == session.view
        assert resumed.match.turn_seconds == session.match.turn_seconds
        assert resumed.match.seed == session.match.seed


def test_a_finished_duel_is_paid_once_and_kept_as_a_replay_and_a_play(restart):
    model = restart()
    match = decided_match(model, FIRST)
    match.finish()
    match.finish()
    match.save()
    assert (model.current.coins, model.current.duel, model.current.unfiled_duels) == (PAY, None, ())
    (play,) = plays(model)
    assert [seat.player.name for seat in play.seats] == ["Player", FIRST.mage.name]
    record = read_record(model.folder / "replays" / play.replay)
    assert (replay(record).duel.winner, read_cast(record).heroes[1].name) == (0, FIRST.mage.name)


def test_a_duel_won_just_before_a_crash_is_paid_on_resuming(restart):
    decided_match(restart(), FIRST)
    model = restart()
    assert DuelSession(CareerMatch(model)).match.outcome.coins == model.current.coins == PAY


@pytest.mark.parametrize("step", ["write_record", "record_duel", "mark_filed"])
def test_a_crash_while_filing_loses_and_doubles_nothing(restart, monkeypatch, step):
    def crash(*_):
        raise CrashError

    with monkeypatch.context() as patch, pytest.raises(CrashError):
        patch.setattr(career, step, crash)
        decided_match(restart(), FIRST).finish()
    model = restart()
    assert file_duels(model)
    assert (model.current.coins, len(plays(model)), len(list(model.folder.glob("replays/*")))) == (PAY, 1, 1)


def test_a_broken_scorebook_delays_the_entry_but_not_the_reward(restart):
    model = restart()
    (model.folder / "scorebook.sqlite").write_text("not a database" * 99)
    decided_match(model, FIRST).finish()
    assert model.current.unfiled_duels
    assert model.current.coins == PAY
    (model.folder / "scorebook.sqlite").unlink()
    decided_match(model, FIRST).finish()
    assert not model.current.unfiled_duels
    assert len(plays(model)) == 2


def test_a_match_never_writes_into_another_profile(restart):
    model = restart()
    match = decided_match(model, FIRST)
    model.create("Other")
    model.update(started := start_duel(model.current, FIRST))
    match.save()
    match.finish()
    assert model.current == started
