"""The line that tells of newly awarded achievements."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from cardsapp.art.icons import as_icon
from cardsapp.art.medals import draw_medal
from cardsapp.models.medals import MEDALS
from cardsapp.system.language import translate
from cardsapp.texts.achievements import achievement_name, achievement_task
from cardsapp.ui.labels import IconLabel
from cardsapp.widgets.briefing.facts import explained
from engine.career.achievement import Achievement


def achievement_news(awarded: Sequence[Achievement]) -> list[QLayout]:
    """One line, or none."""
    if not awarded:
        return []
    if len(awarded) == 1:
        title = translate("Result", "Achievement: {name}").format(name=achievement_name(awarded[0]))
        text = achievement_task(awarded[0])
    else:
        title = translate("Menu", "%n new achievement(s)", "", len(awarded))
        text = ", ".join(map(achievement_name, awarded))
    return [explained(IconLabel(as_icon(draw_medal, *MEDALS[awarded[-1]], True), 48), title, text)]
