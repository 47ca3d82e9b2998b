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
    """A species that no neutral base card shows gets three that suit any animal."""
    data = read_shapes("furs")
    if family is Element.NEUTRAL:
        return _furs(data["neutral"].get(species, "rust jade slate"))
    furs = _furs(data["elements"][family])
    return [fur for fur in furs if not fur.is_light] if species in data["never_light"] else furs


def _furs(names: str) -> list[Fur]:
    return [Fur(*read_shapes("furs")["furs"][name].split()) for name in names.split()]
