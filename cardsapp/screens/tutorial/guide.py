"""The tutorial: the board allows only the next command of the script, and the coach explains it."""

from functools import cache

from PySide6.QtCore import QObject, QRect, QTimer
from PySide6.QtWidgets import QWidget

from cardsapp.art.ornaments import Tone
from cardsapp.art.portraits import Portrait
from cardsapp.board.play_board import PlayBoard
from cardsapp.board.spots import Area, Spot
from cardsapp.input.actions import Device
from cardsapp.models.faces import avatar
from cardsapp.models.heroes import Cast, Hero, with_cast
from cardsapp.models.match import Match
from cardsapp.screens.tutorial.coach import Coach
from cardsapp.screens.tutorial.lessons import instruction, lessons
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.storage.records import read_record
from cardsapp.system.language import translate
from cardsapp.system.paths import RESOURCES
from cardsapp.ui.announcements import announce
from cardsapp.ui.dialog import Choice
from cardsapp.ui.overlays import FocusRing
from engine.cards.elements import Element
from engine.career.profile import Profile
from engine.duel.commands import Command, Fuse
from engine.duel.record import Record, replay
from engine.duel.setup import Person, Script

_TEACHER = Portrait(Element.NEUTRAL, 107)


@cache
def _lesson_duel() -> Record:
    return read_record(RESOURCES / "tutorial.json")


def tutorial_match(profile: Profile) -> Match:
    record = _lesson_duel()
    pupil = Hero(profile.name, translate("Tutorial", "Apprentice"), avatar(profile.avatar))
    teacher = Hero(translate("Tutorial", "The old master"), translate("Tutorial", "Tutorial"), _TEACHER)
    script = Script(tuple(step.command for step in replay(record).steps if step.player == 1))
    return Match(with_cast(record.first(0), Cast((pupil, teacher), Element.EARTH)), (Person(), script))


class TutorialGuide(QObject):
    def __init__(self, shell: Shell, screen: QWidget, board: PlayBoard) -> None:
        super().__init__(screen)
        self._shell, self._board, self._match = shell, board, board.session.match
        self._script, self._lessons = replay(_lesson_duel()).steps, lessons()
        screen.setAccessibleName(translate("Tutorial", "Tutorial"))
        self._spotlight = FocusRing(screen)
        self.coach = Coach(screen, shell.input)
        self.coach.hide()
        self._taught = -1
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._teach)
        board.restrict(self._allows)
        board.played.connect(self._spotlight.hide)
        for change in (
            board.attended,
            board.finished,
            board.board_scene.refitted,
            shell.input.device_changed,
        ):
            change.connect(self._teach_soon)

    @property
    def next_command(self) -> Command | None:
        """The command that the lesson asks for, or None once the script has ended."""
        done = len(self._match.record.commands)
        return self._script[done].command if done < len(self._script) else None

    def _allows(self, command: Command) -> bool:
        wanted = self.next_command
        if isinstance(command, Fuse) and Fuse(command.second, command.first) == wanted:
            return True
        return wanted in (None, command)

    def _teach_soon(self) -> None:
        self._soon.start(0)

    def _teach(self) -> None:
        board, command = self._board, self.next_command
        if not board.is_waiting:
            return
        done = self._script[: len(self._match.record.commands)]
        number = sum(step.player == self._match.seat for step in done)
        lesson, by_mouse = self._lessons[number], self._shell.input.device is Device.MOUSE
        automatic = self._shell.settings.current.auto_draw
        shown = [place for place, each in enumerate(self._lessons) if not (automatic and each.is_free_draw)]
        if number not in shown:
            return
        how = instruction(command, by_mouse) if command else ""
        self.coach.say(lesson.title, lesson.text, how, f"{shown.index(number) + 1} / {len(shown)}")
        if number != self._taught:
            announce(lesson.title, lesson.text, self.coach.instruction.accessibleName())
        self._spotlight.frame(self._visible_part(lesson.spotlight) if lesson.spotlight else None)
        self.coach.raise_()
        if command and number != self._taught:
            board.suggest(command)
        self._taught = number

    def _visible_part(self, area: Area) -> QRect:
        rect = self._board.rect_of(Spot(area))
        if area is Area.MANA:  # the portrait covers the start of its panel
            rect.setLeft(self._board.rect_of(Spot(Area.HERO)).right())
        return rect

    def pause(self) -> None:
        choices = [
            Choice(translate("Pause", "Resume"), tone=Tone.GOLD),
            Choice(translate("Tutorial", "Leave tutorial"), self._shell.navigator.back),
        ]
        text = translate("Tutorial", "You can start it again from the main menu at any time.")
        self._shell.dialogs.ask(translate("Tutorial", "Tutorial"), text, choices)

    def conclude(self) -> None:
        navigator = self._shell.navigator
        self.coach.hide()
        choices = [
            Choice(
                translate("Tutorial", "To the campaign"),
                lambda: navigator.replace(routes.CampaignRoute()),
                Tone.GOLD,
            ),
            Choice(translate("Puzzles", "Puzzles"), lambda: navigator.replace(routes.PuzzlesRoute())),
            Choice(
                translate("Expedition", "Expedition"), lambda: navigator.replace(routes.ExpeditionRoute())
            ),
            Choice(translate("Tutorial", "Main menu"), navigator.back),
        ]
        text = translate(
            "Tutorial",
            "A hundred mages await you. You meet the first ten with neutral cards, and win your elements "
            "from chapter 2 on. To play with elements and pairs at once, try the puzzles or the expedition.",
        )
        self._shell.dialogs.ask(translate("Tutorial", "Tutorial complete"), text, choices, navigator.back)
