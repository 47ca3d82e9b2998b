"""How a person's own spreadsheet is to be read. Its shape follows from the roles of its columns."""

from enum import StrEnum, auto

from attrs import frozen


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
    SCORE = auto()
    PART = auto()
    """A row of the score sheet, or a round."""
    WINNER = auto()
    LOSER = auto()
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
    *(ColumnRole.PLAY, ColumnRole.DATE, ColumnRole.GAME, ColumnRole.PLAYERS, ColumnRole.LOCATION),
    *(ColumnRole.TIME, ColumnRole.MINUTES, ColumnRole.QUANTITY, ColumnRole.VARIANT, ColumnRole.EXPANSIONS),
)
"""Only one column can have each of these."""


class Shape(StrEnum):
    ROW_PER_PLAYER = auto()
    COLUMN_PER_PLAYER = auto()
    NUMBERED_COLUMNS = auto()
    LISTS_IN_CELLS = auto()


class DateOrder(StrEnum):
    DMY = auto()
    MDY = auto()


@frozen
class Layout:
    roles: tuple[ColumnRole, ...]
    game: str = ""
    """For the plays whose game the sheet does not name."""
    date_order: DateOrder | None = None
    """Used only where the dates themselves leave it open."""
    lowest_wins: bool = False
    included: bool = True

    def columns(self, *roles: ColumnRole) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    @property
    def shape(self) -> Shape:
        if ColumnRole.PERSON in self.roles:
            return Shape.COLUMN_PER_PLAYER
        if ColumnRole.PLAYERS in self.roles:
            return Shape.LISTS_IN_CELLS
        return Shape.ROW_PER_PLAYER if self.roles.count(ColumnRole.PLAYER) == 1 else Shape.NUMBERED_COLUMNS
