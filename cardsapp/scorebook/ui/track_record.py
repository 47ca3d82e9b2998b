"""How the game on the table has gone so far, beside its score table."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from cardsapp.art.icons import Glyph
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.report import count_figures
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.base import report
from cardsapp.scorebook.ui.widgets import PlayerFace, icon, scrolling_inside
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, grid, row
from engine.scoring.names import Named, NameKind, distinct_names
from engine.scoring.play_filter import PlayFilter
from engine.scoring.statistics import Figures, ResultTally

_LEADERS, _SUGGESTED = 6, 8
_CHIP_LETTERS = 28


class TrackRecord(Panel):
    """The panel beside a new play.

    Until there is a game it suggests some, and until that has plays it explains the table.
    """

    game_chosen = Signal(Named)

    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        self._lines = column(spacing=8)
        super().__init__(column(scrolling_inside(self._lines)), padding=10)
        self._scorebook = scorebook
        self._reader = scorebook.reader()
        self._failed = partial(report, shell)

    def show_game(self, game: Named) -> None:
        self._reader.cancel()
        clear(self._lines)
        if not game.name:
            self._suggest(self._scorebook.games()[:_SUGGESTED])
        elif key := self._scorebook.id_of(NameKind.GAME, game):
            self._reader.read(
                partial(count_figures, PlayFilter(game=key)), partial(self._look_back, key), self._failed
            )
        else:
            self._explain()

    def _look_back(self, game: str, figures: Figures) -> None:
        names = distinct_names(self._scorebook.players())
        tallies = [
            (name, figures.by_player[each.id]) for each, name in names.items() if each.id in figures.by_player
        ]
        if leaders := sorted(tallies, key=lambda each: (-each[1].wins, each[1].rated))[:_LEADERS]:
            self._rank(leaders, figures.records[game].lowest_wins)
        else:
            self._explain()

    def _suggest(self, games: list[Named]) -> None:
        chips = [
            Chip(shortened(game.name, _CHIP_LETTERS), partial(self.game_chosen.emit, game)) for game in games
        ]
        add(
            self._lines,
            _heading(translate("Scorebook", "What are you playing?")),
            column(*chips, spacing=5),
            STRETCH,
        )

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
        add(
            self._lines,
            _heading(translate("Scorebook", "Keeping score")),
            column(*lines, spacing=14),
            STRETCH,
        )

    def _rank(self, leaders: list[tuple[str, ResultTally]], lowest_wins: bool) -> None:
        titles = (translate("Scorebook", "Wins"), translate("Scorebook", "Best score"))
        lines = grid(
            (None, None, *(_figure(title, Role.SMALL) for title in titles)),
            *(
                (
                    PlayerFace(name),
                    Label(name, Role.STRONG, elide=True),
                    _figure(f"{number(record.wins)} / {number(record.rated)}"),
                    _figure(texts.score_text(record.best(lowest_wins))),
                )
                for name, record in leaders
            ),
            spacing=6,
        )
        lines.setColumnStretch(1, 1)
        add(self._lines, _heading(translate("Scorebook", "So far in this game")), lines, STRETCH)


def _heading(text: str) -> Label:
    return Label(text, Role.HEADING, centred=True, wrap=True)


def _figure(text: str, role: Role = Role.BODY) -> Label:
    label = Label(text, role)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return label
