"""The small pictures of keys and buttons."""

from attrs import frozen
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, moved, oval, polygon
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import fill, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT
from cardsapp.input.bindings import PadButton
from cardsapp.input.gamepad import PadFamily
from cardsapp.input.key_names import key_label

_GREEN, _RED, _BLUE, _YELLOW, _PINK = "#6fdc7a", "#ff6f6f", "#62b4ff", "#ffd55e", "#ff9ed8"
_ARROWS = {"up": -90, "down": 90, "left": 180, "right": 0}
_FACE_COLOURS = {
    PadFamily.XBOX: {PadButton.A: _GREEN, PadButton.B: _RED, PadButton.X: _BLUE, PadButton.Y: _YELLOW},
    PadFamily.PLAYSTATION: {PadButton.A: _BLUE, PadButton.B: _RED, PadButton.X: _PINK, PadButton.Y: _GREEN},
    PadFamily.NINTENDO: dict.fromkeys((PadButton.A, PadButton.B, PadButton.X, PadButton.Y), CREAM),
}
_PLAYSTATION_SYMBOLS = {
    PadButton.A: "cross",
    PadButton.B: "circle",
    PadButton.X: "square",
    PadButton.Y: "triangle",
}
# Xbox, PlayStation, Nintendo.
_LABELS = {
    PadButton.VIEW: ("View", "Share", "−"),
    PadButton.GUIDE: ("Guide", "PS", "Home"),
    PadButton.START: ("Start", "Options", "+"),
    PadButton.LEFT_STICK: ("LS", "L3", "LS"),
    PadButton.RIGHT_STICK: ("RS", "R3", "RS"),
    PadButton.LEFT_SHOULDER: ("LB", "L1", "L"),
    PadButton.RIGHT_SHOULDER: ("RB", "R1", "R"),
    PadButton.LEFT_TRIGGER: ("LT", "L2", "ZL"),
    PadButton.RIGHT_TRIGGER: ("RT", "R2", "ZR"),
}
_MOUSE_BUTTONS = {
    Qt.MouseButton.LeftButton: "mouse-left",
    Qt.MouseButton.MiddleButton: "mouse-middle",
    Qt.MouseButton.RightButton: "mouse-right",
}
_LIT_PART = {"mouse-left": (-8, 7), "mouse-middle": (-2.5, 5), "mouse-right": (1, 7)}


@frozen
class ButtonGlyph:
    """A round button or a key cap, bearing `label` or, if that is one of the symbols, its drawing."""

    label: str
    colour: str = MUTED
    is_round: bool = False

    def width(self, radius: float) -> float:
        if self.is_round or self.label in _ARROWS or self.label in _LIT_PART:
            return 2 * radius
        return max(2 * radius, text_width(self.label, radius * 1.4, Face.NUMBER) + radius)

    def draw(self, p: QPainter, x: float, y: float, radius: float) -> None:
        """Draws the glyph centred on x, y."""
        if self.label in _LIT_PART:
            self._draw_mouse(p, x, y, radius / 12)
            return
        width = self.width(radius)
        cap = box(x - width / 2, y - radius * 0.92, width, radius * 1.84, radius * 0.45)
        plate = oval(x, y, radius) if self.is_round else cap
        fill(p, plate, NIGHT)
        stroke(p, plate, self.colour, radius * 0.15)
        if self.label in _ARROWS:
            fill(p, moved(polygon("-4,-6 6,0 -4,6"), x, y, radius / 12, _ARROWS[self.label]), self.colour)
        elif self.label in _PLAYSTATION_SYMBOLS.values():
            stroke(p, moved(_symbol(self.label), x, y, radius / 12), self.colour, radius * 0.17)
        else:
            draw_text(p, self.label, x, y, radius * 1.4, self.colour, Face.NUMBER)

    def _draw_mouse(self, p: QPainter, x: float, y: float, scale: float) -> None:
        body = box(-8, -12, 16, 24, 7.5)
        left, width = _LIT_PART[self.label]
        fill(p, moved(body, x, y, scale), NIGHT)
        fill(p, moved(body.intersected(box(left, -12, width, 11)), x, y, scale), GOLD)
        stroke(p, moved(body, x, y, scale), self.colour, 1.6 * scale)


def _symbol(name: str) -> QPainterPath:
    if name == "cross":
        return polygon("-5,-5 5,5 0,0 5,-5 -5,5", close=False)
    if name == "triangle":
        return polygon("0,-6.5 6,4 -6,4")
    return oval(0, 0, 5.5) if name == "circle" else box(-5, -5, 10, 10)


def key_glyph(key: str) -> ButtonGlyph:
    if key.lower() in _ARROWS:
        return ButtonGlyph(key.lower())
    return ButtonGlyph(key_label(key))


def mouse_glyph(button: Qt.MouseButton | None) -> ButtonGlyph | None:
    return ButtonGlyph(_MOUSE_BUTTONS[button]) if button in _MOUSE_BUTTONS else None


def pad_glyph(button: PadButton, family: PadFamily) -> ButtonGlyph:
    if button in _LABELS:
        return ButtonGlyph(_LABELS[button][list(PadFamily).index(family)])
    if button.value in _ARROWS:
        return ButtonGlyph(button.value, is_round=True)
    label = _PLAYSTATION_SYMBOLS[button] if family is PadFamily.PLAYSTATION else button.upper()
    return ButtonGlyph(label, _FACE_COLOURS[family][button], is_round=True)
