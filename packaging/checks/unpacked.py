"""The self-test of the Debian package and of the archive, without installing them. Needs no root."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from checks.trial import TIME_LIMIT, built, self_test
from installers import archive, deb
from installers.system import run


def check_deb() -> None:
    """Unpack the Debian package and run its self-test."""
    with TemporaryDirectory() as folder:
        run("dpkg-deb", "--extract", built(deb.INSTALLER, "deb"), folder)
        _try(Path(folder), "usr/bin/cards")


def check_archive() -> None:
    """Unpack the archive and run its self-test."""
    with TemporaryDirectory() as folder:
        run("tar", "--extract", "--file", built(archive.INSTALLER, "archive"), "--directory", folder)
        _try(Path(folder), "cards/cards")


def _try(folder: Path, program: str) -> None:
    bare = ["env", "--ignore-environment", f"HOME={folder}", "LANG=C.UTF-8", "QT_QPA_PLATFORM=offscreen"]
    self_test(partial(run, *bare, folder / program, cwd=folder, timeout=TIME_LIMIT), "gamepad")
