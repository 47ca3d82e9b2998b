"""The deck adviser: a few decks from the player's own cards, beside the present one."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QListWidget, QListWidgetItem, QWidget

from cardsapp.art.geometry import box, rounded
from cardsapp.art.icons import as_icon, draw_emblem
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded, fill, linear, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.system.workers.process import ProcessWorker
from cardsapp.texts.cards import card_name, card_summary, elements_name, rarity_name
from cardsapp.texts.challenges import challenge_text
from cardsapp.texts.deck_advice import merit_text
from cardsapp.texts.mages import mage_name
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, add, column, row, sized
from cardsapp.ui.theme import px, text_px
from engine.cards.card import Card
from engine.modes.briefing import BriefedEncounter
from engine.progress.curve import fighting_power
from engine.progress.decks import create_deck, deck_cards, main_elements, why_unplayable
from engine.progress.names import free_name
from engine.simulation.deck_adviser import AdvisedDeck, DeckTrial, advise_decks, try_decks

_SHOWN_CARDS = 3


class _Gauge(QWidget):
    """How far up the mage's ladder a deck would win."""

    def __init__(self) -> None:
        super().__init__()
        self.reach: float | None = None
        self._share = 0.0
        self.text = ""
        sized(self, height=26, with_text=True)

    def show_text(self, text: str) -> None:
        self.text = text
        self.setAccessibleName(text)
        self.update()

    def show_trial(self, trial: DeckTrial) -> None:
        forecast = trial.forecast
        if forecast.is_estimate:
            self._share = (forecast.proposal + 1) / len(forecast.estimates)
        self.reach = forecast.reach if trial.is_final else None
        self.show_text(challenge_text(forecast.proposal) if trial.is_final else _trying_text())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        track = rounded(rect, rect.height() / 2)
        colours = ("#4d3c76", "#2c2148") if self.reach is None else Tone.GREEN.value[:2]
        with painting(self) as p:
            fill(p, track, NIGHT)
            with saved(p):
                p.setClipPath(track)
                bar = box(0, 0, self.width() * self._share, self.height())
                fill(p, bar, linear(0, 0, 0, self.height(), *colours))
            stroke(p, track, faded(GOLD, 0.7), px(1.2))
            x, y = rect.center().x(), rect.center().y()
            draw_text(p, self.text, x, y, text_px(17), CREAM, outline=px(3), fit=rect.width() - px(12))


def _trying_text() -> str:
    return translate("Adviser", "estimating …")


class _DeckColumn(Panel):
    def __init__(
        self, title: str, cards: Sequence[Card], shown: QLayout, lines: Sequence[str], button: Button
    ) -> None:
        self.title, self.gauge, self.button = title, _Gauge(), button
        words = [Label(line, wrap=True, centred=True) for line in lines]
        average = translate("Adviser", "Average cost {cost}").format(cost=number(_average_cost(cards), 1))
        content = column(
            Label(title, Role.HEADING, centred=True, elide=True),
            self.gauge,
            shown,
            Label(average, Role.SMALL, centred=True, wrap=True),
            column(*words, STRETCH, spacing=0),
            button,
            spacing=6,
        )
        super().__init__(content, padding=10)


def _average_cost(cards: Sequence[Card]) -> float:
    return fmean([card.cost for card in cards] or [0])


