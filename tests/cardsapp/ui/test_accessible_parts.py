from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLabel, QWidget

from cardsapp.ui.accessible_parts import AccessibleParts, PaintedPart
from tests.support.accessibility import accessible_objects, accessible_texts, announced
from tests.support.game import settle


def test_painted_parts_are_objects_that_last_while_their_keys_do(qtbot):
    widget, cards = QWidget(), {1: "Fox", 2: "Owl"}
    qtbot.addWidget(widget)
    QLabel("Caption", widget)

    def describe():
        hand = [PaintedPart(key, name, QRect(key, 0, 5, 5)) for key, name in cards.items()]
        return [PaintedPart("hand", "Hand", QRect(0, 0, 9, 9), children=hand)]

    parts = AccessibleParts(widget, describe)
    widget.show()
    assert accessible_texts(widget) == ["Hand", "Fox", "Owl", "Caption"]
    owl = accessible_objects(widget)[3]
    cards = {2: "Wounded owl", 3: "Bear"}
    parts.refresh()
    assert accessible_texts(widget) == ["Hand", "Wounded owl", "Bear", "Caption"]
    settle()
    assert owl.parent().indexOfChild(owl) == 0
    assert owl.rect().left() == widget.mapToGlobal(widget.rect().topLeft()).x() + 2


def test_a_dialog_s_text_and_a_toast_are_announced_once(game):
    with announced() as heard:
        game.dialogs.tell("Title", "Something happened.")
        settle()
        game.dialogs.tell("Other", "And this.").finish()
        settle()
        game.dialogs.toast("Too little mana.")
    assert heard == ["Something happened.", "Too little mana."]
