"""The menus for choosing, naming, deleting, bringing back, copying and pasting decks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import line_problem_text
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import column
from cardsapp.widgets.card_browser.changes import attempt, refusal_for
from engine.cards.card import Card
from engine.career.profile import Profile
from engine.progress import decks
from engine.progress.deck_text import PastedDeck, format_deck, parse_deck
from engine.progress.holdings import Deck
from engine.progress.names import LONGEST_NAME, free_name

_MOST_PROBLEMS = 100


class SavedDecks:
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        self._shell, self._profile = shell, profile
        self._edit = partial(attempt, shell, profile)

    @property
    def _current(self) -> Profile:
        return self._profile.current

    def offer_decks(self, at: QPoint) -> None:
        profile = self._current
        choices = [
            Choice(
                f"{deck.name} ({len(deck.cards)})",
                partial(self._edit, partial(decks.select_deck, index=index)),
                icon=as_icon(draw_glyph, Glyph.CHECK if index == profile.active_deck else Glyph.DECK),
            )
            for index, deck in enumerate(profile.decks)
        ]
        new = Choice(translate("Deck", "New deck"), self._create, icon=as_icon(draw_glyph, Glyph.PLUS))
        menu = self._shell.dialogs.menu(translate("Deck", "Your decks"), [*choices, new], at)
        menu.focus(menu.buttons[profile.active_deck])

    def offer_options(self, at: QPoint) -> None:
        delete = partial(decks.delete_deck, index=self._current.active_deck)
        no_former = (
            None if self._current.former_decks else translate("Deck", "No deck was cleared or deleted.")
        )
        entries = (
            (translate("Deck", "Rename"), self._rename, Glyph.PENCIL, None),
            (translate("Deck", "Duplicate"), self._duplicate, Glyph.DECK, None),
            (translate("Deck", "Copy as text"), self._copy, Glyph.LOG, None),
            (translate("Deck", "Paste from text"), self._paste, Glyph.PLUS, None),
            (translate("Deck", "Delete"), self._delete, Glyph.TRASH, refusal_for(self._profile, delete)),
            (translate("Deck", "Bring back …"), partial(self._offer_former, at), Glyph.UNDO, no_former),
        )
        choices = [
            Choice(label, run, refusal=why, icon=as_icon(draw_glyph, glyph))
            for label, run, glyph, why in entries
        ]
        self._shell.dialogs.menu(translate("Deck", "Deck options"), choices, at)

    def _offer_former(self, at: QPoint) -> None:
        icon = as_icon(draw_glyph, Glyph.DECK)
        choices = [
            Choice(f"{deck.name} ({len(deck.cards)})", partial(self._bring_back, deck), icon=icon)
            for deck in self._current.former_decks
        ]
        self._shell.dialogs.menu(translate("Deck", "Cleared and deleted decks"), choices, at)

    def _bring_back(self, former: Deck) -> None:
        brought = self._edit(partial(decks.bring_back, former=former), Sound.DRAW)
        if brought and (gone := len(former.cards) - len(self._current.deck.cards)):
            self._shell.dialogs.toast(translate("Deck", "You no longer own %n of its cards.", "", gone))

    def _free_name(self, wanted: str) -> str:
        return free_name(wanted, (deck.name for deck in self._current.decks))

    def _ask_name(self, title: str, proposal: str, change: Callable[[Profile, str], Profile]) -> None:
        self._shell.dialogs.ask_text(
            title,
            proposal,
            lambda name: self._edit(lambda profile: change(profile, name)),
            max_length=LONGEST_NAME,
            problem=lambda name: refusal_for(self._profile, lambda profile: change(profile, name)),
        )

    def _create(self) -> None:
        title = translate("Deck", "New deck")
        self._ask_name(title, self._free_name(title), decks.create_deck)

    def _rename(self) -> None:
        self._ask_name(
            translate("Deck", "Rename"),
            self._current.deck.name,
            lambda profile, name: decks.rename_deck(profile, profile.active_deck, name),
        )

    def _duplicate(self) -> None:
        self._add(self._current.deck.name, self._current.deck.cards)

    def _add(self, name: str, cards: tuple[Card, ...]) -> None:
        self._edit(partial(decks.create_deck, name=self._free_name(name), cards=cards), Sound.DRAW)

    def _delete(self) -> None:
        self._shell.dialogs.confirm(
            translate("Deck", "Delete this deck?"),
            translate("Deck", "“{name}” is deleted. Its cards stay yours, and you can bring it back.").format(
                name=self._current.deck.name
            ),
            translate("Deck", "Delete"),
            partial(self._edit, partial(decks.delete_deck, index=self._current.active_deck), Sound.DISCARD),
            danger=True,
        )

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(format_deck(self._current))
        self._shell.dialogs.toast(translate("Deck", "The deck is on the clipboard."))

    def _paste(self) -> None:
        pasted = parse_deck(QGuiApplication.clipboard().text(), self._current.collection)
        if not (pasted.cards or pasted.problems):
            self._shell.refuse(
                translate("Deck", "The clipboard holds no deck. Copy one card a line, such as “fire 3/2”.")
            )
            return
        title = translate("Deck", "Paste from text")
        content = column(*_report(pasted), spacing=4)
        self._shell.dialogs.show(Dialog(title, content, self._paste_choices(pasted), width=640))

    def _paste_choices(self, pasted: PastedDeck) -> list[Choice]:
        cancel = Choice(translate("Dialog", "Cancel"))
        if not pasted.cards:
            return [cancel]
        name = pasted.title or translate("Deck", "New deck")
        replace = partial(self._edit, partial(decks.replace_cards, cards=pasted.cards), Sound.DRAW)
        return [
            Choice(translate("Deck", "As new deck"), partial(self._add, name, pasted.cards), Tone.GOLD),
            Choice(translate("Deck", "Replace deck"), replace),
            cancel,
        ]


def _report(pasted: PastedDeck) -> list[Label]:
    found = translate("Deck", "The text has %n card(s) that you own.", "", len(pasted.cards))
    lines = [line_problem_text(problem) for problem in pasted.problems[:_MOST_PROBLEMS]]
    if more := len(pasted.problems) - len(lines):
        lines.append(translate("Deck", "%n more line(s) cannot be used.", "", more))
    problems = [Label("\n".join(lines), Role.ERROR, wrap=True)] if lines else []
    return [Label(found, Role.STRONG, wrap=True, centred=True), *problems]
