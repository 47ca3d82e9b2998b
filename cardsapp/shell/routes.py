"""Where the player can go. A route names a screen without importing it, and holds its arguments."""

from attrs import field, frozen

from cardsapp.models.match import Match
from cardsapp.models.puzzles import PuzzleMatch
from cardsapp.models.review import DuelReview
from engine.duel.record import Record
from engine.modes.two_players.duel import Entrant
from engine.progress.campaign import Stage
from engine.scoring.play import Play


@frozen
class _WithoutArguments:
    """The base of the routes that are equal whenever their class is."""


class MainMenu(_WithoutArguments): ...


class Profiles(_WithoutArguments): ...


@frozen
class Campaign:
    stage: Stage | None = None  # by default the newest


class QuickDuel(_WithoutArguments): ...


class Modes(_WithoutArguments): ...


@frozen
class Expedition:
    after_duel: bool = field(default=False, eq=False)


@frozen
class Duel:
    match: Match
    then: "Route | None" = None  # takes the place of the result screen


class TwoPlayers(_WithoutArguments): ...


@frozen
class TwoPlayerDraft:
    entrants: tuple[Entrant, Entrant]
    even: bool
    seed: int


@frozen
class Curtain:
    """Hides the table until the person whose turn it is has come."""

    match: Match


@frozen
class Result:
    match: Match


@frozen
class Replay:
    record: Record
    seat: int = 0


@frozen
class Review:
    review: DuelReview


class Duels(_WithoutArguments): ...


class Puzzles(_WithoutArguments): ...


@frozen
class Puzzle:
    match: PuzzleMatch


class Tutorial(_WithoutArguments): ...


class Collection(_WithoutArguments): ...


class Deck(_WithoutArguments): ...


class Boosters(_WithoutArguments): ...


class Workshop(_WithoutArguments): ...


class Skills(_WithoutArguments): ...


class FusionBook(_WithoutArguments): ...


class Achievements(_WithoutArguments): ...


class Scorebook(_WithoutArguments): ...


@frozen
class EditPlay:
    play: Play


@frozen
class ImportSheets:
    files: tuple[object, ...] = field(eq=False)
    """As the scorebook has read them, so that none is parsed twice. Only the scorebook knows their type."""


@frozen
class Victory:
    play: Play


class Settings(_WithoutArguments): ...


class Rules(_WithoutArguments): ...


class About(_WithoutArguments): ...


Route = (
    MainMenu
    | Profiles
    | Campaign
    | QuickDuel
    | Modes
    | Expedition
    | Duel
    | TwoPlayers
    | TwoPlayerDraft
    | Curtain
    | Result
    | Replay
    | Review
    | Duels
    | Puzzles
    | Puzzle
    | Tutorial
    | Collection
    | Deck
    | Boosters
    | Workshop
    | Skills
    | FusionBook
    | Achievements
    | Scorebook
    | EditPlay
    | ImportSheets
    | Victory
    | Settings
    | Rules
    | About
)
