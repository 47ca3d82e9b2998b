"""Reading a BG Stats backup or `.bgsplay` file."""

from collections import Counter
from string import ascii_uppercase

from attrs import evolve

from cardsapp.scorebook.exchange import bgg
from cardsapp.scorebook.exchange.batch import Batch, check_players
from cardsapp.scorebook.exchange.bgstats_sheet import is_filled, with_sheet
from cardsapp.scorebook.exchange.identity import content_id
from cardsapp.scorebook.exchange.lenient_values import (
    ROLE,
    UNNAMED,
    Fields,
    as_count,
    as_flag,
    as_moment,
    as_name,
    as_records,
    as_text,
)
from cardsapp.scorebook.import_summary import Detail, Notice, NoticeKind
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import StoredPlay
from cardsapp.scorebook.store.roster import Known
from engine.scoring.names import Named, NameKind, fold
from engine.scoring.play import FIRST_TEAM, Counting, Play, Seat
from engine.scoring.results import with_flagged_winners
from engine.scoring.score import split_entries
from engine.scoring.template import Attribute, Participants, Rules, Scoring, Template, WinBy

_ATTRIBUTES = {"role": ROLE, "anonymousName": "Name"}
_DRAW_SETTING = 8
_DIRECTIONS = (WinBy.HIGHEST, WinBy.LOWEST, WinBy.MANUAL)
_DATE_KEYS = ("playDate", "playDateYmd", "entryDate")


def is_backup(document: Fields) -> bool:
    if {"games", "players"} <= document.keys() and document.get("plays") is None:
        return True
    plays = document.get("plays")
    known = {"uuid", "gameRefId", "playDate", "playerScores"}
    return plays == [] or any(known & play.keys() for play in as_records(plays))


def read_backup(document: Fields) -> Batch:
    plays = as_records(document.get("plays"))
    for number, play in enumerate(document.get("plays") or [], start=1):
        if not isinstance(play, dict | None):
            raise ScorebookError(Problem.BAD_PLAY, number=number)
        check_players(play and play.get("playerScores"))
    backup = _Backup(document)
    entries = [
        StoredPlay(
            backup.play(play),
            revision=as_text(play.get("modificationDate")),
            other_ids=_bgg_ids(play),
            has_details=True,
        )
        for play in plays
    ]
    return Batch(entries, backup.names(), backup.links(), notices=_left_out(document, plays, entries))


def _bgg_ids(play: Fields) -> tuple[str, ...]:
    """BoardGameGeek logs each expansion as a play of its own."""
    ids = [bgg.play_id(each.get("bggId")) for each in (play, *as_records(play.get("expansionPlays")))]
    return tuple(dict.fromkeys(filter(None, ids))) if ids[0] else ()


def _left_out(document: Fields, plays: list[Fields], entries: list[StoredPlay]) -> list[Notice]:
    results = (result for play in plays for result in as_records(play.get("playerScores")))
    found = {
        Detail.PHOTOS: any(play.get("playImages") not in (None, "", "[]", []) for play in plays),
        Detail.RATINGS: any(as_count(play.get("rating")) for play in plays),
        Detail.ROUNDS: any(as_count(play.get("rounds")) for play in plays),
        Detail.SEATING: any(result.get("seatOrder") or result.get("startPosition") for result in results),
        Detail.SCORE_SHEETS: any(
            entry.play.rules.scoring not in (Scoring.SHEET, Scoring.ROUNDS)
            and is_filled(play.get("scoresheet"))
            for play, entry in zip(plays, entries, strict=True)
        ),
        Detail.TAGS: as_records(document.get("tags")),
        Detail.GROUPS: as_records(document.get("groups")),
        Detail.CHALLENGES: as_records(document.get("challenges")),
        Detail.COLLECTION: any(as_records(game.get("copies")) for game in as_records(document.get("games"))),
    }
    details = tuple(detail for detail, present in found.items() if present)
    return [Notice(NoticeKind.DETAILS_LEFT_OUT, details)] if details else []


