"""A boss rises out of the dark before the cards are dealt, and takes its seat."""

from PySide6.QtCore import QPointF

from cardsapp.art.cache import pixmaps
from cardsapp.art.palette import GOLD, PALETTES
from cardsapp.art.portraits import PortraitPicture
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.kit import AnimationKit
from cardsapp.board.animation.stamps import Stamp, StampItem
from cardsapp.board.animator import SETTLE, Script
from cardsapp.board.hud import hero_rect
from cardsapp.board.layout import ARENA_FLOOR, HERO_SIZE
from cardsapp.board.sprite import Depth
from cardsapp.models.heroes import Hero

_PLACE, _SIZE = QPointF(ARENA_FLOOR.center().x(), 400), 430
_RISING, _STANDING, _LEAVING = 0.45, 1.75, 0.3


def boss_picture(kit: AnimationKit, boss: Hero) -> PortraitPicture:
    return PortraitPicture(boss.portrait, round(_SIZE * kit.scene.density))


def enter_as_boss(kit: AnimationKit, boss: Hero) -> Script:
    if not kit.stamps.are_shown:
        return
    elements, colour = (boss.portrait.element,), PALETTES[boss.portrait.element].accent
    seat, seated = hero_rect(kit.scene.layout, own=False).center(), kit.scene.hud.heroes[False]
    seconds, lively = _RISING + _STANDING + _LEAVING, kit.stamps.may_move

    def step(item: StampItem, t: float) -> None:
        risen = min(1, t * seconds / _RISING)
        gone = SETTLE(max(0, 1 - (1 - t) * seconds / _LEAVING))
        if lively:
            size = (2 - risen**3) * (1 - gone) + HERO_SIZE / _SIZE * gone
            item.put(_PLACE + (seat - _PLACE) * gone, size, opacity=risen**2)
            seated.setOpacity(t == 1)
        else:
            item.put(_PLACE, opacity=risen - gone)

    kit.play(Sound.BOSS)
    kit.lights.veil(seconds, 0.82)
    portrait = Stamp(pixmaps().get(boss_picture(kit, boss)), kit.scene.density, smooth=False)
    kit.stamps.show(portrait, seconds, step, Depth.FLYING, tied=True)
    yield _RISING
    kit.rumble(1)
    kit.lights.rays(_PLACE, (colour, GOLD), _STANDING, 1.3)
    kit.lights.ring(_PLACE, colour, 560)
    kit.particles.burst(_PLACE, elements, 24, 620, 1.6)
    yield 0.15
    kit.captions.title(_PLACE + QPointF(0, _SIZE / 2 + 90), boss.name, elements, _STANDING - 0.1, boss.title)
    yield _STANDING + _LEAVING - 0.15
    kit.play(Sound.HEAVY_HIT)
    kit.lights.ring(seat, colour, 200)
