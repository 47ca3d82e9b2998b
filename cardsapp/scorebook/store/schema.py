"""The database's tables, as a chain of migrations. A new scorebook runs through all of them."""

# A play is its `body` and `template`, with the ids in `game` and `seating`. The rest of those and most other
# columns are derived on saving, for lists and statistics. `seats` only finds a player's plays.
_VERSION_1 = """
CREATE TABLE names (
    kind TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL,
    guest INTEGER NOT NULL, pinned INTEGER NOT NULL, revision TEXT NOT NULL, PRIMARY KEY (kind, id));
CREATE INDEX names_by_folded ON names (kind, folded);
CREATE TABLE aliases (kind TEXT NOT NULL, alias TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (kind, alias));
CREATE TABLE plays (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
    date TEXT NOT NULL, time TEXT NOT NULL, quantity INTEGER NOT NULL, rated INTEGER NOT NULL,
    lowest_wins INTEGER NOT NULL, location TEXT NOT NULL, notes TEXT NOT NULL, search TEXT NOT NULL,
    revision TEXT NOT NULL, edited INTEGER NOT NULL, entered TEXT NOT NULL,
    template TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX plays_by_date ON plays (date, time, number, id, game, quantity, rated, lowest_wins);
CREATE INDEX plays_by_game ON plays (game, date, quantity);
CREATE TABLE seats (
    play INTEGER NOT NULL, position INTEGER NOT NULL, player TEXT NOT NULL,
    side INTEGER NOT NULL, result TEXT NOT NULL, score REAL, PRIMARY KEY (play, position)) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);
CREATE TABLE deleted (id TEXT PRIMARY KEY);
CREATE TABLE draft (play TEXT NOT NULL);
"""

_VERSION_2 = """
ALTER TABLE plays ADD COLUMN minutes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN other_ids TEXT NOT NULL DEFAULT '';
ALTER TABLE plays ADD COLUMN has_details INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
UPDATE plays SET
    minutes = CASE WHEN json_valid(body) THEN coalesce(json_extract(body, '$.minutes'), 0) ELSE 0 END,
    checksum = checksum(id, template, body);
CREATE TABLE imports (
    number INTEGER PRIMARY KEY, moment TEXT NOT NULL, files TEXT NOT NULL, changes TEXT NOT NULL);
UPDATE plays SET search = search_form(search);
CREATE TABLE merges (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, merge TEXT NOT NULL);
CREATE TABLE sheet_layouts (headings TEXT PRIMARY KEY, layout TEXT NOT NULL);
"""

TWINNED_TABLES = {
    "names": "kind, id, name, folded, guest, pinned, revision",
    "aliases": "kind, alias, id",
    "deleted": "id",
    "draft": "play",
    "seasons": "folded, season",
    "merges": "number, kind, merge, undone",
    "imports": "number, moment, files, changes",
    "sheet_layouts": "headings, layout",
}
"""Each has an index of all its columns. SQLite's own check compares the two, and recovery reads either."""

_VERSION_3 = """
ALTER TABLE plays ADD COLUMN game_merged_from TEXT NOT NULL DEFAULT '';
ALTER TABLE plays ADD COLUMN seating TEXT NOT NULL DEFAULT '[]';
DROP INDEX seats_by_player;
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    play INTEGER NOT NULL, position INTEGER NOT NULL, player TEXT NOT NULL,
    PRIMARY KEY (play, position)) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);
ALTER TABLE merges ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
CREATE TABLE seasons (folded TEXT PRIMARY KEY, season TEXT NOT NULL);
""" + "".join(
    f"CREATE INDEX {table}_twin ON {table} ({columns});" for table, columns in TWINNED_TABLES.items()
)

MIGRATIONS = (_VERSION_1, _VERSION_2, _VERSION_3)
"""The statements that lead to each version from the one before."""
VERSION = len(MIGRATIONS)

PLAY_COLUMNS = (
    *("id", "game", "game_merged_from", "date", "time", "quantity", "rated", "lowest_wins", "location"),
    *("notes", "minutes", "search", "template", "body", "seating"),
    *("revision", "edited", "entered", "other_ids", "has_details"),
)
SEPARATOR = "|"
_JOINED = f" || '{SEPARATOR}' || ".join(PLAY_COLUMNS)
# One flipped bit turns a text into a blob of the same bytes, and a blob is greater than any text.
PLAY_IS_INTACT = (
    f"(checksum IS crc32(CAST({_JOINED} AS BLOB)) AND typeof(max({', '.join(PLAY_COLUMNS)})) = 'text')"
)
"""SQLite checks its own structure, but would not notice a changed digit in a score."""


def intact_play(version: int) -> str:
    """The condition that a row of `plays` meets unless it is damaged."""
    return {1: "json_valid(body)", 2: "checksum = checksum(id, template, body)"}.get(version, PLAY_IS_INTACT)


def statements(since: int, until: int) -> list[str]:
    """The SQL that leads from one version to another."""
    return [*"".join(MIGRATIONS[since:until]).split(";")[:-1], f"PRAGMA user_version = {until}"]
