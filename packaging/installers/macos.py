"""The macOS disk image. This has never been run."""

import platform
import shutil
import sys
from functools import partial
from pathlib import Path

from installers import icons
from installers.freeze import freeze, licence_document, new_build_folder
from installers.product import DIST, VERSION
from installers.system import PackagingError, run, step


def build() -> Path:
    """Build the macOS disk image, on a Mac."""
    if platform.system() != "Darwin":
        raise PackagingError("The disk image can be built only on macOS.")
    build_folder = new_build_folder("macos")
    (build_folder / "cards.icns").write_bytes(icons.icns())
    volume = freeze(build_folder, partial(run, sys.executable))
    step("Packing")
    shutil.rmtree(volume / "cards")  # Cards.app holds a copy
    (volume / "Applications").symlink_to("/Applications")
    (volume / "Licences.txt").write_text(licence_document(), encoding="utf-8")
    DIST.mkdir(exist_ok=True)
    image = DIST / f"cards-{VERSION}-{platform.machine()}.dmg"
    run("hdiutil", "create", "-volname", "Cards", "-srcfolder", volume, "-format", "ULMO", "-ov", image)
    return image
