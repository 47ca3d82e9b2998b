"""Renaming and merging the scorebook's players or games."""

from functools import partial

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.sortable_table import Column, TableLine
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.base import reporting
from cardsapp.scorebook.ui.sortable_view import SortableView
from cardsapp.scorebook.ui.widgets import LONGEST_NAME, icon
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Panel
from cardsapp.ui.layout import column
from engine.scoring.names import Named, NameKind, distinct_names, fold, tidy


class NamesPanel(Panel):
    def __init__(self, shell: Shell, scorebook: ScorebookModel, kind: NameKind, title: str) -> None:
        self._shell, self._scorebook, self._kind = shell, scorebook, kind
        self._plays: dict[Named, int] = {}
        self.view = SortableView(title, translate("Scorebook", "None yet."))
        self.view.sort_at_first_by(translate("Scorebook", "Name"))
        self.rename = Chip(translate("Scorebook", "Rename"), self._ask_name, icon=icon(Glyph.PENCIL))
        self.merge = Chip(translate("Scorebook", "Merge"), self._ask_partner, icon=icon(Glyph.FUSE))
        self.undo = Chip(translate("Scorebook", "Undo a merge"), self._offer_merges, icon=icon(Glyph.UNDO))
        self._merges: dict[int, tuple[Named, Named]] = {}
        super().__init__(column((self.view, 1), WrappingRow(self.rename, self.merge, self.undo)), title)
        self.view.activated.connect(self._offer_actions)

    def refresh(self) -> None:
        row_before = self.view.currentIndex().row()
        self._plays = self._scorebook.play_counts(self._kind)
        self._merges = self._scorebook.undoable_merges(self._kind)
        self.undo.setVisible(bool(self._merges))
        self._fill(self.view, None)
        self.view.selectRow(max(0, min(row_before, len(self._plays) - 1)))
        self.rename.set_refusal(None if self._plays else translate("Scorebook", "None yet."))
        self.merge.set_refusal(None if len(self._plays) > 1 else translate("Scorebook", "Merging takes two."))

    def _fill(self, view: SortableView, but: Named | None) -> None:
        labels = distinct_names(self._plays)
        lines = [
            TableLine(named, [labels[named], plays]) for named, plays in self._plays.items() if named != but
        ]
        columns = [Column(translate("Scorebook", "Name")), Column(translate("Scorebook", "Plays"), number)]
        view.shows_faces = self._kind is NameKind.PLAYER
        view.show_table((columns, lines))

    def _offer_actions(self) -> None:
        choices = [Choice(chip.text(), chip.click, icon=chip.icon()) for chip in (self.rename, self.merge)]
        self._shell.dialogs.menu("", choices)

    def _ask_name(self) -> None:
        if named := _chosen(self.view):
            missing = translate("Scorebook", "A name cannot be empty.")
            self._shell.dialogs.ask_text(
                self.rename.text(),
                named.name,
                lambda name: self._rename(named, name),
                max_length=LONGEST_NAME,
                problem=lambda name: None if tidy(name) else missing,
            )

    def _rename(self, named: Named, name: str) -> None:
        namesakes = [other for other in self._plays if other != named and fold(other.name) == fold(name)]
        if namesakes and fold(name) != fold(named.name):
            self._confirm_merge(named, namesakes[0])
            return
        with reporting(self._shell):
            self._scorebook.rename(self._kind, named, name)

    def _ask_partner(self) -> None:
        named = _chosen(self.view)
        if named is None:
            return
        others = SortableView(self.heading.text(), "")
        others.sort_at_first_by(translate("Scorebook", "Name"))
        self._fill(others, named)
        others.selectRow(0)

        def choose() -> None:
            if into := _chosen(others):
                self._confirm_merge(named, into)

        question = translate("Scorebook", "Which name should the plays of “{name}” go to?").format(
            name=named.name
        )
        choices = [Choice(self.merge.text(), choose, Tone.GOLD), Choice(translate("Dialog", "Cancel"))]
        dialog = Dialog(
            self.merge.text(), column(Label(question, wrap=True), (others, 1)), choices, height=380
        )
        dialog.first_focus = others
        others.activated.connect(dialog.buttons[0].click)
        self._shell.dialogs.show(dialog)

    def _confirm_merge(self, named: Named, into: Named) -> None:
        def merge() -> None:
            with reporting(self._shell):
                self._scorebook.merge(self._kind, named, into)

        text = translate("Scorebook", "All plays of “{name}” go to “{other}”. You can undo this later.")
        verb = self.merge.text()
        self._shell.dialogs.confirm(verb, text.format(name=named.name, other=into.name), verb, merge)

    def _offer_merges(self) -> None:
        def undo(merge: int) -> None:
            with reporting(self._shell):
                self._scorebook.undo_merge(self._kind, merge)

        label = translate("Scorebook", "Part “{name}” from “{other}”")
        choices = [
            Choice(
                label.format(name=shortened(named.name, 24), other=shortened(into.name, 24)),
                partial(undo, merge),
            )
            for merge, (named, into) in self._merges.items()
        ]
        self._shell.dialogs.menu(self.undo.text(), choices)


def _chosen(view: SortableView) -> Named | None:
    return view.line.key if view.line and isinstance(view.line.key, Named) else None
