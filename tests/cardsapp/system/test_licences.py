import json
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import PySide6
import pytest
from PySide6.QtCore import qVersion

from cardsapp.system.licences import FOLDER, bundled
from cardsapp.system.sdl import load_mixer

INDEX = tomllib.loads((FOLDER / "index.toml").read_text(encoding="utf-8"))
TEXTS = {licence.component: licence.text for licence in bundled()}
COMPONENTS = {package: name for name, entry in INDEX.items() for package in entry.get("packages", [])}


def test_every_package_that_the_game_needs_is_credited():
    lock = tomllib.loads((Path(__file__).parents[3] / "uv.lock").read_text(encoding="utf-8"))
    needs = {
        each["name"]: [need["name"] for need in each.get("dependencies", [])] for each in lock["package"]
    }
    needed = list(needs["cards"])
    for name in needed:
        needed.extend(needs[name])
    # The font packages ask for fontpkg, but nothing imports it, so no installer has it.
    assert set(needed) - {"fontpkg"} == set(COMPONENTS)


# The others do not come with their licence's text.
@pytest.mark.parametrize("package", sorted(set(COMPONENTS) - {"pyside6-essentials", "shiboken6", "pysdl2"}))
def test_a_text_is_the_one_that_the_locked_package_comes_with(package):
    file = next(file for file in distribution(package).files if file.stem == "LICENSE")
    assert file.read_text(encoding="utf-8").strip("\n") == TEXTS[COMPONENTS[package]]


def test_qts_licence_comes_with_the_one_that_it_builds_on():
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in TEXTS["Qt, PySide6"]
    assert "GNU GENERAL PUBLIC LICENSE" in TEXTS["Qt, PySide6"]


def test_every_text_belongs_to_a_component():
    assert {path.name for path in FOLDER.glob("*.txt")} == {
        name for entry in INDEX.values() for name in entry["texts"]
    }


def test_qts_notice_names_the_version_in_use_and_where_its_source_is():
    notice = TEXTS["Qt, PySide6"]
    assert f"Qt {qVersion()} and PySide6 {PySide6.__version__} " in notice
    assert f"--branch v{qVersion()} https://code.qt.io/qt/qtbase.git" in notice


def test_what_is_built_into_the_libraries_is_credited():
    version = load_mixer().Mix_Linked_Version().contents
    assert f"SDL_mixer {version.major}.{version.minor}.{version.patch}," in TEXTS["TiMidity"]
    assert "Martin Mitáš" in TEXTS["md4c"]
    bill = next(file for file in distribution("python-calamine").files if "cyclonedx" in file.name)
    crates = [
        each["name"]
        for each in json.loads(bill.read_text("utf-8"))["components"]
        if each["scope"] == "required"
    ]
    assert [crate for crate in crates if f"  {crate}: " not in TEXTS["calamine"]] == []
