"""Running the build machine's programs, and installing those that it lacks."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

Word = str | Path


class PackagingError(Exception):
    """Ends the command with its message."""


def step(text: str) -> None:
    print(f"== {text}", flush=True)


def run(
    *command: Word,
    env: Mapping[str, Word] | None = None,
    cwd: Path | None = None,
    timeout: float | None = None,
) -> str:
    """Returns what the command wrote to its output. `env` adds to the environment."""
    shown = " ".join(map(str, command))
    try:
        done = subprocess.run(
            command,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            timeout=timeout,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PackagingError(f"{shown}: {error}") from error
    if done.returncode:
        raise PackagingError(f"{shown} ended with status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


@contextmanager
def all_or_nothing(folder: Path) -> Iterator[Path]:
    """Yields a draft that becomes the folder once it is filled, so that a cache is complete if it exists."""
    partial = emptied(folder.with_name(f"{folder.name}.partial"))
    yield partial
    partial.rename(folder)


def uv() -> str:
    if program := os.environ.get("UV") or shutil.which("uv"):
        return program
    raise PackagingError("uv is missing. `python3 run.py package` installs it.")


def require_packages(*packages: str) -> None:
    """Installs Debian packages if that needs no password, and names them otherwise."""
    if not shutil.which("apt-get"):
        raise PackagingError(f"This needs Debian or a system based on it, with: {' '.join(packages)}")
    states = run("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n").splitlines()
    missing = [package for package in packages if f"installed {package}" not in states]
    if not missing:
        return
    step(f"Installing {' '.join(missing)}")
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    try:
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *missing)
    except PackagingError as error:
        advice = f"Install the missing tools with:\n\n  sudo apt-get install {' '.join(missing)}"
        raise PackagingError(f"{error}\n{advice}") from error
