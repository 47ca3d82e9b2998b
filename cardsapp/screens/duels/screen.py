"""Your duels: each finished one, with its replay and its review."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QListView

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.duel_lists import VALUE_ROLE
from cardsapp.models.heroes import read_cast
from cardsapp.models.profile import ProfileModel
from cardsapp.models.review import DuelReview
from cardsapp.screens.duels.rows import DuelRow, FiledDuelsModel, occasion, opponent_name
from cardsapp.shell import routes
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.storage.profiles.filed_duels import FiledDuel, replay_files
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, row, sized
from cardsapp.ui.notice import empty_notice
from cardsapp.ui.portrait_view import PortraitView, repaint_as_art_arrives
from cardsapp.widgets.briefing.facts import fact
from engine.cards.elements import Element
from engine.duel.events import Played
from engine.duel.record import replay
from engine.modes.encounter import MAGE, PLAYER
from engine.progress.curve import fighting_power


class DuelsScreen(MenuScreen):
    scenery = Element.NEUTRAL

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Duels", "Your duels"), profile_bar=profile)
        self._model = FiledDuelsModel(self, replay_files(profile.folder))
        self._review = Button(translate("Review", "Review"), self._open_review, Tone.GOLD, size=18)
        self._watch = Button(translate("Result", "Watch replay"), self._open_replay)
        self._details = column(spacing=3)
        self.list = QListView()
        if not self._model.paths:
            self.set_body(_no_duels_yet())
            return
        self.list.setAccessibleName(self.accessibleName())
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setItemDelegate(DuelRow(self.list))
        self.list.setModel(self._model)
        self.list.selectionModel().currentChanged.connect(self._show_details)
        self.list.activated.connect(self._review.click)
        repaint_as_art_arrives(self.list.viewport())
        side = Panel(column((self._details, 1), self._review, self._watch, spacing=6))
        self.set_body(row((self.list, 1), sized(side, 280, with_text=True), spacing=12))
        self.first_focus = self.list
        self.list.setCurrentIndex(self._model.index(0))

    @property
    def _duel(self) -> FiledDuel | None:
        duel: FiledDuel | None = self.list.currentIndex().data(VALUE_ROLE)
        return duel

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self._watch.click()
        return action is Action.PROCEED

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), *[Prompt(Action.PROCEED, self._watch.text())] * bool(self._model.paths)]

    def _show_details(self) -> None:
        duel = self._duel
        problem = None if duel else self.list.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
        for button in (self._review, self._watch):
            button.set_refusal(problem)
        clear(self._details)
        if duel is None:
            add(self._details, STRETCH)
            return
        played = replay(duel.record)
        happened = (event for step in played.steps if step.player == PLAYER for event in step.events)
        cards = [event.card for event in happened if isinstance(event, Played) and event.card]
        own, other = (number(max(0, player.life)) for player in played.duel.players)
        add(
            self._details,
            row(STRETCH, PortraitView(read_cast(duel.record).heroes[MAGE].portrait, 110), STRETCH),
            Label(opponent_name(duel), Role.HEADING, wrap=True, centred=True),
            Label(occasion(duel), Role.SMALL, wrap=True, centred=True),
            (CardFan(sorted(cards, key=fighting_power)[-3:]), 1),
            fact(translate("Result", "Cards played"), number(len(cards))),
            fact(translate("Result", "Life left"), f"{own} : {other}"),
        )

    def _open_review(self) -> None:
        if duel := self._duel:
            self.shell.navigator.open(routes.ReviewRoute(DuelReview(duel.record, PLAYER, is_own=True)))

    def _open_replay(self) -> None:
        if duel := self._duel:
            self.shell.navigator.open(routes.ReplayRoute(duel.record))


def _no_duels_yet() -> QLayout:
    text = translate("Duels", "Each duel that you finish is kept here, to watch again and to review.")
    return empty_notice(as_icon(draw_glyph, Glyph.DUEL), translate("Duels", "No duels yet"), text)
