"""Coins, dust, level and unspent skill points."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_coin, draw_dust, draw_experience
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.models.profile import ProfileModel
from cardsapp.system.language import number, translate
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, set_tool_tip
from cardsapp.ui.layout import row


class _Amount(QWidget):
    def __init__(self, icon: QIcon, name: str) -> None:
        super().__init__()
        self._name = name
        self._label = Label(role=Role.STRONG)
        self.setLayout(row(IconLabel(icon, 24), self._label, spacing=5))
        set_tool_tip(self, name)

    def show_amount(self, amount: int) -> None:
        self._label.setText(number(amount))
        self.setAccessibleName(f"{self._name}: {self._label.text()}")


class ProfileBar(Panel):
    def __init__(self, profile: ProfileModel, *, spoiler_free: bool = False) -> None:
        """A spoiler-free bar leaves out the dust of boosters that are not yet turned over."""
        self._profile, self._spoiler_free = profile, spoiler_free
        self._amounts = (
            _Amount(as_icon(draw_coin), translate("ProfileBar", "Coins")),
            _Amount(as_icon(draw_dust), translate("ProfileBar", "Dust")),
            _Amount(as_icon(draw_experience), translate("ProfileBar", "Level")),
            _Amount(as_icon(draw_glyph, Glyph.SKILLS), translate("ProfileBar", "Unspent skill points")),
        )
        super().__init__(row(*self._amounts, spacing=16, margins=(8, 0, 8, 0)), padding=7)
        profile.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        profile = self._profile.current
        secret = profile.unseen_boosters if self._spoiler_free else ()
        dust = max(0, profile.dust - sum(pull.dust for booster in secret for pull in booster.pulls))
        values = profile.coins, dust, profile.level, profile.skill_points
        for amount, value in zip(self._amounts, values, strict=True):
            amount.show_amount(value)
