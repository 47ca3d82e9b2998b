"""Hatchling, with a hook that puts compiled translations into a wheel.

An editable install compiles them on demand instead. Hatchling's own list of a hook's dependencies would make
it fetch Qt a second time all the same, which is why this module is the build backend too.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling import build
from hatchling.build import build_editable, build_sdist, build_wheel, get_requires_for_build_editable
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

from installers.catalogues import compile_catalogues

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_wheel",
]


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    return [*build.get_requires_for_build_wheel(config_settings), "PySide6-Essentials"]


class CatalogueHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            self._compiled = TemporaryDirectory()  # lasts as long as the hook
            compile_catalogues(Path(self.root, "translations"), Path(self._compiled.name))
            build_data["force_include"][self._compiled.name] = "cardsapp/translations"
