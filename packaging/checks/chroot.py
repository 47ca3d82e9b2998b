"""A fresh minimal Debian without Python, in build/chroot."""

import os
import shutil
from pathlib import Path

from checks.trial import TIME_LIMIT, expect
from installers.product import BUILD
from installers.system import PackagingError, all_or_nothing, emptied, require_packages, run, step

_PRISTINE = BUILD / "chroot" / "pristine"
SYSTEM = BUILD / "chroot" / "system"
_USER = "player"
HOME = SYSTEM / "home" / _USER


def inside(*command: str) -> str:
    """/proc is mounted in a namespace of its own, so that it cannot be left mounted."""
    enter = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={SYSTEM}", "--wd=/"]
    bare = ["env", "--ignore-environment", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "LANG=C.UTF-8"]
    # unshare can mount /proc only below a mount point.
    rebind = ("unshare", "--mount", "sh", "-c", 'mount --bind "$0/proc" "$0/proc" && exec "$@"', SYSTEM)
    return run(*rebind, *enter, *bare, *command, timeout=TIME_LIMIT)


def apt(*arguments: str) -> None:
    inside("DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--no-install-recommends", *arguments)


def as_player(*command: str) -> str:
    return inside("runuser", "--user", _USER, "--", *command)


def _debian_source() -> list[str]:
    """The release and the mirror that this machine uses."""
    sources = run("apt-get", "indextargets", "--format=$(LABEL) $(CODENAME) $(REPO_URI)")
    for label, *source in map(str.split, sources.splitlines()):
        if label == "Debian" and "-" not in source[0]:  # not -updates or -backports
            return source
    raise PackagingError("apt knows no Debian mirror. This check runs on Debian, after `apt-get update`.")


def create() -> None:
    expect(os.geteuid() == 0, "A chroot needs root: sudo .venv/bin/python packaging/package.py COMMAND")
    require_packages("debootstrap")
    if not _PRISTINE.exists():
        step("Fetching a minimal Debian")
        release, mirror = _debian_source()
        with all_or_nothing(_PRISTINE) as folder:
            run("debootstrap", "--variant=minbase", release, folder, mirror)
    run("cp", "--archive", "--no-target-directory", _PRISTINE, emptied(SYSTEM))
    for name in ("etc/hosts", "etc/resolv.conf"):
        shutil.copyfile(Path("/", name), SYSTEM / name)
    inside("useradd", "--create-home", _USER)
    apt("update")
