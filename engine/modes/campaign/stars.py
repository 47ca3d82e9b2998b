"""How hard a stage is played, and the record of results from which the briefing proposes that."""

from enum import IntEnum

from attrs import evolve, frozen

from engine.progress import tuning
from engine.progress.rewards import Tally

RECENT_RESULTS = 5


class Stars(IntEnum):
    ONE = 1
    TWO = 2
    THREE = 3


@frozen
class Form:
    """Wins add `points` and defeats take more away, so the proposal settles where most duels are won.

    `recent` says which of the last duels were won, the newest last.
    """

    points: int = 0
    recent: tuple[bool, ...] = ()

    @property
    def stars(self) -> Stars:
        return Stars(1 + self.points // tuning.FORM_PER_STAR)

    def after(self, stars: Stars, tally: Tally) -> "Form":
        """A win below the proposal says nothing about the player, and nor does a defeat above it."""
        if stars < self.stars if tally.won else stars > self.stars:
            return self
        if tally.won:
            easy = tally.life_left >= tuning.EASY_WIN_LIFE
            points = max(self.points, (stars - 1) * tuning.FORM_PER_STAR)
            points += tuning.FORM_FOR_EASY_WIN if easy else tuning.FORM_FOR_WIN
        else:
            points = self.points + tuning.FORM_FOR_DEFEAT
        points = min(max(points, 0), FORM_POINTS[-1])
        return evolve(self, points=points, recent=(*self.recent, tally.won)[-RECENT_RESULTS:])


FORM_POINTS = range(len(Stars) * tuning.FORM_PER_STAR)
