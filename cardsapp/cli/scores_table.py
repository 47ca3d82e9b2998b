"""`cards scores table`: the standings, as text or JSON."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from cardsapp.cli.errors import CommandError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.summaries import summaries
from engine.scoring.names import NameKind, distinct_names, fold
from engine.scoring.play_filter import PlayFilter
from engine.scoring.score import plain
from engine.scoring.season import Season
from engine.scoring.standings import Measure, PlayerTotal, Standings, standings_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game", metavar="NAME", help="add up its scores; default: all games, ranked by wins"
    )
    parser.add_argument(
        "--from", dest="since", type=_day, metavar="DATE", help="the first day, as 2025-03-31"
    )
    parser.add_argument("--to", dest="until", type=_day, metavar="DATE", help="the last day")
    parser.add_argument("--season", metavar="NAME", help="take its game, its days and its points for places")
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_table(book: Scorebook, arguments: Namespace) -> None:
    if arguments.since and arguments.until and arguments.since > arguments.until:
        raise CommandError(f"--from {arguments.since} is after --to {arguments.until}")
    season = None if arguments.season is None else _season(book, arguments.season)
    wanted = PlayFilter(
        (season.game if season else "") if arguments.game is None else _game(book, arguments.game),
        since=arguments.since or (season.since if season else None),
        until=arguments.until or (season.until if season else None),
    )
    names = distinct_names(book.roster.played(NameKind.PLAYER))
    standings = standings_of(
        list(summaries(book, wanted)),
        {player.id for player in names if player.guest},
        season.place_points if season else (),
        adds_scores=bool(wanted.game),
    )
    by_id = {player.id: name for player, name in names.items()}
    if arguments.json:
        print(f"[{', '.join(_as_json(total, by_id[total.player]) for total in standings.totals)}]")
    else:
        print(*_as_text(standings, by_id), sep="\n")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not a date such as 2025-03-31") from None


def _game(book: Scorebook, name: str) -> str:
    games = distinct_names(book.roster.played(NameKind.GAME))
    for game, label in games.items():
        if fold(label) == fold(name):
            return game.id
    raise CommandError(f"there is no play of “{name}”; the games are: {', '.join(games.values()) or 'none'}")


def _season(book: Scorebook, name: str) -> Season:
    seasons = {fold(season.name): season for season in book.seasons.all()}
    if fold(name) not in seasons:
        names = ", ".join(season.name for season in seasons.values()) or "none"
        raise CommandError(f"there is no season “{name}”; the seasons are: {names}")
    return seasons[fold(name)]


def _as_json(total: PlayerTotal, name: str) -> str:
    """The points are written out digit by digit, which a float could not promise."""
    fields = json.dumps({"rank": total.rank, "player": name, "plays": total.plays, "wins": total.wins})
    return f'{fields[:-1]}, "points": {"null" if total.points is None else plain(total.points)}}}'


def _as_text(standings: Standings, names: dict[str, str]) -> list[str]:
    rows = [["", "Player", "Plays", "Wins", "Points"]] + [
        [
            f"{total.rank}.",
            "".join(letter if letter.isprintable() else "?" for letter in names[total.player]),
            str(total.plays),
            str(total.wins),
            "-" if total.points is None else plain(total.points),
        ]
        for total in standings.totals
    ]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    shown = range(len(widths) - (standings.measure is Measure.WINS))
    lines = [
        "  ".join((row[at].ljust if at == 1 else row[at].rjust)(widths[at]) for at in shown) for row in rows
    ]
    notes = {
        "The lowest total leads.": standings.lowest_wins,
        f"Plays that do not count: {standings.left_out}": standings.left_out,
    }
    return (lines if standings.totals else ["No plays."]) + [
        note for note, applies in notes.items() if applies
    ]
