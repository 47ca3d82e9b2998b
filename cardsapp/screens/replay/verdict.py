"""What the review says about one turn."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.models.review import DuelReview
from cardsapp.system.language import number, translate
from cardsapp.texts.coaching import chance_text, finding_text, mark_name, reason_text, step_text
from cardsapp.texts.duel import round_title
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, plain_tip
from cardsapp.ui.layout import STRETCH, add, clear, column, holder, row, scrolling, sized
from cardsapp.widgets.briefing.facts import explained
from cardsapp.widgets.marks import draw_mark
from engine.cards.card import Card
from engine.coaching.plans import Explained, Step, explain, steps_of
from engine.coaching.review import Mark, TurnReview
from engine.duel.events import Played

_MOST_STEPS = 12


class Verdict(Panel):
    def __init__(self, review: DuelReview) -> None:
        self._review = review
        self._showing: object = None
        self._counts = {mark: Label(role=Role.STRONG) for mark in Mark}
        self._lines = column(spacing=6, margins=(0, 0, 4, 0))
        self._scroller = scrolling(self._lines)
        tally = row(STRETCH, spacing=14)
        for mark, count in self._counts.items():
            entry = holder(row(IconLabel(as_icon(draw_mark, mark), 26), count, spacing=3))
            entry.setToolTip(plain_tip(mark_name(mark)))
            add(tally, entry)
        add(tally, STRETCH)
        super().__init__(column(tally, (self._scroller, 1)), translate("Review", "Review"), 12)

    def show_turn(self, place: int, given: int, better: bool) -> None:
        """The turn with this place among the player's, of which `given` commands are on the board."""
        review = self._review
        counts = Counter(each.better.mark for each in review.done if each.better)
        for mark, label in self._counts.items():
            label.setText(number(counts[mark]))
            label.setAccessibleDescription(mark_name(mark))
        if (showing := (place, given, better, place < len(review.done))) == self._showing:
            return
        self._showing = showing
        clear(self._lines)
        if not review.turns:
            add(self._lines, Label(translate("Review", "You had no turn in this duel."), wrap=True), STRETCH)
            return
        turn, judged = review.turns[place], review.done[place] if place < len(review.done) else None
        commands = judged.better.commands if better and judged and judged.better else turn.commands
        steps = steps_of(turn.position, commands)
        title = (
            translate("Review", "The better turn") if better else translate("Review", "Your turn as played")
        )
        add(
            self._lines,
            *_judgement(judged, turn.round, brief=better),
            Label(title, Role.HEADING, wrap=True),
            *_steps(explain(steps), given, with_reason=better),
            (CardFan(_cards_spoken_of(steps, None if better else judged)), 1),
        )


def _cards_spoken_of(steps: Sequence[Step], judged: TurnReview | None) -> list[Card]:
    """Those that the mark's sentence names, or else those that the turn played."""
    finding = judged.better.finding if judged and judged.better else None
    named = [each.card for each in (finding.card, finding.other) if each and each.card] if finding else []
    played = [
        event.card for step in steps for event in step.events if isinstance(event, Played) and event.card
    ]
    return named or played[:3]


def _judgement(judged: TurnReview | None, round_number: int, brief: bool) -> list[QLayout]:
    title = round_title(round_number)
    if judged is None:
        waiting = IconLabel(as_icon(draw_glyph, Glyph.HOURGLASS), 44)
        return [explained(waiting, title, translate("Review", "Not reviewed yet."))]
    better = judged.better
    name = mark_name(better.mark) if better else translate("Review", "Well played")
    chance = translate("Review", "Win chance at its start: {chance}").format(
        chance=chance_text(judged.chance)
    )
    sign = IconLabel(as_icon(draw_mark, better and better.mark), 44)
    lines = [explained(sign, f"{title} · {name}", chance)]
    if better and not brief:
        sentence = finding_text(better.finding)
        if better.mark is not Mark.MISSED_WIN:
            cost = translate("Review", "The turn gave away about {points} points of win chance.")
            sentence += " " + cost.format(points=number(5 * round(20 * judged.loss)))
        lines.append(row(Label(sentence, wrap=True)))
    return lines


def _steps(steps: Sequence[Explained], given: int, with_reason: bool) -> list[QLayout]:
    """The list moves up as the turn is stepped through, so that the step that is due stays in sight."""
    first = max(0, given - 1) if given < len(steps) else 0
    lines: list[QLayout] = []
    for place, each in list(enumerate(steps))[first : first + _MOST_STEPS]:
        due = place == given
        role = Role.STRONG if due else Role.MUTED if place < given else Role.BODY
        words = column(Label(step_text(each.step), role, wrap=True), spacing=0)
        if due and with_reason:
            add(words, Label(reason_text(each), Role.GOOD, wrap=True))
        counter = sized(Label(number(place + 1), Role.MUTED), 18, with_text=True)
        counter.setAlignment(Qt.AlignmentFlag.AlignTop)
        lines.append(row(counter, (words, 1), spacing=4))
    return lines
