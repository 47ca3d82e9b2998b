"""The Debian package's self-test, without installing it. Needs no root."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from checks.trial import TIME_LIMIT, built, self_test
from installers.deb import INSTALLER
from installers.system import run


def check() -> None:
    """Unpack the Debian package and run its self-test."""
    with TemporaryDirectory() as folder:
        run("dpkg-deb", "--extract", built(INSTALLER, "deb"), folder)
        bare = ["env", "--ignore-environment", f"HOME={folder}", "LANG=C.UTF-8", "QT_QPA_PLATFORM=offscreen"]
        program = Path(folder, "usr/bin/cards")
        self_test(partial(run, *bare, program, cwd=Path(folder), timeout=TIME_LIMIT), "gamepad")
