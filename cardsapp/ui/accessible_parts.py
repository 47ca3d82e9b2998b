"""Shows screen readers the parts of a widget that paints them itself."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from attrs import frozen
from PySide6.QtCore import QEvent, QObject, QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QAccessibleObject
from PySide6.QtWidgets import QAccessibleWidget, QWidget

PartRole = QAccessible.Role
_ROLE_PROPERTY = "accessibleRole"


@frozen
class PaintedPart:
    """`area` is in the widget's coordinates. A part is the same object to a reader while its `key` stays."""

    key: Hashable
    name: str
    area: QRect
    role: PartRole = PartRole.ListItem
    description: str = ""
    focused: bool = False
    children: Sequence["PaintedPart"] = ()


class AccessibleParts(QObject):
    """Stands in for the widget's children. `describe` is called only while a reader listens."""

    def __init__(
        self, widget: QWidget, describe: Callable[[], Sequence[PaintedPart]], role: PartRole = PartRole.List
    ) -> None:
        super().__init__(widget)
        self.widget, self._describe = widget, describe
        self.nodes: list[_Node] = []
        self.focused: _Node | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._report)
        self._reported: _Node | None = None
        self._is_stale = True
        set_accessible_role(widget, role)
        widget.installEventFilter(self)

    def refresh(self) -> None:
        """Call it whenever a part or the focus among them may have changed."""
        self._is_stale = True
        if QAccessible.isActive():
            self._soon.start(0)

    def current(self) -> list["_Node"]:
        if self._is_stale:
            self._is_stale, self.focused = False, None
            self._match(self, self._describe())
        return self.nodes

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.Resize):
            self._reported = None
            self.refresh()
        return False

    def _match(self, holder: "AccessibleParts | _Node", parts: Sequence[PaintedPart]) -> None:
        before = {node.part.key: node for node in holder.nodes}
        holder.nodes = [
            before.pop(part.key) if part.key in before else _Node(self, holder, part) for part in parts
        ]
        for node, part in zip(holder.nodes, parts, strict=True):
            node.is_renamed |= node.part.name != part.name
            node.part = part
            self.focused = node if part.focused else self.focused
            self._match(node, part.children)
        for gone in before.values():
            gone.deleteLater()

    def _report(self) -> None:
        self.current()
        self._report_names(self.nodes)
        focused = self.focused if self.widget.hasFocus() else None
        if focused is not None and focused is not self._reported:
            QAccessible.updateAccessibility(QAccessibleEvent(focused, QAccessible.Event.Focus))
        self._reported = focused

    def _report_names(self, nodes: list["_Node"]) -> None:
        for node in nodes:
            if node.is_renamed:
                node.is_renamed = False
                QAccessible.updateAccessibility(QAccessibleEvent(node, QAccessible.Event.NameChanged))
            self._report_names(node.nodes)


def set_accessible_role(widget: QWidget, role: PartRole) -> None:
    """Call it before the widget is named or shown, because Qt asks for the role only once."""
    _install_factory()
    widget.setProperty(_ROLE_PROPERTY, role.value)


def report_current_item(view: QWidget) -> None:
    """Tells readers which item of a list or table has the focus. Qt does so only when that item changes."""
    if view.hasFocus() and (item := QAccessible.queryAccessibleInterface(view).focusChild()):
        QAccessible.updateAccessibility(QAccessibleEvent(item, QAccessible.Event.Focus))


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_for)


class _Node(QObject):
    """Qt knows accessible objects by a QObject, and drops them with it."""

    def __init__(self, parts: AccessibleParts, holder: "AccessibleParts | _Node", part: PaintedPart) -> None:
        super().__init__(holder)
        self.parts, self.holder, self.part = parts, holder, part
        self.nodes: list[_Node] = []
        self.is_renamed = False


def _interface_for(_class_name: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, _Node):
        return _NodeInterface(target)
    if isinstance(target, QWidget) and (role := target.property(_ROLE_PROPERTY)) is not None:
        parts = next((each for each in target.children() if isinstance(each, AccessibleParts)), None)
        return _PartsInterface(parts, PartRole(role)) if parts else QAccessibleWidget(target, PartRole(role))
    return None


def _interface_at(nodes: list[_Node], index: int) -> QAccessibleInterface:
    return QAccessible.queryAccessibleInterface(nodes[index]) if 0 <= index < len(nodes) else _NONE


def _index_among(nodes: list[_Node], child: QAccessibleInterface) -> int:
    return next((index for index, node in enumerate(nodes) if node is child.object()), -1)


_NONE: QAccessibleInterface = None  # type: ignore[assignment]  # PySide's stubs know no null pointer


class _PartsInterface(QAccessibleWidget):
    """The painted parts come first, then the widget's own child widgets."""

    def __init__(self, parts: AccessibleParts, role: PartRole) -> None:
        super().__init__(parts.widget, role)
        self._parts = parts

    def childCount(self) -> int:
        return len(self._parts.current()) + super().childCount()

    def child(self, index: int) -> QAccessibleInterface:
        nodes = self._parts.current()
        return _interface_at(nodes, index) if index < len(nodes) else super().child(index - len(nodes))

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        nodes, index = self._parts.current(), super().indexOfChild(child)
        return _index_among(nodes, child) if index < 0 else len(nodes) + index

    def focusChild(self) -> QAccessibleInterface:
        self._parts.current()
        if self._parts.focused is not None and self._parts.widget.hasFocus():
            return QAccessible.queryAccessibleInterface(self._parts.focused)
        return super().focusChild()


class _NodeInterface(QAccessibleObject):
    def __init__(self, node: _Node) -> None:
        super().__init__(node)
        self._node = node

    def parent(self) -> QAccessibleInterface:
        holder = self._node.holder
        return QAccessible.queryAccessibleInterface(holder if isinstance(holder, _Node) else holder.widget)

    def childCount(self) -> int:
        return len(self._node.nodes)

    def child(self, index: int) -> QAccessibleInterface:
        return _interface_at(self._node.nodes, index)

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return _index_among(self._node.nodes, child)

    def role(self) -> PartRole:
        return self._node.part.role

    def text(self, kind: QAccessible.Text) -> str:
        part = self._node.part
        return {QAccessible.Text.Name: part.name, QAccessible.Text.Description: part.description}.get(
            kind, ""
        )

    def rect(self) -> QRect:
        area = self._node.part.area
        return QRect(self._node.parts.widget.mapToGlobal(area.topLeft()), area.size())

    def state(self) -> QAccessible.State:
        parts, state = self._node.parts, QAccessible.State()
        flags = {
            "focusable": not self._node.nodes,
            "focused": parts.focused is self._node and parts.widget.hasFocus(),
            "invisible": not parts.widget.isVisible(),
        }
        for name, value in flags.items():
            setattr(state, name, value)  # the stubs lack these fields
        return state
