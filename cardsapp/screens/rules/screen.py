"""The rules screen: topics on the left, and the chosen one with its pictures on the right."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from cardsapp.art.cache import pixmaps
from cardsapp.art.cards import ASPECT, paint_back, paint_card, paint_shadow
from cardsapp.art.fonts import Face
from cardsapp.art.lettering import draw_text
from cardsapp.art.palette import GOLD
from cardsapp.input.actions import Action, Prompt
from cardsapp.screens.rules.topics import Exhibit, Topic, topics
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, add, clear, column, grid, row, scrolling
from cardsapp.ui.theme import px, text_px, theme

_GAP, _CAPTION = 44, 34


class _Showcase(QWidget):
    def __init__(self, exhibits: list[Exhibit]) -> None:
        super().__init__()
        self._exhibits = exhibits
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        pixmaps().ready.connect(self._on_picture)

    def _on_picture(self) -> None:
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(400), px(210))

    def paintEvent(self, event: QPaintEvent) -> None:
        count, gap, caption = len(self._exhibits), px(_GAP), text_px(_CAPTION)
        width = min(px(190), self.width() / count - gap, (self.height() - caption - px(20)) / ASPECT)
        left = (self.width() - count * (width + gap) + gap) / 2
        top = (self.height() - caption - width * ASPECT) / 2 + px(4)
        with painting(self) as p:
            for index, exhibit in enumerate(self._exhibits):
                rect = QRectF(left + index * (width + gap), top, width, width * ASPECT)
                paint_shadow(p, rect)
                if exhibit.card:
                    paint_card(p, exhibit.card, rect, blocking=False)
                else:
                    paint_back(p, rect)
                middle = rect.center()
                draw_text(p, exhibit.sign, rect.right() + gap / 2, middle.y(), px(46), GOLD, Face.NUMBER)
                draw_text(
                    p,
                    exhibit.caption,
                    middle.x(),
                    rect.bottom() + caption * 0.7,
                    text_px(17),
                    fit=width + gap,
                )


class RulesScreen(MenuScreen):
    music = None  # it may lie over a duel

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, translate("Prompt", "Rules"))
        self._topics = topics()
        self._group = QButtonGroup(self)
        for index, topic in enumerate(self._topics):
            chip = Chip(topic.title, partial(self._show, topic), icon=topic.icon, checked=index == 0, size=17)
            chip.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)
            self._group.addButton(chip, index)
        self._page = column(spacing=12)
        self._panel = Panel(self._page, self._topics[0].title, padding=22)
        self._chips = scrolling(column(*self._group.buttons(), spacing=2))
        self._chips.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.set_body(row(self._chips, (self._panel, 1), spacing=16))
        theme.changed.connect(self._fit_chips)
        self._fit_chips()
        self._show(self._topics[0])

    def _fit_chips(self) -> None:
        widest = max(chip.sizeHint().width() for chip in self._group.buttons())
        self._chips.setMinimumWidth(widest + self._chips.verticalScrollBar().sizeHint().width())

    def _show(self, topic: Topic) -> None:
        clear(self._page)
        self._panel.heading.setText(topic.title)
        lines = [
            (
                row(*([IconLabel(point.icon, 34)] if point.icon else []), Label(point.lead, Role.STRONG)),
                Label(point.text, wrap=True),
            )
            for point in topic.points
        ]
        table = grid(*lines, spacing=14 if topic.exhibits else 24, margins=(10, 0, 10, 0))
        table.setColumnStretch(1, 1)
        if topic.exhibits:
            add(self._page, (_Showcase(topic.exhibits), 1), table)
        else:
            add(self._page, STRETCH, table, STRETCH)
        announce(*(f"{point.lead}: {point.text}" for point in topic.points))

    def handle_action(self, action: Action) -> bool:
        if action is Action.RULES:
            self.back()
        elif action in (Action.PREVIOUS, Action.NEXT):
            step = 1 if action is Action.NEXT else -1
            chip = self._group.button((self._group.checkedId() + step) % len(self._topics))
            chip.click()
            self.focus(chip)
        else:
            return False
        return True

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.NEXT, translate("Rules", "Next topic"))]
