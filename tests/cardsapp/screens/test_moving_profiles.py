from cardsapp.shell import routes
from tests.support.card_screens import visit
from tests.support.game import click, texts, wait_until
from tests.support.profiles import beginner


def test_a_profile_is_exported_imported_beside_itself_and_played(game, tmp_path):
    def choose(button, path):
        game.dialogs.save_file = lambda title, name, kinds, then: then(path)
        game.dialogs.open_files = lambda title, kinds, then: then([path])
        click(game, button)
        wait_until(lambda: "One moment" not in texts(game))

    visit(game, routes.Profiles(), beginner(coins=123))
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
