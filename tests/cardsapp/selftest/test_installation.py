import os
import sys

from PySide6.QtGui import QFont

from cardsapp.selftest import installation
from cardsapp.selftest.installation import check_installation
from cardsapp.system.language import current_language, install_language


def failures():
    return {finding.part: str(finding) for finding in check_installation() if finding.problem}


def test_a_whole_game_passes_and_is_left_as_it_was(qapp, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    install_language("en")
    assert failures() == {}
    assert (current_language(), os.environ["SDL_AUDIODRIVER"]) == ("en", "none-at-all")


def test_each_missing_part_is_named(qapp, monkeypatch, tmp_path):
    monkeypatch.setattr(installation, "title_font", lambda _: QFont("Lost"))
    monkeypatch.setattr(installation, "RESOURCES", tmp_path)
    monkeypatch.setattr("cardsapp.system.catalogues.TRANSLATIONS", tmp_path)
    monkeypatch.setattr("cardsapp.audio.sounds.RESOURCES", tmp_path)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "lost"))
    found = failures()
    assert list(found) == [
        "fonts",
        "pictures",
        "translations",
        "sound",
        "thinking process",
    ]
    assert found["fonts"] == "fonts: FAILED: Lost is missing"
