"""One card, large: beside a grid, or over the whole screen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cache import pixmaps
from cardsapp.art.cards import ASPECT, paint_back
from cardsapp.art.finishes import FinishTexture
from cardsapp.art.ornaments import Tone
from cardsapp.art.palette import RARITY_COLOURS
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.card_list import CardEntry
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import STRETCH, column, row, sized
from cardsapp.ui.theme import px
from cardsapp.widgets.card_browser.facts import FactList, card_facts
from cardsapp.widgets.card_browser.inset_panel import GROUND
from cardsapp.widgets.card_browser.marks import paint_entry
from cardsapp.widgets.card_browser.motion import Shine, Tween, paint_burst

_MARGIN = 0.06  # of the card's width, for the badges that stand out
_LEAST_CARD_SHARE = 0.46


def card_in(room: QRectF) -> QRectF:
    """The body of the largest card that fits."""
    width = round(min(room.width() / (1 + 2 * _MARGIN), room.height() / (ASPECT + 2 * _MARGIN)))
    body = QRectF(0, 0, max(1, width), max(1, width) * ASPECT)
    body.moveCenter(room.center())
    return body


class CardPreview(QWidget):
    """A card as large as its room allows. With no card it shows a back."""

    def __init__(self, shell: Shell, shine: Shine | None = None, *, blocking: bool = False) -> None:
        super().__init__()
        self.entry: CardEntry | None = None
        self.shine = shine or Shine(shell, self)
        self._blocking, self._shines = blocking, False
        self._burst = Tween(shell, self)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.shine.stepped.connect(self._on_shine)
        self._burst.stepped.connect(self.update)
        pixmaps().ready.connect(self._on_picture)

    def show_entry(self, entry: CardEntry | None) -> None:
        self.entry = entry
        self.setAccessibleName(entry.description() if entry else "")
        self.update()

    def celebrate(self) -> None:
        self._burst.play(800)
        self.shine.sweep()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(84))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.shine.follow(event.position(), card_in(QRectF(self.rect())))

    def _on_shine(self) -> None:
        if self._shines:
            self.update()

    def _on_picture(self, picture: Picture) -> None:
        if self.entry and (
            isinstance(picture, FinishTexture) or getattr(picture, "card", None) == self.entry.card
        ):
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        body = card_in(QRectF(self.rect()))
        with painting(self) as p:
            if self.entry is None:
                paint_back(p, body)
                return
            self._shines = paint_entry(p, self.entry, body, self.shine.phase, blocking=self._blocking)
            paint_burst(
                p,
                body.center(),
                body.width() * 0.6,
                RARITY_COLOURS[self.entry.card.rarity],
                self._burst.progress,
            )


class CardDetail(QWidget):
    """The card above its facts, in an `InsetPanel`. The card shrinks if the facts need the room."""

    def __init__(self, shell: Shell, shine: Shine) -> None:
        super().__init__()
        self.preview, self.facts = CardPreview(shell, shine), FactList()
        self.preview.setParent(self)
        self.facts.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_entry(self, entry: CardEntry | None) -> None:
        if entry != self.preview.entry:
            self.preview.show_entry(entry)
            self.facts.set_facts(card_facts(entry) if entry else ())
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as p:
            p.fillRect(event.rect(), GROUND)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height, entry = self.width(), self.height(), self.preview.entry
        # Base cards all get one size, so that the card does not jump while the player browses.
        tall = min(round(width * ASPECT), round(height * 0.66))
        if entry and (entry.card.keywords or entry.card.effects):
            shown = 2 if entry.card.effects else None
            spare = height - self.facts.height_of(shown, width) - px(6)
            tall = max(round(height * _LEAST_CARD_SHARE), min(tall, spare))
        self.preview.setGeometry(0, 0, width, tall)
        self.facts.setGeometry(0, tall + px(6), width, height - tall - px(6))


class EnlargedCard(Dialog):
    def __init__(self, shell: Shell, entry: CardEntry) -> None:
        self.preview = sized(CardPreview(shell), 380, 520)
        close = Button(translate("Browser", "Close"), lambda: self.back(), Tone.GOLD)
        name = Label(card_name(entry.card), Role.TITLE, elide=True)
        self.facts = FactList(card_facts(entry), 17)
        text = column(STRETCH, name, self.facts, STRETCH, row(STRETCH, close), spacing=14)
        super().__init__("", row(self.preview, (text, 1), spacing=22), width=820)
        self.setAccessibleName(card_name(entry.card))
        self.preview.show_entry(entry)
        self.preview.shine.sweep()

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, translate("Browser", "Close"))]

    def handle_action(self, action: Action) -> bool:
        if action is Action.INSPECT:
            self.back()
        return action is Action.INSPECT

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.back()


def enlarge(shell: Shell, entry: CardEntry) -> None:
    shell.dialogs.show(EnlargedCard(shell, entry))
