"""A run's deck card by card: to look through, and to pick from."""

from collections.abc import Callable, Sequence

from attrs import frozen
from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.card_list import CardEntry, CardList
from cardsapp.screens.expedition.card_spread import CardSpread
from cardsapp.screens.expedition.deck_facts import DeckFigures, trait_lines
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.expedition import day_text, level_text, outcome_text
from cardsapp.texts.progress import refusal_text
from cardsapp.texts.run_options import gain_texts
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, Item, column, holder, row, scrolling, sized
from cardsapp.widgets.briefing.facts import fact
from cardsapp.widgets.card_browser.detail import enlarge
from cardsapp.widgets.card_browser.inset_panel import InsetPanel
from cardsapp.widgets.card_browser.marks import Tag
from cardsapp.widgets.card_browser.motion import Shine
from cardsapp.widgets.card_browser.views import CardGrid
from engine.modes.expedition.consequences import CardPick, Cards
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Run

_WIDTH, _HEIGHT = 1220, 500


def deck_grid(shell: Shell, owner: QWidget, deck: Cards) -> CardGrid:
    grid = CardGrid(shell, CardList([CardEntry(card) for card in deck], owner), Shine(shell, owner))
    grid.empty_text = translate("Expedition", "No cards yet")
    grid.asked.connect(lambda _, entry: enlarge(shell, entry))
    return grid


def run_facts(run: Run) -> QLayout:
    record = [
        fact(level_text(run.level), day_text(run)),
        row(
            Label(translate("Expedition", "Seed"), Role.MUTED),
            STRETCH,
            Label(run.seed, Role.STRONG, elide=True),
        ),
        fact(translate("Expedition", "Duels won"), number(run.duels_won)),
        fact(translate("Expedition", "Defeats"), number(len(run.lost_at))),
        fact(translate("Expedition", "Life in each duel"), number(run.life)),
    ]
    parts: list[Item] = [*record, *trait_lines(run.traits, own=True), DeckFigures(run.deck), STRETCH]
    return column(*parts, spacing=4, margins=(0, 0, 6, 0))


class RunDialog(Dialog):
    """The deck, the traits and the record of a run, past or present."""

    def __init__(self, shell: Shell, run: Run, more: Sequence[Choice] = ()) -> None:
        body = row()
        close = Choice(translate("Browser", "Close"), tone=Tone.GOLD)
        super().__init__(outcome_text(run), body, [close, *more], width=_WIDTH, height=_HEIGHT)
        body.addWidget(InsetPanel(deck_grid(shell, self, run.deck)), 1)
        body.addWidget(sized(scrolling(run_facts(run)), 280, with_text=True))


def show_cards(shell: Shell, title: str, cards: Cards) -> None:
    close = Choice(translate("Browser", "Close"), tone=Tone.GOLD)
    shell.dialogs.show(
        Dialog(title, column(CardSpread(cards, widest=300)), [close], width=_WIDTH, height=460)
    )


@frozen
class _Candidate(CardEntry):
    """`group` counts from 1, and is 0 while the card is not picked."""

    group: int = 0

    def description(self) -> str:
        plain = CardEntry(self.card).description()
        return ", ".join((plain, translate("Expedition", "picked"))) if self.group else plain


class PickDialog(Dialog):
    """Picks cards of the deck.

    Nothing changes until the picks are confirmed. The side shows what would come of them.
    """

    def __init__(self, shell: Shell, run: Run, effect: CardPick, on_picked: Callable[[Cards], None]) -> None:
        self._shell, self._effect, self._most = shell, effect, effect.most_picks(run)
        self._cards = [card for card in run.deck if effect.accepts(card)]
        self._rows: list[int] = []
        title, sentence = gain_texts(effect)
        body = row()
        confirm = Choice(translate("Expedition", "Confirm"), lambda: on_picked(self.picked), Tone.GOLD)
        cancel = Choice(translate("Dialog", "Cancel"))
        super().__init__(title, body, [confirm, cancel], width=_WIDTH, height=_HEIGHT)
        self._model = CardList([_Candidate(card) for card in self._cards], self)
        self.grid = CardGrid(
            shell, self._model, Shine(shell, self), self._tag if effect.group_size > 1 else None
        )
        self._count = Label(role=Role.HEADING, centred=True, wrap=True)
        self._caption = Label(role=Role.MUTED, centred=True)
        self._glimpse, self._results = CardSpread(), CardSpread()
        side = holder(
            column(
                Label(sentence, wrap=True, centred=True),
                self._caption,
                (self._glimpse, 1),
                self._count,
                (self._results, 1),
            )
        )
        body.addWidget(InsetPanel(self.grid), 1)
        body.addWidget(sized(side, 320))
        self.first_focus = self.grid
        self.grid.asked.connect(self._on_asked)
        self.grid.looked_at.connect(self._show_glimpse)
        self._refresh()

    @property
    def picked(self) -> Cards:
        return tuple(self._cards[place] for place in self._rows)

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.PROCEED, self.buttons[0].text())]

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.buttons[0].click()
        return action is Action.PROCEED

    def _on_asked(self, action: Action, entry: CardEntry) -> None:
        place = self.grid.currentIndex().row()
        if action is not Action.SELECT:
            enlarge(self._shell, CardEntry(entry.card))
        elif place in self._rows:
            self._unpick(place)
        elif len(self._rows) < self._most:
            self._rows.append(place)
            self._shell.audio.play(Sound.FLIP)
        else:
            self._shell.refuse(translate("Expedition", "You cannot pick more. Put one back first."))
        self._refresh()

    def _unpick(self, place: int) -> None:
        """The other pairs stay as they are, and a card that loses its partner waits for a new one."""
        size = self._effect.group_size
        start = self._rows.index(place) // size * size
        partners = [other for other in self._rows[start : start + size] if other != place]
        del self._rows[start : start + size]
        self._rows += partners if len(self._rows) % size == 0 else []
        self._shell.audio.play(Sound.BACK)

    def _refresh(self) -> None:
        groups = {place: order // self._effect.group_size + 1 for order, place in enumerate(self._rows)}
        self._model.entries = [
            _Candidate(card, in_deck=place in groups, group=groups.get(place, 0))
            for place, card in enumerate(self._cards)
        ]
        self._model.dataChanged.emit(self._model.index(0), self._model.index(len(self._cards) - 1))
        count = translate("Expedition", "{count} of {most} picked")
        self._count.setText(count.format(count=len(self._rows), most=self._most))
        is_whole = self._rows and len(self._rows) % self._effect.group_size == 0
        self.buttons[0].set_refusal(None if is_whole else refusal_text(RunRefusal.PICK_CARDS))
        self._results.show_cards(self._effect.results(self.picked) or self.picked)
        self._show_glimpse()

    def _show_glimpse(self) -> None:
        """What the card under the pointer would become."""
        place = max(0, self.grid.currentIndex().row())
        waiting = self._rows[len(self._rows) - len(self._rows) % self._effect.group_size :]
        group = tuple(self._cards[each] for each in dict.fromkeys([*waiting, place]) if self._cards)
        results = self._effect.results(group)
        self._caption.setText(translate("Expedition", "This would become:") if results else "")
        self._glimpse.show_cards(results or group)

    def _tag(self, entry: CardEntry) -> Tag | None:
        if isinstance(entry, _Candidate) and entry.group:
            return Tag(translate("Expedition", "Fusion {number}").format(number=entry.group), Tone.VIOLET)
        return None
