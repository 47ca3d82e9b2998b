"""The main menu, with how things stand in the open profile."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.models.faces import avatar
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.main_menu.frame import AVATAR_SIZE, MenuFrame
from cardsapp.screens.main_menu.statuses import statuses
from cardsapp.shell import routes
from cardsapp.shell.routes import Route
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Handler
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, add, column
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.ui.profile_bar import ProfileBar
from engine.cards.notation import parse_card
from engine.progress.chapters import is_workshop_open
from engine.progress.refusal import ProgressRefusal

_SHOWCASE = (
    "neutral 4/2 rare",
    "water 10/8 super",
    "fire 10/9 ultimate",
    "earth 6/6 ultra",
    "air 8/10 super",
)


class MainMenuScreen(MenuFrame):
    def __init__(self, shell: Shell, profile: ProfileModel, quit_game: Handler) -> None:
        super().__init__(shell, quit_game)
        self.profile = profile
        self._avatar = PortraitView(avatar(0), AVATAR_SIZE)
        self._avatar_room.setLayout(column(self._avatar))
        self._name = Label(role=Role.STRONG, elide=True)
        self._warning = Label(role=Role.ERROR)
        who = column(STRETCH, self._name, self._warning, STRETCH, spacing=0)
        add(
            self._header,
            who,
            self._chip(translate("Menu", "Profiles"), Glyph.PROFILE, routes.Profiles()),
            STRETCH,
        )
        self._header.addWidget(ProfileBar(profile), alignment=Qt.AlignmentFlag.AlignVCenter)
        self._refresh()
        profile.changed.connect(self._refresh_if_shown)

    def entered(self) -> None:
        self._refresh()
        QTimer.singleShot(0, self, self._welcome)

    def default_focus(self) -> QWidget:
        return self._entries[routes.Duel if self.profile.current.duel else routes.Campaign]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._showcase.layout() is None:
            QTimer.singleShot(0, self, self._deal_showcase)

    def _deal_showcase(self) -> None:
        """After the first paint, because loading the card painters would delay that."""
        from cardsapp.ui.card_fan import CardFan

        if self._showcase.layout() is None:
            self._showcase.setLayout(
                column(CardFan(list(map(parse_card, _SHOWCASE)), 900 * self.shell.motion))
            )

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        model, profile = self.profile, self.profile.current
        self._avatar.set_portrait(avatar(profile.avatar))
        self._name.setText(profile.name)
        elsewhere = translate("Menu", "Open in another window") if model.in_use_elsewhere else None
        self._warning.setText(elsewhere or (translate("Menu", "Not saved") if model.unsaved else ""))
        self._warning.setVisible(bool(self._warning.text()))
        closed: dict[type[Route], str] = (
            {}
            if is_workshop_open(profile)
            else {routes.Workshop: refusal_text(ProgressRefusal.WORKSHOP_CLOSED)}
        )
        for route, status in statuses(profile).items():
            self._entries[route].set_refusal(elsewhere or closed.get(route))
            self._entries[route].show_status(*status)
        self._entries[routes.Duel].setHidden(profile.duel is None)

    def _resume(self) -> None:
        from cardsapp.widgets.briefing.start import resume_duel

        resume_duel(self.shell, self.profile)

    def _welcome(self) -> None:
        if self.shell.navigator.screen is not self or self.profile.in_use_elsewhere:
            return
        if not self.profile.current.tutorial_offered:
            self.profile.update(evolve(self.profile.current, tutorial_offered=True))
            learn = partial(self.shell.navigator.open, routes.Tutorial())
            self.shell.dialogs.ask(
                translate("Menu", "Welcome to Cards"),
                translate(
                    "Menu", "The tutorial teaches the duel in a few minutes.\nYou can also start it later."
                ),
                [
                    Choice(translate("Menu", "Start tutorial"), learn, Tone.GOLD),
                    Choice(translate("Menu", "Skip")),
                ],
            )
