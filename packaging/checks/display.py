"""A virtual X screen, so that the game opens a real window."""

import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import frozen
from PySide6.QtGui import QImage

from checks.trial import expect
from installers.system import require_packages

# Of the X window dump that Xvfb keeps: the header's size, width, height, bytes in a line, and colours.
_DUMP_HEADER = struct.Struct(">I12xII24xI24xI")
_COLOUR_SIZE = 12


@frozen
class Display:
    name: str
    _dump: Path

    def screenshot(self) -> QImage:
        dump = self._dump.read_bytes()
        header, width, height, line, colours = _DUMP_HEADER.unpack_from(dump)
        pixels = dump[header + colours * _COLOUR_SIZE :]
        return QImage(pixels, width, height, line, QImage.Format.Format_RGB32).copy()


@contextmanager
def virtual_display() -> Iterator[Display]:
    require_packages("xvfb")
    options = ["-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(
            ["Xvfb", *options, "-fbdir", folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server,
    ):
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            expect(number, "Xvfb does not start.")
            yield Display(f":{number}", Path(folder, "Xvfb_screen0"))
        finally:
            server.terminate()
