"""Turns the game into a folder that runs without Python."""

from collections.abc import Callable
from pathlib import Path

from cardsapp.system.licences import bundled
from installers.catalogues import compile_catalogues
from installers.product import BUILD, PACKAGING, ROOT
from installers.system import emptied, step


def licence_document() -> str:
    parts = (licence_section(each.component, each.licence_name, each.text) for each in bundled())
    return "\n".join(
        ["Cards comes with the following works of others, each under its own licence.\n", *parts]
    )


def licence_section(component: str, licence_name: str, text: str) -> str:
    rule = "=" * 78
    return f"{rule}\n{component}: {licence_name}\n{rule}\n\n{text}\n"


def new_build_folder(target: str) -> Path:
    """The folder in which one installer is put together. It starts with the compiled translations."""
    build_folder = emptied(BUILD / target)
    compile_catalogues(ROOT / "translations", build_folder / "translations")
    return build_folder


def freeze(build_folder: Path, python: Callable[..., object], spell: Callable[[Path], str] = str) -> Path:
    """`python` runs the target system's Python, and `spell` writes a path for it. Returns the output."""
    step("Freezing the game")
    output = build_folder / "frozen"
    places = ["--distpath", spell(output), "--workpath", spell(build_folder / "work")]
    python("-m", "PyInstaller", *places, spell(PACKAGING / "cards.spec"), "--", spell(build_folder))
    return output
