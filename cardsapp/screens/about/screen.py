"""The About screen: the version, what comes with the game, and each licence in full."""

import re

from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QHeaderView, QTextBrowser, QTreeWidget, QTreeWidgetItem

from cardsapp import __version__
from cardsapp.art.palette import MUTED
from cardsapp.input.actions import Action, Prompt
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.system.licences import bundled
from cardsapp.system.paths import RESOURCES
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, row

_PAGE_STEPS = {Action.PREVIOUS: -1, Action.NEXT: 1}
# Licences are wrapped for 80 columns. A break between a long line and a word is there for that reason alone.
_WRAP = re.compile(r"(?<=.{50}[^\n=*-])\n {0,8}(?=[A-Za-z\"])")


class AboutScreen(MenuScreen):
    music = None  # it may lie over a duel

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, translate("About", "About Cards"))
        self._licences = bundled()

        self.components = QTreeWidget(columnCount=2)
        self.components.setRootIsDecorated(False)
        self.components.setHeaderHidden(True)
        self.components.setAccessibleName(translate("About", "Made with"))
        self.components.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for licence in self._licences:
            item = QTreeWidgetItem(self.components, [licence.component, licence.licence_name])
            item.setForeground(1, QColor(MUTED))
        self.components.currentItemChanged.connect(self._show)

        self.text = QTextBrowser()
        self.text.setAccessibleName(translate("About", "Licence text"))
        self._licence_name = Label("", Role.MUTED, centred=True, wrap=True)
        self._page = Panel(
            column(self._licence_name, (self.text, 1)), self._licences[0].component, padding=22
        )

        choice = Panel(column(self.components), self.components.accessibleName())
        self.set_body(row((column(_identity(), (choice, 1), spacing=12), 2), (self._page, 3), spacing=16))
        self.components.setCurrentIndex(self.components.model().index(0, 0))

    def _show(self, item: QTreeWidgetItem) -> None:
        licence = self._licences[self.components.indexOfTopLevelItem(item)]
        self._page.heading.setText(licence.component)
        self._licence_name.setText(translate("About", "Licence: {name}").format(name=licence.licence_name))
        self.text.setPlainText(_WRAP.sub(" ", licence.text))

    def handle_action(self, action: Action) -> bool:
        if action not in _PAGE_STEPS:
            return False
        bar = self.text.verticalScrollBar()
        overlap = self.text.fontMetrics().lineSpacing()  # so that no line is only ever seen in halves
        bar.setValue(bar.value() + _PAGE_STEPS[action] * (bar.pageStep() - overlap))
        return True

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.BACK, translate("Prompt", "Back")),
            Prompt(Action.PREVIOUS, translate("About", "Page up")),
            Prompt(Action.NEXT, translate("About", "Page down")),
        ]


def _identity() -> Panel:
    version = Label(translate("About", "Version {version}").format(version=__version__), Role.MUTED)
    words = column(STRETCH, Label("Cards", Role.TITLE), version, STRETCH, spacing=0)
    return Panel(row(STRETCH, IconLabel(QIcon(str(RESOURCES / "icon.png")), 84), words, STRETCH, spacing=16))
