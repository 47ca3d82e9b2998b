"""Where everything lies, in the units of a scene of 1920×1036 that is centred in the window."""

from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from cardsapp.art.cards import ASPECT
from cardsapp.board.spots import Area

SCENE_WIDTH, SCENE_HEIGHT = 1920, 1036
ARENA_FLOOR = QRectF(330, 204, 1260, 530)
HERO_SIZE = 170
ENEMY_HAND_CENTRE = QPointF(520, 110)

_ROW_HEIGHTS = {Area.ENEMY_ROW: 338, Area.ROW: 602}
_ROW_ENDS = (362, 1558)
_CREATURE_WIDTHS = (124, 156)
_CREATURE_PITCH = 1.13
_HAND_CARD_WIDTHS = (156, 172)
_HAND_PITCH = 1.1
_LONGEST_FAN = 12
# A strip this wide shows a covered card's cost, attack and life.
_READABLE_STEP = 48
_NEIGHBOURS_SHOWN = 3

_TOOL_ROW = ((1673, 604), (1739, 604), (1805, 604), (1871, 604))
_TOOL_GRID = ((1706, 580), (1838, 580), (1706, 690), (1838, 690))

Span = tuple[float, float]


class Pose(NamedTuple):
    """A card's centre, width and turn in degrees."""

    x: float
    y: float
    width: float
    turn: float = 0

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x, self.y)

    @property
    def rect(self) -> QRectF:
        return centred(self.x, self.y, self.width, self.width * ASPECT)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(start + (end - start) * share for start, end in zip(self, other, strict=True)))


