from datetime import date

import pytest
from PySide6.QtCore import QLocale

from cardsapp.shell import routes
from cardsapp.system.catalogues import languages
from cardsapp.system.dates import short_date
from cardsapp.system.language import install_language, number, system_language, translate
from tests.support.game import click, settle
from tests.support.inspection import clipped_text
from tests.support.made_up_language import CODE, made_up, untranslated_words, with_made_up_catalogue


@pytest.fixture
def live_in(qapp, monkeypatch):
    yield lambda region: monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    monkeypatch.undo()
    install_language("en")


@pytest.mark.parametrize(
    ("language", "region", "day", "amount"),
    [
        ("en", "en_GB", "03/04/2025", "1,234.5"),
        ("en", "en_US", "4/3/2025", "1,234.5"),
        ("en", "de_DE", "03.04.2025", "1.234,5"),
        ("en", "ja_JP", "2025/04/03", "1,234.5"),
        ("de", "de_DE", "03.04.2025", "1.234,5"),
        ("de", "en_US", "4/3/2025", "1.234,5"),
        ("en", "C", "3 Apr 2025", "1,234.5"),
    ],
)
def test_the_region_decides_how_a_date_is_written(live_in, language, region, day, amount):
    live_in(region)
    install_language(language)
    assert (short_date(date(2025, 4, 3)), number(1234.5, 1)) == (day, amount)
    assert translate("Prompt", "Back") == {"en": "Back", "de": "Zurück"}[language]


@pytest.mark.parametrize(("region", "language"), [("de_AT", "de"), ("en_GB", "en"), ("fr_FR", "en")])
def test_the_systems_language_is_taken_if_there_is_a_catalogue(live_in, region, language):
    live_in(region)
    assert system_language() == language


def test_a_further_language_takes_one_catalogue(launch, tmp_path):
    assert languages() == ["en", "de"]
    with with_made_up_catalogue(tmp_path / "translations"):
        game = launch(language=None)
        game.navigator.open(routes.SettingsRoute())
        click(game, made_up("English"))
        assert game.settings.current.language == CODE
        game = launch(language=None)
        for route in (routes.MainMenuRoute(), routes.ModesRoute(), routes.SkillsRoute()):
            game.navigator.open(route)
            settle()
            assert untranslated_words(game) <= {"Cards", "Player"}
            assert not clipped_text(game)
    assert launch(language=None).settings.current.language is None
