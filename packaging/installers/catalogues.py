"""Compiles the translations. Wheels and installers carry the compiled catalogues alone."""

import os
import subprocess
from importlib.util import find_spec
from pathlib import Path


def compile_catalogues(sources: Path, target: Path) -> None:
    pyside = find_spec("PySide6")
    if pyside is None or pyside.origin is None:
        raise RuntimeError("Compiling the translations needs lrelease, from PySide6-Essentials.")
    lrelease = Path(pyside.origin).with_name("lrelease.exe" if os.name == "nt" else "lrelease")
    target.mkdir(parents=True, exist_ok=True)
    for source in sources.glob("*.ts"):
        subprocess.run([lrelease, "-silent", source, "-qm", target / f"{source.stem}.qm"], check=True)
