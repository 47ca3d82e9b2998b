"""Choosing among a sheet's readings: the one that holds, or a question with the plays of each answer."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from attrs import evolve, frozen

from cardsapp.scorebook.exchange.sheets.columns import SheetColumn, columns_of
from cardsapp.scorebook.exchange.sheets.doubts import Doubt, Trial
from cardsapp.scorebook.exchange.sheets.plays import SheetPlay, read_plays
from cardsapp.scorebook.exchange.sheets.readings import readings_of
from cardsapp.scorebook.exchange.sheets.shapes import Findings
from cardsapp.scorebook.exchange.table import Table
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.sheet_layout import (
    PERSON_ROLES,
    SCORE_ROLES,
    WHO_ROLES,
    ColumnRole,
    DateOrder,
    Layout,
    Shape,
    SheetChoices,
)
from cardsapp.scorebook.sheet_question import Answer, OpenQuestionError, SheetQuestion, Sign
from engine.scoring.play import seat_total
from engine.scoring.results import results_of

_ROWS_COMPARED = 400
_MOST_ANSWERS = 6


@frozen(slots=False)
class Judge:
    """Decides how one sheet is read."""

    table: Table
    choices: SheetChoices
    lowest_wins: Callable[[str], bool]
    """What the scorebook knows of a game."""
    share_known: Callable[[list[SheetPlay]], float]
    """The share of these plays that the scorebook has from an earlier import."""

    def verdict(self) -> Trial:
        """The one reading that holds. Without one, this raises `OpenQuestionError`."""
        contenders = self._contenders
        trials = (
            [self._trial(each.layout, self.table) for each in contenders[:1]] if self._is_long else contenders
        )
        doubts = trials[0].doubts if trials else []
        earlier = self._read_earlier()
        if len(contenders) == 1 and not doubts:
            if not earlier:
                return trials[0]
            raise self._asking(Doubt(Sign.READ_OTHERWISE, []), trials + earlier)
        if contenders:
            trials += contenders[len(trials) :]
        else:
            trials = sorted(self._likely, key=lambda trial: len(trial.doubts))[:2]
            doubts = trials[0].doubts if trials else []
        others = [] if contenders else self._built(self._readings[1])
        others = [each for each in others if not _is_ruled_out(each)] or others
        doubted = trials or others[:1]
        others = (
            self._built(remedy for each in doubted for doubt in each.doubts[:2] for remedy in doubt.remedies)
            + others
        )
        answers = _distinct(earlier + trials + others)[:_MOST_ANSWERS]
        if not answers:
            return self._trial([*self._readings[0], *self._readings[1]][0], self.table)
        if len(contenders) > 1:
            raise self._asking(_difference(*contenders[:2]), answers)
        raise self._asking(
            doubts[0] if doubts else Doubt(Sign.NO_HEADING, answers[0].layout.columns(*WHO_ROLES)), answers
        )

    @cached_property
    def _columns(self) -> list[SheetColumn]:
        return columns_of(self.table, self.choices.roles)

    @cached_property
    def _readings(self) -> tuple[list[Layout], list[Layout]]:
        return readings_of(self.table, self._columns, self.choices)

    @property
    def _is_long(self) -> bool:
        return len(self.table.rows) > _ROWS_COMPARED

    @cached_property
    def _start(self) -> Table:
        """Readings are compared on the first rows, and only the best is built in full."""
        return evolve(self.table, rows=self.table.rows[:_ROWS_COMPARED])

    @cached_property
    def _likely(self) -> list[Trial]:
        return [self._trial(layout, self._start) for layout in self._readings[0]]

    @cached_property
    def _contenders(self) -> list[Trial]:
        """The likely readings that nothing rules out, each with other plays. Those without a doubt lead."""
        kept = (trial for trial in self._likely if not _is_ruled_out(trial))
        return _distinct(sorted(kept, key=lambda trial: bool(trial.doubts)))

    def _trial(self, layout: Layout, table: Table) -> Trial:
        found: Findings = defaultdict(list)
        choices = self.choices
        if table is not self.table and self._is_long and not choices.date_order:
            choices = evolve(choices, date_order=DateOrder.DMY)  # later rows may settle it
        plays = read_plays(table, layout, choices, found, self.lowest_wins)
        return Trial(table, self._columns, layout, plays, found)

    def _built(self, layouts: Iterable[Layout]) -> list[Trial]:
        """The trials of those readings that can be built at all."""
        trials = []
        for layout in dict.fromkeys(layouts):
            with suppress(ScorebookError):
                trials.append(self._trial(layout, self._start))
        return trials

    def _read_earlier(self) -> list[Trial]:
        """The reading whose plays the scorebook has already, if it has none of the best one's."""
        if self.choices.shape or any(self.share_known(each.plays) for each in self._contenders[:1]):
            return []
        rivals = self._likely + self._built(self._readings[1])
        return [each for each in rivals if self.share_known(each.plays) > 1 / 2][:1]

    def _asking(self, doubt: Doubt, trials: list[Trial]) -> OpenQuestionError:
        trials = [self._trial(each.layout, self.table) if self._is_long else each for each in trials]
        layouts = [each.layout for each in trials]
        disputed = {at for at in range(len(self._columns)) if len({each.roles[at] for each in layouts}) > 1}
        answers = [
            Answer(trial.layout, self._choices_for(trial, disputed), [each.play for each in trial.plays])
            for trial in trials
        ]
        column = self.table.label(doubt.columns[0]) if doubt.columns else ""
        question = SheetQuestion(doubt.sign, column, doubt.value, doubt.line, answers)
        return OpenQuestionError(question, self.table.headings)

    def _choices_for(self, trial: Trial, disputed: set[int]) -> SheetChoices:
        """The fewest choices with which the sheet is read so, and raises no other question."""
        layout = trial.layout
        doubted = {column for doubt in trial.doubts for column in doubt.columns}
        telling = set(layout.columns(*WHO_ROLES, *SCORE_ROLES, ColumnRole.PLAY, ColumnRole.ROUND))
        everything = set(range(len(layout.roles)))
        used = disputed - set(layout.columns(ColumnRole.IGNORED))
        for columns in (
            doubted,
            doubted | used,
            doubted | disputed,
            doubted | disputed | telling,
            everything,
        ):
            choices = evolve(
                self.choices,
                roles={**self.choices.roles, **{column: layout.roles[column] for column in sorted(columns)}},
                shape=layout.shape,
                rows_per_play=layout.rows_per_play,
                lowest_wins=layout.lowest_wins,
            )
            with suppress(ScorebookError):
                left = evolve(self, choices=choices)._contenders
                if [each.layout for each in left] == [layout] and not left[0].doubts:
                    break
        return choices


