"""Who played what lately, which is what a new play offers first."""

from collections.abc import Iterable
from datetime import date

from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.queries import recent_plays
from engine.scoring.names import Named, NameKind


class Recents:
    """The games and players that have plays: the recent ones first, then the rest by name, then guests."""

    def __init__(self, book: Scorebook) -> None:
        self._plays = plays = recent_plays(book)
        self.games = _recent_first(book.roster.played(NameKind.GAME), (play.game for play in plays))
        self.players = _recent_first(
            book.roster.played(NameKind.PLAYER), (key for play in plays for key in play.players)
        )

    def groups(self) -> list[list[Named]]:
        """The sets of people who played together, seated as they last were."""
        people = {player.id: player for player in self.players if not player.guest}
        groups: dict[frozenset[str], list[Named]] = {}
        for play in self._plays:
            group = {key: people[key] for key in play.players if key in people}
            if len(group) > 1:
                groups.setdefault(frozenset(group), list(group.values()))
        return list(groups.values())

    def location_on(self, day: date) -> str:
        return next((play.location for play in self._plays if play.date == day.isoformat()), "")


def _recent_first(everyone: list[Named], recent_ids: Iterable[str]) -> list[Named]:
    ranks = {key: rank for rank, key in enumerate(dict.fromkeys(recent_ids))}
    return sorted(everyone, key=lambda named: (named.guest, ranks.get(named.id, len(ranks))))
