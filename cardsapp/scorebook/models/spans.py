"""The stretches of time that history, table and statistics can be narrowed to."""

from datetime import date, timedelta

from attrs import frozen

from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.texts import date_text
from cardsapp.system.language import translate
from engine.scoring.play_filter import PlayFilter
from engine.scoring.season import Season


@frozen
class Span:
    name: str
    since: date | None = None
    until: date | None = None
    evening: date | None = None
    season: Season | None = None

    def narrowed(self, game: str, player: str = "") -> PlayFilter:
        return PlayFilter(game, player, self.since, self.until, evening=self.evening)


def usual_spans(scorebook: ScorebookModel) -> list[Span]:
    """The periods on offer: all time, the last days, the seasons, and the years that have plays."""
    today = date.today()
    return [
        Span(translate("Scorebook", "All time")),
        Span(translate("Scorebook", "Today"), today, today),
        Span(translate("Scorebook", "Last 30 days"), today - timedelta(30), today),
        *map(season_span, scorebook.seasons()),
        *(Span(str(year), date(year, 1, 1), date(year, 12, 31)) for year in scorebook.years()),
    ]


def season_span(season: Season) -> Span:
    return Span(season.name, season.since, season.until, season=season)


def evening_span(day: date) -> Span:
    return Span(translate("Scorebook", "Evening of {date}").format(date=date_text(day)), evening=day)


def span_between(since: date | None, until: date | None) -> Span:
    if since and until and since > until:
        since, until = until, since
    return Span(" – ".join(date_text(day) if day else "…" for day in (since, until)), since, until)