def _is_ruled_out(trial: Trial) -> bool:
    return any(doubt.rules_out for doubt in trial.doubts)


def _distinct(trials: Iterable[Trial]) -> list[Trial]:
    """Of the readings that give the same plays, the first. One that gives none is no reading."""
    by_plays: dict[object, Trial] = {}
    for trial in trials:
        plays = tuple(
            (
                play.date,
                play.game,
                play.rules.decided_by,
                *((seat.player, seat.team, seat_total(play.rules, seat)) for seat in play.seats),
                *results_of(play),
            )
            for play in (each.play for each in trial.plays[:_ROWS_COMPARED])
        )
        if plays:
            # A column of a player who joins late gives other plays than the first rows show.
            by_plays.setdefault((plays, len(trial.plays), len(trial.layout.columns(*PERSON_ROLES))), trial)
    return list(by_plays.values())


def _difference(one: Trial, other: Trial) -> Doubt:
    """What to ask where two readings hold."""
    roles = list(zip(one.layout.roles, other.layout.roles, strict=True))
    shapes = {one.layout.shape, other.layout.shape}
    if shapes == {Shape.SCORE_PAD, Shape.COLUMN_PER_PLAYER}:
        return Doubt(Sign.ROWS_OR_ROUNDS, [])
    if len(shapes) > 1:
        return Doubt(Sign.OTHER_SHAPE, [])
    if any(set(pair) == {ColumnRole.PERSON, ColumnRole.RUNNING} for pair in roles):
        return Doubt(Sign.RUNNING, [])
    return Doubt(Sign.OTHER_ROLE, [column for column, (first, second) in enumerate(roles) if first != second])
