"""A duel together with who plays it and what becomes of it."""

from attrs import Factory, define, field

from cardsapp.models.heroes import Cast, read_cast
from engine.career.achievement import Achievement
from engine.career.dueling import Settlement
from engine.duel.ai_level import AiLevel
from engine.duel.record import Record
from engine.duel.setup import Computer, Person, PlayedBy


def against_computer(seat: int = 0, level: AiLevel = AiLevel.NORMAL) -> tuple[PlayedBy, PlayedBy]:
    """Who plays each seat, with the person in `seat`."""
    return (Computer(level), Person()) if seat else (Person(), Computer(level))


@define(eq=False, slots=False)
class Match:
    """The plain duel, neither saved nor rewarded. It outlives the screen that shows it.

    `turn_seconds` has an entry for each turn that the player has begun in `record`, the running one last.
    """

    record: Record
    played_by: tuple[PlayedBy, PlayedBy] = against_computer()
    seed: int = 0
    turn_seconds: list[float] = Factory(list)
    rewards_quick_turns: bool = False
    is_saved: bool = False  # whether it can be left and resumed later
    seat: int = field(init=False)  # of the person who looks at the screen
    is_finished: bool = field(default=False, init=False)
    awarded: tuple[Achievement, ...] = field(default=(), init=False)  # where no outcome tells of them
    outcome: Settlement | None = field(default=None, init=False)  # what it paid

    @seat.default
    def _first_person(self) -> int:
        return self.played_by.index(Person())

    @property
    def cast(self) -> Cast:
        """The cast is asked for anew whenever the screen is built, so an override may translate."""
        return read_cast(self.record)

    def save(self) -> None:
        """Called after every command and undo, and on leaving. There is nothing to keep of a plain duel."""

    def finish(self) -> None:
        """Called once, as soon as the duel has a winner."""
