"""Choosing who plays: a field for any name, and the regulars a press away."""

from functools import partial

from PySide6.QtCore import Signal

from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.suggest_box import NameBox
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Chip
from cardsapp.ui.layout import sized
from engine.scoring import editing
from engine.scoring.names import Named, fold

_REGULARS = 8
_CHIP_LETTERS = 16


class PlayersBar(WrappingRow):
    toggled = Signal()
    """A player was seated or removed by their chip."""

    def __init__(self, shell: Shell, editor: PlayEditor) -> None:
        super().__init__(justified=False)
        self._shell, self._editor = shell, editor
        self._regulars: list[Named] = []
        self._chips: dict[Named, Chip] = {}
        name = translate("Scorebook", "Add player")
        self.field = NameBox(name, name, translate("Scorebook", "New player “{name}”"))
        self.field.named.connect(self._add)
        self.replace([sized(self.field, 185, with_text=True)])
        editor.changed.connect(self._follow)

    def offer(self, players: list[Named]) -> None:
        self.field.offer_names(players)
        self._regulars = players[:_REGULARS]
        self._follow()

    def _identity(self, player: Named) -> str:
        """A name typed before it had any plays may belong to a regular by now."""
        namesakes = (each.id for each in self._regulars if fold(each.name) == fold(player.name))
        return player.id or next(namesakes, "") or fold(player.name)

    def _follow(self) -> None:
        """Chips keep their places. Newcomers push out the regulars who played longest ago."""
        seated = {self._identity(seat.player): seat.player for seat in self._editor.play.seats}
        regular = {self._identity(player): player for player in self._regulars}
        newcomers = [player for key, player in seated.items() if key not in regular]
        spare = [key for key in regular if key not in seated][max(0, _REGULARS - len(seated)) :]
        shown = [player for key, player in regular.items() if key not in spare] + newcomers
        if shown != list(self._chips):
            self._rebuild(shown)
        for player, chip in self._chips.items():
            chip.setChecked(self._identity(player) in seated)
        self.field.taken = {label for each, label in self.field.labels.items() if each.id in seated}

    def _rebuild(self, players: list[Named]) -> None:
        self._chips = {}
        for player in players:
            label = self.field.labels.get(player, player.name)
            chip = Chip(shortened(label, _CHIP_LETTERS), partial(self._toggle, player), checked=False)
            chip.setAccessibleName(label)
            self._chips[player] = chip
        self.replace([self.field, *self._chips.values()])

    def _seat_of(self, player: Named) -> int | None:
        seats = self._editor.play.seats
        return next(
            (i for i, seat in enumerate(seats) if self._identity(seat.player) == self._identity(player)), None
        )

    def _add(self, player: Named) -> None:
        self.field.show_text("")
        if player.name and self._seat_of(player) is None:
            self._editor.apply(editing.with_player, player)
            announce(translate("Scorebook", "{name} joins.").format(name=player.name))
        elif player.name:
            self._shell.refuse(translate("Scorebook", "{name} is already playing.").format(name=player.name))

    def _remove(self, index: int) -> None:
        announce(
            translate("Scorebook", "{name} leaves.").format(name=self._editor.play.seats[index].player.name)
        )
        self._editor.apply(editing.without_seat, index)

    def _toggle(self, player: Named) -> None:
        index = self._seat_of(player)
        if index is None:
            self._add(player)
            self.toggled.emit()
            return
        remove = partial(self._remove, index)
        if not self._editor.play.seats[index].entries:
            remove()
            self.toggled.emit()
            return
        self._follow()
        text = translate("Scorebook", "The scores of {name} in this play will be lost.").format(
            name=player.name
        )
        verb = translate("Scorebook", "Remove")
        self._shell.dialogs.confirm(translate("Scorebook", "Remove player"), text, verb, remove, danger=True)
