"""Who won: the proposal, the picks that it leaves open, and results changed by hand."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from attrs import evolve, frozen

from engine.scoring.play import (
    Counting,
    Play,
    PlayResult,
    Side,
    best_result,
    is_cooperative,
    seat_total,
    side_total,
    sides_of,
)
from engine.scoring.template import WinBy


class Question(Enum):
    ALL_OR_NONE = auto()
    """A co-op game."""
    BREAK_THE_TIE = auto()
    ONE_WINNER = auto()
    ANY_WINNERS = auto()


@frozen
class Pick:
    """What the user has to decide, because the scores do not."""

    question: Question
    candidates: tuple[Side, ...]
    may_be_drawn: bool = False


def proposal_of(play: Play) -> list[PlayResult | None]:
    """One result a seat, and None where a pick is needed."""
    sides = sides_of(play)
    if play.rules.decided_by is WinBy.MANUAL or is_cooperative(play):
        return [None] * len(play.seats)
    totals = {side: total for side in sides if (total := side_total(play, side)) is not None}
    best = (min if play.rules.decided_by is WinBy.LOWEST else max)(totals.values(), default=None)
    leaders = [side for side, total in totals.items() if total == best]
    lead: PlayResult | None = PlayResult.WON
    if len(leaders) > 1 and not play.rules.ties_possible:
        lead = None
    elif len(leaders) > 1 and len(leaders) == len(totals):
        lead = PlayResult.DRAWN
    leading = {index for side in leaders for index in side}
    return [lead if index in leading else PlayResult.LOST for index in range(len(play.seats))]


def pick_for(play: Play) -> Pick | None:
    proposal = proposal_of(play)
    candidates = tuple(side for side in sides_of(play) if proposal[side[0]] is None)
    if not candidates:
        return None
    if is_cooperative(play):
        return Pick(Question.ALL_OR_NONE, candidates)
    if play.rules.decided_by is not WinBy.MANUAL:
        return Pick(Question.BREAK_THE_TIE, candidates)
    question = Question.ANY_WINNERS if play.rules.multiple_winners else Question.ONE_WINNER
    return Pick(question, candidates, may_be_drawn=play.rules.ties_possible and len(candidates) > 1)


def lacks_scores(play: Play) -> bool:
    """Whether the scores are to decide, and nobody has one."""
    unscored = all(seat_total(play.rules, seat) is None for seat in play.seats)
    return unscored and pick_for(play) is None


def needs_pick(play: Play) -> bool:
    """Whether a pick is missing, or no longer fits the scores and teams."""
    pick = pick_for(play)
    if pick is None:
        return False
    picks = [{play.seats[index].pick for index in side} for side in pick.candidates]
    if any(None in picked or len(picked) > 1 for picked in picks):
        return True
    winners = picks.count({PlayResult.WON})
    if pick.question is Question.BREAK_THE_TIE:
        return winners != 1
    return pick.question is Question.ONE_WINNER and winners > 1


def with_winners(play: Play, winners: Collection[Side]) -> Play:
    """The play with these sides as winners, and all others as losers."""
    winning = {index for side in winners for index in side}
    return _picked(
        play, [PlayResult.WON if i in winning else PlayResult.LOST for i in range(len(play.seats))]
    )


def with_winner_toggled(play: Play, side: Side) -> Play:
    """Where only one may win, this side takes the place of the one picked before."""
    pick = pick_for(play)
    if pick is None or side not in pick.candidates:
        return play
    if pick.question in (Question.BREAK_THE_TIE, Question.ONE_WINNER):
        return with_winners(play, [side])
    winners = {each for each in pick.candidates if play.seats[each[0]].pick is PlayResult.WON}
    return with_winners(play, winners ^ {side})


def with_draw(play: Play) -> Play:
    return _picked(play, [PlayResult.DRAWN] * len(play.seats))


def expected_of(play: Play) -> list[PlayResult]:
    """The proposal, completed by the picks."""
    return [
        proposed or seat.pick or PlayResult.LOST
        for seat, proposed in zip(play.seats, proposal_of(play), strict=True)
    ]


def results_of(play: Play) -> list[PlayResult]:
    return [seat.by_hand or expected for seat, expected in zip(play.seats, expected_of(play), strict=True)]


def changed_by_hand(play: Play) -> list[bool]:
    """Whether each seat's result contradicts the proposal.

    A play without any score proposes no winner, and one without a recorded result names none.
    """
    if play.counting is Counting.NO_RESULT or lacks_scores(play):
        return [False] * len(play.seats)
    return _overruled(play)


def outdates_changes_by_hand(before: Play, after: Play) -> bool:
    """Whether scores or the proposal changed under a result that had been set by hand."""

    def scores(play: Play) -> object:
        return [seat_total(play.rules, seat) for seat in play.seats], proposal_of(play)

    return any(_overruled(before)) and any(_overruled(after)) and scores(before) != scores(after)


def ranking(play: Play) -> list[Side]:
    """Winners first, then by score, and last those without one."""
    results = results_of(play)
    direction = 1 if play.rules.decided_by is WinBy.LOWEST else -1

    def rank(side: Side) -> tuple[int, bool, float]:
        total = side_total(play, side)
        result = best_result(results[index] for index in side)
        return list(PlayResult).index(result), total is None, direction * float(total or 0)

    return sorted(sides_of(play), key=rank)


def with_result(play: Play, index: int, result: PlayResult) -> Play:
    """Change one player's result by hand."""
    seats = list(play.seats)
    seats[index] = evolve(seats[index], by_hand=None if result is expected_of(play)[index] else result)
    return evolve(play, seats=tuple(seats), counting=_counting_with_result(play))


