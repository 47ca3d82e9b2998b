"""Two players: who plays, and where their decks come from."""

from enum import IntEnum
from random import Random

from attrs import evolve

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.models.faces import AVATARS
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.two_players.side import Side, entrants_of
from cardsapp.screens.two_players.start import deal, waiting_match, way_to_the_duel
from cardsapp.shell import routes
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Button, Chip, Segments
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, row
from engine.cards.elements import Element
from engine.duel.perks import NO_PERKS
from engine.duel.rules import EVEN_DUEL_MANA
from engine.modes.two_players.decks import Draft, equal_deck
from engine.modes.two_players.duel import Contestant, Entrant, check_names
from engine.progress.names import free_name
from engine.progress.refusal import ProgressRefusal, why_not


class DeckSource(IntEnum):
    OWN = 0
    DRAFT = 1
    EQUAL = 2


class TwoPlayersScreen(MenuScreen):
    scenery = Element.FIRE
    veil = 0.25

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("TwoPlayers", "Two players"))
        self.profile = profile
        self._seed = 0
        self.sides = self._build_sides()
        self._source = Segments(
            [
                translate("TwoPlayers", "Own decks"),
                translate("TwoPlayers", "Draft"),
                translate("TwoPlayers", "Equal decks"),
            ]
        )
        self._even = Chip(
            translate("TwoPlayers", "Even duel"),
            self._refresh,
            icon=as_icon(draw_glyph, Glyph.CHECK),
            checked=True,
        )
        self._rules = Label(role=Role.SMALL, wrap=True)
        self._resume = Button(translate("Menu", "Continue"), self._go_on, Tone.GREEN, size=20)
        self.first_focus = self._start = Button(
            translate("TwoPlayers", "Start"), self._ask_to_start, Tone.GOLD, size=20
        )
        options = column(row(self._source, self._even, STRETCH, spacing=24), self._rules, spacing=6)
        foot = Panel(row((options, 1), column(self._resume, self._start, spacing=4), spacing=16))
        self.set_body(column((row(*((side, 1) for side in self.sides), spacing=16), 1), foot, spacing=14))
        self._source.chosen.connect(self._show_decks)
        for side in self.sides:
            side.changed.connect(self._refresh)

    def _build_sides(self) -> tuple[Side, Side]:
        model, own = self.profile, self.profile.current
        others = [entry.profile for entry in model.entries() if entry.profile and entry.id != model.id]
        own_decks = entrants_of(own)
        on_offer = own_decks + [entrant for other in others for entrant in entrants_of(other)]
        guest = Contestant(
            free_name(translate("TwoPlayers", "Guest"), [own.name]), (own.avatar + 1) % len(AVATARS)
        )
        has_rival = len(on_offer) > len(own_decks)
        second = len(own_decks) if has_rival else len(own_decks) - 1
        title = translate("TwoPlayers", "Player {number}")
        return (
            Side(title.format(number=1), Contestant(own.name, own.avatar, own.card_back), on_offer, 0),
            Side(
                title.format(number=2),
                on_offer[second].contestant if has_rival else guest,
                on_offer,
                second,
                may_be_computer=True,
            ),
        )

    def entered(self) -> None:
        self._seed = Random().getrandbits(32)
        self._show_decks()
        if waiting_match(self.profile):
            self.focus(self._resume)

    def _show_decks(self) -> None:
        for side, bundle in zip(self.sides, Draft(self._seed).offer, strict=False):
            match DeckSource(self._source.current):
                case DeckSource.OWN:
                    side.show_own_deck()
                case DeckSource.DRAFT:
                    side.show_other_deck(
                        bundle, translate("TwoPlayers", "Take turns in picking three cards at a time.")
                    )
                case DeckSource.EQUAL:
                    text = translate("TwoPlayers", "Both play the same 30 cards, each shuffled anew.")
                    side.show_other_deck(equal_deck(Random(self._seed)), text)
        self._refresh()

    def _refresh(self) -> None:
        even = translate(
            "TwoPlayers",
            "A coin toss decides who starts. The other has {mana} more mana in the first turn. No skills.",
        )
        plain = translate(
            "TwoPlayers", "A coin toss decides who starts. Own decks bring their profile’s skills."
        )
        self._rules.setText(even.format(mana=EVEN_DUEL_MANA) if self._even.isChecked() else plain)
        self._even.setIcon(as_icon(draw_glyph, Glyph.CHECK if self._even.isChecked() else Glyph.CROSS))
        self._resume.setVisible(waiting_match(self.profile) is not None)
        self._start.set_refusal(self._objection())

    def _objection(self) -> str | None:
        one, other = (side.entrant for side in self.sides)
        reason = why_not(check_names, one.contestant.name, other.contestant.name)
        if reason is ProgressRefusal.NAME_TAKEN:
            return translate("TwoPlayers", "Give the two players different names.")
        if self._source.current == DeckSource.OWN and not one.deck:
            reason = ProgressRefusal.DECK_TOO_SMALL
        return refusal_text(reason) if reason else None

    def _entrant(self, side: Side) -> Entrant:
        if self._source.current == DeckSource.OWN:
            return side.entrant
        contestant = evolve(side.entrant.contestant, deck_name="")
        return evolve(
            side.entrant, contestant=contestant, deck=equal_deck(Random(self._seed)), perks=NO_PERKS
        )

    def _ask_to_start(self) -> None:
        if (waiting := waiting_match(self.profile)) is None:
            self._begin()
            return
        text = translate(
            "TwoPlayers", "The duel between {first} and {second} is not over. A new one replaces it."
        )
        first, second = (each.name for each in waiting.cast.heroes)
        self.shell.dialogs.confirm(
            translate("Briefing", "A duel is waiting"),
            text.format(first=first, second=second),
            translate("TwoPlayers", "New duel"),
            self._begin,
            danger=True,
        )

    def _begin(self) -> None:
        (one, other), even = map(self._entrant, self.sides), self._even.isChecked()
        if self._source.current == DeckSource.DRAFT:
            self.shell.navigator.open(routes.TwoPlayerDraftRoute((one, other), even, self._seed))
        else:
            self.shell.navigator.open(deal(self.profile, (one, other), even))

    def _go_on(self) -> None:
        self.shell.navigator.open(way_to_the_duel(self.profile))
