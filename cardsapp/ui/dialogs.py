"""The open dialogs, and the usual kinds. None of them blocks: the answer arrives in a callback."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from cardsapp.art.ornaments import Tone
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, Handler
from cardsapp.ui.dialog import Choice, Dialog, Menu
from cardsapp.ui.file_browser import FileBrowser, framed
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, column, row


class Dialogs(QObject):
    changed = Signal()
    toasted = Signal(str)
    toast_withdrawn = Signal()

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self._folder = Path.home()  # where the next file dialog starts
        self.stack: list[Dialog] = []

    @property
    def top(self) -> Dialog | None:
        return self.stack[-1] if self.stack else None

    def show(self, dialog: Dialog) -> Dialog:
        self.withdraw_toast()
        self.stack.append(dialog)
        dialog.closed.connect(lambda: self._remove(dialog))
        dialog.setParent(self._content)
        dialog.setGeometry(self._content.rect())
        dialog.show()
        dialog.arrange()
        self.changed.emit()
        return dialog

    def _remove(self, dialog: Dialog) -> None:
        self.stack.remove(dialog)
        self.changed.emit()  # first, or Qt would pass the focus to whatever is next in its chain
        dialog.hide()
        dialog.deleteLater()

    def close_all(self) -> None:
        while self.stack:
            self.stack[-1].finish()

    def toast(self, text: str) -> None:
        """A line that fades by itself, and takes no input."""
        self.toasted.emit(text)

    def withdraw_toast(self) -> None:
        """What it says no longer holds, or something else needs its place."""
        self.toast_withdrawn.emit()

    def ask(
        self, title: str, text: str, choices: Sequence[Choice], on_cancel: Handler | None = None
    ) -> Dialog:
        """The first choice has the focus."""
        return self.show(
            Dialog(title, column(Label(text, wrap=True, centred=True)), choices, on_cancel=on_cancel)
        )

    def tell(self, title: str, text: str, then: Handler | None = None, *, unasked: bool = False) -> Dialog:
        ok = Choice(translate("Dialog", "OK"), then, Tone.GOLD)
        notice = Dialog(title, column(Label(text, wrap=True, centred=True)), [ok], on_cancel=then)
        notice.appears_unasked = unasked
        return self.show(notice)

    def confirm(
        self,
        title: str,
        text: str,
        verb: str,
        on_yes: Handler,
        *,
        danger: bool = False,
        on_no: Handler | None = None,
    ) -> Dialog:
        """Asks before doing something. With `danger` the focus starts on Cancel."""
        yes = Choice(verb, on_yes, Tone.RED if danger else Tone.GOLD)
        dialog = self.ask(title, text, [yes, Choice(translate("Dialog", "Cancel"), on_no)], on_no)
        dialog.focus(dialog.buttons[danger])
        return dialog

    def menu(
        self,
        title: str,
        choices: Sequence[Choice],
        at: QPoint | None = None,
        on_cancel: Handler | None = None,
    ) -> Dialog:
        """Opens a menu with its top left corner `at` a point of the window, or else centred."""
        return self.show(Menu(title, choices, at, on_cancel))

    def ask_text(
        self,
        title: str,
        text: str,
        on_text: Callable[[str], object],
        *,
        max_length: int = 200,
        problem: Callable[[str], str | None] = lambda _: None,
    ) -> Dialog:
        """Stays open, and shows the problem, until `problem` finds none."""
        field, complaint = QLineEdit(text), Label(role=Role.ERROR, wrap=True, centred=True)
        field.setMaxLength(max_length)
        field.setAccessibleName(title)
        field.selectAll()

        def accept() -> None:
            entered = field.text()
            if found := problem(entered):
                complaint.setText(found)
                dialog.arrange()
            else:
                dialog.finish(lambda: on_text(entered))

        field.returnPressed.connect(accept)
        confirm = Button(translate("Dialog", "OK"), accept, Tone.GOLD)
        cancel = Button(translate("Dialog", "Cancel"), lambda: dialog.back())
        dialog = Dialog(title, column(field, complaint, row(STRETCH, confirm, cancel, STRETCH)), width=420)
        dialog.buttons = [confirm, cancel]
        return self.show(dialog)

    def open_files(self, title: str, name_filter: str, on_paths: Callable[[list[Path]], object]) -> None:
        browser = FileBrowser(title, FileBrowser.FileMode.ExistingFiles, self._folder, name_filter)
        self._browse(browser, translate("Dialog", "Open"), on_paths)

    def save_file(self, title: str, name: str, name_filter: str, on_path: Callable[[Path], object]) -> None:
        browser = FileBrowser(title, FileBrowser.FileMode.AnyFile, self._folder, name_filter)
        browser.setAcceptMode(FileBrowser.AcceptMode.AcceptSave)
        browser.setDefaultSuffix(Path(name).suffix.lstrip("."))
        browser.selectFile(name)
        verb = translate("Dialog", "Save")
        self._browse(browser, verb, lambda paths: self._confirm_overwrite(title, paths[0], on_path))

    def choose_folder(self, title: str, on_path: Callable[[Path], object]) -> None:
        browser = FileBrowser(title, FileBrowser.FileMode.Directory, self._folder, "")
        self._browse(browser, translate("Dialog", "Choose"), lambda paths: on_path(paths[0]))

    def _confirm_overwrite(self, title: str, path: Path, on_path: Callable[[Path], object]) -> None:
        if path.exists():
            text = translate("Dialog", "{name} already exists.").format(name=path.name)
            self.confirm(title, text, translate("Dialog", "Replace"), lambda: on_path(path), danger=True)
        else:
            on_path(path)

    def _browse(self, browser: FileBrowser, verb: str, on_paths: Callable[[list[Path]], object]) -> None:
        def accept() -> None:
            paths = [Path(name) for name in browser.selectedFiles()]
            self._folder = paths[0].parent
            frame.finish(lambda: on_paths(paths))

        browser.accepted.connect(accept)
        frame = self.show(framed(browser, verb))