class _Backup:
    def __init__(self, document: Fields) -> None:
        self._game_fields = _by_reference(document.get("games"))
        self._locations = _by_reference(document.get("locations"))
        self._seen: Counter[str] = Counter()
        self._player_fields = _by_reference(document.get("players"))
        self._games = _names(self._game_fields)
        self._players = _names(self._player_fields)

    def names(self) -> list[Known]:
        return [
            Known(kind, named, revision=as_text(records[reference].get("modificationDate")))
            for kind, names, records in (
                (NameKind.GAME, self._games, self._game_fields),
                (NameKind.PLAYER, self._players, self._player_fields),
            )
            for reference, named in names.items()
            if named.id and named.name != UNNAMED
        ]

    def links(self) -> list[tuple[NameKind, str, str]]:
        """Games and players with their ids at BoardGameGeek."""
        return [
            (kind, named.id, other)
            for kind, names, records, key, to_id in (
                (NameKind.GAME, self._games, self._game_fields, "bggId", bgg.game_id),
                (NameKind.PLAYER, self._players, self._player_fields, "bggUsername", bgg.username_id),
            )
            for reference, named in names.items()
            if named.id and (other := to_id(records[reference].get(key)))
        ]

    def play(self, fields: Fields) -> Play:
        reference = as_text(fields.get("gameRefId"))
        game = self._game_fields.get(reference, {})
        results = as_records(fields.get("playerScores"))
        setting = as_count(fields.get("scoringSetting"))
        win_by, coop = _scoring(game, setting % _DRAW_SETTING)
        uses_teams = game.get("usesTeams") if fields.get("usesTeams") is None else fields["usesTeams"]
        scoring, entries = _scores(results, win_by)
        # Teams that play together are not compared. Places always would be, so there they are one team.
        teams = _teams(results, as_flag(uses_teams) and not (coop and scoring is Scoring.PLACEMENT), coop)
        if coop and len(set(teams)) > 1:
            win_by = WinBy.MANUAL
        values = [
            {name: text for key, name in _ATTRIBUTES.items() if (text := as_text(result.get(key)))}
            for result in results
        ]
        flagged = [as_flag(result.get("winner")) for result in results]
        winning_sides = {team or index for index, team in enumerate(teams) if flagged[index]}
        rules = Rules(
            scoring,
            win_by,
            Participants.SHARED if coop or any(teams) else Participants.INDIVIDUAL,
            multiple_winners=win_by is WinBy.MANUAL and len(winning_sides) > 1,
            attributes=tuple(
                Attribute(name) for name in _ATTRIBUTES.values() if any(name in each for each in values)
            ),
        )
        seats = tuple(
            Seat(
                self._player(result),
                team,
                cells,
                attributes,
                started=as_flag(result.get("startPlayer")),
                first_play=as_flag(result.get("newPlayer")),
            )
            for result, team, cells, attributes in zip(results, teams, entries, values, strict=True)
        )
        date, time = next(filter(any, (as_moment(fields.get(key)) for key in _DATE_KEYS)), (None, ""))
        play = Play(
            id=as_text(fields.get("uuid")).lower(),
            game=self._games.get(reference, Named(UNNAMED)),
            date=date,
            time=time,
            template=Template(rules),
            seats=seats,
            location=as_text(self._locations.get(as_text(fields.get("locationRefId")), {}).get("name")),
            notes=as_text(fields.get("comments")),
            minutes=as_count(fields.get("durationMin")),
            counting=Counting.LEFT_OUT if as_flag(fields.get("ignored")) else Counting.COUNTS,
            variant=as_text(fields.get("board")),
            expansions=tuple(
                self._games.get(as_text(expansion.get("gameRefId")), Named(UNNAMED)).name
                for expansion in as_records(fields.get("expansionPlays"))
            ),
        )
        if not play.id:
            outline = [play.game.name, str(date), time, [seat.player.name for seat in seats]]
            play = evolve(play, id=content_id(outline, self._seen))
        play = with_sheet(play, fields.get("scoresheet"), results)
        return with_flagged_winners(play, flagged, draw=bool(setting & _DRAW_SETTING), coop=coop)

    def _player(self, result: Fields) -> Named:
        return self._players.get(as_text(result.get("playerRefId")), Named(UNNAMED, guest=True))


def _by_reference(value: object) -> dict[str, Fields]:
    return {reference: item for item in as_records(value) if (reference := as_text(item.get("id")))}


def _names(records: dict[str, Fields]) -> dict[str, Named]:
    """Namesakes without a uuid are told apart by their order."""
    names = {}
    everyone = Counter(fold(_name(fields)) for fields in records.values())
    seen: Counter[str] = Counter()
    for reference, fields in records.items():
        name = _name(fields)
        key = as_text(fields.get("uuid")).lower()
        seen[fold(name)] += 1
        if not key and everyone[fold(name)] > 1:
            key = f"namesake-{seen[fold(name)]}-{fold(name)}"
        names[reference] = Named(name, key, guest=as_flag(fields.get("isAnonymous")))
    return names


def _name(fields: Fields) -> str:
    return as_name(fields.get("name")) or as_name(fields.get("bggName")) or UNNAMED


def _scoring(game: Fields, setting: int) -> tuple[WinBy, bool]:
    """Who wins, and whether all play together. Settings 1 to 3 override the game, 4 to 6 as co-op."""
    if 1 <= setting <= 2 * len(_DIRECTIONS):
        coop, direction = divmod(setting - 1, len(_DIRECTIONS))
        return _DIRECTIONS[direction], bool(coop)
    highest = game.get("highestWins") is None or as_flag(game["highestWins"])
    win_by = WinBy.MANUAL if as_flag(game.get("noPoints")) else WinBy.HIGHEST if highest else WinBy.LOWEST
    return win_by, as_flag(game.get("cooperative"))


def _teams(results: list[Fields], uses_teams: bool, coop: bool) -> list[str]:
    """Letters for the numbered teams. Someone without a team plays alone, or with the one co-op team."""
    labels = [as_text(result.get("team")) if uses_teams else "" for result in results]
    if not any(labels) or (coop and len(set(labels) - {""}) == 1):
        return [FIRST_TEAM if coop else ""] * len(results)
    keys = [label or f"\0{index}" for index, label in enumerate(labels)]
    order = sorted(set(keys), key=lambda key: (key.startswith("\0"), len(key), key))
    letters = {
        key: ascii_uppercase[i] if i < len(ascii_uppercase) else str(i + 1) for i, key in enumerate(order)
    }
    return [key if key.isprintable() and not key.isdigit() else letters[key] for key in keys]


def _scores(results: list[Fields], win_by: WinBy) -> tuple[Scoring, list[tuple[str, ...]]]:
    entries = [split_entries(as_text(result.get("score"))) for result in results]
    ranks = [as_count(result.get("rank")) for result in results]
    if any(entries):
        return Scoring.POINTS, entries
    if any(ranks):
        return Scoring.PLACEMENT, [(str(rank),) if rank else () for rank in ranks]
    return Scoring.BINARY if win_by is WinBy.MANUAL else Scoring.POINTS, entries
