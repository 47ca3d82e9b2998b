"""The tutorial screen: the board allows only the next command of the script, and the coach explains it."""

from PySide6.QtCore import QRect, QTimer

from cardsapp.art.ornaments import Tone
from cardsapp.art.portraits import Portrait
from cardsapp.board.play_board import PlayBoard
from cardsapp.board.spots import Area, Spot
from cardsapp.input.actions import Device, Prompt
from cardsapp.models.faces import avatar
from cardsapp.models.match import Cast, Hero, Match, with_cast
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.tutorial.coach import Coach
from cardsapp.screens.tutorial.lessons import instruction, lessons
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell
from cardsapp.storage.records import read_record
from cardsapp.system.language import translate
from cardsapp.system.paths import RESOURCES
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import column
from cardsapp.ui.overlays import FocusRing
from engine.cards.elements import Element
from engine.duel.commands import Command, End, Fuse
from engine.duel.record import replay

_TEACHER = Portrait(Element.NEUTRAL, 107)


class TutorialScreen(Screen):
    is_duel = True

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell)
        record = read_record(RESOURCES / "tutorial.json")
        self._script, self._lessons = replay(record).steps, lessons()
        title = translate("Tutorial", "Tutorial")
        pupil = Hero(
            profile.current.name, translate("Tutorial", "Apprentice"), avatar(profile.current.avatar)
        )
        teacher = Hero(translate("Tutorial", "The old master"), title, _TEACHER)
        self.match = Match(with_cast(record.first(0), Cast((pupil, teacher), Element.EARTH)))
        self.board = PlayBoard(shell, self.match, lambda _: self.next_command or End())
        self.setAccessibleName(title)
        self.setLayout(column(self.board))
        self._spotlight = FocusRing(self)
        self.coach = Coach(self, shell.input)
        self.coach.hide()
        self._taught = -1
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._teach)
        self.board.restrict(self._allows)
        self.board.prompts_changed.connect(self.prompts_changed)
        self.board.pause_wanted.connect(self.back)
        self.board.ended.connect(self._graduate)
        self.board.played.connect(self._spotlight.hide)
        for change in (self.board.finished, self.board.board_scene.refitted, shell.input.device_changed):
            change.connect(self._teach_soon)

    @property
    def next_command(self) -> Command | None:
        """None once the script has ended."""
        done = len(self.match.record.commands)
        return self._script[done].command if done < len(self._script) else None

    def _allows(self, command: Command) -> bool:
        wanted = self.next_command
        if isinstance(command, Fuse) and Fuse(command.second, command.first) == wanted:
            return True
        return wanted in (None, command)

    def _teach_soon(self) -> None:
        self._soon.start(0)

    def _teach(self) -> None:
        board, command = self.board, self.next_command
        if not board.is_waiting:
            return
        done = self._script[: len(self.match.record.commands)]
        number = sum(step.player == self.match.seat for step in done)
        lesson, by_mouse = self._lessons[number], self.shell.input.device is Device.MOUSE
        automatic = self.shell.settings.current.auto_draw
        shown = [place for place, each in enumerate(self._lessons) if not (automatic and each.is_free_draw)]
        if number not in shown:
            return
        how = instruction(command, by_mouse) if command else ""
        self.coach.say(lesson.title, lesson.text, how, f"{shown.index(number) + 1} / {len(shown)}")
        self._spotlight.frame(self._visible_part(lesson.spotlight) if lesson.spotlight else None)
        self.coach.raise_()
        if command and number != self._taught:
            board.suggest(command)
        self._taught = number

    def _visible_part(self, area: Area) -> QRect:
        rect = self.board.rect_of(Spot(area))
        if area is Area.MANA:  # the portrait covers the start of its panel
            rect.setLeft(self.board.rect_of(Spot(Area.HERO)).right())
        return rect

    def set_attended(self, attended: bool) -> None:
        self.board.set_attended(attended)
        self._teach_soon()

    def closing(self) -> None:
        self.board.closing()

    def prompts(self) -> list[Prompt]:
        return self.board.prompts()

    def back(self) -> None:
        choices = [
            Choice(translate("Pause", "Resume"), tone=Tone.GOLD),
            Choice(translate("Tutorial", "Leave tutorial"), self.shell.navigator.back),
        ]
        text = translate("Tutorial", "You can start it again from the main menu at any time.")
        self.shell.dialogs.ask(translate("Tutorial", "Tutorial"), text, choices)

    def _graduate(self) -> None:
        navigator = self.shell.navigator
        self.coach.hide()
        choices = [
            Choice(
                translate("Tutorial", "To the campaign"),
                lambda: navigator.replace(routes.Campaign()),
                Tone.GOLD,
            ),
            Choice(translate("Tutorial", "Main menu"), navigator.back),
        ]
        text = translate(
            "Tutorial",
            "A hundred mages await you. The rules are at hand on every screen, should you need them.",
        )
        self.shell.dialogs.ask(translate("Tutorial", "Tutorial complete"), text, choices, navigator.back)
