"""The main menu, with how things stand in the open profile."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.faces import avatar
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.main_menu.entries import MenuEntry, TileEntry, WideEntry
from cardsapp.screens.main_menu.logo import Logo
from cardsapp.screens.main_menu.scenery import TitleScenery
from cardsapp.screens.main_menu.statuses import statuses
from cardsapp.shell import routes
from cardsapp.shell.routes import Route
from cardsapp.shell.screen import ScenicScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Chip, Handler
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, column, row, scrolling
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.ui.profile_bar import ProfileBar
from cardsapp.widgets.briefing.start import resume_duel
from engine.cards.notation import parse_card
from engine.progress.chapters import is_workshop_open
from engine.progress.refusal import ProgressRefusal

_AVATAR_SIZE = 52
_SHOWCASE = (
    "neutral 4/2 rare",
    "water 10/8 super",
    "fire 10/9 ultimate",
    "earth 6/6 ultra",
    "air 8/10 super",
)


class MainMenuScreen(ScenicScreen):
    veil = 0

    def __init__(self, shell: Shell, profile: ProfileModel, quit_game: Handler) -> None:
        super().__init__(shell)
        self.profile, self._quit = profile, quit_game
        self.setAccessibleName(translate("Menu", "Main menu"))
        self._entries: dict[type[Route], MenuEntry] = {}
        self._avatar = PortraitView(avatar(0), _AVATAR_SIZE)
        self._name = Label(role=Role.STRONG, elide=True)
        self._warning = Label(role=Role.ERROR)
        who = column(STRETCH, self._name, self._warning, STRETCH, spacing=0)
        profiles = self._chip(translate("Menu", "Profiles"), Glyph.PROFILE, routes.ProfilesRoute())
        header = row(self._avatar, who, profiles, STRETCH, spacing=12)
        header.addWidget(ProfileBar(profile), alignment=Qt.AlignmentFlag.AlignVCenter)
        showcase = CardFan(list(map(parse_card, _SHOWCASE)), 900 * shell.motion)
        middle = row(self._wide_entries(), (showcase, 1), spacing=24, margins=(24, 0, 0, 0))
        self.setLayout(
            column(scrolling(column(header, (middle, 1), self._tiles(), margins=(20, 10, 20, 16))))
        )
        self._refresh()
        profile.changed.connect(self._refresh_if_shown)

    def _chip(self, text: str, glyph: Glyph, route: Route) -> Chip:
        return Chip(text, partial(self.shell.navigator.open, route), icon=as_icon(draw_glyph, glyph))

    def _entry(self, kind: type[MenuEntry], text: str, glyph: Glyph, route: Route) -> MenuEntry:
        entry = self._entries[type(route)] = kind(text, glyph, partial(self.shell.navigator.open, route))
        return entry

    def _wide_entries(self) -> QLayout:
        tools = row(
            self._chip(translate("Menu", "Tutorial"), Glyph.INFO, routes.TutorialRoute()),
            self._chip(translate("Menu", "Settings"), Glyph.SETTINGS, routes.SettingsRoute()),
            Chip(translate("Menu", "Quit"), self._quit, icon=as_icon(draw_glyph, Glyph.QUIT)),
            spacing=6,
            margins=(22, 6, 22, 0),
        )
        self._entries[routes.DuelRoute] = WideEntry(translate("Menu", "Continue"), Glyph.PLAY, self._resume)
        return column(
            STRETCH,
            Logo(),
            self._entries[routes.DuelRoute],
            self._entry(WideEntry, translate("Menu", "Campaign"), Glyph.CAMPAIGN, routes.CampaignRoute()),
            self._entry(WideEntry, translate("Menu", "Single player"), Glyph.DUEL, routes.QuickDuelRoute()),
            tools,
            STRETCH,
            spacing=6,
        )

    def _tiles(self) -> QLayout:
        return row(
            self._entry(TileEntry, translate("Menu", "Deck"), Glyph.DECK, routes.DeckRoute()),
            self._entry(
                TileEntry, translate("Menu", "Collection"), Glyph.COLLECTION, routes.CollectionRoute()
            ),
            self._entry(TileEntry, translate("Menu", "Boosters"), Glyph.BOOSTER, routes.BoostersRoute()),
            self._entry(TileEntry, translate("Menu", "Workshop"), Glyph.WORKSHOP, routes.WorkshopRoute()),
            self._entry(TileEntry, translate("Menu", "Skills"), Glyph.SKILLS, routes.SkillsRoute()),
            self._entry(TileEntry, translate("Menu", "Fusion book"), Glyph.BOOK, routes.FusionBookRoute()),
            self._entry(TileEntry, translate("Menu", "More modes"), Glyph.STAR, routes.ModesRoute()),
            self._entry(TileEntry, translate("Menu", "Scorebook"), Glyph.SCOREBOOK, routes.ScorebookRoute()),
        )

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Prompt", "Select")),
            Prompt(Action.BACK, translate("Menu", "Quit")),
        ]

    def back(self) -> None:
        """One press too many on the way out must not close the game."""
        title, text = translate("Menu", "Quit the game?"), translate("Menu", "See you at the next duel.")
        self.shell.dialogs.confirm(title, text, translate("Menu", "Quit"), self._quit, danger=True)

    def backdrop(self, width: int, height: int) -> Picture:
        return TitleScenery(width, height)

    def entered(self) -> None:
        self._refresh()
        QTimer.singleShot(0, self, self._welcome)

    def default_focus(self) -> QWidget:
        return self._entries[routes.DuelRoute if self.profile.current.duel else routes.CampaignRoute]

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
            else {routes.WorkshopRoute: refusal_text(ProgressRefusal.WORKSHOP_CLOSED)}
        )
        for route, status in statuses(profile).items():
            self._entries[route].set_refusal(elsewhere or closed.get(route))
            self._entries[route].show_status(*status)
        self._entries[routes.DuelRoute].setHidden(profile.duel is None)

    def _resume(self) -> None:
        resume_duel(self.shell, self.profile)

    def _welcome(self) -> None:
        if self.shell.navigator.screen is not self or self.profile.in_use_elsewhere:
            return
        if not self.profile.current.tutorial_offered:
            self.profile.update(evolve(self.profile.current, tutorial_offered=True))
            learn = partial(self.shell.navigator.open, routes.TutorialRoute())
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
