import json
from pathlib import Path
from zipfile import ZipFile

from cardsapp.models.profile import ProfileModel
from cardsapp.profile_archive.importing import import_profile
from cardsapp.scorebook.store.duels import recorded_duel_ids
from cardsapp.shell import routes
from cardsapp.storage.profiles.filed_duels import replay_files
from tests.support.card_screens import visit
from tests.support.game import click, texts, wait_until
from tests.support.profiles import beginner


def test_a_profile_is_exported_imported_beside_itself_and_played(game, tmp_path):
    def choose(button, path):
        game.dialogs.save_file = lambda title, name, kinds, then: then(path)
        game.dialogs.open_files = lambda title, kinds, then: then([path])
        click(game, button)
        wait_until(lambda: "One moment" not in texts(game))

    visit(game, routes.ProfilesRoute(), beginner(coins=123))
    first = game.profile.id
    choose("Export …", tmp_path / "Mira.zip")
    assert "“Mira” is in this file" in texts(game)
    click(game, "OK")

    choose("Import …", tmp_path / "missing.zip")
    assert "It cannot be read (No such file or directory). Nothing has changed." in texts(game)
    click(game, "OK")

    choose("Import …", tmp_path / "Mira.zip")
    assert "You already have a profile “Mira”, so this one is called “Mira 2”." in texts(game)
    click(game, "Play")
    assert game.profile.id != first
    assert game.profile.current == beginner(coins=123, name="Mira 2")


def test_a_second_window_exports_what_the_first_has_played_since(launch, folders, tmp_path):
    first = ProfileModel(folders)
    game = launch()
    first.update(beginner(coins=777))
    game.navigator.open(routes.ProfilesRoute())
    game.dialogs.save_file = lambda title, name, kinds, then: then(tmp_path / "Mira.zip")
    click(game, "Export …")
    wait_until(lambda: "“Mira” is in this file" in texts(game))
    first.close()
    assert json.loads(ZipFile(tmp_path / "Mira.zip").read("profile.json"))["coins"] == 777


def test_a_duel_that_was_being_filed_during_the_export_is_in_the_scorebook_once(game):
    archive = Path(__file__).parents[2] / "data" / "archives" / "exported-while-filing.zip"
    game.profile.switch(import_profile(game.profile.store, archive).entry)
    wait_until(lambda: not game.filer.is_busy)
    assert len(recorded_duel_ids(game.profile.folder)) == len(replay_files(game.profile.folder)) == 1
