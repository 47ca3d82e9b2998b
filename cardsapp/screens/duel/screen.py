"""A duel of any mode, with its pause menu."""

from PySide6.QtCore import QPoint

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.board.guide import MakeGuide
from cardsapp.board.narrator import READING
from cardsapp.board.play_board import PlayBoard
from cardsapp.input.actions import Device, Prompt
from cardsapp.models.match import Match
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.system.memory import free_memory_soon
from cardsapp.texts.achievements import achievement_name
from cardsapp.texts.duel import hero_name, turn_title
from cardsapp.texts.spoken import spoken_hero
from cardsapp.texts.traits import trait_name
from cardsapp.ui.buttons import Handler
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import column
from engine.duel.commands import Concede


class DuelScreen(Screen):
    is_duel = True

    def __init__(
        self,
        shell: Shell,
        match: Match,
        make_guide: MakeGuide | None = None,
        then: routes.Route | None = None,
    ) -> None:
        super().__init__(shell)
        self.match = match
        self._then = then or routes.ResultRoute(match)
        self.music = match.cast.music
        self.board = PlayBoard(shell, match)
        self.setAccessibleName(translate("Pause", "Duel"))
        self.setLayout(column(self.board))
        self.guide = make_guide(self, self.board) if make_guide else None
        self.board.prompts_changed.connect(self.prompts_changed)
        self.board.pause_wanted.connect(self.pause)
        self.board.ended.connect(self.guide.conclude if self.guide else self._show_result)
        self.board.turn_loop.other_persons_turn.connect(self._close_curtain)
        shell.input.pad_unplugged.connect(self._pause_for_pad)

    def set_attended(self, attended: bool) -> None:
        self.board.set_attended(attended)

    def closing(self) -> None:
        free_memory_soon()
        self.board.closing()
        self.shell.input.gamepads.reserve_for_last_used(False)

    def prompts(self) -> list[Prompt]:
        return self.board.prompts()

    def introduction(self) -> list[str]:
        view, bindings = self.board.session.view, self.shell.bindings
        opponent = hero_name(self.match.cast.heroes[1 - view.seat].name, own=False)
        keys = translate("Spoken", "Keys that read aloud: {keys}").format(
            keys=", ".join(filter(None, (bindings.control(each, Device.KEYBOARD) for each in READING)))
        )
        against = translate("Spoken", "Against {name}").format(name=opponent)
        traits = ", ".join(map(trait_name, view.other.perks.traits))
        return [
            against,
            traits,
            spoken_hero(view, False),
            spoken_hero(view, True),
            turn_title(view.is_own_turn),
            keys,
        ]

    def toast_place(self) -> QPoint:
        return self.board.toast_place()

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        if self.guide:
            self.guide.pause()
        else:
            self._open_pause_menu()

    def _open_pause_menu(self) -> None:
        navigator = self.shell.navigator

        def entry(label: str, glyph: Glyph, run: Handler, refusal: str | None = None) -> Choice:
            return Choice(label, run, refusal=refusal, icon=as_icon(draw_glyph, glyph))

        cannot_concede = self.board.controller.choices.objection(Concede())
        choices = [
            Choice(translate("Pause", "Resume"), tone=Tone.GOLD),
            entry(translate("Pause", "Rules"), Glyph.BOOK, lambda: navigator.open(routes.RulesRoute())),
            entry(
                translate("Pause", "Settings"), Glyph.SETTINGS, lambda: navigator.open(routes.SettingsRoute())
            ),
            entry(translate("Pause", "Concede"), Glyph.SKULL, self._concede, cannot_concede),
            entry(translate("Pause", "Leave duel"), Glyph.QUIT, self._leave),
        ]
        self.shell.dialogs.menu(translate("Board", "Pause"), choices)

    def _pause_for_pad(self) -> None:
        if self.shell.navigator.screen is self and not self.board.session.is_over:
            self.shell.dialogs.close_all()
            self.pause()
            self.shell.dialogs.toast(translate("Pause", "The gamepad was disconnected."))

    def _concede(self) -> None:
        title, text = translate("Pause", "Concede"), translate("Pause", "The duel will count as lost.")
        self.shell.dialogs.confirm(
            title, text, title, lambda: self.board.controller.give(Concede()), danger=True
        )

    def _leave(self) -> None:
        if self.match.is_saved:
            self.shell.navigator.back()
            return
        title, text = translate("Pause", "Leave duel"), translate("Pause", "This duel is not saved.")
        self.shell.dialogs.confirm(title, text, title, self.shell.navigator.back)

    def _close_curtain(self) -> None:
        self.shell.navigator.replace(routes.CurtainRoute(self.match))

    def _show_result(self) -> None:
        self.shell.navigator.replace(self._then)
        if self.match.awarded:
            names = ", ".join(map(achievement_name, self.match.awarded))
            self.shell.dialogs.toast(translate("Result", "Achievement: {name}").format(name=names))
