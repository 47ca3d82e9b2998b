import re
from pathlib import Path

import pytest

from installers import contents
from installers.product import ROOT


@pytest.mark.parametrize(
    ("destination", "shipped"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6\\plugins\\imageformats\\qsvg.dll", True),
        ("PySide6\\plugins\\imageformats\\qtiff.dll", False),
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("libQt6Quick.so.6", False),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/Resources/Info.plist", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
        ("PySide6\\translations\\qtbase_de.qm", True),
        ("PySide6/Qt/translations/qtbase_fr.qm", False),
        ("cardsapp/translations/cards_de.qm", True),
        ("PySide6\\opengl32sw.dll", False),
        ("sdl2dll/dll/SDL2_mixer.framework/Versions/A/SDL2_mixer", True),
        ("sdl2dll/dll/SDL2_mixer.framework/Versions/A/Frameworks/gme.framework/Versions/A/gme", False),
        ("sdl2dll/dll/SDL2_mixer.framework/Versions/A/Frameworks/ogg.framework/Resources/Info.plist", False),
        ("VCRUNTIME140.dll", True),
    ],
)
def test_only_what_the_game_uses_is_shipped(destination, shipped):
    assert contents.is_shipped(destination, "anywhere") is shipped


def test_wines_own_libraries_are_never_shipped():
    assert not contents.is_shipped("icuuc.dll", "C:\\Windows\\System32\\icuuc.dll")


def test_every_qt_module_that_the_game_imports_is_shipped():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "cardsapp").rglob("*.py"))
    imported = {name for source in sources for name in re.findall(r"PySide6\.Qt(\w+)", source)}
    assert {"Core"} < imported <= contents.QT_MODULES


def test_modules_that_are_imported_by_name_are_collected():
    assert {"cardsapp.cli.work", "cardsapp.screens.duel.screen"} < set(contents.hidden_imports())


def test_sdl_comes_with_its_mixer_and_nothing_else():
    names = (Path(source).name.removeprefix("lib") for source, _ in contents.sdl_libraries())
    assert sorted(re.split("[-.]", name)[0] for name in names) == ["SDL2", "SDL2_mixer"]
