"""The Debian package and the archive, each on a fresh minimal Debian without Python."""

import shutil
from functools import partial

from checks import chroot
from checks.chroot import HOME, SYSTEM, apt, as_player, inside
from checks.display import virtual_display
from checks.trial import built, contents, expect, make_save, self_test
from installers import archive, deb
from installers.system import require_packages, run, step

_SAVES = HOME / ".local/share/Cards"
# What any Linux desktop has, SteamOS included.
_DESKTOP = """libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libx11-xcb1 libxcb-randr0 libxcb-render0
libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxkbcommon-x11-0 libwayland-cursor0 libwayland-egl1"""


def check_deb() -> None:
    """Install, try, reinstall and remove the Debian package in a chroot. Needs root."""
    built(deb.INSTALLER, "deb")
    chroot.create()
    require_packages("appstream", "desktop-file-utils", "lintian")
    step("Running lintian")
    run("lintian", "--fail-on=error", deb.INSTALLER)
    step("Installing")
    shutil.copy(deb.INSTALLER, SYSTEM / "tmp")
    package = f"/tmp/{deb.INSTALLER.name}"
    apt("install", package)
    _inspect("/usr/lib/cards")
    run("desktop-file-validate", SYSTEM / "usr/share/applications/cards.desktop")
    run("appstreamcli", "validate", "--no-net", *SYSTEM.glob("usr/share/metainfo/*.xml"))
    with virtual_display() as display:
        cards = partial(as_player, "env", f"DISPLAY={display.name}", "cards")
        self_test(cards, "mouse", "gamepad")
        save = make_save(cards, _SAVES)
    step("Installing it over itself")
    apt("install", "--reinstall", package)
    expect(contents(_SAVES) == save, "Installing again changed the save.")
    step("Removing")
    apt("purge", "cards")
    expect(contents(_SAVES) == save, "Removing changed the save.")
    left = [*SYSTEM.glob("usr/*/cards"), *SYSTEM.glob("usr/share/**/*cards*")]
    expect(not left, f"Removing left these behind: {left}")


def check_archive() -> None:
    """Try the archive in a chroot, from a folder that the player cannot write. Needs root."""
    built(archive.INSTALLER, "archive")
    chroot.create()
    require_packages("desktop-file-utils")
    step("Unpacking")
    apt("install", *_DESKTOP.split())
    folder = SYSTEM / "opt/My Games"
    folder.mkdir()
    run("tar", "--extract", "--file", archive.INSTALLER, cwd=folder)
    game = f"/{folder.relative_to(SYSTEM)}/cards"
    _inspect(game)
    with virtual_display() as display:
        cards = partial(as_player, "env", f"DISPLAY={display.name}", f"{game}/cards")
        self_test(cards, "mouse", "gamepad")
        save = make_save(cards, _SAVES)
    step("Adding it to the menu, and taking it out")
    entry = HOME / ".local/share/applications/cards.desktop"
    expect(not entry.exists(), "The game added itself to the menu unasked.")
    as_player(f"{game}/add-to-menu")
    run("desktop-file-validate", entry)
    expect(f'Exec="{game}/cards"' in entry.read_text(encoding="utf-8"), "The menu entry leads elsewhere.")
    as_player(f"{game}/add-to-menu", "--remove")
    expect(not entry.exists() and contents(_SAVES) == save, "Removing kept the entry, or changed the save.")


def _inspect(game: str) -> None:
    expect(not list(SYSTEM.glob("usr/bin/python*")), "The game brought Python with it.")
    # The self-test loads the X11 plugin only. This covers Wayland's too.
    platforms = f"{game}/_internal/PySide6/Qt/plugins/platforms"
    plugins = (f"{platforms}/libqxcb.so", f"{platforms}/libqwayland.so")
    libraries = inside(f"LD_LIBRARY_PATH={game}/_internal", "ldd", *plugins)
    expect("not found" not in libraries, f"A library is missing:\n{libraries}")
