"""The deck adviser: a few decks from the player's own cards, beside the present one."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, rounded
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded, fill, linear, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.system.workers.process import ProcessWorker
from cardsapp.texts.cards import elements_name
from cardsapp.texts.coaching import chance_text
from cardsapp.texts.deck_advice import merit_text
from cardsapp.texts.mages import mage_name
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Button
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, column, row, sized
from cardsapp.ui.theme import px, text_px
from engine.cards.card import Card
from engine.modes.briefing import BriefedEncounter
from engine.progress.curve import fighting_power
from engine.progress.decks import create_deck, deck_cards, main_elements, why_unplayable
from engine.progress.names import free_name
from engine.simulation.deck_adviser import DUELS, Proposal, Trial, propose_decks, try_decks

CHANCE_STEP = 10  # so few duels tell it no better


def method_text() -> str:
    return translate(
        "Adviser", "Estimated from {duels} trial duels a deck, with you playing as the Normal computer does."
    ).format(duels=DUELS)


class _Gauge(QWidget):
    """Fills with the trial duels, and then shows the win chance."""

    def __init__(self) -> None:
        super().__init__()
        self.chance: float | None = None
        self._tried = 0.0
        self.text = ""
        sized(self, height=26, with_text=True)

    def show_trial(self, duels: int, chance: float) -> None:
        self._tried, self.chance = duels / DUELS, chance if duels == DUELS else None
        self.text = f"{duels} / {DUELS}" if self.chance is None else chance_text(chance, CHANCE_STEP)
        self.setAccessibleName(self.text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        track, chance = rounded(rect, rect.height() / 2), self.chance
        share = self._tried if chance is None else round(100 * chance / CHANCE_STEP) * CHANCE_STEP / 100
        colours = (
            ("#4d3c76", "#2c2148") if chance is None else (Tone.GREEN if share >= 0.5 else Tone.RED).value[:2]
        )
        with painting(self) as p:
            fill(p, track, NIGHT)
            with saved(p):
                p.setClipPath(track)
                fill(
                    p,
                    box(0, 0, self.width() * share, self.height()),
                    linear(0, 0, 0, self.height(), *colours),
                )
            stroke(p, track, faded(GOLD, 0.7), px(1.2))
            middle = rect.center()
            draw_text(p, self.text, middle.x(), middle.y(), text_px(18), CREAM, Face.NUMBER, outline=px(3))


class _DeckColumn(Panel):
    def __init__(self, title: str, cards: Sequence[Card], lines: Sequence[str], button: Button) -> None:
        self.gauge, self.button = _Gauge(), button
        typical = [card for card in cards if set(card.elements) & set(main_elements(cards))]
        finest = sorted(typical, key=lambda card: (card.rarity, fighting_power(card)))[-3:]
        words = [Label(line, wrap=True, centred=True) for line in lines]
        cost = number(fmean([card.cost for card in cards] or [0]), 1)
        average = translate("Adviser", "Average cost {cost}").format(cost=cost)
        content = column(
            Label(title, Role.HEADING, centred=True, elide=True),
            sized(CardFan(finest), height=132),
            Label(average, Role.SMALL, centred=True, wrap=True),
            self.gauge,
            column(*words, STRETCH, spacing=2),
            button,
            spacing=8,
        )
        super().__init__(content, padding=10)


class AdviserDialog(Dialog):
    """`known` is the present deck's win chance, if the briefing has worked it out."""

    def __init__(
        self, shell: Shell, profile: ProfileModel, encounter: BriefedEncounter, known: float | None = None
    ) -> None:
        self._shell, self._profile, self._mage = shell, profile, encounter.mage
        standing = profile.current
        present, flaw = deck_cards(standing), why_unplayable(standing.deck)
        proposals = propose_decks(standing, encounter)
        note = refusal_text(flaw) if flaw else translate("Adviser", "Your present deck")
        keep = Button(translate("Adviser", "Keep"), self.back)
        self.columns = [_DeckColumn(standing.deck.name, present, [note], keep), *map(self._column, proposals)]
        self._method = Label(method_text(), Role.SMALL, wrap=True, centred=True)
        content = column(row(*((each, 1) for each in self.columns), spacing=8), self._method)
        title = translate("Adviser", "Decks against {name}").format(name=mage_name(encounter.mage))
        cancel = Choice(translate("Dialog", "Cancel"))
        super().__init__(title, content, [cancel], width=max(480, 250 * len(self.columns)))
        decks = [present, *(proposal.cards for proposal in proposals)]
        skipped = bool(flaw) or known is not None
        if known is not None:
            self.columns[0].gauge.show_trial(DUELS, known)
        self._tried = self.columns[skipped:]
        self.worker = ProcessWorker(self)
        self.worker.run_steps(
            partial(try_decks, standing, encounter, decks[skipped:]),
            self._note,
            self._recommend,
            lambda _: self._method.setText(translate("Adviser", "The decks could not be tried.")),
        )

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.worker.cancel()

    def _column(self, proposal: Proposal) -> _DeckColumn:
        lines = [merit_text(*merit, self._mage.element) for merit in proposal.merits]
        take = Button(translate("Adviser", "Take"), lambda: self.finish(partial(self._take, proposal)))
        return _DeckColumn(elements_name(main_elements(proposal.cards)), proposal.cards, lines, take)

    def _note(self, trial: Trial) -> None:
        self._tried[trial.deck].gauge.show_trial(trial.duels, trial.chance)

    def _recommend(self) -> None:
        best = max(self.columns, key=lambda each: each.gauge.chance or 0)
        best.button.set_tone(Tone.GOLD)

    def _take(self, proposal: Proposal) -> None:
        profile = self._profile.current
        wanted = translate("Adviser", "Against {name}").format(name=self._mage.name)
        name = free_name(wanted, (deck.name for deck in profile.decks))
        self._profile.update(create_deck(profile, name, proposal.cards))
        text = translate("Adviser", "“{name}” is saved as a new deck, and is now your active one.")
        self._shell.dialogs.toast(text.format(name=name))
