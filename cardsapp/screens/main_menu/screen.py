"""The main menu. It imports little, because the player is waiting for it."""

from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.faces import avatar
from cardsapp.screens.main_menu.entries import Door, Gate, Tile
from cardsapp.screens.main_menu.logo import Logo
from cardsapp.screens.main_menu.scenery import TitleScenery
from cardsapp.screens.main_menu.statuses import statuses
from cardsapp.shell.navigator import Route
from cardsapp.shell.screen import ScenicScreen
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Chip
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, column, row, scrolling
from cardsapp.ui.purse import Purse
from cardsapp.ui.showpieces import PortraitView
from engine.cards.notation import parse_card
from engine.progress.campaign import is_workshop_open
from engine.progress.refusal import Refusal

if TYPE_CHECKING:
    from cardsapp.app.game import Game

_SHOWCASE = ("neutral 4/6 rare", "water 8/6 super", "fire 10/9 ultimate", "earth 7/8 ultra", "air 6/5 super")


class MainMenuScreen(ScenicScreen):
    veil = 0

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.setAccessibleName(translate("Menu", "Main menu"))
        self._doors: dict[Route, Door] = {}
        self._avatar = PortraitView(avatar(0), 52)
        self._name = Label(role=Role.STRONG, elide=True)
        self._warning = Label(role=Role.ERROR)
        self._showcase = QWidget()
        who = column(STRETCH, self._name, self._warning, STRETCH, spacing=0)
        profiles = self._chip(translate("Menu", "Profiles"), Glyph.PROFILE, Route.PROFILES)
        header = row(self._avatar, who, profiles, STRETCH, spacing=12)
        header.addWidget(Purse(game.profile), alignment=Qt.AlignmentFlag.AlignVCenter)
        middle = row(self._gates(), (self._showcase, 1), spacing=24, margins=(24, 0, 0, 0))
        body = column(header, (middle, 1), self._tiles(), margins=(20, 10, 20, 16))
        self.setLayout(column(scrolling(body)))
        self._refresh()
        game.profile.changed.connect(self._refresh_if_shown)

    def _chip(self, text: str, glyph: Glyph, route: Route) -> Chip:
        return Chip(text, partial(self.game.navigator.open, route), icon=as_icon(draw_glyph, glyph))

    def _door(self, kind: type[Door], text: str, glyph: Glyph, route: Route) -> Door:
        self._doors[route] = kind(text, glyph, partial(self._go, route))
        return self._doors[route]

    def _gates(self) -> QLayout:
        tools = row(
            self._chip(translate("Menu", "Tutorial"), Glyph.INFO, Route.TUTORIAL),
            self._chip(translate("Menu", "Settings"), Glyph.SETTINGS, Route.SETTINGS),
            Chip(translate("Menu", "Quit"), self.game.quit, icon=as_icon(draw_glyph, Glyph.QUIT)),
            spacing=6,
            margins=(22, 6, 22, 0),
        )
        return column(
            STRETCH,
            Logo(),
            self._door(Gate, translate("Menu", "Continue"), Glyph.PLAY, Route.DUEL),
            self._door(Gate, translate("Menu", "Campaign"), Glyph.CAMPAIGN, Route.CAMPAIGN),
            self._door(Gate, translate("Menu", "Single player"), Glyph.DUEL, Route.QUICK_DUEL),
            tools,
            STRETCH,
            spacing=6,
        )

    def _tiles(self) -> QLayout:
        return row(
            self._door(Tile, translate("Menu", "Deck"), Glyph.DECK, Route.DECK),
            self._door(Tile, translate("Menu", "Collection"), Glyph.COLLECTION, Route.COLLECTION),
            self._door(Tile, translate("Menu", "Boosters"), Glyph.BOOSTER, Route.BOOSTERS),
            self._door(Tile, translate("Menu", "Workshop"), Glyph.WORKSHOP, Route.WORKSHOP),
            self._door(Tile, translate("Menu", "Skills"), Glyph.SKILLS, Route.SKILLS),
            self._door(Tile, translate("Menu", "Fusion book"), Glyph.BOOK, Route.FUSION_BOOK),
            self._door(Tile, translate("Menu", "Scorebook"), Glyph.SCOREBOOK, Route.SCOREBOOK),
        )

    def entered(self) -> None:
        self._refresh()
        QTimer.singleShot(0, self, self._welcome)

    def default_focus(self) -> QWidget:
        return self._doors[Route.DUEL if self.game.profile.current.duel else Route.CAMPAIGN]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Prompt", "Select")),
            Prompt(Action.BACK, translate("Menu", "Quit")),
        ]

    def back(self) -> None:
        """One press too many on the way out must not close the game."""
        title, text = translate("Menu", "Quit the game?"), translate("Menu", "See you at the next duel.")
        self.game.dialogs.confirm(title, text, translate("Menu", "Quit"), self.game.quit, danger=True)

    def backdrop(self, width: int, height: int) -> Picture:
        return TitleScenery(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._showcase.layout() is None:
            QTimer.singleShot(0, self, self._deal_showcase)

    def _deal_showcase(self) -> None:
        """After the first paint, because loading the card painters would delay that."""
        from cardsapp.ui.card_fan import CardFan

        if self._showcase.layout() is None:
            self._showcase.setLayout(
                column(CardFan(list(map(parse_card, _SHOWCASE)), 900 * self.game.motion))
            )

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        model, profile = self.game.profile, self.game.profile.current
        self._avatar.set_portrait(avatar(profile.avatar))
        self._name.setText(profile.name)
        elsewhere = translate("Menu", "Open in another window") if model.in_use_elsewhere else None
        self._warning.setText(elsewhere or (translate("Menu", "Not saved") if model.unsaved else ""))
        self._warning.setVisible(bool(self._warning.text()))
        closed = {} if is_workshop_open(profile) else {Route.WORKSHOP: refusal_text(Refusal.WORKSHOP_CLOSED)}
        for route, status in statuses(profile).items():
            self._doors[route].set_refusal(elsewhere or closed.get(route))
            self._doors[route].show_status(*status)
        self._doors[Route.DUEL].setHidden(profile.duel is None)

    def _go(self, route: Route) -> None:
        if route is Route.DUEL:
            from cardsapp.widgets.briefing.start import resume_duel

            resume_duel(self.game)
        else:
            self.game.navigator.open(route)

    def _welcome(self) -> None:
        game = self.game
        if game.navigator.screen is not self or game.profile.in_use_elsewhere:
            return
        if game.profile.current.unfiled_duels:
            from cardsapp.models.career import file_duels

            file_duels(game.profile)
        if not game.profile.current.tutorial_offered:
            game.profile.update(evolve(game.profile.current, tutorial_offered=True))
            learn = partial(game.navigator.open, Route.TUTORIAL)
            game.dialogs.ask(
                translate("Menu", "Welcome to Cards"),
                translate(
                    "Menu", "The tutorial teaches the duel in a few minutes.\nYou can also start it later."
                ),
                [
                    Choice(translate("Menu", "Start tutorial"), learn, Tone.GOLD),
                    Choice(translate("Menu", "Skip")),
                ],
            )
