"""The board's rows, cards, heroes, piles and buttons, as a screen reader finds them."""

from collections.abc import Callable, Iterator
from functools import reduce

from PySide6.QtCore import QRect

from cardsapp.board.choices import Choices
from cardsapp.board.notes import Notes, area_notes, card_notes
from cardsapp.board.scene import BoardScene
from cardsapp.board.selection import Selection
from cardsapp.board.spots import ATTACK_ALL, DECK, ENEMY_HERO, FIELD, WAITING, Area, Spot
from cardsapp.system.language import translate
from cardsapp.texts.board import all_out_text
from cardsapp.texts.spoken import (
    sentences,
    spoken_card,
    spoken_creature,
    spoken_hero,
    spoken_pile,
    spoken_preview,
    spoken_waiting,
)
from cardsapp.ui.accessible_parts import PaintedPart, PartRole

RectOf = Callable[[Spot], QRect]


def row_title(area: Area) -> str:
    return {
        Area.HAND: translate("Spoken", "Your hand"),
        Area.ROW: translate("Spoken", "Your creatures"),
        Area.ENEMY_ROW: translate("Spoken", "Enemy creatures"),
    }[area]


def card_names(scene: BoardScene, area: Area) -> list[str]:
    """The spoken names of a row's cards, from left to right."""
    speak = spoken_card if area is Area.HAND else spoken_creature
    return [speak(scene.shown(area)[position]) for position in scene.order(area)]


def spoken_notes(scene: BoardScene, spot: Spot) -> str:
    """What the inspector shows."""
    view = scene.card_rows.view
    notes: Notes = (
        card_notes(scene.shown(spot.area)[spot.position]) if spot.is_card else area_notes(spot.area, view)
    )
    lines = (f"{note.title}: {note.text}" if note.text else note.title for note in notes)
    return sentences(*lines).replace(" ·", ",")


def table_parts(scene: BoardScene, rect_of: RectOf, focus: Spot | None = None) -> list[PaintedPart]:
    """The table's parts, from the top down.

    Explanations wait for the key that enlarges, or each step would be long.
    """
    view = scene.card_rows.view

    def fixture(spot: Spot, name: str) -> PaintedPart:
        # Not as a label: Orca would read all of those whenever the focus comes back to the board.
        return PaintedPart(spot, name, rect_of(spot), focused=spot == focus)

    def row(area: Area) -> PaintedPart:
        spots = [Spot(area, position) for position in scene.order(area)]
        cards = [
            PaintedPart(scene.card(spot), name, rect_of(spot), focused=spot == focus)
            for spot, name in zip(spots, card_names(scene, area), strict=True)
        ]
        whole = reduce(QRect.united, (card.area for card in cards)) if cards else rect_of(FIELD)
        return PaintedPart(area, row_title(area), whole, PartRole.List, children=cards)

    return [
        fixture(ENEMY_HERO, spoken_hero(view, False)),
        *[fixture(WAITING, spoken_waiting(view))] * bool(view.other.waiting),
        fixture(Spot(Area.ENEMY_DECK), spoken_pile(view.other, False)),
        *map(row, (Area.ENEMY_ROW, Area.ROW, Area.HAND)),
        fixture(Spot(Area.HERO), spoken_hero(view, True)),
        fixture(DECK, spoken_pile(view.own, True)),
    ]


def play_parts(
    scene: BoardScene, rect_of: RectOf, choices: Choices, selection: Selection, by_mouse: bool
) -> list[PaintedPart]:
    """The parts of a board that is played on.

    While a move is aimed, the focus is on its preview, so that each step to a target tells the outcome.
    """
    focus, command = None if by_mouse else selection.focus, selection.command
    parts = [*table_parts(scene, rect_of, None if command else focus), *_buttons(rect_of, choices, focus)]
    if command and (target := selection.target):
        name = choices.objection(command) or spoken_preview(command, choices.view)
        parts.append(PaintedPart(command, name, rect_of(target), focused=True))
    return parts


def _buttons(rect_of: RectOf, choices: Choices, focus: Spot | None) -> Iterator[PaintedPart]:
    if choices.offers_all_out:
        name = sentences(translate("Board", "Attack with all"), all_out_text(choices.all_out))
        yield PaintedPart(ATTACK_ALL, name, rect_of(ATTACK_ALL), PartRole.Button, focused=focus == ATTACK_ALL)
    for area, label in (
        (Area.END_TURN, translate("Board", "End turn")),
        (Area.PILES, translate("Piles", "Cards left and spent")),
        (Area.UNDO, translate("Board", "Undo")),
        (Area.HINT, translate("Board", "Hint")),
        (Area.LOG, translate("Board", "Log")),
        (Area.PAUSE, translate("Board", "Pause")),
    ):
        yield PaintedPart(area, label, rect_of(Spot(area)), PartRole.Button)
