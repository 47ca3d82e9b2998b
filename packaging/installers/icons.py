"""The game's icon in each system's format."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage

from installers.product import ROOT
from installers.system import PackagingError

_SOURCE = ROOT / "resources" / "icon.png"
_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size: int) -> bytes:
    image = QImage(str(_SOURCE))
    if image.isNull():
        raise PackagingError(f"{_SOURCE} cannot be read.")
    buffer = QBuffer()
    scaled = image.scaledToWidth(size, Qt.TransformationMode.SmoothTransformation)
    scaled.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt can write this format, but with one size only."""
    pictures = [png(size) for size in _ICO_SIZES]
    header, entry = struct.Struct("<HHH"), struct.Struct("<BBxxHHII")
    directory = header.pack(0, 1, len(pictures))
    offset = header.size + entry.size * len(pictures)
    for size, picture in zip(_ICO_SIZES, pictures, strict=True):
        directory += entry.pack(size % 256, size % 256, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, len(body) + 8) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items()))
