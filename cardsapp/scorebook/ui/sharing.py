"""The dialogs that show a handout or a score pad, and copy, save or print it."""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt, QTemporaryDir, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import canvas
from cardsapp.scorebook.models.handouts import Handout, save_handout
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.ui.base import report
from cardsapp.scorebook.ui.handout_painter import handout_pages, handout_picture
from cardsapp.scorebook.ui.score_pad import pad_pages
from cardsapp.scorebook.ui.typesetting import PAGE_HEIGHT, PAGE_WIDTH, as_pdf
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.accessible_parts import PartRole, set_accessible_role
from cardsapp.ui.buttons import Button, Handler
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.ui.theme import px
from engine.scoring.play import Play

_LONGEST_FILE_NAME = 60


class _Preview(QWidget):
    def __init__(self, image: QImage, name: str) -> None:
        super().__init__()
        self._image = self._fitted = image
        set_accessible_role(self, PartRole.Graphic)
        self.setAccessibleName(name)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(300))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._image.size().scaled(
            self.size() * self.devicePixelRatio(), Qt.AspectRatioMode.KeepAspectRatio
        )
        if self._fitted.size() != size:
            self._fitted = self._image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            self._fitted.setDevicePixelRatio(self.devicePixelRatio())
        spare = self.size() - self._fitted.deviceIndependentSize().toSize()
        with painting(self) as p:
            p.drawImage(spare.width() // 2, spare.height() // 2, self._fitted)


def share(shell: Shell, handout: Handout) -> None:
    picture, text = handout_picture(handout), handout.as_text()
    name, clipboard = f"{handout.title} {handout.subtitle.partition(' · ')[0]}", QGuiApplication.clipboard()

    def copy(put: Handler, confirmation: str) -> None:
        put()
        shell.dialogs.toast(confirmation)

    picture_copied = translate("Sharing", "The picture is copied. Paste it into your chat.")
    text_copied = translate("Sharing", "The text is copied. Paste it into your chat.")
    ways: dict[str, Handler] = {
        translate("Sharing", "Copy picture"): partial(
            copy, partial(clipboard.setImage, picture), picture_copied
        ),
        translate("Sharing", "Copy text"): partial(copy, partial(clipboard.setText, text), text_copied),
        translate("Sharing", "Save as PNG"): partial(_save, shell, name, "png", partial(_as_png, picture)),
        translate("Sharing", "Save as PDF"): partial(
            _save, shell, name, "pdf", lambda: as_pdf(handout.title, handout_pages(handout))
        ),
    }
    _show(shell, translate("Scorebook", "Share"), _Preview(picture, text), ways)


def offer_pad(shell: Shell, play: Play) -> None:
    pages, title = pad_pages(play), translate("Sharing", "Score pad")
    name = f"{play.game.name} {title}"
    with canvas(PAGE_WIDTH, PAGE_HEIGHT, 1.5, opaque=True) as (picture, p):
        p.fillRect(0, 0, PAGE_WIDTH, PAGE_HEIGHT, Qt.GlobalColor.white)
        pages[0](p)
    pdf = partial(as_pdf, name.strip(), pages)
    ways: dict[str, Handler] = {
        translate("Sharing", "Open for printing"): partial(_open, shell, name, pdf),
        translate("Sharing", "Save as PDF"): partial(_save, shell, name, "pdf", pdf),
    }
    _show(shell, title, _Preview(picture, name.strip()), ways)


def _show(shell: Shell, title: str, preview: _Preview, ways: dict[str, Handler]) -> None:
    buttons = [
        Button(label, run, Tone.PLAIN if at else Tone.GOLD) for at, (label, run) in enumerate(ways.items())
    ]
    close = Button(translate("Scorebook", "Close"), lambda: dialog.back())
    content = row((preview, 1), column(STRETCH, *buttons, STRETCH, close, spacing=8), spacing=16)
    dialog = Dialog(title, content, width=760, height=560)
    dialog.buttons, dialog.first_focus = [*buttons, close], buttons[0]
    shell.dialogs.show(dialog)


def _save(shell: Shell, name: str, suffix: str, content: Callable[[], bytes]) -> None:
    def write(path: Path) -> None:
        if _write(shell, path, content()):
            shell.dialogs.toast(translate("Sharing", "Saved as {file}.").format(file=path.name))

    shell.dialogs.save_file(
        translate("Dialog", "Save"), _file_name(name, suffix), f"{suffix.upper()} (*.{suffix})", write
    )


def _open(shell: Shell, name: str, pdf: Callable[[], bytes]) -> None:
    """The system's PDF viewer knows the printers."""
    path = Path(_scratch_folder().path(), _file_name(name, "pdf"))
    if _write(shell, path, pdf()) and not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        shell.refuse(translate("Sharing", "No program here opens a PDF. Save it, and print it elsewhere."))


@cache
def _scratch_folder() -> QTemporaryDir:
    """A folder for files to print, which is removed when the game ends."""
    return QTemporaryDir()


def _write(shell: Shell, path: Path, content: bytes) -> bool:
    try:
        save_handout(path, content)
    except ScorebookError as error:
        report(shell, error)
        return False
    return True


def _file_name(name: str, suffix: str) -> str:
    """A game's name may hold anything, such as a slash."""
    stem = "-".join(re.findall(r"\w+", name))[:_LONGEST_FILE_NAME]
    return f"{stem or 'Cards'}.{suffix}"


def _as_png(picture: QImage) -> bytes:
    buffer = QBuffer()
    picture.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs want bytes, which fail
    return bytes(buffer.data().data())
