"""The database's tables, as a chain of migrations. A new scorebook runs through all of them."""

# A play is its `body` and `template`. Its other columns, and `side`, `result` and `score` of its
# seats, are derived on saving, so that lists and statistics need not read any JSON.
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

MIGRATIONS = (_VERSION_1, _VERSION_2)
"""The statements that lead to each version from the one before."""
VERSION = len(MIGRATIONS)


def statements_after(version: int) -> list[str]:
    return [*"".join(MIGRATIONS[version:]).split(";")[:-1], f"PRAGMA user_version = {VERSION}"]
