"""Contact sheets of all the art: `python -m tests.gallery.sheets FOLDER [SHEET ...]`."""

import argparse
import math
import os
from functools import partial
from pathlib import Path

from PySide6.QtGui import QColor, QGuiApplication, QImage

from cardsapp.art.backdrops import Arena, ChapterScenery, Landscape
from cardsapp.art.boosters import BoosterPack
from cardsapp.art.card_back import BackDesign
from cardsapp.art.cards import CardBack, MissingCard, WholeCard
from cardsapp.art.icons import Glyph
from cardsapp.art.medals import Metal, draw_medal
from cardsapp.art.paint import canvas
from cardsapp.art.portraits import LEGEND_PORTRAITS, SPECIAL_PORTRAITS, PortraitPicture
from cardsapp.storage.legends import shipped_legends
from cardsapp.system.catalogues import languages
from cardsapp.system.language import install_language
from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.fusion import FusionKind
from engine.cards.rarity import Rarity
from tests.support.art import LATE_DECKS, MAGES

GAP = 4


def grid(pictures, columns):
    images = [picture.render() for picture in pictures]
    across = max(image.width() for image in images) + GAP
    down = max(image.height() for image in images) + GAP
    with canvas(columns * across, math.ceil(len(images) / columns) * down) as (sheet, painter):
        painter.fillRect(sheet.rect(), QColor("#15121f"))
        for index, image in enumerate(images):
            painter.drawImage(index % columns * across, index // columns * down, image)
    return sheet


def family(element):
    return grid([WholeCard(card, 116) for card in base_cards(element)], 14)


def rarities():
    cards = [Card([element], 6, 5, rarity) for element in Element for rarity in Rarity]
    return grid([*(WholeCard(card, 150) for card in cards), MissingCard(cards[0], 150), CardBack(150)], 10)


def late_deck(deck):
    """At the width of the board's smallest cards."""
    return grid([WholeCard(card, 124) for card in sorted(deck, key=lambda card: card.cost)], 10)


def legends(width, columns):
    return grid([WholeCard(card, width) for card in shipped_legends().values()], columns)


def fusions():
    cards = [
        Card(kind.value, 3 + index % 9, 3 + index * 5 % 11, fused=True)
        for index, kind in enumerate(FusionKind)
    ]
    return grid([WholeCard(card, 150) for card in cards], 10)


def rewards():
    with canvas(1520, 560) as (sheet, painter):
        painter.fillRect(sheet.rect(), QColor("#15121f"))
        painter.drawImage(0, 0, grid([CardBack(148, design) for design in list(BackDesign)[:9]], 9))
        painter.drawImage(0, 236, grid([PortraitPicture(face, 180) for face in SPECIAL_PORTRAITS], 8))
        for index, glyph in enumerate(list(Glyph)[16:28]):
            draw_medal(painter, glyph, list(Metal)[index % 3], index % 6 < 3, 65 + index * 125, 490, 58)
    return sheet


def goal_looks():
    backs = [CardBack(124, design) for design in list(BackDesign)[9:]]
    return grid([*backs[1:], backs[0], *(PortraitPicture(face, 136) for face in LEGEND_PORTRAITS)], 10)


SHEETS = {
    "rewards": rewards,
    "goal-looks": goal_looks,
    **{element.value: partial(family, element) for element in Element},
    **{f"deck-{name}": partial(late_deck, deck) for name, deck in LATE_DECKS.items()},
    "rarities": rarities,
    "greyscale": lambda: rarities().convertToFormat(QImage.Format.Format_Grayscale8),
    "legends": partial(legends, 250, 6),
    "legends-in-hand": partial(legends, 156, 10),
    "legends-on-board": partial(legends, 103, 10),
    "fusions": fusions,
    "mages": lambda: grid([PortraitPicture(mage, 140) for mage in MAGES], 10),
    "boosters": lambda: grid([BoosterPack(element, 250) for element in Element], 5),
    "chapters": lambda: grid([ChapterScenery(chapter, 560, 315) for chapter in range(1, 11)], 3),
    "backdrops": lambda: grid(
        [kind(element, 560, 315) for element in Element for kind in (Arena, Landscape)], 4
    ),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sheets", nargs="*", help=f"any of {', '.join(SHEETS)}; all by default")
    parser.add_argument("--language", choices=languages(), default="en")
    arguments = parser.parse_args()
    if unknown := set(arguments.sheets) - set(SHEETS):
        parser.error(f"no such sheet: {', '.join(sorted(unknown))}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication([])
    install_language(arguments.language)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.sheets or SHEETS:
        SHEETS[name]().save(str(arguments.folder / f"{name}.png"))


if __name__ == "__main__":
    main()
