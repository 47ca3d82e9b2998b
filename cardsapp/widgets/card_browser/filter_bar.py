"""The controls that narrow and sort a grid of cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from cardsapp.art.badges import Badge, draw_badge
from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph, draw_keyword
from cardsapp.art.paint import faded, fill, linear, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, PALETTES
from cardsapp.input.focus import area
from cardsapp.models.card_filter import (
    ELEMENTS,
    HIGHEST_COST,
    CardFilter,
    CardFilterProxy,
    CardOrder,
    CardStatus,
)
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name, keyword_name, rarity_name
from cardsapp.ui.buttons import BaseButton, Chip, Handler
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Role, painting, set_tool_tip
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.ui.theme import px, text_px, theme
from cardsapp.ui.timely_painting import paint_icon
from cardsapp.widgets.card_browser.marks import paint_meter, rarity_icon, write
from engine.cards.card import all_base_cards, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.career.collection_goals import LegendGoal, goal_cards
from engine.career.profile import Profile

_DARK_INK = "#2a1604"
_LARGE_TEXT = 1.1
_SEARCH_ICON = 34  # Qt gives it these pixels at any scale


class _FilterButton(BaseButton):
    """A button that is on when the filter says so, not when it is pressed."""

    def __init__(self, name: str, on_click: Handler) -> None:
        super().__init__(name, on_click)
        self.setCheckable(True)
        set_tool_tip(self, name)

    def nextCheckState(self) -> None:
        pass

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class GroupTab(_FilterButton):
    """A tab for all cards, those of an element, or the legends. It shows how many of them are owned."""

    def __init__(
        self, proxy: CardFilterProxy, element: Element | None = None, *, legends: bool = False
    ) -> None:
        name = translate("Browser", "Legends") if legends else translate("Browser", "All")
        super().__init__(
            element_name(element) if element else name,
            partial(proxy.narrow, element=element, legends=legends),
        )
        self.element, self.legends, self.owned, self.total = element, legends, 0, 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def is_chosen_by(self, chosen: CardFilter) -> bool:
        return self.legends if chosen.legends else self.element is chosen.element and not self.legends

    def show_owned(self, profile: Profile) -> None:
        if self.legends:
            cards = goal_cards(profile.campaign, LegendGoal())
        else:
            cards = base_cards(self.element) if self.element else all_base_cards()
        self.owned, self.total = sum(card in profile.collection for card in cards), len(cards)
        self.setAccessibleDescription(f"{self.owned}/{self.total}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(42) + text_px(62 if self.legends else 48), px(15) + text_px(31))

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, height = self.isChecked(), self.height()
        shades = ("#4d3c76", "#2c2148") if self.underMouse() else ("#30264a", "#1a142c")
        with painting(self) as p:
            outline = rounded(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(8))
            fill(p, outline, linear(0, 0, 0, height, *(("#ffe9a0", "#d9a441") if lit else shades)))
            stroke(p, outline, faded(GOLD, 0.9 if lit else 0.45), theme.scale)
            if self.element:
                paint_icon(p, draw_emblem, (self.element,), px(20), height * 0.45, px(13))
            else:
                glyph = Glyph.LEGEND if self.legends else Glyph.COLLECTION
                draw_glyph(p, glyph, px(20), height * 0.45, px(13), _DARK_INK if lit else GOLD)
            text = QRectF(px(38), px(3), self.width() - px(40), height - px(13))
            name, count = text.adjusted(0, 0, 0, -text_px(15)), text.adjusted(0, text_px(16), 0, 0)
            write(p, self.text(), name, body_font(text_px(15), bold=True), _DARK_INK if lit else CREAM)
            write(p, f"{self.owned}/{self.total}", count, body_font(text_px(14)), _DARK_INK if lit else MUTED)
            meter = QRectF(px(8), height - px(9), self.width() - px(16), px(4))
            paint_meter(
                p, meter, self.owned / self.total, PALETTES[self.element].accent if self.element else CREAM
            )


class _CostGem(_FilterButton):
    def __init__(self, cost: int, on_click: Handler) -> None:
        self._face = f"{cost}+" if cost == HIGHEST_COST else str(cost)
        super().__init__(translate("Browser", "Cost {cost}").format(cost=self._face), on_click)
        self.dimmed = False

    def sizeHint(self) -> QSize:
        side = px(30 * theme.text_scale**0.5)
        return QSize(side, side + px(4))

    def paintEvent(self, event: QPaintEvent) -> None:
        x, y = self.width() / 2, self.height() / 2
        with painting(self) as p:
            if self.isChecked():
                fill(p, oval(x, y, x, x + px(2)), "#ffe9a0")
            p.setOpacity(0.5 if self.dimmed and not self.underMouse() else 1)
            paint_icon(
                p, draw_badge, (Badge.COST, self._face), x, y, x * (0.86 if self.underMouse() else 0.78)
            )


class _Option(NamedTuple):
    value: Any
    label: str
    icon: QIcon


class _Picker(Chip):
    """Opens a menu. It is lit unless it has its first option."""

    def __init__(
        self, shell: Shell, name: str, options: Sequence[_Option], pick: Callable[[Any], None]
    ) -> None:
        super().__init__(name, self._open, checked=False, size=15)
        self._shell, self._name, self._options, self._pick = shell, name, options, pick
        self._chosen = 0
        self._show()

    def nextCheckState(self) -> None:
        pass

    def show_value(self, value: object) -> None:
        self._chosen = next(place for place, option in enumerate(self._options) if option.value is value)
        self._show()

    def _show(self) -> None:
        option = self._options[self._chosen]
        self.setChecked(self._chosen > 0)
        self.setText(option.label if self._chosen else self._name)
        self.setIcon(QIcon() if self._chosen else option.icon)  # the longer labels need its room
        set_tool_tip(self, f"{self._name}: {option.label}")
        self.setAccessibleDescription(option.label)

    def _open(self) -> None:
        choices = [
            Choice(each.label, partial(self._pick, each.value), icon=each.icon) for each in self._options
        ]
        menu = self._shell.dialogs.menu(self._name, choices, area(self).bottomLeft())
        menu.focus(menu.buttons[self._chosen])


def _statuses(wanted: Sequence[CardStatus]) -> list[_Option]:
    looks = {
        None: (translate("Browser", "All"), Glyph.EYE),
        CardStatus.OWNED: (translate("Browser", "Owned"), Glyph.COLLECTION),
        CardStatus.MISSING: (translate("Browser", "Missing"), Glyph.LOCK),
        CardStatus.NEW: (translate("Browser", "New"), Glyph.BOOSTER),
        CardStatus.IN_DECK: (translate("Browser", "In the deck"), Glyph.CHECK),
        CardStatus.NOT_IN_DECK: (translate("Browser", "Not in the deck"), Glyph.CROSS),
    }
    return [_Option(each, looks[each][0], as_icon(draw_glyph, looks[each][1])) for each in (None, *wanted)]


def _orders(first: CardOrder) -> list[_Option]:
    names = {
        CardOrder.ELEMENT: translate("Browser", "By element"),
        CardOrder.COST: translate("Browser", "By cost"),
        CardOrder.ATTACK: translate("Browser", "By attack"),
        CardOrder.LIFE: translate("Browser", "By life"),
        CardOrder.RARITY: translate("Browser", "By rarity"),
        CardOrder.VALUE: translate("Browser", "By value"),
        CardOrder.NAME: translate("Browser", "By name"),
    }
    return [
        _Option(each, names[each], as_icon(draw_glyph, Glyph.LOG))
        for each in dict.fromkeys((first, *CardOrder))
    ]


class CardFilterBar(QWidget):
    def __init__(
        self, shell: Shell, profile: ProfileModel, proxy: CardFilterProxy, statuses: Sequence[CardStatus]
    ) -> None:
        super().__init__()
        self._shell, self._proxy = shell, proxy
        self._profile = profile
        self.tabs = [*(GroupTab(proxy, each) for each in (None, *ELEMENTS)), GroupTab(proxy, legends=True)]
        self._gems = [_CostGem(cost, partial(self._toggle_cost, cost)) for cost in range(HIGHEST_COST + 1)]
        self.search = QLineEdit(maxLength=60, placeholderText=translate("Browser", "Name or 3/2"))
        self.search.setAccessibleName(translate("Browser", "Search"))
        self.search.addAction(as_icon(draw_glyph, Glyph.SEARCH), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._search)
        everything = translate("Browser", "All")
        rarities = [_Option(each, rarity_name(each), rarity_icon(each)) for each in Rarity]
        keywords = [_Option(each, keyword_name(each), as_icon(draw_keyword, each)) for each in Keyword]
        self._pickers = {
            field: _Picker(shell, name, options, partial(self._pick, field))
            for field, name, options in (
                (
                    "rarity",
                    translate("Browser", "Rarity"),
                    [_Option(None, everything, as_icon(draw_glyph, Glyph.STAR)), *rarities],
                ),
                (
                    "keyword",
                    translate("Browser", "Keyword"),
                    [_Option(None, everything, as_icon(draw_glyph, Glyph.DUEL)), *keywords],
                ),
                ("status", translate("Browser", "Show"), _statuses(statuses)),
            )
        }
        self._order = _Picker(shell, translate("Browser", "Sort"), _orders(proxy.order), proxy.set_order)
        cross = as_icon(draw_glyph, Glyph.CROSS)
        self._reset = Chip(translate("Browser", "Reset filters"), self.reset, icon=cross, icon_only=True)
        self._lines = (
            row(*((tab, 1) for tab in self.tabs), spacing=5),
            row(
                Label(translate("Browser", "Cost"), Role.SMALL),
                row(*self._gems, spacing=0),
                STRETCH,
                spacing=4,
            ),
            row(spacing=4),
        )
        self.setLayout(column(*self._lines, spacing=6))
        self._arrange()
        theme.changed.connect(self._arrange)
        proxy.narrowed.connect(self._show_filter)
        profile.changed.connect(self._show_progress)
        self._show_filter()
        self._show_progress()

    @property
    def chosen_tab(self) -> GroupTab:
        return next(tab for tab in self.tabs if tab.is_chosen_by(self._proxy.filter))

    def step_element(self, by: int) -> None:
        self.tabs[(self.tabs.index(self.chosen_tab) + by) % len(self.tabs)].click()

    def reset(self) -> None:
        self.show_only(CardFilter())

    def show_only(self, wanted: CardFilter) -> None:
        self._proxy.set_filter(wanted)
        self.search.setText(wanted.search)

    def _arrange(self) -> None:
        """Large text takes a third line, so that no control loses its label."""
        is_large = theme.text_scale > _LARGE_TEXT
        self.search.setFixedWidth(text_px(118) + _SEARCH_ICON)
        for widgets, line in (((self.search, self._reset), 0), ((*self._pickers.values(), self._order), 1)):
            for widget in widgets:
                for each in self._lines:
                    each.removeWidget(widget)
                self._lines[line + is_large].addWidget(widget)

    def _pick(self, field: str, value: object) -> None:
        self._proxy.narrow(**{field: value})

    def _search(self, text: str) -> None:
        self._proxy.narrow(search=text.strip())

    def _toggle_cost(self, cost: int) -> None:
        self._proxy.narrow(cost=None if cost == self._proxy.filter.cost else cost)

    def _show_filter(self) -> None:
        chosen = self._proxy.filter
        for tab in self.tabs:
            tab.setChecked(tab.is_chosen_by(chosen))
        for cost, gem in enumerate(self._gems):
            gem.dimmed = chosen.cost not in (None, cost)
            gem.setChecked(cost == chosen.cost)
            gem.update()
        for field, picker in self._pickers.items():
            picker.show_value(getattr(chosen, field))
        self._order.show_value(self._proxy.order)
        self._reset.set_refusal(translate("Browser", "No filter is set.") if chosen == CardFilter() else None)
        set_tool_tip(self._reset, self._reset.refusal or self._reset.text())

    def _show_progress(self) -> None:
        for tab in self.tabs:
            tab.show_owned(self._profile.current)
