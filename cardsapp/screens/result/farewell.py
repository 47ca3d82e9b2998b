"""The stars that a stage's duel was played for, and the mage's last word."""

from PySide6.QtWidgets import QLayout

from cardsapp.art.icons import as_icon, draw_star
from cardsapp.system.language import translate
from cardsapp.texts.mages import closing_line
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import row
from engine.career.dueling import Settlement
from engine.career.profile import Profile
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stages import earned_stars
from engine.modes.campaign.stars import Stars


def farewell(outcome: Settlement | None, profile: Profile) -> list[QLayout]:
    """Nothing outside the campaign."""
    if outcome is None or not isinstance(encounter := outcome.duel.encounter, StageEncounter):
        return []
    earned, new = earned_stars(profile, encounter.stage), outcome.prizes.new_stars
    stars = [IconLabel(as_icon(draw_star, each <= earned), 30) for each in Stars]
    news = [Label(translate("Result", "%n new star(s)", "", new), Role.GOOD)] if new else []
    words = Label(f"{encounter.mage.name}: {closing_line(encounter.mage, outcome.won)}", wrap=True)
    line = row((words, 1), *news, row(*stars, spacing=0), margins=(10, 0, 6, 0))
    return [row(Panel(line, padding=7))]
