"""Sets Cards up and runs it. It needs Python 3.11 or later, and a system that Qt runs on.

python3 run.py [ARGUMENT ...]   play; the arguments go to the `cards` command
python3 run.py test             run the tests
python3 run.py lint             run ruff, mypy, import-linter and vulture
python3 run.py translate [CODE] bring translations/ up to date, or begin a language
python3 run.py screenshots      render every screen to screenshots/
python3 run.py benchmark NAME   run tests/benchmarks/NAME.py
python3 run.py package TARGET   build an installer into dist/
python3 run.py assets COMMAND   generate the icon, the sounds or the music
"""

from __future__ import annotations

import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
TOOLS, ENVIRONMENT = ROOT / ".tools" / SCRIPTS, ROOT / ".venv" / SCRIPTS
UV = "uv>=0.13,<0.14"
GLIBC = {"x86_64": "2.34", "aarch64": "2.39"}

X_TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "dbus-run-session": "dbus",
    "gdbus": "libglib2.0-bin",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
    "/usr/lib/python3/dist-packages/pyatspi": "python3-pyatspi",
}
WITHOUT_WINDOW = {
    "replay",
    "advise",
    "review",
    "puzzles",
    "campaign",
    "legends",
    "simulate",
    "scores",
    "profile",
    "--help",
    "-h",
    "--version",
}
DEVELOPER_TASKS = {"test", "lint", "translate", "screenshots", "benchmark", "package", "assets"}


def unmet_need() -> str | None:
    """What this computer lacks for the locked PySide6 and SDL, of which pip would only find no wheel."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is the first thing that an old Python meets
        return f"Python 3.11 or later. This is Python {platform.python_version()}"
    if sys.maxsize < 2**32:
        return "a 64-bit Python. This one has 32 bits"
    system, machine = platform.system(), platform.machine()
    if system == "Darwin":
        release = platform.mac_ver()[0]
        # A Python that was built for an old macOS is told 10.16 by every later one.
        if release != "10.16" and numbers(release) < [14]:
            return f"macOS 14 or later. This is macOS {release}"
    elif system == "Windows":
        if sysconfig.get_platform() != "win-amd64":
            return "the x64 Python on Windows. This one is for ARM"
    elif system == "Linux" and machine in GLIBC:
        library, release = platform.libc_ver()
        if library != "glibc" or numbers(release) < numbers(GLIBC[machine]):
            found = f"glibc {release}" if library == "glibc" else "another C library"
            return f"a Linux with glibc {GLIBC[machine]} or later. This one has {found}"
    else:
        return f"Windows, macOS or Linux, on x86-64 or ARM64. This is {system} on {machine}"
    return None


def numbers(release: str) -> list[int]:
    return [int(part) for part in release.split(".") if part.isdecimal()]


def run(*command: str | Path, cwd: Path | None = ROOT) -> None:
    if status := subprocess.call(command, cwd=cwd):
        sys.exit(status)


def set_up(*command: str | Path) -> bool:
    """Set-up talks on the error stream, so that the output of `cards` can be piped."""
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def install_from_system(packages: list[str], names: list[str]) -> None:
    """Installs with apt if that needs no password. Otherwise says what to do."""
    if not packages:
        return
    if not shutil.which("apt-get"):
        print(
            f"Cards needs these. Install them with your package manager: {' '.join(names)}", file=sys.stderr
        )
        return
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or (
        shutil.which("sudo") and subprocess.call([*sudo, "true"], stderr=subprocess.DEVNULL) == 0
    ):
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        set_up(*apt, "update")
        if set_up(*apt, "install", "-y", "--no-install-recommends", *packages):
            return
    sys.exit(
        f"Cards needs some system packages. Install them with:\n\n  sudo apt-get install {' '.join(packages)}"
    )


def prepare_system(testing: bool) -> None:
    if sys.platform == "linux":
        from cardsapp.system import qt_libraries  # noqa: PLC0415 - an old Python must reach our message

        missing = qt_libraries.missing(qt_libraries.FOR_ANY_WINDOW | qt_libraries.FOR_X11)
        missing |= {
            name: package
            for name, package in X_TEST_PROGRAMS.items()
            if testing and not (shutil.which(name) or Path(name).is_dir())
        }
        install_from_system(list(missing.values()), list(missing))


def prepare_environment(*groups: str) -> None:
    if not (uv := shutil.which("uv", path=TOOLS)):
        if importlib.util.find_spec("ensurepip") is None:
            install_from_system(["python3-venv"], ["Python's venv module"])
        # A copied interpreter aborts with several Pythons on macOS.
        venv.create(TOOLS.parent, clear=True, symlinks=os.name != "nt", with_pip=True)
        if not set_up(TOOLS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV):
            sys.exit("Could not install uv. The first start needs a network connection.")
        uv = str(TOOLS / "uv")
    os.environ["UV"] = uv
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(ENVIRONMENT.parent)
    is_new = not ENVIRONMENT.exists()
    options = ["--python", sys.executable] if is_new else ["--quiet"]
    options += [f"--group={group}" for group in groups]
    if not set_up(uv, "sync", "--frozen", "--inexact", "--no-default-groups", *options):
        sys.exit("Could not install the packages that Cards needs.")
    if is_new:
        set_up(
            ENVIRONMENT / "python", "-m", "compileall", "-qq", "-j0", "cardsapp", "engine", ENVIRONMENT.parent
        )


def develop(task: str, arguments: list[str]) -> None:
    prepare_system(testing=task == "test")
    prepare_environment("dev", *([task] if task in ("package", "assets") else []))
    python = ENVIRONMENT / "python"
    if task == "test":
        run(python, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments)
    elif task == "lint":
        run(ENVIRONMENT / "ruff", "check")
        run(ENVIRONMENT / "ruff", "format", "--check")
        run(ENVIRONMENT / "mypy")
        run(ENVIRONMENT / "lint-imports")
        run(ENVIRONMENT / "vulture")
    elif task == "translate":
        run(python, "-m", "tests.support.catalogues", *arguments)
    elif task == "screenshots":
        run(python, "-m", "tests.gallery", *arguments)
    elif task == "package":
        run(python, "packaging/package.py", *arguments)
    elif task == "assets":
        run(python, "packaging/generate.py", *arguments)
    elif arguments:
        run(python, "-m", f"tests.benchmarks.{arguments[0]}", *arguments[1:])
    else:
        sys.exit(__doc__)


def main(arguments: list[str]) -> None:
    if need := unmet_need():
        sys.exit(f"Cards needs {need}.")
    if arguments and arguments[0] in DEVELOPER_TASKS:
        develop(arguments[0], arguments[1:])
        return
    if not WITHOUT_WINDOW.intersection(arguments):
        prepare_system(testing=False)
    prepare_environment()
    run(ENVIRONMENT / "cards", *arguments, cwd=None)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
