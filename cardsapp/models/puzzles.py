"""A puzzle on the board, and the search for the player's own."""

from datetime import date
from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from cardsapp.art.portraits import Portrait
from cardsapp.models.faces import avatar, mage_portrait
from cardsapp.models.heroes import Cast, Hero
from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.storage.profiles.filed_duels import duel_number, replay_files, search_for_missed_wins
from cardsapp.storage.puzzles import legend_puzzles, shipped_puzzles
from cardsapp.system.language import translate
from cardsapp.system.workers.process import ProcessWorker
from engine.cards.elements import Element
from engine.career.profile import Profile
from engine.duel.record import Record, replay
from engine.duel.setup import Person, Script
from engine.modes.puzzles import Puzzle, puzzle_of_the_day, with_new
from engine.progress.decks import main_elements

_RIDDLER = 108  # the number of a portrait


def todays_puzzle() -> Puzzle:
    return puzzle_of_the_day(shipped_puzzles(), date.today().toordinal())


def series_of(puzzle: Puzzle, profile: Profile) -> tuple[Puzzle, ...]:
    if puzzle in legend_puzzles():
        return legend_puzzles()
    return shipped_puzzles() if puzzle.difficulty else profile.own_puzzles


def puzzle_title(puzzle: Puzzle, profile: Profile) -> str:
    title = translate("Puzzles", "Puzzle {number}")
    if not puzzle.difficulty:
        title = translate("Puzzles", "Your puzzle {number}")
    elif puzzle in legend_puzzles():
        title = translate("Puzzles", "Legend puzzle {number}")
    return title.format(number=[each.id for each in series_of(puzzle, profile)].index(puzzle.id) + 1)


def puzzle_element(puzzle: Puzzle) -> Element:
    return (*main_elements([each.card for each in puzzle.position.defender.board]), Element.NEUTRAL)[0]


def opponent_portrait(puzzle: Puzzle) -> Portrait:
    mage = next((each for each in shipped_campaign().mages.values() if each.name == puzzle.opponent), None)
    return mage_portrait(mage) if mage else Portrait(puzzle_element(puzzle), _RIDDLER)


class PuzzleMatch(Match):
    """The other side never moves. Any win counts."""

    def __init__(self, puzzle: Puzzle, profile: ProfileModel) -> None:
        self.puzzle, self._profile = puzzle, profile
        seats = (Script(()), Person()) if puzzle.position.active else (Person(), Script(()))
        super().__init__(Record(puzzle.position), seats)

    @property
    def cast(self) -> Cast:
        profile, puzzle, portrait = self._profile.current, self.puzzle, opponent_portrait(self.puzzle)
        player = Hero(profile.name, translate("Puzzles", "Win this turn"), avatar(profile.avatar))
        name = puzzle.opponent or translate("Puzzles", "The Riddler")
        other = Hero(name, puzzle_title(puzzle, profile), portrait)
        return Cast((other, player) if self.seat else (player, other), portrait.element)

    @property
    def is_solved(self) -> bool:
        played = replay(self.record)
        return played.duel.winner == self.seat and all(step.player == self.seat for step in played.steps)

    def finish(self) -> None:
        profile = self._profile.current
        if self.is_solved and self.puzzle.id not in profile.solved_puzzles:
            self._profile.update(evolve(profile, solved_puzzles=(*profile.solved_puzzles, self.puzzle.id)))


class MissedWinSearch(QObject):
    """Goes through the replays that it has not seen yet. `left` counts them down."""

    progressed = Signal()

    def __init__(self, parent: QObject, profile: ProfileModel) -> None:
        super().__init__(parent)
        self._profile, self.left = profile, 0
        self._searched: list[int] = []
        self._worker = ProcessWorker(self)

    def start(self) -> None:
        seen = {0, *self._profile.current.searched_duels}
        paths = [
            path for path in reversed(replay_files(self._profile.folder)) if duel_number(path) not in seen
        ]
        self.left = len(paths)
        self._worker.cancel()
        if paths:
            search = partial(search_for_missed_wins, paths)
            self._worker.run_steps(search, self._add, self.stop, lambda _: self.stop())

    def stop(self) -> None:
        self._worker.cancel()
        self.left = 0
        self._keep([])
        self.progressed.emit()

    def _add(self, result: tuple[int, list[Puzzle]]) -> None:
        number, found = result
        self._searched.append(number)
        self.left -= 1
        if found:
            self._keep(found)
        self.progressed.emit()

    def _keep(self, found: list[Puzzle]) -> None:
        profile, searched, self._searched = self._profile.current, self._searched, []
        if searched:
            own = with_new(profile.own_puzzles, found)
            self._profile.update(
                evolve(profile, own_puzzles=own, searched_duels=(*profile.searched_duels, *searched))
            )
