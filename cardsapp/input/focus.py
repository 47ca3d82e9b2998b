"""Moving the focus by position."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QComboBox, QScrollArea, QWidget

from cardsapp.input.actions import Action

_SCROLL_MARGIN = 40
_OTHER_ROW = 100_000
_Spans = tuple[int, int, int, int]


def can_focus(widget: QWidget, scope: QWidget) -> bool:
    # Not by the TabFocus bit: Qt takes that from all but one button of a group.
    return (
        widget.focusPolicy() not in (Qt.FocusPolicy.NoFocus, Qt.FocusPolicy.ClickFocus)
        and widget.isEnabled()
        and widget.isVisibleTo(scope)
        and widget.focusProxy() is None
        and widget.window() is scope.window()
        and not isinstance(widget.parentWidget(), QComboBox | QAbstractSpinBox)
    )


def focusable(scope: QWidget) -> list[QWidget]:
    """The controls of a screen or dialog, in reading order. If it has none, it is its own control."""
    widgets = [widget for widget in scope.findChildren(QWidget) if can_focus(widget, scope)]
    corners = {each: each.mapTo(scope, QPoint()) for each in widgets}
    return sorted(widgets, key=lambda each: (corners[each].y(), corners[each].x())) or [scope]


def area(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def focus_area(widget: QWidget) -> QRect:
    """What has the focus, in the window's coordinates: in a list or table, the current cell."""
    if isinstance(widget, QAbstractItemView):
        cell = widget.visualRect(widget.currentIndex()) & widget.viewport().rect()
        if not cell.isEmpty():
            return cell.translated(area(widget.viewport()).topLeft())
    return area(widget)


def visible_focus_area(widget: QWidget) -> QRect:
    rect = focus_area(widget)
    for scroller in _scrollers(widget):
        rect &= area(scroller.viewport())
    return rect


def give_focus(widget: QWidget, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason) -> None:
    widget.setFocus(reason)
    if isinstance(widget, QAbstractItemView) and widget.model() and not widget.currentIndex().isValid():
        widget.setCurrentIndex(widget.model().index(0, 0, widget.rootIndex()))
    scroll_into_view(widget)


def scroll_into_view(widget: QWidget) -> None:
    for scroller in _scrollers(widget):
        if content := scroller.widget():
            target = focus_area(widget)
            centre = content.mapFrom(widget.window(), target.center())
            reach_x, reach_y = target.width() // 2, target.height() // 2
            scroller.ensureVisible(centre.x(), centre.y(), reach_x + _SCROLL_MARGIN, reach_y + _SCROLL_MARGIN)


def _scrollers(widget: QWidget) -> list[QScrollArea]:
    """The scroll areas round the widget, innermost first."""
    if (parent := widget.parentWidget()) is None:
        return []
    return [parent, *_scrollers(parent)] if isinstance(parent, QScrollArea) else _scrollers(parent)


def nearest(scope: QWidget, point: QPoint) -> QWidget:
    return min(focusable(scope), key=lambda each: (area(each).center() - point).manhattanLength())


def neighbour(scope: QWidget, origin: QWidget, direction: Action) -> QWidget | None:
    """The next control that way. Rows scrolled out of sight come before what lies outside their area."""
    own, cell = _spans(area(origin), direction), _spans(focus_area(origin), direction)
    for region in (*(each for each in _scrollers(origin) if scope.isAncestorOf(each)), scope):
        ranked = [
            (distance, index, widget)
            for index, widget in enumerate(focusable(region))
            if widget not in (origin, region)
            and (distance := _distance(own, cell, widget, direction)) is not None
        ]
        if ranked:
            return min(ranked)[2]
    return None


def _spans(rect: QRect, direction: Action) -> _Spans:
    """The rectangle's start and end along the direction, then its start and end across it."""
    if direction in (Action.UP, Action.DOWN):
        rect = QRect(rect.top(), rect.left(), rect.height(), rect.width())
    if direction in (Action.UP, Action.LEFT):
        return -rect.right(), -rect.left(), rect.top(), rect.bottom()
    return rect.left(), rect.right(), rect.top(), rect.bottom()


def _distance(own: _Spans, cell: _Spans, target: QWidget, direction: Action) -> float | None:
    start, end, low, high = own
    other_start, other_end, other_low, other_high = _spans(area(target), direction)
    overlap_allowed = min(end - start, other_end - other_start) / 2
    if other_start < end - overlap_allowed or other_end <= end:
        return None
    _, _, cell_low, cell_high = cell
    aside = max(0, other_low - high, low - other_high)
    off_centre = abs(other_low + other_high - cell_low - cell_high) / 2
    # Sideways moves keep to their row if they can. Vertical ones take the next row, even if it is offset.
    sideways = direction in (Action.LEFT, Action.RIGHT)
    detour = _OTHER_ROW + aside * 8 if sideways and aside else aside * 0.3
    return max(0, other_start - end) + detour + off_centre * 0.02
