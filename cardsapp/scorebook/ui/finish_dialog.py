"""Finishing a play: the proposal, and the picks that it needs."""

from collections.abc import Callable
from functools import partial

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.scorebook import texts
from cardsapp.scorebook.ui.result_list import result_list
from cardsapp.scorebook.ui.widgets import icon
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, add, column, row
from engine.scoring.play import Play, PlayResult, Side
from engine.scoring.results import (
    Pick,
    Question,
    needs_pick,
    pick_for,
    ranking,
    with_draw,
    with_winner_toggled,
    with_winners,
)


class FinishDialog(Dialog):
    def __init__(self, play: Play, on_finish: Callable[[Play], object]) -> None:
        self._play, self._pick = play, pick_for(play)
        self._winner_chips: dict[Side, Chip] = {}
        self._all_chips = self._chips_for_all(self._pick) if self._pick else {}
        table = result_list(play, _tied_first(play, self._pick), self._winner_chip)
        content = column(spacing=12, margins=(0, 0, 6, 0))
        if self._pick:
            question = Label(_question_text(self._pick.question), wrap=True, centred=True)
            add(content, question, table, row(STRETCH, *self._all_chips.values(), STRETCH))
        else:
            add(content, table)
        confirm = Choice(translate("Scorebook", "Save result"), lambda: on_finish(self._play), Tone.GOLD)
        back = Choice(translate("Scorebook", "Back to the scores"))
        super().__init__(translate("Scorebook", "Finish play"), content, [confirm, back], width=560)
        if needs_pick(play):
            self.first_focus = next(iter((self._winner_chips | self._all_chips).values()))
        self._follow()

    def introduction(self) -> list[str]:
        first = _question_text(self._pick.question) if self._pick else texts.verdict_text(self._play)
        return [first, *texts.spoken_totals(self._play)]

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.buttons[0].click()
        return action is Action.PROCEED

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.PROCEED, self.buttons[0].text())]

    def _winner_chip(self, side: Side) -> Chip | Label | None:
        if self._pick is None or side not in self._pick.candidates:
            return None
        if self._pick.question is Question.ALL_OR_NONE:
            return Label(role=Role.MUTED)
        choose = partial(self._change, lambda play: with_winner_toggled(play, side))
        chip = Chip(translate("Scorebook", "Winner"), choose, icon=icon(Glyph.CROWN), checked=False)
        chip.setAccessibleName(f"{chip.text()}: {texts.members_text(self._play, side)}")
        self._winner_chips[side] = chip
        return chip

    def _chips_for_all(self, pick: Pick) -> dict[PlayResult, Chip]:
        options: dict[PlayResult, tuple[str, Callable[[Play], Play]]] = {}
        if pick.question is Question.ALL_OR_NONE:
            options[PlayResult.WON] = (
                translate("Scorebook", "All won"),
                lambda play: with_winners(play, pick.candidates),
            )
        if pick.may_be_drawn:
            options[PlayResult.DRAWN] = translate("Scorebook", "Draw"), with_draw
        if pick.question is not Question.BREAK_THE_TIE:
            options[PlayResult.LOST] = translate("Scorebook", "All lost"), lambda play: with_winners(play, [])
        return {
            result: Chip(label, partial(self._change, change), checked=False, size=18)
            for result, (label, change) in options.items()
        }

    def _change(self, change: Callable[[Play], Play]) -> None:
        self._play = change(self._play)
        self._follow()

    def _follow(self) -> None:
        missing = needs_pick(self._play)
        picks = [None if missing else seat.pick for seat in self._play.seats]
        for side, chip in self._winner_chips.items():
            chip.setChecked(picks[side[0]] is PlayResult.WON)
        for result, chip in self._all_chips.items():
            chip.setChecked(set(picks) == {result})
        self.buttons[0].set_refusal(translate("Scorebook", "Pick the result first.") if missing else None)


def _tied_first(play: Play, pick: Pick | None) -> list[Side]:
    return sorted(ranking(play), key=lambda side: pick is not None and side not in pick.candidates)


def _question_text(question: Question) -> str:
    return {
        Question.ALL_OR_NONE: translate("Scorebook", "You played together. How did it end?"),
        Question.BREAK_THE_TIE: translate("Scorebook", "This game has no ties. Who wins the tie?"),
        Question.ONE_WINNER: translate("Scorebook", "Pick the winner."),
        Question.ANY_WINNERS: translate("Scorebook", "Pick the winners."),
    }[question]
