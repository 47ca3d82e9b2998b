"""Reading BoardGameGeek's XML list of plays, also when several pages are joined."""

import io
import re
from collections import Counter
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse

from cardsapp.scorebook.exchange.batch import Batch, check_players
from cardsapp.scorebook.exchange.identity import content_id
from cardsapp.scorebook.exchange.lenient_values import (
    COLOUR,
    UNNAMED,
    as_count,
    as_flag,
    as_moment,
    as_name,
    as_text,
)
from cardsapp.scorebook.import_summary import Detail, Notice, NoticeKind
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import StoredPlay
from cardsapp.scorebook.store.roster import BGG_PREFIX
from cardsapp.storage.documents import MAX_DEPTH
from engine.scoring.names import Named, NameKind, fold
from engine.scoring.play import Counting, Play, Seat
from engine.scoring.results import with_flagged_winners
from engine.scoring.score import split_entries
from engine.scoring.template import Attribute, Rules, Template

_ANONYMOUS = "anonymous player"
_WRAPPER_END = "\n</pages>"
# The declarations of later pages, and the control characters that BoardGameGeek lets into comments.
_NOT_WELL_FORMED = re.compile(r"<\?xml\s[^<>]{0,200}\?>|[\x00-\x08\x0b\x0c\x0e-\x1f]")


def read_plays(text: str) -> Batch:
    if not re.search(r"<(\w+:)?plays?[\s/>]", text):
        raise ScorebookError(Problem.OTHER_KIND)
    elements = _play_elements(text)
    names = _Names(elements)
    seen: Counter[str] = Counter()
    entries = [StoredPlay(_play(element, names, seen), has_details=True) for element in elements]
    return Batch(entries, links=names.links(), notices=_left_out(elements))


def play_id(number: object) -> str:
    return _id("", number)


def game_id(number: object) -> str:
    return _id("game-", number)


def username_id(username: object) -> str:
    return _id("username-", fold(as_text(username)))


def _id(kind: str, value: object) -> str:
    text = "_".join(as_text(value).split())
    return f"{BGG_PREFIX}{kind}{text}" if text not in ("", "0") else ""


class _Names:
    """Games and players by their ids, each under the name in its latest play."""

    def __init__(self, plays: list[Element]) -> None:
        self._accounts = {
            username: user
            for play in plays
            for player in play.iter("player")
            if (username := username_id(player.get("username")))
            and (user := _id("user-", player.get("userid")))
        }
        self._latest: dict[str, str] = {}
        self._beside_namesake: set[str] = set()
        for play in sorted(plays, key=lambda play: play.get("date", "")):
            players = list(play.iter("player"))
            for element in (*play.iter("item"), *players):
                if name := as_name(element.get("name")):
                    self._latest[self._key(element)] = name
            known, bare = (
                {fold(each.get("name", "")) for each in players if bool(self._key(each)) is has_id}
                for has_id in (True, False)
            )
            self._beside_namesake |= known & bare

    def links(self) -> list[tuple[NameKind, str, str]]:
        return [(NameKind.PLAYER, *ids) for ids in self._accounts.items()]

    def named(self, element: Element) -> Named:
        key = self._key(element)
        name = (self._latest.get(key) if key else as_name(element.get("name"))) or as_name(
            element.get("username")
        )
        if element.tag != "player":
            return Named(name or UNNAMED, key)
        if not key and name and fold(name) in self._beside_namesake:
            key = _id("user-named-", fold(name))
        return Named(name or UNNAMED, key, guest=not key and fold(name) in ("", UNNAMED, _ANONYMOUS))

    def _key(self, element: Element) -> str:
        if element.tag != "player":
            return game_id(element.get("objectid"))
        username = username_id(element.get("username"))
        return _id("user-", element.get("userid")) or self._accounts.get(username, username)


def _play_elements(text: str) -> list[Element]:
    """One root around all pages also puts any document type where the parser refuses it."""
    pages = f"<pages>{_NOT_WELL_FORMED.sub('', text).rstrip()}{_WRAPPER_END}"
    plays = []
    players: list[Element] = []
    depth = -1
    try:
        for event, element in iterparse(io.StringIO(pages), events=("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                raise ScorebookError(Problem.TOO_DEEP, limit=MAX_DEPTH)
            if event == "end":
                element.tag = element.tag.rpartition("}")[2]
                if element.tag == "player":
                    players.append(element)
                    check_players(players)
                elif element.tag == "play":
                    plays.append(element)
                    players = []
    except ParseError as error:
        if "<!DOCTYPE" in pages or "<!ENTITY" in pages:
            raise ScorebookError(Problem.DOCTYPE) from error
        if not re.search(r"</(\w+:)?plays>\s*$", text[-100:]):
            raise ScorebookError(Problem.CUT_SHORT) from error
        raise ScorebookError(Problem.SYNTAX, line=error.position[0]) from error
    return plays


def _play(element: Element, names: _Names, seen: Counter[str]) -> Play:
    item = element.find("item")
    game = Named(UNNAMED) if item is None else names.named(item)
    players = list(element.iter("player"))
    seats = tuple(_seat(player, names) for player in players)
    date, time = as_moment(element.get("date"))
    source_id = as_text(element.get("id"))
    written = [as_text(each.get("name")) or as_text(each.get("username")) or UNNAMED for each in players]
    outline = [game.name, str(date), written]
    left_out = as_flag(element.get("incomplete")) or as_flag(element.get("nowinstats"))
    play = Play(
        id=f"{BGG_PREFIX}{source_id}" if source_id else content_id(outline, seen),
        game=game,
        date=date,
        time=time,
        template=Template(Rules(attributes=(Attribute(COLOUR),) if any(s.attributes for s in seats) else ())),
        seats=seats,
        location=as_text(element.get("location")),
        notes=as_text(element.findtext("comments")),
        minutes=as_count(element.get("length")),
        quantity=as_count(element.get("quantity")) or 1,
        counting=Counting.LEFT_OUT if left_out else Counting.COUNTS,
    )
    return with_flagged_winners(play, [as_flag(player.get("win")) for player in players])


def _seat(element: Element, names: _Names) -> Seat:
    colour = as_text(element.get("color"))
    return Seat(
        names.named(element),
        entries=split_entries(as_text(element.get("score"))),
        attributes={COLOUR: colour} if colour else {},
        started=as_text(element.get("startposition")) == "1",
        first_play=as_flag(element.get("new")),
    )


def _left_out(plays: list[Element]) -> list[Notice]:
    players = [player for play in plays for player in play.iter("player")]
    found = {
        Detail.RATINGS: any(as_count(player.get("rating")) for player in players),
        Detail.SEATING: any(as_count(player.get("startposition")) > 1 for player in players),
    }
    details = tuple(detail for detail, present in found.items() if present)
    return [Notice(NoticeKind.DETAILS_LEFT_OUT, details)] if details else []
