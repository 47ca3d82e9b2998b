"""What the Debian package and the archive share: the frozen game for Linux, and its menu entry."""

import sys
from functools import partial
from pathlib import Path
from string import Template

from installers.freeze import freeze
from installers.product import PACKAGING, SUMMARY, VERSION
from installers.system import require_packages, run


def frozen_game(build_folder: Path) -> Path:
    """The game's folder, with no library of the system in it."""
    require_packages("binutils", "patchelf")
    if sys.base_prefix == "/usr":  # Debian's own Python comes without the library that PyInstaller bundles
        require_packages(f"libpython3.{sys.version_info.minor}")
    game = freeze(build_folder, partial(run, sys.executable)) / "cards"
    for library in binaries_in(game / "_internal"):
        run("strip", "--strip-unneeded", "--remove-section=.comment", library)
        if run("patchelf", "--print-rpath", library).startswith("/"):  # a folder of the build machine
            run("patchelf", "--remove-rpath", library)
        library.chmod(0o644)
    return game


def files_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink()]


def binaries_in(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if path.read_bytes().startswith(b"\x7fELF")]


def filled(name: str, **values: object) -> bytes:
    """A template from packaging/linux."""
    template = Template((PACKAGING / "linux" / name).read_text(encoding="utf-8"))
    return template.substitute(values, version=VERSION, summary=SUMMARY).encode()
