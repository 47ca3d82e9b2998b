"""What the review makes of a lost duel."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.models.profile import ProfileModel
from cardsapp.models.review import DuelReview, Reviewer
from cardsapp.system.language import translate
from cardsapp.texts.coaching import improvement_text, mark_name
from cardsapp.texts.duel import round_title
from cardsapp.ui.labels import IconLabel
from cardsapp.ui.layout import add, clear, column
from cardsapp.widgets.briefing.facts import explained
from cardsapp.widgets.marks import draw_mark


class DefeatAdvice(QWidget):
    """The review runs while this is in sight."""

    def __init__(self, review: DuelReview, profile: ProfileModel, picture_size: int) -> None:
        super().__init__()
        self._review, self._picture_size = review, picture_size
        self._content = column()
        self.setLayout(self._content)
        self._reviewer = Reviewer(self, review, profile)
        self._reviewer.progressed.connect(self._show)
        self._reviewer.failed.connect(self.hide)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._reviewer.resume()
        self._show()

    def hideEvent(self, event: QHideEvent) -> None:
        self._reviewer.stop()

    def _show(self) -> None:
        review, worst = self._review, self._review.worst
        if not review.is_complete:
            icon, title = as_icon(draw_glyph, Glyph.HOURGLASS), translate("Result", "Reviewing your turns …")
            text = f"{len(review.done)} / {len(review.turns)}"
        elif worst and worst.better:
            icon, text = as_icon(draw_mark, worst.better.mark), improvement_text(worst.better)
            title = f"{round_title(worst.turn.round)} · {mark_name(worst.better.mark)}"
        else:
            icon, title = as_icon(draw_mark, None), translate("Review", "Well played")
            text = translate("Result", "The review finds no mistake. The cards decided this duel.")
        clear(self._content)
        add(self._content, explained(IconLabel(icon, self._picture_size), title, text))
