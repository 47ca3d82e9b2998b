"""Qt's own file dialog, fitted into one of the game's panels so that a pad can reach it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFileDialog, QSplitter, QToolButton

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.layout import column
from cardsapp.ui.theme import px

# By Qt's names for its buttons. Its own icons are black, and the other buttons only change the view.
_TOOLS = {
    "backButton": Glyph.LEFT,
    "forwardButton": Glyph.RIGHT,
    "toParentButton": Glyph.UP,
    "newFolderButton": Glyph.PLUS,
}


def framed(browser: QFileDialog) -> Dialog:
    browser.setWindowFlags(Qt.WindowType.Widget)
    browser.setSizeGripEnabled(False)
    browser.setViewMode(QFileDialog.ViewMode.List)
    for button in browser.findChildren(QToolButton, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if glyph := _TOOLS.get(button.objectName()):
            button.setIcon(as_icon(draw_glyph, glyph))
            button.setIconSize(QSize(px(20), px(20)))
        else:
            button.hide()
    for splitter in browser.findChildren(QSplitter):
        splitter.setSizes([px(200), px(640)])
    frame = Dialog(browser.windowTitle(), column(browser), width=900, height=500)
    browser.finished.connect(lambda: frame.finish())
    return frame
