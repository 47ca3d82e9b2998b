"""The scene: an item for each card of the table's models, and the fixtures round them."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QModelIndex, QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsScene

from cardsapp.art.cache import pixmaps
from cardsapp.art.picture import Picture
from cardsapp.board.animator import SETTLE, Animator, Easing
from cardsapp.board.card_item import CardItem
from cardsapp.board.hand_order import from_left_to_right
from cardsapp.board.hud import Hud
from cardsapp.board.layout import SCENE_HEIGHT, SCENE_WIDTH, BoardLayout, Pose, Span, opened_at, parted
from cardsapp.board.spots import CARD_AREAS, Area, Spot
from cardsapp.board.sprite import CachedItem, Depth
from cardsapp.models.duel_lists import CardRows
from cardsapp.models.heroes import Cast
from cardsapp.storage.settings import HandOrder
from engine.duel.view import Shown, View

_GLIDE_SECONDS = 0.24
_SLIGHT_TURN = 3  # degrees
_REMINDER_MILLISECONDS = 400
_LIFT = {Area.HAND: 26, Area.ROW: 10}
# The shares of a card that show beside its right neighbour.
_COVERED_BELOW, _PACKED_BELOW = 1.04, 0.4
_LIGHT_REACH, _LIT_AT_ONCE, _PHASE_STEPS = 260, 2, 60
_SCREENFULS_CACHED, _CARDS_A_SCREENFUL = 4, 20


class BoardScene(QGraphicsScene):
    """`rows` follow the models at once. What the items show follows with `dress` and `arrange`."""

    refitted = Signal()

    def __init__(self, parent: QObject, view: View, cast: Cast) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(self.ItemIndexMethod.NoIndex)
        self.card_rows = CardRows(self, view)
        self.animator = Animator(self)
        self.hud = Hud(self, cast, self.place)
        self.layout = BoardLayout(SCENE_WIDTH, SCENE_HEIGHT)
        self.places = self.layout.fixtures()
        self.density = 1.0  # device pixels to a unit
        self.pixel_ratio = 1.0  # device pixels to a logical one
        self.zoom = 1.0  # of text
        self.hand_order = HandOrder.DRAWN
        self.rows: dict[Area, list[CardItem]] = {area: [] for area in CARD_AREAS.values()}
        self.raised: tuple[Spot, ...] = ()
        self.gap: tuple[Area, Span] | None = None
        self.held: CardItem | None = None
        self.unused: set[Area] = set()  # fixtures that this board does not have
        self._models = {area: self.card_rows.row(*key) for key, area in CARD_AREAS.items()}
        self._backs = {
            area: cast.heroes[view.seat if own else 1 - view.seat].card_back
            for (own, _), area in CARD_AREAS.items()
        }
        self._leaving: list[CardItem] = []
        # The rows of creatures as they stand, with those whose leaving has yet to be shown.
        self._lines: dict[Area, list[CardItem]] = {Area.ROW: [], Area.ENEMY_ROW: []}
        for area, model in self._models.items():
            model.rowsInserted.connect(partial(self._insert, area))
            model.rowsRemoved.connect(partial(self._remove, area))
            model.modelReset.connect(partial(self._refill, area))
            self._refill(area)
        self._reminder = QTimer(self, singleShot=True, interval=_REMINDER_MILLISECONDS)
        self._reminder.timeout.connect(self._ask_again)
        pixmaps().ready.connect(self._show_picture)

    def fit(self, layout: BoardLayout, pixel_ratio: float, zoom: float) -> None:
        self.animator.skip()
        self.layout, self.places = layout, layout.fixtures()
        self.density, self.zoom = layout.unit * pixel_ratio, zoom
        self.pixel_ratio = pixel_ratio
        self.setSceneRect(layout.visible)
        self.held = None
        for item in self.items():
            item.update()
            if isinstance(item, CardItem):
                item.hide()  # so that it is put in its place, and does not glide there
        self.settle()
        self.refitted.emit()

    def cards(self) -> Iterator[CardItem]:
        for row in self.rows.values():
            yield from row

    def card(self, spot: Spot | None) -> CardItem | None:
        row = self.rows.get(spot.area, []) if spot else []
        return row[spot.position] if spot and spot.position < len(row) else None

    def shown(self, area: Area) -> list[Shown]:
        return self._models[area].cards

    def order(self, area: Area) -> list[int]:
        """The positions of a row's cards, as they lie from left to right."""
        return from_left_to_right(self.shown(area), self.hand_order if area is Area.HAND else HandOrder.DRAWN)

    def home(self, spot: Spot) -> Pose:
        order = self.order(spot.area)
        return self.layout.homes(spot.area, len(order))[order.index(spot.position)]

    def rect_of(self, spot: Spot) -> QRectF:
        return self.home(spot).rect if spot.is_card else self.places[spot.area]

    def spot_at(self, point: QPointF) -> Spot | None:
        """Cards are found where they rest, so that one that rises does not slip from the pointer."""
        for area in (Area.HAND, Area.ROW, Area.ENEMY_ROW):
            for position in reversed(self.order(area)):
                if (home := self.rows[area][position].home) and _covers(home, point):
                    return Spot(area, position)
        found = (
            area for area, rect in self.places.items() if rect.contains(point) and area not in self.unused
        )
        return next(map(Spot, found), None)

    def settle(self) -> None:
        self.dress()
        self.show_fixtures()
        self.hud.show_heroes(self.card_rows.view, self.layout)
        self.hud.show_waiting(self.card_rows.view, self.layout, self.zoom)
        self.arrange()

    def dress(self) -> None:
        for area, row in self.rows.items():
            for item, shown in zip(row, self.shown(area), strict=True):
                item.restyle(shown=shown)

    def show_fixtures(self) -> None:
        self.hud.show(self.card_rows.view, self.layout, self.zoom)

    def _reserve_cache(self) -> None:
        """Qt's cache must hold every item at once, or each frame would paint them all anew."""
        screenfuls = _SCREENFULS_CACHED + sum(map(len, self.rows.values())) / _CARDS_A_SCREENFUL
        kilobytes = self.layout.width * self.layout.height * self.pixel_ratio**2 * 4 / 1024
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), round(screenfuls * kilobytes)))

    def arrange(self) -> None:
        self._reserve_cache()
        for area, row in self.rows.items():
            order, homes = self.order(area), self.layout.homes(area, len(row))
            for position, home in zip(order, homes, strict=True):
                row[position].home = home
            line = self._lines.get(area) or [row[position] for position in order]
            self._line_up(area, line, homes if len(line) == len(row) else self.layout.homes(area, len(line)))

    def _line_up(self, area: Area, line: list[CardItem], homes: list[Pose]) -> None:
        raised = [item for spot in self.raised if spot.area is area and (item := self.card(spot))]
        poses = opened_at(homes, line.index(raised[0])) if raised else homes
        if self.gap and self.gap[0] is area:
            poses = parted(homes, self.gap[1])
        for place, (item, pose) in enumerate(zip(line, poses, strict=True)):
            if item.in_motion or item is self.held:
                continue
            is_raised = item in raised
            if is_raised and area in _LIFT and not self.gap:
                pose = pose._replace(y=pose.y - _LIFT[area])
            following = poses[place + 1].x - pose.x if place + 1 < len(line) else math.inf
            showing = math.inf if is_raised else following / pose.width
            item.restyle(covered=showing < _COVERED_BELOW, packed=showing < _PACKED_BELOW)
            depth = Depth.RAISED if is_raised else Depth.HAND if area is Area.HAND else Depth.ROWS
            item.setZValue(depth + place / len(line))
            if not item.isVisible():
                self.place(item, pose)
            elif item.goal != pose:
                self.glide(item, pose)

    def place(self, item: CardItem, pose: Pose) -> None:
        self.animator.stop(item)
        item.head_for(pose, self.density, self.pixel_ratio)
        item.put(pose)
        item.show()

    def glide(
        self, item: CardItem, goal: Pose, seconds: float = _GLIDE_SECONDS, easing: Easing = SETTLE
    ) -> None:
        start = item.pose
        item.head_for(goal, self.density, self.pixel_ratio)
        item.show()
        # Each turn paints a card anew, so a hand that closes a gap turns its cards one by one, at a stroke.
        is_slight = abs(goal.turn - start.turn) < _SLIGHT_TURN
        turning_point = 1 - (1 - goal.x / SCENE_WIDTH) ** 3

        def step(t: float) -> None:
            pose = goal if t == 1 else start.towards(goal, t)
            item.put(
                pose._replace(turn=start.turn if t < min(turning_point, 1) else goal.turn)
                if is_slight
                else pose
            )

        self.animator.move(item, seconds, step, easing)

    def dismiss(self, item: CardItem) -> None:
        """Removes the item of a card that has left its row."""
        self.animator.stop(item)
        self._leaving.remove(item)
        for line in self._lines.values():
            if item in line:
                line.remove(item)
        self.removeItem(item)

    def jump_to(self, view: View) -> None:
        """Shows any position. A card that was on the table before glides to its new place."""
        self.animator.skip()
        self.card_rows.reset(view)
        for item in self.cards():
            card = item.look.shown.card
            before = next((old for old in self._leaving if card and old.look.shown.card == card), None)
            if before:
                self.place(item, before.pose)
                self.dismiss(before)
        for item in list(self._leaving):
            self.dismiss(item)
        self.settle()

    def shine(self, light: QPointF) -> None:
        """Moves the finishes of the cards nearest to the pointer."""
        if self.animator.calm:
            return

        def distance(item: CardItem) -> float:
            return math.hypot(item.pose.x - light.x(), item.pose.y - light.y())

        near = [item for item in self.cards() if item.has_finish and distance(item) < _LIGHT_REACH]
        for item in sorted(near, key=distance)[:_LIT_AT_ONCE]:
            slant = light.x() + light.y() / 2 - (0 if item is self.held else item.pose.x + item.pose.y / 2)
            item.restyle(phase=round((0.5 + slant / (2 * _LIGHT_REACH)) * _PHASE_STEPS) / _PHASE_STEPS)

    def sweep(self, item: CardItem) -> None:
        """Runs the light over a card once."""
        if item.has_finish:
            start = item.look.phase
            self.animator.move("sweep", 1.1, lambda t: item.restyle(phase=start + t))

    def _new_item(self, area: Area, shown: Shown) -> CardItem:
        item = CardItem(self, shown, back=self._backs[area])
        if area in self._lines:
            self._lines[area].append(item)
        return item

    def _insert(self, area: Area, _: QModelIndex, first: int, last: int) -> None:
        self.rows[area][first:first] = [
            self._new_item(area, shown) for shown in self.shown(area)[first : last + 1]
        ]

    def _remove(self, area: Area, _: QModelIndex, first: int, last: int) -> None:
        self._leaving += self.rows[area][first : last + 1]
        del self.rows[area][first : last + 1]

    def _refill(self, area: Area) -> None:
        self._leaving += self.rows[area]
        self.rows[area] = [self._new_item(area, shown) for shown in self.shown(area)]

    def _show_picture(self, picture: Picture) -> None:
        for item in self._waiting():
            if picture in item.awaited:
                item.awaited.discard(picture)
                item.update()
        if self._waiting():
            self._reminder.start()
        else:
            self._reminder.stop()

    def _ask_again(self) -> None:
        """The cache forgets its oldest requests when there are very many."""
        for item in self._waiting():
            item.awaited.clear()
            item.update()

    def _waiting(self) -> list[CachedItem]:
        return [item for item in self.items() if isinstance(item, CachedItem) and item.awaited]


def _covers(pose: Pose, point: QPointF) -> bool:
    if abs(point.x() - pose.x) > pose.width:
        return False
    upright = QTransform().rotate(-pose.turn).map(point - pose.centre)
    return Pose(0, 0, pose.width).rect.adjusted(-5, -8, 5, 8).contains(upright)
