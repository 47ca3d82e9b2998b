"""What people write in cells: marks, results, places, and lists of names and scores."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from cardsapp.scorebook.exchange.cell_values import play_number
from engine.scoring.names import fold, tidy
from engine.scoring.play import PlayResult
from engine.scoring.score import parse_score

NOBODY = frozenset(["-", "–", "—", "/", "n/a", "na", "none", "null", "nan", "dnp"])
_ONES = ("1", "1.0", "1,0")
YES = frozenset([*_ONES, "x", "y", "yes", "j", "ja", "true", "wahr", "*", "✓", "✔", "☑", "✅", "🏆"])
NO = frozenset(["0", "0.0", "0,0", "n", "no", "nein", "false", "falsch", "-", "–", "—", "✗", "☐", "❌"])
ANYONE = frozenset(
    [
        "?",
        "guest",
        "gast",
        "stranger",
        "unknown",
        "unbekannt",
        "anonymous",
        "anonym",
        "bot",
        "ai",
        "ki",
        "bye",
    ]
)
"""What people write for a player without a name, of whom a play may have several."""
TOOK_PART = YES - {*_ONES}

_RESULTS = {
    word: result
    for result, words in {
        PlayResult.WON: "won win winner w victory gewonnen sieg sieger siegerin gewinner gewinnerin g s",
        PlayResult.DRAWN: "drawn draw tie tied d t unentschieden remis gleichstand patt u",
        PlayResult.LOST: "lost loss lose loser l defeat verloren niederlage verlierer verliererin v",
    }.items()
    for word in words.split()
}
_MARKS = {
    **dict.fromkeys(YES, PlayResult.WON),
    **dict.fromkeys(NO - NOBODY | {"-1"}, PlayResult.LOST),
    **dict.fromkeys(("0.5", "0,5", "½"), PlayResult.DRAWN),
}
_BETWEEN_NAMES = re.compile(r"[,;+&/|\n](?![^()]*\))|\s(?:and|und|vs\.?|gegen|>)\s", re.IGNORECASE)
_BETWEEN_VALUES = (";", "|", "/", "\n", ", ", " - ", " – ", ":", ",", "&", "+", None, "-", "–")
_NUMBER = r"[-−]?\d{1,12}(?:[.,]\d{1,6})?"
_NAME_AND_SCORE = re.compile(rf"(.*?)\s*[(:=]\s*({_NUMBER})\s*\)?")
_PLACE = re.compile(r"(?:#|platz ?|place ?)?([1-9]\d{0,3})(?:[.,]0+|\.|st|nd|rd|th)?(?: ?(?:platz|place))?")
_UNIT = re.compile(
    r"(?<=\d)\s?(?:p|pts?|pkte?|points?|punkte?|vps?|sp|[€$£])\.?$|[€$£] ?(?=-?\d)", re.IGNORECASE
)
_PAIR = r"(\d{1,4}) ?[-–:] ?(\d{1,4})"
_PAIRS = re.compile(rf"{_PAIR}(?:[,;/ ]+{_PAIR}){{0,20}}")
_LONGEST_LIST = 20_000


@lru_cache(maxsize=4096)
def result_in(text: str) -> PlayResult | None:
    return _RESULTS.get(fold(text).rstrip(".!"))


def mark_in(text: str) -> PlayResult | None:
    """The result of `won`, `L`, `ja` or `0`."""
    return result_in(text) or _MARKS.get(fold(text))


def is_persons_mark(text: str) -> bool:
    """Whether it may stand under a player's name in place of a score."""
    return fold(text) == "x" or result_in(text) is not None


def pairs_in(text: str) -> list[tuple[int, int]]:
    """Both sides' scores in `10:7`, or in each set of `6-3, 6-7 (5)`."""
    text = re.sub(r"\([^()]*\)", "", text).strip()
    return [(int(a), int(b)) for a, b in re.findall(_PAIR, text)] if _PAIRS.fullmatch(text) else []


def sets_won(text: str) -> str:
    """`11-3, 9-11, 11-8` as `2:1`. One pair stays, and so does any other text."""
    sets = pairs_in(text)
    if len(sets) == 1:
        return "{}:{}".format(*sets[0])
    return f"{sum(a > b for a, b in sets)}:{sum(a < b for a, b in sets)}" if sets else text


def place_in(text: str) -> int | None:
    """The place of `2`, `2nd` or `2. Platz`."""
    match = _PLACE.fullmatch(fold(text))
    return int(match[1]) if match else None


def without_unit(score: str) -> str:
    """The score as a bare number or sum: `7 pts` as `7`, and `10-` as `-10`."""
    text = _UNIT.sub("", unicodedata.normalize("NFKC", score)).removeprefix("'").removeprefix("=")
    return f"-{text[:-1]}" if text.endswith("-") and text[:-1].isdecimal() else text


def number_in(text: str) -> Decimal | None:
    return parse_score(play_number(without_unit(text)))


def split_names(text: str) -> list[str]:
    between = _BETWEEN_NAMES if len(text) < _LONGEST_LIST else re.compile("[,;+&/|\n]")
    return [name for part in between.split(text) if (name := tidy(part))]


def name_and_score(text: str) -> tuple[str, str]:
    """The two halves of `Ada (77)` or `Ada: 77`."""
    match = _NAME_AND_SCORE.fullmatch(text) if len(text) < 200 else None
    return (match[1], match[2]) if match and match[1] else (text, "")


def values_for(names: Sequence[str], text: str) -> list[str] | None:
    """A value for each name, from `50, 61` or `Bo 61 + Ada 50`. None if the text is no such list."""
    if named := _named_scores(names, text):
        return named
    if len(names) == 1:
        return [text]
    options = ([part.strip() for part in text.split(between)] for between in _BETWEEN_VALUES)
    for parts in options:
        if len(parts) == len(names) and (parts[0] or text[0] not in "-–"):
            return parts
        if len(parts) > 1 and all(parts) and not any(" " in part for part in parts):
            return None  # a list, but of another length
    return None


def _named_scores(names: Sequence[str], text: str) -> list[str] | None:
    if len(text) > _LONGEST_LIST or not any(map(str.isalpha, text)):
        return None
    for form in (r"(?<![^\W\d_]){name}(?:\s-\s|[\s:=(]*)({number})", r"({number})[\s(]*{name}(?!\w)"):
        rest, scores = fold(text), [""] * len(names)
        for index in sorted(range(len(names)), key=lambda index: -len(names[index])):
            if match := re.search(form.format(name=re.escape(fold(names[index])), number=_NUMBER), rest):
                scores[index] = match[1]
                rest = f"{rest[: match.start()]} {rest[match.end() :]}"
        if any(scores) and not any(map(str.isdigit, rest)):
            return scores
    return None
