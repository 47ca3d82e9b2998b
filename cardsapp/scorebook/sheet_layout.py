"""How a person's own spreadsheet is to be read."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import evolve, field, frozen


class ColumnRole(StrEnum):
    IGNORED = auto()
    PLAY = auto()
    DATE = auto()
    GAME = auto()
    PLAYER = auto()
    PLAYERS = auto()
    """Several names in one cell."""
    PERSON = auto()
    """The heading is a player's name, and the cells are that player's scores."""
    RUNNING = auto()
    """The cells are totals so far: of the player in the heading, or of the one in that row."""
    SCORE = auto()
    TEAM_SCORE = auto()
    PART = auto()
    """A row of the score sheet, or a round."""
    ROUND = auto()
    """The cells name the round or the row of a score sheet."""
    WINNER = auto()
    LOSER = auto()
    FIRST_RESULT = auto()
    """Whether the first player or team won. The others have the opposite result."""
    PLACE = auto()
    TEAM = auto()
    STARTER = auto()
    ATTRIBUTE = auto()
    LOCATION = auto()
    NOTES = auto()
    TIME = auto()
    MINUTES = auto()
    QUANTITY = auto()
    VARIANT = auto()
    EXPANSIONS = auto()


SINGLE_ROLES = (
    *(ColumnRole.ROUND, ColumnRole.DATE, ColumnRole.GAME, ColumnRole.PLAYERS, ColumnRole.LOCATION),
    *(ColumnRole.TIME, ColumnRole.MINUTES, ColumnRole.QUANTITY, ColumnRole.VARIANT, ColumnRole.EXPANSIONS),
)
"""Only one column can have each of these."""
PERSON_ROLES = (ColumnRole.PERSON, ColumnRole.RUNNING)
WHO_ROLES = (ColumnRole.PLAYER, ColumnRole.PLAYERS, *PERSON_ROLES)
RESULT_ROLES = (ColumnRole.WINNER, ColumnRole.LOSER, ColumnRole.FIRST_RESULT)
SCORE_ROLES = (ColumnRole.SCORE, ColumnRole.TEAM_SCORE, ColumnRole.PART)


class Shape(StrEnum):
    ROW_PER_PLAYER = auto()
    COLUMN_PER_PLAYER = auto()
    NUMBERED_COLUMNS = auto()
    LISTS_IN_CELLS = auto()
    SCORE_PAD = auto()

    def uses(self, role: ColumnRole) -> bool:
        return self in _ONLY_IN.get(role, Shape)


_SEATS_IN_CELLS = (Shape.ROW_PER_PLAYER, Shape.NUMBERED_COLUMNS, Shape.LISTS_IN_CELLS)
_ONLY_IN: dict[ColumnRole, tuple[Shape, ...]] = {
    ColumnRole.PLAYER: (Shape.ROW_PER_PLAYER, Shape.NUMBERED_COLUMNS),
    ColumnRole.PLAYERS: (Shape.LISTS_IN_CELLS,),
    ColumnRole.ROUND: (Shape.ROW_PER_PLAYER, Shape.SCORE_PAD),
    ColumnRole.PERSON: (Shape.COLUMN_PER_PLAYER, Shape.SCORE_PAD),
    ColumnRole.RUNNING: (Shape.COLUMN_PER_PLAYER, Shape.SCORE_PAD, Shape.ROW_PER_PLAYER),
    **dict.fromkeys((ColumnRole.TEAM_SCORE, ColumnRole.FIRST_RESULT), (Shape.NUMBERED_COLUMNS,)),
    **dict.fromkeys((ColumnRole.SCORE, ColumnRole.PART), _SEATS_IN_CELLS),
}


class DateOrder(StrEnum):
    DMY = auto()
    MDY = auto()


@frozen
class SheetChoices:
    """What the user has said about a sheet. It is never doubted or overruled."""

    roles: Mapping[int, ColumnRole] = field(factory=dict)
    shape: Shape | None = None
    rows_per_play: int = 0
    """Where each player has a row and nothing numbers the plays. With 0, a play ends when a name repeats."""
    lowest_wins: bool = False
    game: str = ""
    """For the plays whose game the sheet does not name."""
    date_order: DateOrder | None = None
    """Used only where the dates themselves leave it open."""
    included: bool = True


@frozen
class Layout:
    """One way to read a sheet."""

    shape: Shape
    roles: tuple[ColumnRole, ...]
    rows_per_play: int = 0
    lowest_wins: bool = False

    def columns(self, *roles: ColumnRole) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def with_roles(self, roles: Mapping[int, ColumnRole]) -> "Layout":
        return evolve(self, roles=tuple(roles.get(column, role) for column, role in enumerate(self.roles)))