def centred(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def kept_within(rect: QRectF, room: QRectF) -> QRectF:
    left = max(room.left(), min(rect.left(), room.right() - rect.width()))
    top = max(room.top(), min(rect.top(), room.bottom() - rect.height()))
    return QRectF(left, top, rect.width(), rect.height())


@frozen
class BoardLayout:
    """Where the board's parts lie in a view of this many logical pixels.

    Room beyond the scene moves the outer parts outwards.
    """

    width: int
    height: int
    large_text: bool = False

    @property
    def unit(self) -> float:
        """Logical pixels to a unit."""
        return min(self.width / SCENE_WIDTH, self.height / SCENE_HEIGHT)

    @property
    def visible(self) -> QRectF:
        return centred(SCENE_WIDTH / 2, SCENE_HEIGHT / 2, self.width / self.unit, self.height / self.unit)

    @property
    def _outwards(self) -> tuple[float, float]:
        visible = self.visible
        return min(-visible.left() * 0.7, 110), min(-visible.top() * 0.6, 50)

    def fixtures(self) -> dict[Area, QRectF]:
        """Where all parts but the cards lie. Where two overlap, the earlier one is in front."""
        side, drop = self._outwards
        tools = (Area.UNDO, Area.HINT, Area.LOG, Area.PAUSE)
        tool_places = _TOOL_GRID if self.large_text else _TOOL_ROW
        return {
            Area.ENEMY_HERO: centred(960, 94 - drop / 2, HERO_SIZE, HERO_SIZE),
            Area.ENEMY_MANA: QRectF(960, 38 - drop / 2, 380, 112),
            Area.TRAITS: QRectF(1360, 38 - drop / 2, 300, 112),
            Area.ENEMY_DECK: centred(1772 + side, 122 - drop, 104, 104 * ASPECT),
            Area.HERO: centred(126 - side, 904 + drop, HERO_SIZE, HERO_SIZE),
            Area.MANA: QRectF(126 - side, 848 + drop, 346, 112),
            Area.PILES: centred(1620 + side, 768 + drop, 46, 46),
            Area.DECK: QRectF(1548 + side, 792 + drop, 150, 220),
            Area.DISCARD: QRectF(1722 + side, 792 + drop, 166, 220),
            Area.END_TURN: centred(1772 + side, 469, 250, 84),
            Area.BONUS: centred(1772 + side, 316, 64, 64),
            **{tool: centred(x + side, y, 58, 58) for tool, (x, y) in zip(tools, tool_places, strict=True)},
            Area.WAITING: QRectF(22 - side, 12 - drop / 2, 400, 154),
            Area.WHEEL: QRectF(22 - side, 178, 256, 286),
            Area.PAIRS: QRectF(22 - side, 488, 256, 256),
            Area.ATTACK_ALL: centred(960, _ROW_HEIGHTS[Area.ENEMY_ROW], 470, 76),
            Area.FIELD: ARENA_FLOOR,
        }

    def deck(self, own: bool) -> Pose:
        if own:
            rect = self.fixtures()[Area.DECK]
            return Pose(rect.center().x() - 3, rect.top() + 87, 124)
        rect = self.fixtures()[Area.ENEMY_DECK]
        return Pose(rect.center().x(), rect.center().y(), rect.width())

    def waiting_legend(self) -> Pose:
        rect = self.fixtures()[Area.WAITING]
        return Pose(rect.left() + 60, rect.center().y(), 100)

    def homes(self, area: Area, count: int) -> list[Pose]:
        """Where the cards of a row lie while nothing disturbs them."""
        if area is Area.HAND:
            return self._hand(count)
        if area is Area.ENEMY_HAND:
            xs = _spaced(count, (470, 850), 96, 50)
            top = self.visible.top()
            return [Pose(x, top + 52 - ((x - 660) / 34) ** 2, 96, 180 - (x - 660) / 7) for x in xs]
        least, most = _CREATURE_WIDTHS
        fitting = (_ROW_ENDS[1] - _ROW_ENDS[0]) / _CREATURE_PITCH / max(count, 1)
        width = most if fitting >= most else 146 if fitting >= 146 else least
        xs = _spaced(count, _ROW_ENDS, width, width * _CREATURE_PITCH)
        return [Pose(x, _ROW_HEIGHTS[area], width) for x in xs]

    def free_place(self, creatures: int) -> QPointF:
        """Where a dropped card meets none of the own creatures: beside them, or else above them."""
        if not creatures:
            return QPointF(ARENA_FLOOR.center().x(), _ROW_HEIGHTS[Area.ROW])
        last = self.homes(Area.ROW, creatures)[-1]
        x = last.x + last.width * _CREATURE_PITCH
        return QPointF(x, last.y) if x < _ROW_ENDS[1] else QPointF(last.x, ARENA_FLOOR.center().y())

    def _hand(self, count: int) -> list[Pose]:
        side, drop = self._outwards
        left, right = 500 - side, 1516 + side
        small, large = _HAND_CARD_WIDTHS
        width = large if count * large * _HAND_PITCH <= right - left else small
        xs = _spaced(count, (left, right), width, width * _HAND_PITCH)
        bend = 1 if count <= _LONGEST_FAN else 0
        offsets = [bend * (x - (left + right) / 2) / 190 for x in xs]
        return [
            Pose(x, 880 + drop + offset**2 * 3.6, width, offset * 2.6)
            for x, offset in zip(xs, offsets, strict=True)
        ]


def _spaced(count: int, span: Span, width: float, pitch: float, align: float = 0.5) -> list[float]:
    """The centres of cards `pitch` apart, or closer if the span demands it."""
    room = span[1] - span[0] - width
    step = min(pitch, room / max(count - 1, 1))
    first = span[0] + width / 2 + (room - step * (count - 1)) * align
    return [first + index * step for index in range(count)]


def opened_at(homes: list[Pose], position: int) -> list[Pose]:
    """Fans a tightly packed row out round one card, which stays where it is."""
    if len(homes) < 2 or homes[1].x - homes[0].x >= _READABLE_STEP:
        return homes
    here = homes[position]

    def distances(count: int, room: float, first: float) -> list[float]:
        wanted = [first, *[_READABLE_STEP] * (_NEIGHBOURS_SHOWN - 1)][:count]
        rest = count - len(wanted)
        share = min(1, room * (0.7 if rest else 1) / max(sum(wanted), 1))
        steps = [step * share for step in wanted]
        steps += [(room - sum(steps)) / max(rest, 1)] * rest
        return [sum(steps[: index + 1]) for index in range(count)]

    before = distances(position, here.x - homes[0].x, _READABLE_STEP)
    after = distances(len(homes) - position - 1, homes[-1].x - here.x, here.width * 1.08)
    offsets = [*(-distance for distance in reversed(before)), 0, *after]
    return [home._replace(x=here.x + offset) for home, offset in zip(homes, offsets, strict=True)]


def parted(homes: list[Pose], gap: Span) -> list[Pose]:
    """Moves a row of creatures to both sides of a gap."""
    if not any(gap[0] < home.rect.right() and home.rect.left() < gap[1] for home in homes):
        return homes
    width, count = homes[0].width, len(homes)
    pitch = width * _CREATURE_PITCH
    left, right = (_ROW_ENDS[0], gap[0]), (gap[1], _ROW_ENDS[1])
    left_room, right_room = (end - start if end - start >= width else 0 for start, end in (left, right))
    on_left = round(count * left_room / (left_room + right_room))
    xs = _spaced(on_left, left, width, pitch, 1) + _spaced(count - on_left, right, width, pitch, 0)
    return [home._replace(x=x) for home, x in zip(homes, xs, strict=True)]
