"""Reading BoardGameGeek's XML list of plays, also when several pages are joined."""

import io
import re
from collections import Counter
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse

from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.lenient_values import (
    UNNAMED,
    as_count,
    as_flag,
    as_moment,
    as_text,
    content_id,
)
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import StoredPlay
from cardsapp.storage.documents import MAX_DEPTH
from engine.scoring.names import Named, fold
from engine.scoring.play import Counting, Play, Seat
from engine.scoring.results import with_flagged_winners
from engine.scoring.score import split_entries
from engine.scoring.template import Attribute, Rules, Template

COLOUR = "Colour"

_ANONYMOUS = "anonymous player"
_WRAPPER_END = "\n</pages>"
# The declarations of later pages, and the control characters that BoardGameGeek lets into comments.
_NOT_WELL_FORMED = re.compile(r"<\?xml\s[^<>]{0,200}\?>|[\x00-\x08\x0b\x0c\x0e-\x1f]")


def read_plays(text: str) -> Batch:
    if not re.search(r"<(\w+:)?plays?[\s/>]", text):
        raise ScorebookError(Problem.OTHER_KIND)
    seen: Counter[str] = Counter()
    return Batch([StoredPlay(_play(element, seen)) for element in _play_elements(text)])


def _play_elements(text: str) -> list[Element]:
    """One root around all pages also puts any document type where the parser refuses it."""
    pages = f"<pages>{_NOT_WELL_FORMED.sub('', text).rstrip()}{_WRAPPER_END}"
    plays = []
    depth = -1
    try:
        for event, element in iterparse(io.StringIO(pages), events=("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                raise ScorebookError(Problem.TOO_DEEP, limit=MAX_DEPTH)
            if event == "end":
                element.tag = element.tag.rpartition("}")[2]
                plays += [element] if element.tag == "play" else []
    except ParseError as error:
        if "<!DOCTYPE" in pages or "<!ENTITY" in pages:
            raise ScorebookError(Problem.DOCTYPE) from error
        if not re.search(r"</(\w+:)?plays>\s*$", text[-100:]):
            raise ScorebookError(Problem.CUT_SHORT) from error
        raise ScorebookError(Problem.SYNTAX, line=error.position[0]) from error
    return plays


def _play(element: Element, seen: Counter[str]) -> Play:
    item = element.find("item")
    game = Named((as_text(item.get("name")) if item is not None else "") or UNNAMED)
    players = list(element.iter("player"))
    seats = tuple(map(_seat, players))
    date, time = as_moment(element.get("date"))
    source_id = as_text(element.get("id"))
    outline = [game.name, str(date), [seat.player.name for seat in seats]]
    left_out = as_flag(element.get("incomplete")) or as_flag(element.get("nowinstats"))
    play = Play(
        id=f"bgg-{source_id}" if source_id else content_id(outline, seen),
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


def _seat(element: Element) -> Seat:
    name = as_text(element.get("name")) or as_text(element.get("username")) or UNNAMED
    colour = as_text(element.get("color"))
    return Seat(
        Named(name, guest=fold(name) in (UNNAMED, _ANONYMOUS)),
        entries=split_entries(as_text(element.get("score"))),
        attributes={COLOUR: colour} if colour else {},
    )
