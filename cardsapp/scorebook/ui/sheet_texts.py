"""What the roles and shapes of a spreadsheet are called."""

from cardsapp.scorebook.sheet_layout import ColumnRole, Shape
from cardsapp.system.language import translate


def role_names() -> dict[ColumnRole, str]:
    return {
        ColumnRole.IGNORED: translate("Import", "Leave out"),
        ColumnRole.DATE: translate("Import", "Date"),
        ColumnRole.GAME: translate("Import", "Game"),
        ColumnRole.PLAYER: translate("Import", "Player"),
        ColumnRole.PLAYERS: translate("Import", "List of players"),
        ColumnRole.PERSON: translate("Import", "This player’s score"),
        ColumnRole.SCORE: translate("Import", "Score"),
        ColumnRole.PART: translate("Import", "Part of the score"),
        ColumnRole.WINNER: translate("Import", "Winner or result"),
        ColumnRole.LOSER: translate("Import", "Loser"),
        ColumnRole.PLACE: translate("Import", "Placement"),
        ColumnRole.PLAY: translate("Import", "Number of the play"),
        ColumnRole.TEAM: translate("Import", "Team"),
        ColumnRole.LOCATION: translate("Import", "Location"),
        ColumnRole.NOTES: translate("Import", "Notes"),
        ColumnRole.STARTER: translate("Import", "Start player"),
        ColumnRole.ATTRIBUTE: translate("Import", "Attribute"),
        ColumnRole.TIME: translate("Import", "Time of day"),
        ColumnRole.MINUTES: translate("Import", "Duration"),
        ColumnRole.QUANTITY: translate("Import", "Times played"),
        ColumnRole.VARIANT: translate("Import", "Variant"),
        ColumnRole.EXPANSIONS: translate("Import", "Expansions"),
    }


def shape_text(shape: Shape) -> str:
    return {
        Shape.ROW_PER_PLAYER: translate("Import", "A row for each player"),
        Shape.COLUMN_PER_PLAYER: translate("Import", "A column for each player"),
        Shape.NUMBERED_COLUMNS: translate("Import", "Players and scores side by side"),
        Shape.LISTS_IN_CELLS: translate("Import", "Lists in cells"),
    }[shape]
