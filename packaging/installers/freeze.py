"""Turns the game into a folder that runs without Python."""

from collections.abc import Callable
from pathlib import Path

from cardsapp.system.licences import bundled
from installers.catalogues import compile_catalogues
from installers.product import BUILD, PACKAGING, ROOT
from installers.system import emptied, step


def licence_document() -> str:
    rule = "=" * 78
    parts = (f"{rule}\n{each.component}: {each.licence_name}\n{rule}\n\n{each.text}" for each in bundled())
    return (
        "\n\n".join(["Cards comes with the following works of others, each under its own licence.", *parts])
        + "\n"
    )


def new_staging(target: str) -> Path:
    """The folder in which one installer is put together. It starts with the compiled translations."""
    staging = emptied(BUILD / target)
    compile_catalogues(ROOT / "translations", staging / "translations")
    return staging


def freeze(staging: Path, python: Callable[..., object], spell: Callable[[Path], str] = str) -> Path:
    """`python` runs the target system's Python, and `spell` writes a path for it. Returns the output."""
    step("Freezing the game")
    output = staging / "frozen"
    places = ["--distpath", spell(output), "--workpath", spell(staging / "work")]
    python("-m", "PyInstaller", *places, spell(PACKAGING / "cards.spec"), "--", spell(staging))
    return output
