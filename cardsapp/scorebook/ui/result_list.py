"""How a play ended, as a list of its sides."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from cardsapp.scorebook import texts
from cardsapp.scorebook.models.handouts import score_grid
from cardsapp.scorebook.ui.widgets import PlayerFace
from cardsapp.system.language import translate
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import add, column, grid
from engine.scoring.play import (
    Counting,
    Play,
    PlayResult,
    Side,
    best_result,
    seat_points,
    side_total,
)
from engine.scoring.results import changed_by_hand, ranking, results_of
from engine.scoring.score import join_entries
from engine.scoring.template import Participants

_LONGEST_LIST, _MOST_COLUMNS = 40, 5
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def result_list(
    play: Play, sides: list[Side] | None = None, control: Callable[[Side], QWidget | None] = lambda _: None
) -> QGridLayout:
    """`control` may put something else in the place of a side's result."""
    lines = [
        (
            PlayerFace(play.seats[side[0]].player.name),
            _names(play, side),
            _total(play, side),
            control(side) or _result(play, side),
        )
        for side in (sides or ranking(play))[:_LONGEST_LIST]
    ]
    layout = grid(*lines, spacing=8)
    layout.setColumnStretch(1, 1)
    return layout


def breakdown(play: Play) -> QGridLayout:
    """The rounds or rows behind the totals, if there are any and they fit."""
    lines = score_grid(play, _MOST_COLUMNS)[: _LONGEST_LIST + 1]
    layout = grid(spacing=3, margins=(0, 10, 0, 0))
    for y, line in enumerate(lines):
        for x, text in enumerate(line):
            label = Label(text, Role.BODY if x and y else Role.SMALL, centred=x > 0, elide=True)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            layout.addWidget(label, y, x)
            layout.setColumnStretch(x, 1 if x else 2)
    return layout


def _names(play: Play, side: Side) -> QLayout:
    lines = column(spacing=0)
    if play.rules.has_teams:
        add(lines, Label(texts.team_name(play.seats[side[0]].team), Role.STRONG, elide=True))
    results = results_of(play)
    for index in side:
        seat = play.seats[index]
        facts = [
            texts.attribute_value(play, a.name, seat.attributes.get(a.name, ""))
            for a in play.rules.attributes
        ]
        facts += [translate("Scorebook", "started")] * seat.started
        facts += [translate("Scorebook", "first play")] * seat.first_play
        points = seat_points(play.rules, seat)
        if points is None and play.rules.scoring.has_points:
            facts.insert(0, join_entries(seat.entries))
        elif points is not None and play.rules.participants is Participants.SUMMED:
            facts.insert(0, texts.exact(points))
        if len({results[member] for member in side}) > 1:
            facts.append(texts.result_name(results[index]))
        if play.rules.has_teams:
            add(lines, Label(" · ".join(filter(None, [seat.player.name, *facts])), Role.SMALL, elide=True))
        else:
            add(lines, Label(seat.player.name, Role.STRONG, elide=True))
            add(lines, *[Label(" · ".join(filter(None, facts)), Role.SMALL, elide=True)] * any(facts))
    return lines


def _total(play: Play, side: Side) -> Label:
    is_points = play.rules.scoring.has_points and side_total(play, side) is not None
    label = Label(texts.side_total_text(play, side), Role.NUMBER if is_points else Role.MUTED)
    label.setAlignment(_RIGHT)
    return label


def _result(play: Play, side: Side) -> QLayout:
    if play.counting is Counting.NO_RESULT:
        return column()
    results, changed = results_of(play), changed_by_hand(play)
    result = best_result(results[index] for index in side)
    labels = [Label(texts.result_name(result), Role.GOOD if result is PlayResult.WON else Role.MUTED)]
    if any(changed[index] for index in side):
        labels.append(Label(translate("Scorebook", "changed by hand"), Role.SMALL))
    for label in labels:
        label.setAlignment(_RIGHT)
    return column(*labels, spacing=0)
