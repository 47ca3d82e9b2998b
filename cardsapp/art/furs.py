"""The colours that tell one card's creature from the next."""

from attrs import frozen
from PySide6.QtGui import QColor, qGray

from cardsapp.art.shape_files import read_shapes
from engine.cards.elements import Element


@frozen(cache_hash=True)
class Fur:
    body: str
    trim: str
    sun: str
    """The colour of the sun or moon that it stands out against."""

    @property
    def is_light(self) -> bool:
        """A light creature is shown by night."""
        return qGray(QColor(self.body).rgb()) > 150


def furs_of(family: Element, species: str) -> list[Fur]:
    """A species that no neutral base card shows may have any of the neutral furs."""
    data = read_shapes("furs")
    if family is Element.NEUTRAL:
        names = data["neutral"].get(species, "rust jade slate")
    else:
        names = data["elements"][family]
    return [Fur(*data["furs"][name].split()) for name in names.split()]
