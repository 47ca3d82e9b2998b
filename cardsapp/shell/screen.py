"""The base classes of all screens."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.backdrop_base import paint_backdrop
from cardsapp.art.backdrops import Landscape
from cardsapp.art.cache import device_width, pixmaps
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.paint import faded, linear
from cardsapp.art.palette import NIGHT
from cardsapp.art.picture import Picture
from cardsapp.input.focus import focusable
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.navigator import StackedScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, column, holder, row, scrolling
from cardsapp.ui.profile_bar import ProfileBar
from engine.cards.elements import Element


class Screen(StackedScreen):
    """A screen may be built anew at any time, as when the language changes, so it owns no lasting state."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    def back(self) -> None:
        self.shell.navigator.back()


class ScenicScreen(Screen):
    """Has a landscape behind it."""

    scenery = Element.AIR
    veil = 0.45  # how far the landscape is darkened, for the text on it

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._backdrop: Picture | None = None
        pixmaps().ready.connect(self._on_picture)

    def backdrop(self, width: int, height: int) -> Picture:
        return Landscape(self.scenery, width, height)

    def _on_picture(self, picture: Picture) -> None:
        if picture == self._backdrop:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as p:
            self.paint_scenery(p)

    def paint_scenery(self, p: QPainter) -> None:
        self._backdrop = self.backdrop(device_width(p, self.width()), device_width(p, self.height()))
        paint_backdrop(p, self._backdrop, QRectF(self.rect()))
        self.paint_veil(p)

    def paint_veil(self, p: QPainter) -> None:
        if self.veil:
            p.fillRect(self.rect(), faded(NIGHT, self.veil))


class MenuScreen(ScenicScreen):
    """Has a header with the way back, the title and the profile bar, above a body that scrolls if it must."""

    def __init__(self, shell: Shell, title: str, *, profile_bar: ProfileModel | None = None) -> None:
        super().__init__(shell)
        self.setAccessibleName(title)
        self.title = Label(title, Role.TITLE, elide=True)
        self.back_button = Button(
            translate("Prompt", "Back"), self.back, icon=as_icon(draw_glyph, Glyph.LEFT), icon_only=True
        )
        self.tools = row()  # for the screen's own controls
        header = row(self.back_button, self.title, STRETCH, self.tools, spacing=14, margins=(16, 10, 20, 8))
        if profile_bar:
            header.addWidget(ProfileBar(profile_bar))
        self._header = holder(header)
        self._body = column(margins=(20, 6, 20, 14))
        self._scroller = scrolling(self._body)
        self.setLayout(column(self._header, (self._scroller, 1), spacing=0))

    def set_body(self, body: QLayout) -> None:
        self._body.addLayout(body, 1)

    def default_focus(self) -> QWidget:
        first = focusable(self._scroller)[0]
        return self.back_button if first is self._scroller else first

    def paint_veil(self, p: QPainter) -> None:
        super().paint_veil(p)
        height = self._header.height() * 1.3
        shade = linear(0, 0, 0, height, faded(NIGHT, 0.75), (0.6, faded(NIGHT, 0.5)), faded(NIGHT, 0))
        p.fillRect(QRectF(0, 0, self.width(), height), shade)
