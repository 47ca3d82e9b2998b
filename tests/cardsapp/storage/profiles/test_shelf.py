import pytest

from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.shelf import ProfileShelf
from engine.progress.refusal import RefusedError


@pytest.fixture
def shelf(tmp_path):
    return ProfileShelf(Folders(tmp_path))


def test_a_profile_is_made_only_if_there_is_none(shelf):
    assert shelf.last_used() is None
    assert shelf.last_used_or_new() == shelf.last_used_or_new()


def test_profiles_are_found_by_name_and_by_last_use(shelf):
    entries = [shelf.create(name) for name in ("../Zoë", "CON", "a/b")]
    assert shelf.named(" ../zoË ") == entries[0]
    assert shelf.named("nobody") is None
    for entry in entries:
        shelf.note_used(entry.folder)
        assert shelf.last_used() == entry
    with pytest.raises(RefusedError):
        shelf.create("con")
