"""The import's question about a sheet, with the first plays of each answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardsapp.scorebook.sheet_question import Answer, SheetQuestion
from cardsapp.scorebook.texts import date_text, plays_text, shortened
from cardsapp.scorebook.ui.sheet_texts import answer_text, seats_text, winner_text
from cardsapp.scorebook.ui.widgets import breakable, scrolling_inside
from cardsapp.system.language import translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, row
from engine.scoring.play import Play

_PLAYS_SHOWN = 3


class SheetQuestionView(QWidget):
    answered = Signal(Answer)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self._question = Label(role=Role.STRONG, wrap=True)
        self._answers = column(spacing=6, margins=(2, 2, 8, 2))
        self._way_out = translate(
            "Import",
            "None is right? Under “Columns”, choose the sheet’s shape and what each column holds.",
        )
        way_out = Label(self._way_out, wrap=True)
        self.setLayout(column(self._question, (scrolling_inside(self._answers), 1), way_out, spacing=6))

    def ask(self, question: SheetQuestion, labels: Sequence[str]) -> None:
        text = question.worded(lambda sign: translate("SheetQuestion", sign.value))
        self._question.setText(breakable(text))
        announce(f"{text} {self._way_out}")
        clear(self._answers)
        self.buttons = []
        layouts = [answer.layout for answer in question.answers]
        for answer in question.answers:
            add(self._answers, self._card(answer, answer_text(answer.layout, layouts, labels)))
        add(self._answers, STRETCH)

    def _card(self, answer: Answer, title: str) -> Panel:
        lines = [plays_text(len(answer.plays)), *map(_play_text, answer.plays[:_PLAYS_SHOWN])]
        button = Button(translate("Import", "This is right"), partial(self.answered.emit, answer))
        button.setAccessibleName(". ".join([button.text(), title, *lines]))
        self.buttons.append(button)
        heading = Label(breakable(f"{title} ({lines[0]})"), Role.STRONG, wrap=True)
        plays = column(heading, *(Label(line, Role.MUTED, elide=True) for line in lines[1:]), spacing=0)
        return Panel(row((plays, 1), button), padding=10)


def _play_text(play: Play) -> str:
    text = translate("Import", "{seats} – winner: {winner}").format(
        seats=shortened(seats_text(play), 120), winner=shortened(winner_text(play), 30)
    )
    return f"{date_text(play.date)}: {text}" if play.date else text
