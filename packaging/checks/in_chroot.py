"""The Debian package on a fresh minimal Debian without Python, in build/chroot."""

import os
import shutil
from functools import partial
from pathlib import Path

from checks.display import virtual_display
from checks.trial import TIME_LIMIT, built, contents, expect, make_save, self_test
from installers.deb import INSTALLER
from installers.product import BUILD
from installers.system import PackagingError, all_or_nothing, emptied, require_packages, run, step

_PRISTINE = BUILD / "chroot" / "pristine"
_SYSTEM = BUILD / "chroot" / "system"
_USER = "player"
_PACKAGE = f"/tmp/{INSTALLER.name}"


def check() -> None:
    """Install, try, reinstall and remove the Debian package in a chroot. Needs root."""
    built(INSTALLER, "deb")
    expect(os.geteuid() == 0, "A chroot needs root: sudo .venv/bin/python packaging/package.py check-deb")
    require_packages("debootstrap", "appstream", "desktop-file-utils")
    _create_system()
    step("Installing")
    _apt("install", _PACKAGE)
    _inspect()
    with virtual_display() as display:
        cards = partial(_as_player, display.name)
        self_test(cards, "mouse", "gamepad")
        saves = _SYSTEM / "home" / _USER / ".local/share/Cards"
        save = make_save(cards, saves)
    step("Installing it over itself")
    _apt("install", "--reinstall", _PACKAGE)
    expect(contents(saves) == save, "Installing again changed the save.")
    step("Removing")
    _apt("purge", "cards")
    expect(contents(saves) == save, "Removing changed the save.")
    left = [*_SYSTEM.glob("usr/*/cards"), *_SYSTEM.glob("usr/share/**/*cards*")]
    expect(not left, f"Removing left these behind: {left}")


def _inside(*command: str) -> str:
    """/proc is mounted in a namespace of its own, so that it cannot be left mounted."""
    enter = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={_SYSTEM}", "--wd=/"]
    bare = ["env", "--ignore-environment", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "LANG=C.UTF-8"]
    # unshare can mount /proc only below a mount point.
    rebind = ("unshare", "--mount", "sh", "-c", 'mount --bind "$0/proc" "$0/proc" && exec "$@"', _SYSTEM)
    return run(*rebind, *enter, *bare, *command, timeout=TIME_LIMIT)


def _apt(*arguments: str) -> None:
    _inside("DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--no-install-recommends", *arguments)


def _as_player(display: str, *arguments: str) -> str:
    return _inside(f"DISPLAY={display}", "runuser", "--user", _USER, "--", "cards", *arguments)


def _debian_source() -> list[str]:
    """The release and the mirror that this machine uses."""
    sources = run("apt-get", "indextargets", "--format=$(LABEL) $(CODENAME) $(REPO_URI)")
    for label, *source in map(str.split, sources.splitlines()):
        if label == "Debian" and "-" not in source[0]:  # not -updates or -backports
            return source
    raise PackagingError("apt knows no Debian mirror. This check runs on Debian, after `apt-get update`.")


def _create_system() -> None:
    if not _PRISTINE.exists():
        step("Fetching a minimal Debian")
        release, mirror = _debian_source()
        with all_or_nothing(_PRISTINE) as folder:
            run("debootstrap", "--variant=minbase", release, folder, mirror)
    run("cp", "--archive", "--no-target-directory", _PRISTINE, emptied(_SYSTEM))
    for name in ("etc/hosts", "etc/resolv.conf"):
        shutil.copyfile(Path("/", name), _SYSTEM / name)
    shutil.copy(INSTALLER, _SYSTEM / "tmp")
    _inside("useradd", "--create-home", _USER)
    _apt("update")


def _inspect() -> None:
    expect(not list(_SYSTEM.glob("usr/bin/python*")), "The package brought Python with it.")
    # The self-test loads the X11 plugin only. This covers Wayland's too.
    platforms = "/usr/lib/cards/_internal/PySide6/Qt/plugins/platforms"
    libraries = _inside("ldd", f"{platforms}/libqxcb.so", f"{platforms}/libqwayland.so")
    expect("not found" not in libraries, f"Depends lacks a library:\n{libraries}")
    run("desktop-file-validate", _SYSTEM / "usr/share/applications/cards.desktop")
    run("appstreamcli", "validate", "--no-net", *_SYSTEM.glob("usr/share/metainfo/*.xml"))