def without_changes_by_hand(play: Play) -> Play:
    seats = tuple(evolve(seat, by_hand=None) for seat in play.seats)
    return evolve(play, seats=seats, counting=_counting_with_result(play))


def with_recorded(play: Play, results: Sequence[PlayResult]) -> Play:
    """Results from elsewhere hold: as picks where one is needed, else as changed by hand."""
    proposal = proposal_of(play)
    seats = list(play.seats)
    for side in sides_of(play):
        proposed = proposal[side[0]]
        pick = None if proposed else best_result(results[index] for index in side)
        for index in side:
            by_hand = None if results[index] is (proposed or pick) else results[index]
            seats[index] = evolve(seats[index], pick=pick, by_hand=by_hand)
    return evolve(play, seats=tuple(seats))


def with_flagged_winners(
    play: Play, flagged: Sequence[bool], *, draw: bool = False, coop: bool = False
) -> Play:
    """The result that another program means by its winner flags, which it may not have set at all."""
    results = [PlayResult.WON if flag else PlayResult.LOST for flag in flagged]
    if any(flagged):
        return with_recorded(play, results)
    if draw:
        return with_recorded(play, [PlayResult.DRAWN] * len(flagged))
    if coop or is_cooperative(play):
        return with_recorded(play, results)
    totals = {side: total for side in sides_of(play) if (total := side_total(play, side)) is not None}
    if play.rules.scoring.has_points and len(totals) > 1 and len(set(totals.values())) == 1:
        level = {index for side in totals for index in side}
        return with_recorded(
            play, [PlayResult.DRAWN if i in level else PlayResult.LOST for i in range(len(flagged))]
        )
    counting = Counting.NO_RESULT if play.counting is Counting.COUNTS else play.counting
    return with_recorded(evolve(play, counting=counting), results)


def _overruled(play: Play) -> list[bool]:
    return [
        seat.by_hand not in (None, expected)
        for seat, expected in zip(play.seats, expected_of(play), strict=True)
    ]


def _picked(play: Play, picks: Sequence[PlayResult]) -> Play:
    seats = tuple(evolve(seat, pick=pick) for seat, pick in zip(play.seats, picks, strict=True))
    return evolve(play, seats=seats, counting=_counting_with_result(play))


def _counting_with_result(play: Play) -> Counting:
    return Counting.COUNTS if play.counting is Counting.NO_RESULT else play.counting
