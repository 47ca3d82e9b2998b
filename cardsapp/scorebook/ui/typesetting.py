"""Real text in a box, which a PDF keeps as text, and the PDF itself."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPageSize, QPainter, QPdfWriter

from cardsapp.art.fonts import Face, face_font

PAGE_WIDTH, PAGE_HEIGHT = 700, 990
"""A4, in the units that pages are painted in."""
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight

PagePainter = Callable[[QPainter], None]

_SMALLEST_SHARE = 0.7


def write(
    p: QPainter,
    text: str,
    box: QRectF,
    size: float,
    colour: str,
    face: Face = Face.BODY,
    align: Qt.AlignmentFlag = LEFT,
    *,
    whole: bool = False,
) -> None:
    """One line. If it is too long it gets smaller, and then is cut, unless it must stay `whole`."""
    text = " ".join(text.split())
    width = QFontMetricsF(face_font(face, size)).horizontalAdvance(text)
    if width > box.width():
        size = int(size * max(0 if whole else _SMALLEST_SHARE, 0.97 * box.width() / width))
    p.setFont(font := face_font(face, size))
    p.setPen(QColor(colour))
    shown = text if whole else QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    p.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)


def as_pdf(title: str, pages: Sequence[PagePainter]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Cards")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(300)
    with QPainter(writer) as p:
        p.setRenderHint(QPainter.RenderHint.Antialiasing)
        p.scale(writer.width() / PAGE_WIDTH, writer.width() / PAGE_WIDTH)
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            paint(p)
    return bytes(buffer.data().data())
