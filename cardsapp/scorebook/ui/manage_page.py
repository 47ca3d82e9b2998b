"""Looking after the scorebook: names, import and export, and the public library."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QWidget

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.import_summary import ImportSummary
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.texts import problem_text
from cardsapp.scorebook.ui.base import Page, report
from cardsapp.scorebook.ui.names_panel import NamesPanel
from cardsapp.scorebook.ui.widgets import icon
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, holder, row, sized
from engine.scoring.names import NameKind

_NOTICES_LISTED = 30


class _Progress(QProgressBar):
    """Only says "busy" until the first figure arrives."""

    def __init__(self) -> None:
        super().__init__(minimum=0, maximum=0)

    def advance(self, percent: int) -> None:
        self.setMaximum(100)
        self.setValue(percent)


class ManagePage(Page):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__(shell, scorebook)
        self.players = NamesPanel(shell, scorebook, NameKind.PLAYER, translate("Scorebook", "Players"))
        self.games = NamesPanel(shell, scorebook, NameKind.GAME, translate("Scorebook", "Games"))
        side = sized(holder(column((self._exchange_panel(), 1), (self._library_panel(), 1))), 480)
        self.setLayout(row((self.players, 1), (self.games, 1), side))
        scorebook.catalogue_changed.connect(self._show_library)

    def refresh(self) -> None:
        self.players.refresh()
        self.games.refresh()
        self._show_library()

    def first_control(self) -> QWidget:
        return self._import

    def import_files(self, paths: list[Path]) -> None:
        def done(summary: ImportSummary) -> None:
            counts = {
                translate("Scorebook", "added"): summary.added,
                translate("Scorebook", "updated"): summary.updated,
                translate("Scorebook", "unchanged"): summary.unchanged,
            }
            figures = (
                (
                    column(
                        Label(number(count), Role.TITLE, centred=True), Label(name, centred=True), spacing=0
                    ),
                    1,
                )
                for name, count in counts.items()
            )
            self.shell.dialogs.close_all()
            okay = Choice(translate("Dialog", "OK"), tone=Tone.GOLD)
            self.shell.dialogs.show(Dialog(translate("Scorebook", "Plays imported"), row(*figures), [okay]))

        cancel = Choice(translate("Dialog", "Cancel"), self.scorebook.transfer.cancel_import)
        self._wait(translate("Scorebook", "Import plays"), cancel)
        self.scorebook.transfer.import_files(paths, done, self._failed)

    def export(self, form: str, path: Path) -> None:
        def done(_: None) -> None:
            self.shell.dialogs.close_all()
            text = translate("Scorebook", "All plays were written to {file}.").format(file=path.name)
            self.shell.dialogs.tell(translate("Scorebook", "Export"), text)

        self._wait(translate("Scorebook", "Export"), Choice(translate("Scorebook", "Close")))
        self.scorebook.transfer.export(form, path, done, self._failed)

    def _wait(self, title: str, way_out: Choice) -> None:
        bar = _Progress()
        bar.setAccessibleName(title)
        self.scorebook.transfer.progressed.connect(bar.advance)
        self.shell.dialogs.show(Dialog(title, column(bar), [way_out], on_cancel=way_out.run))

    def _failed(self, error: ScorebookError) -> None:
        self.shell.dialogs.close_all()
        report(self.shell, error)

    def _exchange_panel(self) -> Panel:
        sources = translate(
            "Scorebook",
            "Bring in a BG Stats backup, your BoardGameGeek plays as XML, or an export from Cards. "
            "Nothing is added twice, and your own changes stay.",
        )
        forms = translate("Scorebook", "CSV is for spreadsheets. JSON is a complete backup.")
        self._import = Button(translate("Scorebook", "Import plays"), self._choose_files, Tone.GOLD)
        exports = [
            Chip(
                translate("Scorebook", "Export as {format}").format(format=form.upper()),
                partial(self._choose_target, form),
            )
            for form in ("csv", "json")
        ]
        content = column(
            Label(sources, wrap=True),
            self._import,
            STRETCH,
            Label(forms, Role.MUTED, wrap=True),
            WrappingRow(*exports),
        )
        return Panel(content, translate("Scorebook", "Import and export"))

    def _library_panel(self) -> Panel:
        about = translate(
            "Scorebook",
            "Public templates live in a folder. Choose a network or synced one to share them with a club.",
        )
        self._folder = Label(role=Role.SMALL, elide=True)
        self._count = Label(role=Role.STRONG)
        self._notices = Chip("", self._list_notices, icon=icon(Glyph.INFO))
        settings = partial(self.shell.navigator.open, routes.Settings())
        change = Chip(translate("Scorebook", "Change in the settings"), settings, icon=icon(Glyph.SETTINGS))
        content = column(
            Label(about, wrap=True), self._count, self._folder, STRETCH, self._notices, change, spacing=6
        )
        return Panel(content, translate("Scorebook", "Public library"))

    def _show_library(self) -> None:
        catalogue = self.scorebook.catalogue
        self._folder.setText(str(self.scorebook.library.folder))
        self._count.setText(translate("Scorebook", "%Ln public template(s)", "", len(catalogue.templates)))
        self._notices.set_text(translate("Scorebook", "%n notice(s)", "", len(catalogue.notices)))
        self._notices.setVisible(bool(catalogue.notices))

    def _list_notices(self) -> None:
        text = "\n\n".join(map(problem_text, self.scorebook.catalogue.notices[:_NOTICES_LISTED]))
        self.shell.dialogs.tell(translate("Scorebook", "Skipped in the library"), text)

    def _choose_files(self) -> None:
        kinds = translate("Scorebook", "Plays (*.json *.bgsplay *.xml *.csv *.txt);;All files (*)")
        self.shell.dialogs.open_files(translate("Scorebook", "Import plays"), kinds, self.import_files)

    def _choose_target(self, form: str) -> None:
        name = f"scorebook-{date.today()}.{form}"
        title = translate("Scorebook", "Export as {format}").format(format=form.upper())
        self.shell.dialogs.save_file(title, name, f"{form.upper()} (*.{form})", partial(self.export, form))
