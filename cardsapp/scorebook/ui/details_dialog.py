"""What else there is to say about a play: start player, first plays, variant, expansions and notes."""

import random
from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.suggest_box import SuggestBox
from cardsapp.scorebook.ui.widgets import icon
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, add, column, sized
from engine.scoring import editing
from engine.scoring.names import fold, tidy
from engine.scoring.play import Play

_LONGEST_NOTES = 30_000
_CHIP_LETTERS, _EXPANSIONS_OFFERED = 28, 8


def details_text(play: Play) -> str:
    """The dialog's content in one line."""
    starts = translate("Scorebook", "{name} starts")
    starters = (starts.format(name=seat.player.name) for seat in play.seats if seat.started)
    return texts.dotted(*starters, texts.edition_text(play), shortened(tidy(play.notes), 200))


class DetailsDialog(Dialog):
    """A play's details. Each change goes to the play at once. May raise ScorebookError."""

    def __init__(self, scorebook: ScorebookModel, editor: PlayEditor) -> None:
        self._editor, play = editor, editor.play
        self._starters = self._seat_chips(translate("Scorebook", "Start player"), self._choose_starter)
        self._beginners = self._seat_chips(translate("Scorebook", "First play"), self._mark_beginner)
        self._variant = SuggestBox(
            translate("Scorebook", "Variant or board"), new_label=translate("Scorebook", "New: “{name}”")
        )
        self._notes = SuggestBox(translate("Scorebook", "Notes"), max_length=_LONGEST_NOTES)
        for box, field, known in (
            (self._variant, "variant", scorebook.variants(play.game)),
            (self._notes, "notes", scorebook.notes()),
        ):
            box.offer(known)
            box.show_text(getattr(play, field))
            box.entered.connect(partial(editor.enter_text, field))
            box.field.textEdited.connect(partial(editor.enter_text, field))
        add_expansion = translate("Scorebook", "Add expansion")
        self._adder = SuggestBox(add_expansion, add_expansion, translate("Scorebook", "New: “{name}”"))
        self._adder.offer(known := scorebook.expansions(play.game))
        self._adder.entered.connect(self._add_expansion)
        self._expansions: dict[str, Chip] = {}
        self._expansion_row = WrappingRow(sized(self._adder, 230, with_text=True), justified=False)
        self._list_expansions(*play.expansions, *known[:_EXPANSIONS_OFFERED])
        done = Choice(translate("Scorebook", "Done"), tone=Tone.GOLD)
        super().__init__(translate("Scorebook", "Details"), self._lay_out(), [done], width=660, height=330)
        self.first_focus = next(iter(self._starters), self._variant)
        self._follow()

    def _lay_out(self) -> QLayout:
        content = column(spacing=10, margins=(0, 0, 6, 0))
        if self._starters:
            lots = Chip(translate("Scorebook", "Draw lots"), self._draw_lots, icon=icon(Glyph.STAR))
            starters = WrappingRow(*self._starters, lots, justified=False)
            beginners = WrappingRow(*self._beginners, justified=False)
            add(content, _titled(translate("Scorebook", "Start player"), starters))
            add(content, _titled(translate("Scorebook", "Playing it for the first time"), beginners))
        add(content, _titled(translate("Scorebook", "Expansions"), self._expansion_row))
        add(content, *(_titled(box.accessibleName(), box) for box in (self._variant, self._notes)), STRETCH)
        return content

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.finish()
        return action is Action.PROCEED

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.PROCEED, self.buttons[0].text())]

    def _seat_chips(self, purpose: str, choose: Callable[[int], None]) -> list[Chip]:
        chips = []
        for index, seat in enumerate(self._editor.play.seats):
            chips.append(
                Chip(shortened(seat.player.name, _CHIP_LETTERS), partial(choose, index), checked=False)
            )
            chips[-1].setAccessibleName(f"{purpose}: {seat.player.name}")
        return chips

    def _choose_starter(self, index: int) -> None:
        self._editor.apply(editing.with_start_player, index if self._starters[index].isChecked() else None)
        self._follow()

    def _draw_lots(self) -> None:
        self._editor.apply(editing.with_start_player, random.randrange(len(self._starters)))
        self._follow()

    def _mark_beginner(self, index: int) -> None:
        self._editor.apply(editing.with_first_play, index, self._beginners[index].isChecked())

    def _list_expansions(self, *names: str) -> None:
        for name in names:
            if name not in self._expansions:
                self._expansions[name] = Chip(
                    shortened(name, _CHIP_LETTERS), self._enter_expansions, checked=False
                )
        self._expansion_row.replace([self._adder, *self._expansions.values()])

    def _add_expansion(self, text: str) -> None:
        self._adder.show_text("")
        if name := next((known for known in self._expansions if fold(known) == fold(text)), tidy(text)):
            self._list_expansions(name)
            self._expansions[name].setChecked(True)
            self._enter_expansions()

    def _enter_expansions(self) -> None:
        chosen = tuple(name for name, chip in self._expansions.items() if chip.isChecked())
        self._editor.change(evolve(self._editor.play, expansions=chosen))

    def _follow(self) -> None:
        play = self._editor.play
        for seat, starter, beginner in zip(play.seats, self._starters, self._beginners, strict=True):
            starter.setChecked(seat.started)
            beginner.setChecked(seat.first_play)
        for name, chip in self._expansions.items():
            chip.setChecked(name in play.expansions)


def _titled(title: str, control: QWidget) -> QLayout:
    return column(Label(title, Role.STRONG), control, spacing=3)
