from PySide6.QtGui import QPixmapCache

from cardsapp.board.card_item import CardItem
from tests.gallery.scenes import finished_picture
from tests.support.duels import crowded_duel, open_duel


def drawn_cards(monkeypatch):
    drawn, draw = [], CardItem.draw
    monkeypatch.setattr(CardItem, "draw", lambda item, p: (drawn.append(item), draw(item, p)))
    return drawn


def test_a_crowded_board_keeps_its_cards_from_one_frame_to_the_next(game, monkeypatch):
    QPixmapCache.setCacheLimit(1024)  # the limit only grows, so earlier boards would count
    board = open_duel(game, crowded_duel())
    finished_picture(game)
    board.viewport().repaint()
    drawn = drawn_cards(monkeypatch)
    board.viewport().repaint()
    assert drawn == []
