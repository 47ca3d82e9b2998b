"""Small shapes that recur, and the one-line notation that the data files describe an outline in.

x,y x,y! ...              a smooth shape; ! is a sharp corner
x,y,radius ...            a tapering limb
polygon x,y ...           straight edges
oval x,y,radius[,radius]
box x,y,width,height[,radius]
star x,y,radius,inner,tips[,turn]
spiral x,y,radius,turns,width,start
membrane root elbow wrist tip ...
thorn                     or any other name in MOTIFS
OUTLINE @ x,y[,scale[,turn[,scale_y]]]
OUTLINE - OUTLINE         the first with the second cut out
"""

from functools import lru_cache
from itertools import pairwise

from PySide6.QtGui import QPainterPath

from cardsapp.art.geometry import Point, box, joined, limb, moved, oval, points, polygon, shape, spiral, star

# Rooted at the origin and pointing right, of length 1.
FEATHER = shape("0,0! .3,-.12 .7,-.12 1,-.04! .75,.1 .35,.12")
THORN = shape("0,-.17! .5,-.07 1,-.26! .6,.12 0,.18!")
FLAME = shape("0,0 .12,-.2 .36,-.25 .6,-.34! .52,-.14! .76,-.1 1.05,-.24! .86,.06 .58,.16 .22,.22")
FIN = shape("0,-.42! .5,-.44! .62,-.28 1,-.26! .76,.06 .4,.24 0,.3!")
SHARD = polygon("0,-.12 .7,-.2 1,0 .72,.19 0,.12")

# Of radius 10 about the origin.
HEART = shape("0,-6.2! 4.6,-9.4 9.6,-7 10.2,-.8 6,5.4 0,10.6! -6,5.4 -10.2,-.8 -9.6,-7 -4.6,-9.4")
GEM = polygon("0,-10.6 9.2,-5.3 9.2,5.3 0,10.6 -9.2,5.3 -9.2,-5.3")

MOTIFS = {
    "feather": FEATHER,
    "thorn": THORN,
    "flame": FLAME,
    "fin": FIN,
    "shard": SHARD,
    "heart": HEART,
    "gem": GEM,
    "bolt": polygon("0,-.07 .42,-.2 .44,-.06 .72,-.15 .72,-.04 1,-.08 .62,.1 .62,0 .3,.12 .3,.03 0,.1"),
    "fish": shape("1,0! .4,-.36 -.5,-.08! -1,-.4! -.86,0! -1,.4! -.5,.08! .4,.34"),
    "bird": shape("0,.2! -.4,-.1 -1,-.1! -.4,-.36 0,-.06! .4,-.36 1,-.1! .4,-.1"),
    "balloon": shape("0,-1 .8,-.56 .76,.3 .22,1! .2,1.44! -.2,1.44! -.22,1! -.76,.3 -.8,-.56"),
    "leaves": joined(moved(FEATHER, turn=turn, scale_y=1.5) for turn in (25, 100, 160)),
    "eye": shape("-1,-.5! .1,-.38 1,.42! -.25,.45"),
    "paw": shape("-.8,0! -.7,-1 .3,-1.1 1.2,-.6 1.5,0!"),
    "shield": shape("0,-10! 4,-8 8.5,-7.5! 8,1 5,7 0,11! -5,7 -8,1 -8.5,-7.5! -4,-8"),
    "sword": polygon(
        "0,-12 2.2,-8.5 2,4 5,4 5,6.2 1.2,6.2 1.2,11 -1.2,11 -1.2,6.2 -5,6.2 -5,4 -2,4 -2.2,-8.5"
    ),
}


@lru_cache(maxsize=4096)
def outline(text: str) -> QPainterPath:
    whole, minus, hole = text.rpartition(" - ")
    if minus:
        # Qt flattens curves to cut them, too coarsely for shapes this small.
        return moved(moved(outline(whole), scale=16).subtracted(moved(outline(hole), scale=16)), scale=1 / 16)
    original, at, place = text.rpartition(" @ ")
    if at:
        return moved(outline(original), *points(place)[0])
    return MOTIFS[text] if text in MOTIFS else _plain_outline(text)


def put_at(text: str, place: Point) -> str:
    """The notation of the whole outline, holes included, at x, y, scale and turn."""
    return " - ".join(f"{piece} @ {','.join(map(str, place))}" for piece in text.split(" - "))


def _plain_outline(text: str) -> QPainterPath:
    kind, _, numbers = text.partition(" ")
    match kind:
        case "polygon":
            return polygon(numbers)
        case "membrane":
            return _membrane(points(numbers))
        case "oval":
            return oval(*points(numbers)[0])
        case "box":
            return box(*points(numbers)[0])
        case "spiral":
            return spiral(*points(numbers)[0])
        case "star":
            x, y, radius, inner, tips, *turn = points(numbers)[0]
            return star(x, y, radius, inner, int(tips), *turn)
    return limb(text) if kind.count(",") == 2 else shape(text)


def _membrane(joints: list[Point]) -> QPainterPath:
    """The skin of a bat's wing, which sags towards the wrist between the finger tips."""
    root, _, (wrist_x, wrist_y), *tips = joints
    skin = polygon(joints[:3], close=False)
    skin.quadTo((wrist_x + tips[0][0]) / 2, (wrist_y + tips[0][1]) / 2 - 6, tips[0][0], tips[0][1])
    for (x1, y1), (x2, y2) in pairwise([*tips, root]):
        skin.quadTo((x1 + x2) * 0.35 + wrist_x * 0.3, (y1 + y2) * 0.35 + wrist_y * 0.3, x2, y2)
    return skin
