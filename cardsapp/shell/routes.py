"""Where the player can go. A route names a screen without importing it, and holds its arguments."""

from typing import TYPE_CHECKING

from attrs import field, frozen

from cardsapp.models.match import Match
from engine.duel.record import Record
from engine.modes.campaign.stages import Stage
from engine.modes.two_players.duel import Entrant
from engine.scoring.play import Play

if TYPE_CHECKING:
    from cardsapp.models.puzzles import PuzzleMatch
    from cardsapp.models.review import DuelReview


@frozen
class MainMenu: ...


@frozen
class Profiles: ...


@frozen
class Campaign:
    stage: Stage | None = None  # by default the newest


@frozen
class QuickDuel: ...


@frozen
class Modes: ...


@frozen
class Expedition:
    after_duel: bool = field(default=False, eq=False)


@frozen
class Duel:
    match: Match
    then: "Route | None" = None  # takes the place of the result screen


@frozen
class TwoPlayers: ...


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
    review: "DuelReview"


@frozen
class Duels: ...


@frozen
class Puzzles: ...


@frozen
class Puzzle:
    match: "PuzzleMatch"


@frozen
class Tutorial: ...


@frozen
class Collection: ...


@frozen
class Deck: ...


@frozen
class Boosters: ...


@frozen
class Workshop: ...


@frozen
class Skills: ...


@frozen
class FusionBook: ...


@frozen
class Scorebook: ...


@frozen
class EditPlay:
    play: Play


@frozen
class Victory:
    play: Play


@frozen
class Settings: ...


@frozen
class Rules: ...


@frozen
class About: ...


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
    | Scorebook
    | EditPlay
    | Victory
    | Settings
    | Rules
    | About
)
