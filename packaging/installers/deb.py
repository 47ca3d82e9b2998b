"""The Debian package."""

import platform
import shutil
import sys
from datetime import date
from functools import partial
from getpass import getuser
from pathlib import Path
from string import Template

from installers import icons
from installers.freeze import freeze, licence_document, new_build_folder
from installers.product import APPLICATION_ID, DIST, PACKAGING, ROOT, SUMMARY, VERSION
from installers.system import PackagingError, require_packages, run, step

_ICON_SIZES = (32, 48, 64, 128, 256, 512)
# SDL opens these while it runs, so no program header names them.
_OPENED_BY_SDL = "libpulse0 | libasound2, libudev1"
# dpkg-shlibdeps has to see every library that the game links to. run.py installs those that Qt needs for X11.
_TOOLS = ("binutils", "dpkg-dev", "libwayland-client0", "libwayland-cursor0", "libwayland-egl1")


def _architecture() -> str:
    return {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())


INSTALLER = DIST / f"cards_{VERSION}_{_architecture()}.deb"


def build() -> Path:
    """Build the Debian package."""
    require_packages(*_TOOLS)
    if sys.base_prefix == "/usr":  # Debian's own Python comes without the library that PyInstaller bundles
        require_packages(f"libpython3.{sys.version_info.minor}")
    build_folder = new_build_folder("deb")
    tree = build_folder / "debian" / "cards"  # dpkg-shlibdeps knows a package's own libraries by this place
    game = tree / "usr/lib/cards"
    shutil.move(freeze(build_folder, partial(run, sys.executable)) / "cards", game)
    step("Packing")
    run("strip", "--strip-debug", *game.glob("_internal/libpython*"), *game.rglob("*.cpython-*.so"))
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/cards").symlink_to("../lib/cards/cards")
    _add_desktop_files(tree / "usr/share")
    _add_control_file(build_folder, tree)
    run("chmod", "--recursive", "u=rwX,go=rX", tree)
    DIST.mkdir(exist_ok=True)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, INSTALLER)
    return INSTALLER


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _filled(name: str, **values: object) -> bytes:
    template = Template((PACKAGING / "linux" / name).read_text(encoding="utf-8"))
    return template.substitute(values, version=VERSION, summary=SUMMARY).encode()


def _maintainer() -> str:
    """The author of the last commit. Without a history, whoever builds the package."""
    try:
        return run("git", "log", "-1", "--format=%an <%ae>", cwd=ROOT).strip()
    except PackagingError:
        return f"{getuser()} <{getuser()}@localhost>"


def _add_desktop_files(share: Path) -> None:
    _write(share / "applications/cards.desktop", _filled("cards.desktop"))
    metainfo = _filled("metainfo.xml", id=APPLICATION_ID, date=date.today())
    _write(share / f"metainfo/{APPLICATION_ID}.metainfo.xml", metainfo)
    _write(share / "doc/cards/copyright", licence_document().encode())
    for size in _ICON_SIZES:
        _write(share / f"icons/hicolor/{size}x{size}/apps/cards.png", icons.png(size))


def _add_control_file(build_folder: Path, tree: Path) -> None:
    (tree / "DEBIAN").mkdir()
    files = [path for path in sorted(tree.rglob("*")) if path.is_file() and not path.is_symlink()]
    control = _filled(
        "control",
        architecture=_architecture(),
        maintainer=_maintainer(),
        kibibytes=sum(path.stat().st_size for path in files) // 1024,
        depends=f"{_linked_packages(build_folder, files)}, {_OPENED_BY_SDL}",
    )
    _write(tree / "DEBIAN/control", control)


def _linked_packages(build_folder: Path, files: list[Path]) -> str:
    """With their lowest versions. A library that is neither shipped nor the system's is an error."""
    # The mixer links to SDL under a name that no file has, and finds it because SDL is loaded first.
    binaries = [
        path for path in files if path.read_bytes().startswith(b"\x7fELF") and "SDL2_mixer" not in path.name
    ]
    private = {f"-l{path.parent}" for path in binaries}
    (build_folder / "debian/control").touch()
    answer = run("dpkg-shlibdeps", "-O", *private, *binaries, cwd=build_folder)
    return answer.strip().removeprefix("shlibs:Depends=")
