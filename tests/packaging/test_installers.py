import shutil
import sys

import pytest
from PySide6.QtCore import QBuffer, QByteArray, QTranslator
from PySide6.QtGui import QImageReader

from cardsapp.system.licences import bundled
from installers import icons
from installers.catalogues import compile_catalogues
from installers.freeze import licence_document
from installers.linux import filled
from installers.product import ROOT
from installers.system import PackagingError, all_or_nothing, require_packages, run
from installers.windows import version_numbers


@pytest.mark.parametrize(
    ("make", "sizes"), [(icons.ico, [16, 24, 32, 48, 64, 256]), (icons.icns, [128, 256, 512])]
)
def test_qt_reads_every_size_of_an_icon(qapp, make, sizes):
    data = QByteArray(make())
    buffer = QBuffer(data)
    reader = QImageReader(buffer, make.__name__.encode())
    assert [reader.jumpToImage(index) and reader.read().width() for index in range(len(sizes))] == sizes


@pytest.mark.parametrize(
    ("version", "numbers"),
    [
        ("1.0.0", (1, 0, 0, 0)),
        ("2.10", (2, 10, 0, 0)),
        ("1.2.3rc4", (1, 2, 3, 0)),
        ("1.2.dev5", (1, 2, 0, 0)),
    ],
)
def test_windows_gets_four_version_numbers(version, numbers):
    assert version_numbers(version) == numbers


def test_catalogues_are_compiled_without_their_sources(qapp, tmp_path):
    compile_catalogues(ROOT / "translations", tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards_de.qm", "cards_en.qm"]
    translator = QTranslator()
    translator.load(str(tmp_path / "cards_de.qm"))
    assert translator.translate("Prompt", "Back") == "Zurück"


def test_installers_carry_the_licences_that_the_game_shows():
    document = licence_document()
    assert [licence.component for licence in bundled() if licence.text not in document] == []


def test_a_failing_tool_is_reported_with_what_it_said():
    with pytest.raises(PackagingError, match="status 1:\nno room"):
        run(sys.executable, "-c", "raise SystemExit('no room')")


def test_tools_that_cannot_be_installed_are_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PackagingError, match="nsis wine"):
        require_packages("nsis", "wine")


def test_an_interrupted_download_does_not_pass_for_a_cache(tmp_path):
    cache = tmp_path / "cache"
    with pytest.raises(KeyboardInterrupt), all_or_nothing(cache) as folder:
        (folder / "half").touch()
        raise KeyboardInterrupt
    assert not cache.exists()
    with all_or_nothing(cache) as folder:
        (folder / "whole").touch()
    assert [path.name for path in cache.iterdir()] == ["whole"]


@pytest.mark.skipif(sys.platform != "linux", reason="the archive is for Linux")
def test_the_archive_adds_its_menu_entry_from_any_folder_and_removes_it(tmp_path):
    game, entry = tmp_path / 'Zoë $5 "100%"', tmp_path / "share" / "applications" / "cards.desktop"
    (game / "_internal").mkdir(parents=True)
    (game / "_internal" / "cards.desktop").write_bytes(filled("cards.desktop"))
    script = shutil.copy(ROOT / "packaging" / "linux" / "add-to-menu", game)
    for _ in range(2):
        run(script, env={"XDG_DATA_HOME": tmp_path / "share"})
    lines = entry.read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith(("Name=", "Exec=", "Icon="))] == [
        "Name=Cards",
        rf'Exec="{tmp_path}/Zoë \\$5 \\"100%%\\"/cards"',
        f"Icon={game}/cards.png",
    ]
    run(script, "--remove", env={"XDG_DATA_HOME": tmp_path / "share"})
    assert not entry.exists()
