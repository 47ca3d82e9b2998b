"""A play of any game: who took part, what they scored, and which sides they formed."""

import datetime
from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum, auto

from attrs import field, frozen, validators

from engine.scoring.names import Named, fold
from engine.scoring.score import exact_sum, total_of
from engine.scoring.template import Participants, Rules, Scoring, Template, WinBy

MAX_COUNT = 1_000_000
FIRST_TEAM = "A"


class PlayResult(StrEnum):
    WON = auto()
    DRAWN = auto()
    LOST = auto()


def best_result(results: Iterable[PlayResult]) -> PlayResult:
    present = set(results)
    if PlayResult.WON in present:
        return PlayResult.WON
    return PlayResult.DRAWN if PlayResult.DRAWN in present else PlayResult.LOST


class Counting(StrEnum):
    """Whether a play is part of win rates, and why not."""

    COUNTS = auto()
    LEFT_OUT = auto()
    NO_RESULT = auto()


@frozen
class Seat:
    """One player in one play."""

    player: Named
    team: str = ""
    entries: tuple[str, ...] = ()
    """The scores as typed, one for each round or row. Points and places show them joined as a sum."""
    attributes: dict[str, str] = field(factory=dict)
    pick: PlayResult | None = None
    """What the user chose where the scores do not decide."""
    by_hand: PlayResult | None = None
    """A result that was changed, and holds whatever is proposed."""
    started: bool = False
    """The start player."""
    first_play: bool = False
    """This player had not played the game before."""


@frozen
class Play:
    id: str
    game: Named
    date: datetime.date | None = None
    time: str = ""
    template: Template = field(factory=Template)
    seats: tuple[Seat, ...] = ()
    location: str = ""
    notes: str = ""
    minutes: int = field(default=0, validator=[validators.ge(0), validators.le(MAX_COUNT)])
    quantity: int = field(default=1, validator=[validators.ge(1), validators.le(MAX_COUNT)])
    counting: Counting = Counting.COUNTS
    replay: str = ""
    variant: str = ""
    """The variant, board or scenario."""
    expansions: tuple[str, ...] = ()
    timed_since: int = 0
    """While an unfinished play's timer runs, the Unix time from which it adds to `minutes`."""

    @property
    def rules(self) -> Rules:
        return self.template.rules


Side = tuple[int, ...]
"""The seats that win or lose together."""


def sides_of(play: Play) -> list[Side]:
    if not play.rules.has_teams:
        return [(index,) for index in range(len(play.seats))]
    teams: dict[str, list[int]] = {}
    for index, seat in enumerate(play.seats):
        teams.setdefault(fold(seat.team or FIRST_TEAM), []).append(index)
    return [tuple(members) for members in teams.values()]


def is_cooperative(play: Play) -> bool:
    return play.rules.has_teams and len(sides_of(play)) == 1


def seat_total(rules: Rules, seat: Seat) -> Decimal | None:
    """The seat's points or place. None is no score, which is not zero."""
    total = None if rules.scoring is Scoring.BINARY else total_of(seat.entries)
    if total is not None and rules.scoring is Scoring.PLACEMENT and (total < 1 or total != int(total)):
        return None
    return total


def seat_points(rules: Rules, seat: Seat) -> Decimal | None:
    return seat_total(rules, seat) if rules.scoring.has_points else None


def is_unscorable(rules: Rules, seat: Seat) -> bool:
    """Whether something was entered that is no score or place."""
    entered = rules.scoring is not Scoring.BINARY and any(map(str.strip, seat.entries))
    return entered and seat_total(rules, seat) is None


def side_total(play: Play, side: Side) -> Decimal | None:
    if play.rules.participants is not Participants.SUMMED:
        return seat_total(play.rules, scorer_of(play, side))
    totals = [total for index in side if (total := seat_total(play.rules, play.seats[index])) is not None]
    return exact_sum(totals) if totals else None


def scorer_of(play: Play, side: Side) -> Seat:
    """The seat that holds a side's one score. Should the members' scores differ, the best counts."""
    seats = [play.seats[index] for index in side]
    if len(seats) == 1:
        return seats[0]
    scored = {total: seat for seat in seats if (total := seat_total(play.rules, seat)) is not None}
    if not scored:
        return max(seats, key=lambda seat: len(seat.entries))
    return scored[min(scored) if play.rules.decided_by is WinBy.LOWEST else max(scored)]
