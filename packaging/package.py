"""Builds the installers into dist/, and tries them on clean systems: `python3 run.py package COMMAND`."""

import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from assets import puzzles
from checks import in_chroot, in_environment, under_wine, unpacked
from installers import archive, deb, macos, windows
from installers.system import PackagingError

_COMMANDS: dict[str, Callable[[], Path | None]] = {
    "deb": deb.build,
    "archive": archive.build,
    "windows": windows.build,
    "macos": macos.build,
    "puzzles": puzzles.write,
    "legend-puzzles": puzzles.write_with_legends,
    "check-deb": in_chroot.check_deb,
    "check-deb-quick": unpacked.check_deb,
    "check-archive": in_chroot.check_archive,
    "check-archive-quick": unpacked.check_archive,
    "check-windows": under_wine.check,
    "check-wheel": in_environment.check,
}


def main() -> None:
    parser = ArgumentParser(prog="python3 run.py package")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in _COMMANDS.items():
        commands.add_parser(name, help=command.__doc__)
    name, start = parser.parse_args().command, time.monotonic()
    try:
        installer = _COMMANDS[name]()
    except PackagingError as error:
        sys.exit(f"{name}: {error}")
    result = f"{installer}, {installer.stat().st_size / 1e6:.1f} MB" if installer else "passed"
    print(f"{name}: {result} ({time.monotonic() - start:.0f} s)")


if __name__ == "__main__":
    main()
