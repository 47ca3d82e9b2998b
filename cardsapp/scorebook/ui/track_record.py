"""How the game on the table has gone so far, beside its score table."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from cardsapp.art.icons import Glyph
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.ui.widgets import Face, icon, scrolling_inside, shortened
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, grid, row
from engine.scoring.names import Named, NameKind
from engine.scoring.play_filter import PlayFilter
from engine.scoring.statistics import ResultTally

_LEADERS, _SUGGESTED = 7, 8
_CHIP_LETTERS = 28


class TrackRecord(Panel):
    """Until there is a game it suggests some, and until that has plays it explains the table."""

    game_chosen = Signal(Named)

    def __init__(self) -> None:
        self._lines = column(spacing=8)
        super().__init__(column(scrolling_inside(self._lines)))

    def show_game(self, scorebook: ScorebookModel, game: Named) -> None:
        clear(self._lines)
        key = scorebook.id_of(NameKind.GAME, game)
        if not game.name:
            self._suggest(scorebook.games()[:_SUGGESTED])
        elif key and (leaders := scorebook.report(PlayFilter(game=key)).leaders()):
            self._rank(leaders[:_LEADERS])
        else:
            self._explain()
        add(self._lines, STRETCH)

    def _suggest(self, games: list[Named]) -> None:
        chips = [
            Chip(shortened(game.name, _CHIP_LETTERS), partial(self.game_chosen.emit, game)) for game in games
        ]
        add(self._lines, _heading(translate("Scorebook", "What are you playing?")), *chips)

    def _explain(self) -> None:
        tips = {
            Glyph.PLUS: translate(
                "Scorebook", "Points can be a sum such as 3+25-6. Its total shows beneath."
            ),
            Glyph.RIGHT: translate("Scorebook", "Tab and Enter lead to the next score."),
            Glyph.INFO: translate("Scorebook", "An empty field is no score, which is not the same as 0."),
            Glyph.HOURGLASS: translate("Scorebook", "An unfinished play waits for you, even after quitting."),
        }
        lines = (row(IconLabel(icon(glyph), 32), (Label(tip, wrap=True), 1)) for glyph, tip in tips.items())
        add(self._lines, _heading(translate("Scorebook", "Keeping score")), column(*lines, spacing=22))

    def _rank(self, leaders: list[tuple[str, ResultTally]]) -> None:
        titles = (translate("Scorebook", "Wins"), translate("Scorebook", "Best score"))
        lines = grid(
            (None, None, *(_figure(title, Role.SMALL) for title in titles)),
            *(
                (
                    Face(name),
                    Label(name, Role.STRONG, elide=True),
                    _figure(f"{texts.rounded(record.wins)} / {texts.rounded(record.rated)}"),
                    _figure(texts.rounded(record.best, 2)),
                )
                for name, record in leaders
            ),
            spacing=8,
        )
        lines.setColumnStretch(1, 1)
        add(self._lines, _heading(translate("Scorebook", "So far in this game")), lines)


def _heading(text: str) -> Label:
    return Label(text, Role.HEADING, centred=True, wrap=True)


def _figure(text: str, role: Role = Role.BODY) -> Label:
    label = Label(text, role)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return label
