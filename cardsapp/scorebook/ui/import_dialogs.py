"""Waiting for an import, its summary, and undoing it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QProgressBar

from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.import_summary import ImportSummary, Notice, PastImport, UndoSummary
from cardsapp.scorebook.models.transfer import Transfer
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.texts import problem_text
from cardsapp.scorebook.ui.base import report
from cardsapp.scorebook.ui.widgets import breakable
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Handler
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import column, row


class _Progress(QProgressBar):
    """A progress bar that only says "busy" until the first figure arrives."""

    def __init__(self) -> None:
        super().__init__(minimum=0, maximum=0)

    def advance(self, percent: int) -> None:
        self.setMaximum(100)
        self.setValue(percent)


def notice_label(notice: Notice) -> Label:
    text = notice.worded(lambda member: translate("ImportNotice", member.value))
    return Label(breakable(text), Role.MUTED, wrap=True)


class ImportDialogs:
    def __init__(self, shell: Shell, transfer: Transfer) -> None:
        self._shell, self._transfer = shell, transfer

    def wait(self, title: str, way_out: Choice) -> None:
        bar = _Progress()
        bar.setAccessibleName(title)
        self._transfer.progressed.connect(bar.advance)
        self._shell.dialogs.show(Dialog(title, column(bar), [way_out], on_cancel=way_out.run))

    def wait_for_import(self) -> None:
        cancel = Choice(translate("Dialog", "Cancel"), self._transfer.cancel_import)
        self.wait(translate("Scorebook", "Import plays"), cancel)

    def failed(self, error: ScorebookError) -> None:
        self._shell.dialogs.close_all()
        if error.problem is Problem.CANCELLED:
            self._shell.dialogs.toast(problem_text(error))
        else:
            report(self._shell, error)

    def imported(self, summary: ImportSummary, then: Handler | None = None) -> None:
        """`then` runs unless the user undoes the import."""
        figures = _figures(
            {
                translate("Scorebook", "added"): summary.added,
                translate("Scorebook", "updated"): summary.updated,
                translate("Scorebook", "unchanged"): summary.unchanged,
            }
        )
        choices = [Choice(translate("Dialog", "OK"), then, Tone.GOLD)]
        if summary.stay_deleted:
            choices.append(
                Choice(translate("Import", "Bring back the deleted"), partial(self._bring_back, then))
            )
        if summary.undoable:
            choices.append(
                Choice(translate("Import", "Undo the import"), partial(self.undo, summary.undoable))
            )
        content = column(figures, *map(notice_label, summary.notices))
        self._shell.dialogs.close_all()
        title = translate("Scorebook", "Plays imported")
        self._shell.dialogs.show(Dialog(title, content, choices, width=560, on_cancel=then))

    def undo(self, past: PastImport) -> None:
        self.wait(translate("Import", "Undo the import"), Choice(translate("Scorebook", "Close")))
        self._transfer.undo_import(past, self._undone, self.failed)

    def _bring_back(self, then: Handler | None) -> None:
        self.wait_for_import()
        self._transfer.bring_back_deleted(partial(self.imported, then=then), self.failed)

    def _undone(self, summary: UndoSummary) -> None:
        self._shell.dialogs.close_all()
        figures = _figures(
            {
                translate("Import", "removed"): summary.removed,
                translate("Import", "restored"): summary.restored,
                translate("Import", "edited, so kept"): summary.kept,
            }
        )
        okay = Choice(translate("Dialog", "OK"), tone=Tone.GOLD)
        self._shell.dialogs.show(Dialog(translate("Import", "Import undone"), figures, [okay], width=560))


def _figures(counts: dict[str, int]) -> QLayout:
    tiles = (
        column(Label(number(count), Role.TITLE, centred=True), Label(name, centred=True), spacing=0)
        for name, count in counts.items()
    )
    return row(*((tile, 1) for tile in tiles))
