import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest

from cardsapp.system.licences import FOLDER, bundled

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
