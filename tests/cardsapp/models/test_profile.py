import errno
import json
import os
import shutil

import pytest
from attrs import evolve

from cardsapp.models.profile import ProfileModel
from cardsapp.storage.folders import Folders
from engine.progress.refusal import RefusedError


@pytest.fixture
def start(qapp, tmp_path):
    """Starts the game's profile model, as often as it is called."""
    models = []

    def start():
        models.append(ProfileModel(Folders(tmp_path / "Meine Spielstände")))
        return models[-1]

    yield start
    for model in models:
        model.close()


def earn(model, *amounts):
    for coins in amounts:
        model.update(evolve(model.current, coins=coins))
    return model


def played_and_closed(start, *amounts):
    model = earn(start(), *amounts)
    model.close()
    return model.folder / "profile.json"


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def break_disk(monkeypatch, number):
    def fail(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)


def test_each_change_is_saved_and_announced(start, qtbot):
    model = start()
    with qtbot.waitSignal(model.changed, timeout=0):
        earn(model, 7)
    assert json.loads((model.folder / "profile.json").read_bytes())["coins"] == 7
    model.close()
    again = start()
    assert (again.current, again.id, again.take_notices()) == (model.current, model.id, [])


def test_a_damaged_save_is_set_aside_and_the_newest_good_copy_loads(start):
    save = played_and_closed(start, 1, 2, 3)
    save.write_text("broken")
    model = start()
    assert model.current.coins == 2
    assert "newest good copy" in model.take_notices()[0]
    assert list(files(save.parent / "damaged").values()) == [b"broken"]
    model.close()
    assert start().take_notices() == []


def test_a_bad_part_is_named_and_the_original_file_is_kept(start):
    save = played_and_closed(start, 1, 2, 3)
    save.write_bytes(
        original := save.read_bytes().replace(b'"running_duels": {}', b'"running_duels": {"main": {}}')
    )
    model = start()
    assert model.current.coins == 3
    assert "Waiting duel: it cannot be continued" in model.take_notices()[0]
    assert list(files(save.parent / "damaged").values()) == [original]
    model.close()
    assert start().take_notices() == []


def test_without_any_good_copy_the_profile_starts_afresh_and_keeps_the_files(start):
    folder = played_and_closed(start, 1, 2).parent
    for path in (broken := files(folder)):
        path.write_text("broken")
    model = start()
    assert (model.folder, model.current.coins) == (folder, 0)
    assert "starts afresh" in model.take_notices()[0]
    assert len(files(folder / "damaged")) == len(broken)


def test_a_newer_save_is_refused_and_left_untouched(start):
    save = played_and_closed(start, 1)
    save.write_bytes(save.read_bytes().replace(b'"version": ', b'"version": 9'))
    before = files(save.parent)
    model = earn(start(), 5)
    assert "newer version" in model.take_notices()[0]
    model.switch(model.entries()[0])
    assert [(entry.name, bool(entry.profile)) for entry in model.entries()] == [
        ("Player", False),
        ("Player 2", True),
    ]
    assert (model.current.name, files(save.parent)) == ("Player 2", before)


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "write-protected")])
def test_a_failing_disk_is_reported_once_and_tried_again(start, monkeypatch, qtbot, number, cause):
    monkeypatch.setattr("cardsapp.models.profile.RETRY_MS", 10)
    model = earn(start(), 1, 2, 3)
    with monkeypatch.context() as patch:
        break_disk(patch, number)
        earn(model, 4, 5, 6, 7, 8)
        (notice,) = model.take_notices()
        assert cause in notice
        model.create("Another")
        assert (model.current.coins, model.unsaved) == (8, True)
        assert {json.loads(content)["coins"] for content in files(model.folder).values()} == {0, 1, 2, 3}
    with qtbot.waitSignal(model.notice, check_params_cb=lambda text: "works again" in text):
        pass
    model.close()
    assert start().current.coins == 8


def test_the_game_starts_where_no_folder_can_be_made(start, tmp_path):
    obstacle = tmp_path / "Meine Spielstände"
    obstacle.touch()
    model = earn(start(), 3)
    assert "could not be saved" in model.take_notices()[0]
    obstacle.unlink()
    model.close()
    assert start().current.coins == 3


def test_a_second_copy_is_told_never_writes_and_takes_over_when_the_first_has_gone(start, qtbot):
    first = earn(start(), 1)
    second = earn(start(), 99)
    assert second.in_use_elsewhere and "another window" in second.take_notices()[0]
    second.retry()
    assert json.loads((first.folder / "profile.json").read_bytes())["coins"] == 1
    earn(first, 2).close()
    with qtbot.waitSignal(second.switched, timeout=0):
        second.retry()
    assert (second.in_use_elsewhere, second.current.coins) == (False, 2)


def test_a_second_copy_can_play_another_profile_but_not_delete_the_first(start):
    first, second = start(), start()
    second.create("Guest")
    second.delete(second.entries()[1])
    assert not second.in_use_elsewhere
    assert [entry.name for entry in first.entries()] == ["Guest", "Player"]


def test_profiles_are_created_renamed_switched_and_deleted(start, tmp_path):
    model = earn(start(), 5)
    first = model.id
    model.create("Zoë")
    with pytest.raises(RefusedError):
        model.rename("player")
    model.rename("Ada")
    model.close()
    model = start()
    ada, player = model.entries()
    assert (model.current.name, model.current.coins) == ("Ada", 0)
    model.switch(player)
    assert (model.id, model.current.coins) == (first, 5)
    model.delete(ada)
    assert [entry.id for entry in model.entries()] == [first]
    assert list(tmp_path.glob(f"*/deleted-profiles/{ada.id}/profile.json"))


def test_a_profile_that_another_window_has_deleted_is_not_made_anew(start):
    first, second = start(), start()
    second.create("Guest")
    second.create("Host")
    (guest,) = (entry for entry in first.entries() if entry.name == "Guest")
    second.delete(guest)
    first.switch(guest)
    assert first.take_notices() == ["The profile “Guest” has been deleted in another window."]
    first.delete(guest)
    assert first.current.name == "Player" and not guest.folder.exists()


def test_a_window_that_waits_for_a_deleted_profile_goes_on_with_another(start):
    first, second = start(), start()
    first.create("Guest")
    deleted = first.entries()[1]
    first.delete(deleted)
    second.retry()
    assert "“Player” has been deleted" in second.take_notices()[1]
    assert second.current.name == "Guest" and not deleted.folder.exists()


def test_a_profile_that_was_copied_back_can_be_deleted_again(start, tmp_path):
    model = start()
    model.create("Guest")
    entry = model.entries()[1]
    removed = entry.folder.parent.with_name("deleted-profiles")
    model.delete(entry)
    shutil.copytree(removed / entry.id, entry.folder)
    model.delete(entry)
    assert [each.name for each in model.entries()] == ["Guest"] and len(list(removed.iterdir())) == 2
