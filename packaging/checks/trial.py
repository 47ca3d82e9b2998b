"""What every check asks of an installed game."""

from collections.abc import Callable
from pathlib import Path
from textwrap import indent

from installers.product import VERSION
from installers.system import PackagingError, step

# Runs the installed `cards` with these arguments, and returns its output.
Cards = Callable[..., str]

TIME_LIMIT = 600


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise PackagingError(complaint)


def built(installer: Path, command: str) -> Path:
    expect(installer.exists(), f"{installer} is missing. Build it with: python3 run.py package {command}")
    return installer


def self_test(cards: Cards, *inputs: str) -> None:
    """Runs the self-test in German, which needs all that English does and the catalogues too."""
    version = cards("--version").strip()
    expect(version == f"cards {VERSION}", f"The installed game calls itself {version!r}.")
    for device in inputs:
        step(f"Self-test with the {device}")
        print(indent(cards("--lang", "de", "selftest", "--input", device).rstrip(), "   "))


def make_save(cards: Cards, folder: Path) -> dict[Path, bytes]:
    """Lets the game create a profile with a scorebook, in the user's own `folder`."""
    cards("scores", "export")
    save = contents(folder)
    expect(save, f"The game saved nothing in {folder}.")
    return save


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
