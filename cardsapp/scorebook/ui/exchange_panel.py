"""Where plays are imported and exported."""

from datetime import date
from functools import partial
from pathlib import Path

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.import_summary import PastImport
from cardsapp.scorebook.models.transfer import Transfer
from cardsapp.scorebook.texts import moment_text, shortened
from cardsapp.scorebook.ui.import_dialogs import ImportDialogs
from cardsapp.scorebook.ui.widgets import breakable, icon
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column

_IMPORTED_FILES = "*.csv *.xlsx *.ods *.xls *.tsv *.txt *.json *.bgsplay *.xml"


class ExchangePanel(Panel):
    def __init__(self, shell: Shell, transfer: Transfer) -> None:
        sources = translate(
            "Import",
            "Bring in your own spreadsheet, a BG Stats backup, your BoardGameGeek plays or an export "
            "from Cards. Nothing is added twice, and your own changes stay.",
        )
        forms = translate("Import", "Export XLSX or CSV for a spreadsheet, or JSON as a complete backup.")
        self.import_button = Button(translate("Scorebook", "Import plays"), self._choose_files, Tone.GOLD)
        self.undo = Chip(
            translate("Import", "Undo the last import"), self._ask_to_undo, icon=icon(Glyph.UNDO)
        )
        exports = [
            Chip(
                translate("Import", "Export {format}").format(format=form.upper()),
                partial(self._choose_target, form),
            )
            for form in ("xlsx", "csv", "json")
        ]
        content = column(
            Label(sources, wrap=True),
            self.import_button,
            self.undo,
            STRETCH,
            Label(forms, Role.MUTED, wrap=True),
            WrappingRow(*exports),
            spacing=6,
        )
        super().__init__(content, translate("Scorebook", "Import and export"))
        self._shell, self._transfer = shell, transfer
        self._dialogs = ImportDialogs(shell, transfer)
        self._show_last(None)

    def refresh(self) -> None:
        self._transfer.last_import(self._show_last, lambda _: self._show_last(None))

    def import_files(self, paths: list[Path]) -> None:
        def preview(files: tuple[object, ...]) -> None:
            self._shell.navigator.open(routes.ImportSheetsRoute(files))

        self._dialogs.wait_for_import()
        self._transfer.import_files(paths, self._dialogs.imported, preview, self._dialogs.failed)

    def export(self, form: str, path: Path) -> None:
        def done(_: None) -> None:
            self._shell.dialogs.close_all()
            text = translate("Scorebook", "All plays were written to {file}.").format(file=path.name)
            self._shell.dialogs.tell(translate("Scorebook", "Export"), text)

        self._dialogs.wait(translate("Scorebook", "Export"), Choice(translate("Scorebook", "Close")))
        self._transfer.export(form, path, done, self._dialogs.failed)

    def _show_last(self, last: PastImport | None) -> None:
        self.undo.set_refusal(None if last else translate("Import", "There is no import to undo."))

    def _ask_to_undo(self) -> None:
        """The last import is looked up anew, as a command may have made another."""
        self._transfer.last_import(self._confirm_undo, self._dialogs.failed)

    def _confirm_undo(self, last: PastImport | None) -> None:
        self._show_last(last)
        if last:
            text = translate(
                "Import",
                "This takes back the import of {files} from {moment}. Plays that you have edited since stay.",
            ).format(files=breakable(shortened(", ".join(last.files), 200)), moment=moment_text(last.moment))
            title, verb = translate("Import", "Undo the last import"), translate("Import", "Undo the import")
            self._shell.dialogs.confirm(title, text, verb, partial(self._dialogs.undo, last), danger=True)

    def _choose_files(self) -> None:
        kinds = translate("Import", "Plays ({patterns});;All files (*)").format(patterns=_IMPORTED_FILES)
        self._shell.dialogs.open_files(translate("Scorebook", "Import plays"), kinds, self.import_files)

    def _choose_target(self, form: str) -> None:
        name = f"scorebook-{date.today()}.{form}"
        title = translate("Import", "Export {format}").format(format=form.upper())
        self._shell.dialogs.save_file(title, name, f"{form.upper()} (*.{form})", partial(self.export, form))
