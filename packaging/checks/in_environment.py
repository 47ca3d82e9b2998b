"""The game as a Python package, installed outside the checkout."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from checks.trial import TIME_LIMIT, expect, self_test
from installers.product import ROOT
from installers.system import run, step, uv


def check() -> None:
    """Install a wheel, and the last commit by its git URL, and run their self-tests."""
    with TemporaryDirectory() as folder:
        step("Building the source archive, and the wheel from it")
        run(uv(), "build", "--python", sys.executable, "--out-dir", folder, cwd=ROOT)
        wheel = next(Path(folder).glob("*.whl"))
        with ZipFile(wheel) as archive:
            expect(not any(name.endswith(".ts") for name in archive.namelist()), "The wheel holds .ts files.")
        _try(str(wheel), "mouse")
    _try(f"git+{ROOT.as_uri()}", "keyboard")


def _try(source: str, device: str) -> None:
    step(f"Installing {source}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        programs = folder / "environment" / ("Scripts" if sys.platform == "win32" else "bin")
        run(uv(), "venv", "--python", sys.executable, programs.parent, cwd=folder)
        run(uv(), "pip", "install", "--python", programs.parent, source, cwd=folder)
        cards = (programs / "cards", f"--data-dir={folder / 'saves'}")
        environment = {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": ""}
        self_test(partial(run, *cards, env=environment, cwd=folder, timeout=TIME_LIMIT), device)
