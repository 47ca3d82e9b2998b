"""The Debian package."""

import gzip
import platform
import re
import shutil
from datetime import date
from email.utils import formatdate
from getpass import getuser
from pathlib import Path

from installers import icons
from installers.freeze import licence_document, new_build_folder
from installers.linux import binaries_in, files_in, filled, frozen_game
from installers.product import APPLICATION_ID, DIST, ROOT, VERSION
from installers.system import PackagingError, require_packages, run, step

_ICON_SIZES = (32, 48, 64, 128, 256, 512)
# SDL opens these while it runs, so no program header names them.
_OPENED_BY_SDL = "libpulse0 | libasound2, libudev1"
# dpkg-shlibdeps has to see every library that the game links to. run.py installs those that Qt needs for X11.
_TOOLS = ("dpkg-dev", "libwayland-client0", "libwayland-cursor0", "libwayland-egl1")
# Debian has these itself, and a package refers to them.
_COMMON_LICENCES = {
    "Apache-2.0": r"Apache License\s+Version 2.0, January",
    "GPL-2": r"GNU GENERAL PUBLIC LICENSE\s+Version 2,",
    "GPL-3": r"GNU GENERAL PUBLIC LICENSE\s+Version 3,",
}


def _architecture() -> str:
    return {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())


INSTALLER = DIST / f"cards_{VERSION}_{_architecture()}.deb"


def build() -> Path:
    """Build the Debian package."""
    require_packages(*_TOOLS)
    build_folder = new_build_folder("deb")
    tree = build_folder / "debian" / "cards"  # dpkg-shlibdeps knows a package's own libraries by this place
    game = tree / "usr/lib/cards"
    shutil.move(frozen_game(build_folder), game)
    step("Packing")
    for folder in ("usr/bin", "usr/games"):  # Debian wants games in the second, which not every PATH has
        (tree / folder).mkdir()
        (tree / folder / "cards").symlink_to("../lib/cards/cards")
    _add_documents(tree / "usr/share")
    _add_desktop_files(tree / "usr/share")
    _add_control_file(build_folder, tree)
    run("chmod", "--recursive", "u=rwX,go=rX", tree)
    DIST.mkdir(exist_ok=True)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, INSTALLER)
    return INSTALLER


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _maintainer() -> str:
    """The author of the last commit. Without a history, whoever builds the package."""
    try:
        return run("git", "log", "-1", "--format=%an <%ae>", cwd=ROOT).strip()
    except PackagingError:
        return f"{getuser()} <{getuser()}@localhost>"


def _add_documents(share: Path) -> None:
    document = licence_document()
    for name, heading in _COMMON_LICENCES.items():
        reference = f"The full text is in /usr/share/common-licenses/{name}."
        document = re.sub(f"(?s){heading}.*?END OF TERMS AND CONDITIONS", reference, document)
    _write(share / "doc/cards/copyright", document.encode())
    changelog = filled("changelog", maintainer=_maintainer(), date=formatdate(localtime=True))
    _write(share / "doc/cards/changelog.gz", gzip.compress(changelog, mtime=0))
    _write(share / "lintian/overrides/cards", filled("lintian-overrides"))


def _add_desktop_files(share: Path) -> None:
    _write(share / "applications/cards.desktop", filled("cards.desktop"))
    metainfo = filled("metainfo.xml", id=APPLICATION_ID, date=date.today())
    _write(share / f"metainfo/{APPLICATION_ID}.metainfo.xml", metainfo)
    for size in _ICON_SIZES:
        _write(share / f"icons/hicolor/{size}x{size}/apps/cards.png", icons.png(size))


def _add_control_file(build_folder: Path, tree: Path) -> None:
    (tree / "DEBIAN").mkdir()
    control = filled(
        "control",
        architecture=_architecture(),
        maintainer=_maintainer(),
        kibibytes=sum(path.stat().st_size for path in files_in(tree)) // 1024,
        depends=f"{_linked_packages(build_folder, tree)}, {_OPENED_BY_SDL}",
    )
    _write(tree / "DEBIAN/control", control)


def _linked_packages(build_folder: Path, tree: Path) -> str:
    """The needed packages, with their lowest versions.

    A library that is neither shipped nor the system's is an error.
    """
    # The mixer links to SDL under a name that no file has, and finds it because SDL is loaded first.
    binaries = [path for path in binaries_in(tree) if "SDL2_mixer" not in path.name]
    private = {f"-l{path.parent}" for path in binaries}
    (build_folder / "debian/control").touch()
    answer = run("dpkg-shlibdeps", "-O", *private, *binaries, cwd=build_folder)
    return answer.strip().removeprefix("shlibs:Depends=")
