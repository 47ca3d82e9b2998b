import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDateEdit, QLineEdit, QScrollBar

from cardsapp.input.focus import area
from cardsapp.shell import routes
from tests.support.game import controls, settle, wait_until


@pytest.mark.parametrize(
    ("route", "kind", "has_menu"),
    [
        (routes.CollectionRoute(), QLineEdit, True),
        (routes.CollectionRoute(), QScrollBar, False),
        (routes.ScorebookRoute(), QDateEdit, False),
    ],
)
def test_only_text_fields_have_qts_own_menu(game, route, kind, has_menu):
    def close_any_menu():
        menus.append(menu := QApplication.activePopupWidget())
        if menu:
            menu.close()

    menus = []
    game.navigator.open(route)
    settle()
    QTimer.singleShot(200, close_any_menu)
    point = area(controls(game, kind)[0]).center()
    QTest.mouseClick(game.window.windowHandle(), Qt.MouseButton.RightButton, pos=point)
    wait_until(lambda: menus)
    assert (menus[0] is not None) == has_menu
