"""The main menu's pictures. It loads them after its first paint, which their painters would delay."""

from PySide6.QtWidgets import QLayout

from cardsapp.models.faces import avatar
from cardsapp.models.profile import ProfileModel
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.layout import column
from cardsapp.ui.portrait_view import PortraitView
from engine.cards.notation import parse_card

_SHOWCASE = (
    "neutral 4/2 rare",
    "water 10/8 super",
    "fire 10/9 ultimate",
    "earth 6/6 ultra",
    "air 8/10 super",
)


def showcase(motion: float) -> QLayout:
    return column(CardFan(list(map(parse_card, _SHOWCASE)), 900 * motion))


class Avatar(PortraitView):
    def __init__(self, profile: ProfileModel, size: float) -> None:
        super().__init__(avatar(profile.current.avatar), size)
        self._profile = profile
        profile.changed.connect(self._follow)

    def _follow(self) -> None:
        self.set_portrait(avatar(self._profile.current.avatar))
