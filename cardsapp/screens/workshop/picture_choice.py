"""Choosing the creature that a design shows."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.cards import Thumbnail
from cardsapp.art.geometry import rounded
from cardsapp.art.paint import stroke
from cardsapp.art.palette import GOLD
from cardsapp.system.language import translate
from cardsapp.texts.cards import species_name
from cardsapp.texts.creatures import SPECIES
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import painting, set_tool_tip
from cardsapp.ui.layout import grid, sized
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px
from engine.cards.card import Card

_COLUMNS = 11
_TILE = 80


class _Tile(BaseButton):
    def __init__(self, card: Card, species: str, on_click: Handler) -> None:
        super().__init__(species_name(species), on_click)
        self._card, self.is_chosen = (
            evolve(card, picture=species, name="", keywords=()),
            card.picture == species,
        )
        set_tool_tip(self, self.text())
        sized(self, _TILE, _TILE)
        repaint_as_art_arrives(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(px(2), px(2), -px(2), -px(2))
        with painting(self) as p:
            paint_picture(p, Thumbnail(self._card, device_width(p, face.width())), face, blocking=False)
            if self.is_chosen or self.underMouse():
                stroke(p, rounded(face, px(7)), GOLD, px(4 if self.is_chosen else 2))


def picture_dialog(card: Card, on_chosen: Callable[[str | None], None]) -> Dialog:
    """Every species in the card's colours. `on_chosen` gets None for the creature that suits its values."""

    def choose(species: str) -> None:
        dialog.finish(partial(on_chosen, species))

    tiles = [_Tile(card, species, partial(choose, species)) for species in sorted(SPECIES, key=species_name)]
    dialog = Dialog(
        translate("Workshop", "Choose the picture"),
        grid(*(tuple(tiles[at : at + _COLUMNS]) for at in range(0, len(tiles), _COLUMNS)), spacing=4),
        [
            Choice(translate("Workshop", "Match the values"), partial(on_chosen, None)),
            Choice(translate("Dialog", "Cancel")),
        ],
    )
    dialog.first_focus = next((tile for tile in tiles if tile.is_chosen), tiles[0])
    return dialog
