import pytest

from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.profile_store import ProfileStore
from engine.progress.refusal import RefusedError


@pytest.fixture
def store(tmp_path):
    return ProfileStore(Folders(tmp_path))


def test_a_new_profile_is_the_one_last_used(store):
    assert store.last_used() is None
    assert store.create("Player") == store.last_used()


def test_profiles_are_found_by_name_and_by_last_use(store):
    entries = [store.create(name) for name in ("../Zoë", "CON", "a/b")]
    assert store.named(" ../zoË ") == entries[0]
    assert store.named("nobody") is None
    for entry in entries:
        store.note_used(entry.folder)
        assert store.last_used() == entry
    with pytest.raises(RefusedError):
        store.create("con")
