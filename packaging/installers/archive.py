"""The archive for any Linux desktop, which runs from any folder and needs no root."""

import platform
import shutil
from pathlib import Path

from installers import icons
from installers.freeze import licence_document, licence_section, new_build_folder
from installers.linux import filled, frozen_game
from installers.product import DIST, PACKAGING, VERSION
from installers.system import require_packages, run, step

INSTALLER = DIST / f"cards-{VERSION}-linux-{platform.machine()}.tar.xz"

# Small libraries that a desktop may lack, or have under another number, by their Debian package. Those for
# graphics, fonts and sound are left to the system, whose drivers and settings go with them.
_XCB_HELPERS = {
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-util1": "libxcb-util.so.1",
}
BUNDLED = _XCB_HELPERS | {"libffi8": "libffi.so.8", "libsqlite3-0": "libsqlite3.so.0"}


def build() -> Path:
    """Build the archive for any Linux."""
    require_packages("xz-utils", *BUNDLED)
    game = frozen_game(new_build_folder("archive"))
    step("Packing")
    for package, name in BUNDLED.items():
        source = next(path for path in map(Path, run("dpkg", "-L", package).split()) if path.name == name)
        shutil.copyfile(source, game / "_internal" / name)
    (game / "_internal" / "cards.desktop").write_bytes(filled("cards.desktop"))
    (game / "cards.png").write_bytes(icons.png(256))
    (game / "Licences.txt").write_text(_licences(), encoding="utf-8")
    shutil.copy(PACKAGING / "linux" / "add-to-menu", game)
    DIST.mkdir(exist_ok=True)
    options = ["--owner=0", "--group=0", "--mode=u=rwX,go=rX", "--use-compress-program=xz -3"]
    run("tar", "--create", *options, "--file", INSTALLER, game.name, cwd=game.parent)
    return INSTALLER


def _licences() -> str:
    """The game's own list has libffi and SQLite already."""
    texts = {
        name: Path("/usr/share/doc", name, "copyright").read_text(encoding="utf-8") for name in _XCB_HELPERS
    }
    return "\n".join(
        [licence_document(), *(licence_section(name, "MIT", text) for name, text in texts.items())]
    )
