"""Choosing a player's team, attributes and result from their cells in the score table."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import frozen
from PySide6.QtCore import QModelIndex

from cardsapp.art.icons import Glyph
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.scorebook.models.score_table import FieldKind, ScoreTable
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.widgets import LONGEST_NAME, icon
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice
from engine.scoring import editing
from engine.scoring.names import tidy
from engine.scoring.play import PlayResult, sides_of
from engine.scoring.results import proposal_of, with_result, with_winner_toggled
from engine.scoring.template import Attribute

_MENU_LETTERS = 40


@frozen
class CellMenus:
    shell: Shell
    editor: PlayEditor
    table: ScoreTable

    def open(self, index: QModelIndex) -> None:
        field, seat = self.table.place_of(index)
        title = f"{self.editor.play.seats[seat].player.name} · {self.table.label(field)}"
        if field.part is FieldKind.TEAM:
            self._team(title, seat)
        elif field.part is FieldKind.ATTRIBUTE:
            self._attribute(title, seat, self.table.attribute(field))
        elif field.part is FieldKind.RESULT:
            self._result(title, seat)

    def _team(self, title: str, seat: int) -> None:
        play = self.editor.play
        choose = partial(self.editor.apply, editing.with_team, seat)
        options = [(texts.team_name(team), team) for team in editing.team_choices(play)]
        self._offer(title, options, play.seats[seat].team, choose, play.rules.team.takes_any_text)

    def _attribute(self, title: str, seat: int, attribute: Attribute) -> None:
        value = self.editor.play.seats[seat].attributes.get(attribute.name, "")
        choose = partial(self.editor.apply, editing.with_attribute, seat, attribute.name)
        if attribute.options:
            options = [
                *((option, option) for option in attribute.options),
                (translate("Scorebook", "None"), ""),
            ]
            self._offer(title, options, value, choose, attribute.allow_other)
        else:
            self._ask(title, value, choose)

    def _result(self, title: str, seat: int) -> None:
        play = self.editor.play
        if self.editor.original is not None:
            proposal = translate("Scorebook", "{result} (proposed)")
            proposed = proposal_of(play)[seat]
            choices = [
                Choice(
                    (proposal if result is proposed else "{result}").format(result=texts.result_name(result)),
                    partial(self.editor.apply, with_result, seat, result),
                )
                for result in PlayResult
            ]
            self.shell.dialogs.menu(title, choices)
        elif proposal_of(play)[seat] is None:
            self.editor.apply(with_winner_toggled, next(side for side in sides_of(play) if seat in side))
        else:
            self.shell.refuse(
                translate("Scorebook", "The scores decide. You can change a result after finishing.")
            )

    def _offer(
        self,
        title: str,
        options: Sequence[tuple[str, str]],
        now: str,
        choose: Callable[[str], None],
        any_text: bool,
    ) -> None:
        choices = [
            Choice(
                shortened(label, _MENU_LETTERS),
                partial(choose, value),
                icon=icon(Glyph.CHECK) if value == now else None,
            )
            for label, value in options
        ]
        if any_text:
            other = partial(self._ask, title, "", choose)
            choices.append(Choice(translate("Scorebook", "Other …"), other, icon=icon(Glyph.PENCIL)))
        self.shell.dialogs.menu(title, choices)

    def _ask(self, title: str, text: str, choose: Callable[[str], None]) -> None:
        self.shell.dialogs.ask_text(title, text, lambda typed: choose(tidy(typed)), max_length=LONGEST_NAME)
