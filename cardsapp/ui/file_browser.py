"""Qt's own file dialog, inside one of the game's panels: it has the game's look, and a pad reaches it."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QFileInfo, QSize, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QAbstractFileIconProvider, QIcon
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLineEdit, QListView, QSplitter, QToolButton

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.ui.theme import px, text_px

# By Qt's names for its buttons. Its own icons are black, and the other buttons only change the view.
_TOOLS = {
    "backButton": Glyph.LEFT,
    "forwardButton": Glyph.RIGHT,
    "toParentButton": Glyph.UP,
    "newFolderButton": Glyph.PLUS,
}
_Place = QStandardPaths.StandardLocation
_PLACES = (_Place.HomeLocation, _Place.DesktopLocation, _Place.DocumentsLocation, _Place.DownloadLocation)


class _Icons(QAbstractFileIconProvider):
    def __init__(self) -> None:
        super().__init__()
        self._file, self._folder = as_icon(draw_glyph, Glyph.FILE), as_icon(draw_glyph, Glyph.FOLDER)

    def icon(self, what: QFileInfo | QAbstractFileIconProvider.IconType, /) -> QIcon:
        is_file = what.isFile() if isinstance(what, QFileInfo) else what is self.IconType.File
        return self._file if is_file else self._folder


@cache
def _icons() -> _Icons:
    """A dialog does not own its icon provider, which must outlive it."""
    return _Icons()


class FileBrowser(QFileDialog):
    def __init__(self, title: str, mode: QFileDialog.FileMode, folder: Path, name_filter: str) -> None:
        super().__init__(None, title, str(folder), name_filter)
        # Qt would ask about overwriting in a window of its own, which a pad cannot reach.
        self.setOptions(self.Option.DontUseNativeDialog | self.Option.DontConfirmOverwrite)
        self.setOption(self.Option.ShowDirsOnly, mode is self.FileMode.Directory)
        self.setFileMode(mode)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setSizeGripEnabled(False)
        self.setViewMode(self.ViewMode.List)
        self.setIconProvider(_icons())
        places = dict.fromkeys(map(QStandardPaths.writableLocation, _PLACES))
        self.setSidebarUrls(
            [QUrl("file:"), *(QUrl.fromLocalFile(each) for each in places if Path(each).is_dir())]
        )
        self._restyle()

    def _restyle(self) -> None:
        for button in self.findChildren(QToolButton, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if glyph := _TOOLS.get(button.objectName()):
                button.setIcon(as_icon(draw_glyph, glyph))
                button.setIconSize(QSize(text_px(20), text_px(20)))
            else:
                button.hide()
        for view in self.findChildren(QListView):
            view.setIconSize(QSize(text_px(22), text_px(22)))
        for splitter in self.findChildren(QSplitter):
            splitter.setHandleWidth(px(8))
            splitter.setSizes([px(200), px(640)])
        for buttons in self.findChildren(QDialogButtonBox):
            buttons.hide()


def framed(browser: FileBrowser, verb: str) -> Dialog:
    """The file browser as a dialog, with `verb` on the button that accepts."""
    confirm = Button(verb, browser.accept, Tone.GOLD)
    cancel = Button(translate("Dialog", "Cancel"), browser.reject)
    content = column((browser, 1), row(STRETCH, confirm, cancel, STRETCH))
    frame = Dialog(browser.windowTitle(), content, width=900, height=520)
    frame.buttons = [confirm, cancel]
    frame.first_focus = browser.findChild(QLineEdit, "fileNameEdit")
    browser.rejected.connect(lambda: frame.finish())
    return frame
