"""The Windows installer, built on Linux."""

import re
from pathlib import Path
from string import Template

from installers import icons, wine
from installers.freeze import freeze, licence_document, new_build_folder
from installers.product import DIST, PACKAGING, VERSION
from installers.system import require_packages, run, step

INSTALLER = DIST / f"cards-{VERSION}-setup.exe"


def version_numbers(version: str) -> tuple[int, ...]:
    """Windows wants exactly four, and has no place for a suffix such as rc1."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def build() -> Path:
    """Build the Windows installer, on Linux."""
    require_packages("nsis")
    wine.prepare()
    build_folder, numbers = new_build_folder("windows"), version_numbers(VERSION)
    (build_folder / "cards.ico").write_bytes(icons.ico())
    (build_folder / "banner.bmp").write_bytes(icons.banner())
    details = Template((PACKAGING / "windows" / "version.txt").read_text())
    (build_folder / "version.txt").write_text(details.substitute(version=VERSION, numbers=numbers))
    game = freeze(build_folder, wine.python, wine.windows_path) / "cards"
    (game / "Licences.txt").write_text(licence_document(), encoding="utf-8-sig", newline="\r\n")
    step("Packing")
    DIST.mkdir(exist_ok=True)
    definitions = {
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, numbers)),
        "GAME": game,
        "BUILD_FOLDER": build_folder,
        "INSTALLER": INSTALLER,
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    run(
        "makensis",
        "-INPUTCHARSET",
        "UTF8",
        *options,
        PACKAGING / "windows" / "cards.nsi",
        env={"LC_ALL": "C.UTF-8"},
    )
    return INSTALLER
