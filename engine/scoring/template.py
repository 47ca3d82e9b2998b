"""Scoring templates: how a game is scored, which settings fit together, and when two are the same."""

import hashlib
import json
from enum import StrEnum, auto

from attrs import evolve, field, frozen

from engine.scoring.names import fold, tidy


class Scoring(StrEnum):
    POINTS = auto()
    ROUNDS = auto()
    SHEET = auto()
    PLACEMENT = auto()
    BINARY = auto()

    @property
    def has_points(self) -> bool:
        return self not in (Scoring.PLACEMENT, Scoring.BINARY)


class WinBy(StrEnum):
    HIGHEST = auto()
    LOWEST = auto()
    MANUAL = auto()


class Participants(StrEnum):
    INDIVIDUAL = auto()
    SUMMED = auto()
    SHARED = auto()


class Conflict(StrEnum):
    """Why an option cannot be chosen."""

    PLACES_CANNOT_BE_SUMMED = auto()
    NO_POINTS_TO_SUM = auto()
    BEST_PLACE_WINS = auto()
    BINARY_IS_MANUAL = auto()
    WINNERS_FOLLOW_FROM_SCORES = auto()


class ConflictError(ValueError):
    def __init__(self, conflict: Conflict) -> None:
        super().__init__(conflict)
        self.conflict = conflict


@frozen
class Attribute:
    name: str
    options: tuple[str, ...] = ()
    allow_other: bool = False

    @property
    def takes_any_text(self) -> bool:
        return self.allow_other or not self.options


@frozen
class Rules:
    """Settings that the scoring makes pointless are kept, so that switching back restores them."""

    scoring: Scoring = Scoring.POINTS
    win_by: WinBy = WinBy.HIGHEST
    participants: Participants = Participants.INDIVIDUAL
    multiple_winners: bool = False
    ties_possible: bool = True
    rows: tuple[str, ...] = ()
    attributes: tuple[Attribute, ...] = ()
    team: Attribute = Attribute("")

    def __attrs_post_init__(self) -> None:
        if conflict := participants_conflict(self.scoring, self.participants):
            raise ConflictError(conflict)

    @property
    def has_teams(self) -> bool:
        return self.participants is not Participants.INDIVIDUAL

    @property
    def decided_by(self) -> WinBy:
        """`win_by` as it applies: the best place is the lowest, and binary is always manual."""
        if self.scoring is Scoring.PLACEMENT:
            return WinBy.LOWEST
        return WinBy.MANUAL if self.scoring is Scoring.BINARY else self.win_by

    def in_effect(self) -> "Rules":
        """The rules without the settings that do nothing."""
        return evolve(
            self,
            win_by=self.decided_by,
            multiple_winners=self.multiple_winners and not multiple_winners_conflict(self),
            rows=self.rows if self.scoring is Scoring.SHEET else (),
            team=self.team if self.has_teams else Attribute(""),
        )


@frozen
class Template:
    """One's own template has no name until it is shared."""

    rules: Rules = field(factory=Rules)
    name: str = ""
    author: str = ""
    author_id: str = ""

    @property
    def public(self) -> bool:
        return bool(self.name)

    def adjusted(self, rules: Rules) -> "Template":
        """A public template never changes: other rules make a copy of one's own."""
        return self if rules == self.rules else Template(rules)


def participants_conflict(scoring: Scoring, participants: Participants) -> Conflict | None:
    if participants is not Participants.SUMMED or scoring.has_points:
        return None
    return Conflict.PLACES_CANNOT_BE_SUMMED if scoring is Scoring.PLACEMENT else Conflict.NO_POINTS_TO_SUM


def win_by_conflict(rules: Rules) -> Conflict | None:
    if rules.scoring.has_points:
        return None
    return Conflict.BEST_PLACE_WINS if rules.scoring is Scoring.PLACEMENT else Conflict.BINARY_IS_MANUAL


def multiple_winners_conflict(rules: Rules) -> Conflict | None:
    return None if rules.decided_by is WinBy.MANUAL else Conflict.WINNERS_FOLLOW_FROM_SCORES


def parse_list(text: str) -> tuple[str, ...]:
    """Comma-separated options, without blanks and repeats."""
    unique: dict[str, str] = {}
    for item in filter(None, map(tidy, text.split(","))):
        unique.setdefault(fold(item), item)
    return tuple(unique.values())


def template_hash(game: str, rules: Rules) -> str:
    """A hash that is equal for the same game with the same rules, however their texts were typed."""
    rules = rules.in_effect()
    canonical = {
        "game": fold(game),
        "scoring": rules.scoring,
        "win_by": rules.win_by,
        "participants": rules.participants,
        "multiple_winners": rules.multiple_winners,
        "ties_possible": rules.ties_possible,
        "rows": [fold(row) for row in rules.rows],
        "attributes": [_canonical(attribute) for attribute in rules.attributes],
        "team": _canonical(rules.team),
    }
    return hashlib.sha256(json.dumps(canonical, sort_keys=True).encode()).hexdigest()


def _canonical(attribute: Attribute) -> dict[str, object]:
    return {
        "name": fold(attribute.name),
        "options": [fold(option) for option in attribute.options],
        "allow_other": attribute.takes_any_text,
    }
