"""The scorebook's named seasons."""

from attrs import evolve

from cardsapp.scorebook.store.codec import compact, unstructure
from cardsapp.scorebook.store.database import Database
from cardsapp.scorebook.store.play_rows import decoded
from cardsapp.scorebook.store.roster import Roster
from engine.scoring.names import NameKind, fold
from engine.scoring.season import Season


class Seasons:
    """The stored seasons, of which no two have the same name."""

    def __init__(self, database: Database, roster: Roster) -> None:
        self._database, self._roster = database, roster

    def all(self) -> list[Season]:
        """The latest first. Each follows its game through a merge."""
        texts = self._database.column("SELECT season FROM seasons ORDER BY folded")
        seasons = [decoded(self._database, text, Season) for text in texts]
        seasons = [
            evolve(each, game=self._roster.by_id(NameKind.GAME, each.game) or each.game) for each in seasons
        ]
        return sorted(seasons, key=lambda season: season.since, reverse=True)

    def save(self, season: Season, replacing: Season | None = None) -> None:
        with self._database.transaction():
            for name in {season.name, (replacing or season).name}:
                self._remove(name)
            self.add_if_new(season)

    def delete(self, season: Season) -> None:
        with self._database.transaction():
            self._remove(season.name)

    def add_if_new(self, season: Season) -> None:
        """Adds a season unless its name is taken, inside the caller's transaction."""
        values = [fold(season.name), compact(unstructure(season))]
        self._database.run("INSERT OR IGNORE INTO seasons VALUES (?, ?)", values)

    def _remove(self, name: str) -> None:
        self._database.run("DELETE FROM seasons WHERE folded = ?", [fold(name)])
