"""How a run stands: the defeats that it can still take, its traits, its level and its progress."""

from PySide6.QtGui import QPainter

from cardsapp.art.geometry import moved
from cardsapp.art.icons import as_icon, draw_trait
from cardsapp.art.motifs import HEART
from cardsapp.art.paint import fill, linear, stroke
from cardsapp.art.palette import GOLD, MUTED, NIGHT
from cardsapp.system.language import translate
from cardsapp.texts.expedition import level_text, life_text, progress_text
from cardsapp.texts.traits import trait_explanation, trait_name
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, set_tool_tip
from cardsapp.ui.layout import holder, row
from engine.duel.state import HERO_LIFE
from engine.modes.expedition.run import MOST_DEFEATS, Run

_MOST_TRAITS = 6  # the deck's dialog has them all


def _draw_heart(p: QPainter, is_full: bool, x: float, y: float, radius: float) -> None:
    heart = moved(HEART, x, y, radius / 10)
    fill(p, heart, linear(0, y - radius, 0, y + radius, "#ff5a5f", "#8e1030") if is_full else NIGHT)
    stroke(p, heart, GOLD if is_full else MUTED, 1.2)


class RunBar(Panel):
    def __init__(self, run: Run) -> None:
        icons = (as_icon(_draw_heart, place < run.defeats_left) for place in range(MOST_DEFEATS))
        hearts = holder(row(*(IconLabel(icon, 26) for icon in icons), spacing=0))
        hearts.setAccessibleName(
            translate("Expedition", "%n more defeat(s) end the run.", "", run.defeats_left)
        )
        set_tool_tip(hearts, hearts.accessibleName())
        traits = row(spacing=0)
        for trait in run.traits[-_MOST_TRAITS:]:
            medal = IconLabel(as_icon(draw_trait, trait), 30)
            set_tool_tip(medal, f"{trait_name(trait)}: {trait_explanation(trait, own=True)}")
            traits.addWidget(medal)
        life = [life_text(run)] * (run.life != HERO_LIFE)
        words = Label(" · ".join([*life, level_text(run.level), progress_text(run)]), Role.STRONG, elide=True)
        super().__init__(row(hearts, traits, words, spacing=12, margins=(8, 0, 8, 0)), padding=5)
