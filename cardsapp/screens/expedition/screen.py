"""Shows the page for the state that the profile's run is in."""

from PySide6.QtGui import QGuiApplication, QMouseEvent

from cardsapp.art.backdrops import ChapterScenery
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.expedition.choice_page import ChoicePage
from cardsapp.screens.expedition.deck_dialogs import RunDialog
from cardsapp.screens.expedition.end_page import EndPage
from cardsapp.screens.expedition.map_page import MapPage
from cardsapp.screens.expedition.page import RunPage
from cardsapp.screens.expedition.rows import past_run_rows
from cardsapp.screens.expedition.run_bar import RunBar
from cardsapp.screens.expedition.start_page import StartPage
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.expedition import handicap_texts, level_text
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Chip, Handler
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import add, clear, column
from cardsapp.widgets.card_browser.changes import attempt
from engine.career.expeditions import give_up_run
from engine.modes.expedition.encounter import ExpeditionEncounter
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.run import Run


class ExpeditionScreen(MenuScreen):
    page: RunPage

    def __init__(self, shell: Shell, profile: ProfileModel, after_duel: bool = False) -> None:
        super().__init__(shell, translate("Expedition", "Expedition"))
        self.profile, self.appears_unasked = profile, after_duel
        self._pages = column()
        self._looks_at_map = False
        self._tools: dict[Action, Chip] = {}
        self.set_body(self._pages)
        self._show_page()
        profile.changed.connect(self._follow)

    def backdrop(self, width: int, height: int) -> Picture:
        return ChapterScenery(self.page.scenery.number, width, height)

    def entered(self) -> None:
        self._follow()

    def back(self) -> None:
        if self._looks_at_map:
            self._toggle_map()
        else:
            super().back()

    def prompts(self) -> list[Prompt]:
        tools = [Prompt(action, chip.text()) for action, chip in self._tools.items()]
        return [*super().prompts(), *self.page.prompts(), *tools]

    def handle_action(self, action: Action) -> bool:
        if action in self._tools:
            self._tools[action].click()
            return True
        return self.page.handle_action(action)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.shell.bindings.for_mouse(event.button()) is Action.OPTIONS:
            self.handle_action(Action.OPTIONS)

    def _follow(self) -> None:
        if self.isVisible() and self._state() != self._shown:
            self._looks_at_map = False
            self._show_page()

    def _state(self) -> tuple[Run | None, bool]:
        profile = self.profile.current
        return profile.expedition, ExpeditionEncounter.slot in profile.running_duels

    def _show_page(self) -> None:
        self._shown = self._state()
        run = self.profile.current.expedition
        self.page = self._build_page(run)
        clear(self._pages)
        add(self._pages, self.page)
        self.page.show()
        self._show_tools(run)
        self.veil, self.first_focus = self.page.veil, self.page.first_focus
        self.focus(self.page.first_focus)
        announce(*self.page.told)
        self.prompts_changed.emit()
        self.update()

    def _build_page(self, run: Run | None) -> RunPage:
        if run is None:
            return StartPage(self.shell, self.profile)
        if run.is_over:
            return EndPage(self.shell, self.profile, run)
        if run.is_choosing and not self._looks_at_map:
            return ChoicePage(self.shell, self.profile, run)
        page = MapPage(self.shell, self.profile, run)
        page.scenery_changed.connect(self.update)
        page.look_ended.connect(self._toggle_map)
        return page

    def _show_tools(self, run: Run | None) -> None:
        def tool(text: str, glyph: Glyph, on_click: Handler, icon_only: bool = False) -> Chip:
            return Chip(text, on_click, icon=as_icon(draw_glyph, glyph), icon_only=icon_only)

        clear(self.tools)
        self._tools = {}
        if run is None or run.is_over:
            return
        if run.is_choosing:
            self._tools[Action.LOG] = tool(translate("Expedition", "Map"), Glyph.CAMPAIGN, self._toggle_map)
        self._tools[Action.OPTIONS] = tool(
            translate("Expedition", "Deck"),
            Glyph.DECK,
            lambda: self.shell.dialogs.show(RunDialog(self.shell, run)),
        )
        self._tools[Action.PAUSE] = tool(
            translate("Expedition", "More"), Glyph.LOG, lambda: self._open_menu(run), True
        )
        add(self.tools, RunBar(run), *self._tools.values())

    def _toggle_map(self) -> None:
        self._looks_at_map = not self._looks_at_map
        self._show_page()

    def _open_menu(self, run: Run) -> None:
        dialogs, past = self.shell.dialogs, self.profile.current.past_runs
        close = [Choice(translate("Browser", "Close"), tone=Tone.GOLD)]

        def copy_seed() -> None:
            QGuiApplication.clipboard().setText(run.seed)
            dialogs.toast(
                translate("Expedition", "The seed {seed} is on the clipboard.").format(seed=run.seed)
            )

        def show_handicaps() -> None:
            rules = (handicap_texts(handicap) for handicap in Handicap if run.has(handicap))
            lines = [
                column(Label(name, Role.STRONG), Label(rule, Role.MUTED, wrap=True), spacing=0)
                for name, rule in rules
            ]
            dialogs.show(Dialog(level_text(run.level), column(*lines, spacing=6), close))

        def show_past_runs() -> None:
            rows = column(*past_run_rows(self.shell, past), spacing=2)
            dialogs.show(Dialog(translate("Expedition", "Past runs"), rows, close))

        choices = [
            Choice(translate("Expedition", "Copy the seed"), copy_seed),
            Choice(translate("Expedition", "Handicaps"), show_handicaps),
            *[Choice(translate("Expedition", "Past runs"), show_past_runs)] * bool(past),
            Choice(translate("Expedition", "Give up"), self._ask_to_give_up, Tone.RED),
        ]
        dialogs.menu(" ".join((translate("Expedition", "Seed"), run.seed)), choices)

    def _ask_to_give_up(self) -> None:
        title = translate("Expedition", "Give up")
        text = translate("Expedition", "The run ends here. To go on later, just leave: it is saved.")
        self.shell.dialogs.confirm(
            title, text, title, lambda: attempt(self.shell, self.profile, give_up_run), danger=True
        )
