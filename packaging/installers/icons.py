"""The game's icon in each system's format."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.palette import NIGHT
from installers.product import ROOT
from installers.system import PackagingError

_SOURCE = ROOT / "resources" / "icon.png"
_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512}


def _scaled(size: int) -> QImage:
    image = QImage(str(_SOURCE))
    if image.isNull():
        raise PackagingError(f"{_SOURCE} cannot be read.")
    return image.scaledToWidth(size, Qt.TransformationMode.SmoothTransformation)


def _encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    image.save(buffer, kind)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def png(size: int) -> bytes:
    return _encoded(_scaled(size), "PNG")


def banner() -> bytes:
    """The side of the Windows installer's first and last page, in the size that NSIS gives it."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill(NIGHT)
    with QPainter(image) as painter:
        painter.drawImage(10, 60, _scaled(144))
    return _encoded(image, "BMP")


def ico() -> bytes:
    """An icon file of several sizes, where Qt writes only one."""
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