def _fan(cards: Sequence[Card], height: float = 104) -> CardFan:
    """Cards from all through the selection, with the strongest on top."""
    ranked = sorted(
        cards, key=lambda card: (bool(card.legend), card.rarity, fighting_power(card)), reverse=True
    )
    shown = ranked[:: max(1, len(ranked) // _SHOWN_CARDS)][:_SHOWN_CARDS]
    return sized(CardFan([*shown[1:2], *shown[:1], *shown[2:]]), height=height)


def _titles(decks: Sequence[AdvisedDeck]) -> list[str]:
    """Decks of the same elements are told apart by their costs."""
    names = [elements_name(main_elements(deck.cards)) for deck in decks]
    cheap, middle, dear = (
        translate("Adviser", "{elements}, light"),
        translate("Adviser", "{elements}, medium"),
        translate("Adviser", "{elements}, heavy"),
    )
    titles = list(names)
    for name in set(names):
        alike = [place for place, each in enumerate(names) if each == name]
        alike.sort(key=lambda place: _average_cost(decks[place].cards))
        forms = {2: (cheap, dear), 3: (cheap, middle, dear)}.get(len(alike), ())
        for place, form in zip(alike, forms, strict=False):
            titles[place] = form.format(elements=name)
    return titles


def _change_texts(deck: AdvisedDeck) -> tuple[str, str]:
    return (
        translate("Adviser", "In: %n card(s)", "", len(deck.added)),
        translate("Adviser", "Out: %n card(s)", "", len(deck.removed)),
    )


class _ChangesDialog(Dialog):
    """Every card that goes into the deck, and every one that leaves it."""

    def __init__(self, title: str, deck: AdvisedDeck) -> None:
        sides = []
        for heading, cards in zip(_change_texts(deck), (deck.added, deck.removed), strict=True):
            listed = QListWidget()
            listed.setAccessibleName(heading)
            listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            for card in sorted(cards, key=lambda card: card.cost):
                text = f"{card.attack}/{card.life}  {card_name(card)} · {rarity_name(card.rarity)}"
                item = QListWidgetItem(as_icon(draw_emblem, card.elements[0]), text, listed)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, card_summary(card))
            sides.append((column(Label(heading, Role.STRONG), sized(listed, height=400), spacing=4), 1))
        super().__init__(title, row(*sides), [Choice(translate("Dialog", "Close"))], width=860)


class AdviserDialog(Dialog):
    def __init__(self, shell: Shell, profile: ProfileModel, encounter: BriefedEncounter) -> None:
        self._shell, self._profile, self._mage = shell, profile, encounter.mage
        standing = profile.current
        present, flaw = deck_cards(standing), why_unplayable(standing.deck)
        advised = advise_decks(standing, encounter)
        note = refusal_text(flaw) if flaw else translate("Adviser", "Your present deck")
        keep = Button(translate("Adviser", "Keep"), self.back)
        own = _DeckColumn(standing.deck.name, present, column(_fan(present, 150)), [note], keep)
        self.columns = [own, *map(self._column, _titles(advised), advised)]
        self._row = row(*((each, 1) for each in self.columns), spacing=8)
        method = translate("Adviser", "Ranked by the challenge that you would win about two times in three.")
        self._method = Label(method, Role.SMALL, wrap=True, centred=True)
        title = translate("Adviser", "Decks against {name}").format(name=mage_name(encounter.mage))
        cancel = Choice(translate("Dialog", "Cancel"))
        super().__init__(
            title, column(self._row, self._method), [cancel], width=max(480, 270 * len(self.columns))
        )
        self._tried = self.columns[bool(flaw) :]
        for each in self._tried:
            each.gauge.show_text(_trying_text())
        self.worker = ProcessWorker(self)
        self.worker.run_steps(
            partial(
                try_decks, standing, encounter, [present, *(each.cards for each in advised)][bool(flaw) :]
            ),
            lambda trial: self._tried[trial.deck].gauge.show_trial(trial),
            self._rank,
            lambda _: self._method.setText(translate("Adviser", "The decks could not be tried.")),
        )

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.worker.cancel()

    def _column(self, title: str, deck: AdvisedDeck) -> _DeckColumn:
        def show_all() -> None:
            self._shell.dialogs.show(_ChangesDialog(title, deck))

        changes = column(spacing=2)
        for text, cards in zip(_change_texts(deck), (deck.added, deck.removed), strict=True):
            add(changes, row(STRETCH, Chip(text, show_all, size=14), STRETCH), _fan(cards))
        lines = [merit_text(*merit, self._mage.element) for merit in deck.merits]
        take = Button(translate("Adviser", "Take"), lambda: self.finish(partial(self._take, deck)))
        return _DeckColumn(title, deck.cards, changes, lines, take)

    def _rank(self) -> None:
        """The present deck keeps its place, and the others follow it from the best to the worst."""
        ranked = sorted(self._tried, key=lambda each: -(each.gauge.reach or 0))
        ranked[0].button.set_tone(Tone.GOLD)
        self.columns[1:] = [each for each in ranked if each is not self.columns[0]]
        for each in self.columns[1:]:
            self._row.removeWidget(each)
            self._row.addWidget(each, 1)
        announce(". ".join(f"{each.title}: {each.gauge.text}" for each in ranked))

    def _take(self, deck: AdvisedDeck) -> None:
        profile = self._profile.current
        wanted = translate("Adviser", "Against {name}").format(name=self._mage.name)
        name = free_name(wanted, (deck.name for deck in profile.decks))
        self._profile.update(create_deck(profile, name, deck.cards))
        text = translate("Adviser", "“{name}” is saved as a new deck, and is now your active one.")
        self._shell.dialogs.toast(text.format(name=name))
