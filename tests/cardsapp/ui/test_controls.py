"""Qt's standard widgets, dialogs and the focus, on a screen that holds one of each."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QTableWidget

from cardsapp.input.actions import Device
from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import area
from cardsapp.shell import routes
from cardsapp.shell.screen import ScenicScreen
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label
from cardsapp.ui.layout import column, grid
from cardsapp.ui.pad_editing import use_number_pad
from cardsapp.ui.slider import Slider
from tests.support.game import click, open_screen, press, settle, texts, toast, type_text

Key = Qt.Key


class Sampler(ScenicScreen):
    def __init__(self, shell):
        super().__init__(shell)
        self.pressed = []
        self.buttons = [Button(name, lambda name=name: self.pressed.append(name)) for name in "abcd"]
        self.field, self.box, self.table = QLineEdit(), QComboBox(), QTableWidget(2, 2)
        self.slider = Slider()
        self.box.addItems(["one", "two", "three"])
        use_number_pad(self.table)
        a, b, c, d = self.buttons
        self.setLayout(
            column(grid((a, b), (c, d)), self.field, self.box, self.table, self.slider, margins=40)
        )


@pytest.fixture
def screen(game):
    open_screen(game, Sampler)
    settle()
    return game.navigator.screen


def test_the_focus_moves_by_position_and_is_ringed(game, screen):
    visited = []
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Left, Key.Key_Left, Key.Key_Up):
        press(game, key)
        visited.append(game.window.focusWidget().text())
    assert visited == ["b", "d", "c", "c", "a"]
    assert game.window.focus_ring.isVisible()
    assert game.window.focus_ring.geometry().contains(screen.buttons[0].geometry())


def test_the_focus_stays_in_a_dialog_and_returns_from_it(game, screen):
    press(game, Key.Key_Right)
    dialog = game.dialogs.confirm(
        "Sure?", "Really?", "Yes", lambda: screen.pressed.append("yes"), danger=True
    )
    assert game.window.focusWidget().text() == "Cancel"
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_Tab, Key.Key_Up, Key.Key_Down):
        press(game, key)
        assert dialog.isAncestorOf(game.window.focusWidget())
    press(game, Key.Key_Escape, Key.Key_Return)
    assert screen.pressed == ["b"]


def test_the_focus_moves_on_when_its_control_goes(game, screen):
    press(game, Key.Key_Right)
    screen.buttons[1].hide()
    settle()
    assert game.window.focusWidget() in (screen.buttons[0], screen.buttons[2], screen.buttons[3])


def test_an_unavailable_button_says_why(game, screen):
    screen.buttons[0].set_refusal("Not <b>now</b>")
    click(game, "a")
    assert (screen.pressed, toast(game)) == ([], "Not <b>now</b>")


def test_keys_that_are_bound_still_type_in_a_text_field(game, screen):
    click(game, screen.field)
    type_text(game, "zieh me")
    press(game, Key.Key_Left, Key.Key_Backspace, Key.Key_Down)
    assert screen.field.text() == "zieh e"
    assert game.window.focusWidget() is screen.box


def test_a_pad_types_umlauts_and_scores_and_chooses_and_slides(game, screen, pad):
    pad.choose(screen.field)
    pad.spell("Größe Ä")
    pad.choose(screen.box)
    pad.press(PadButton.DOWN, PadButton.A)
    pad.go_to(screen.table)
    pad.press(PadButton.RIGHT, PadButton.A)
    pad.spell("3+25-1.5")
    pad.go_to(screen.slider)
    pad.press(PadButton.RIGHT, PadButton.RIGHT)
    entered = (
        screen.field.text(),
        screen.box.currentText(),
        screen.table.item(0, 1).text(),
        screen.slider.value(),
    )
    assert entered == ("Größe Ä", "two", "3+25-1.5", 2)


def test_a_pad_saves_a_file_and_is_asked_before_replacing_one(game, screen, pad, tmp_path):
    (tmp_path / "plays.csv").touch()
    chosen = []
    pad.press(PadButton.RIGHT)
    game.dialogs.save_file("Export", "plays.csv", "*.csv", chosen.append)
    game.dialogs.top.findChild(QFileDialog).setDirectory(str(tmp_path))
    settle()
    pad.choose("Save")
    assert "plays.csv already exists" in texts(game)
    pad.choose("Replace")
    assert chosen == [tmp_path / "plays.csv"]


def test_the_prompts_follow_the_device_last_used(game, screen, pad):
    def first_glyph():
        return game.window.prompt_bar.entries()[0][1].label

    assert first_glyph() == "mouse-left"
    pad.press(PadButton.DOWN)
    assert first_glyph() == "A"
    press(game, Key.Key_Up)
    assert first_glyph() == "Enter"
    click(game, "a")
    assert game.input.device is Device.MOUSE


def test_the_rules_open_from_a_screen_and_lead_back_to_it(game, screen):
    press(game, Key.Key_F1)
    assert game.navigator.shows(routes.RulesRoute)
    press(game, Key.Key_Escape)
    assert game.navigator.screen is screen


def test_a_label_never_reads_markup(qapp):
    assert Label("<b>x</b>").sizeHint().width() > 3 * Label("x").sizeHint().width()


def test_widgets_grow_with_the_window(game, screen):
    before = screen.buttons[0].height()
    game.window.resize(3840, 2160)
    settle()
    assert screen.buttons[0].height() == 3 * before


def test_a_click_on_a_slider_s_track_goes_there_and_drags_on(game, screen):
    window, track = game.window.windowHandle(), area(screen.slider)
    screen.slider.setRange(0, 10)
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=track.center())
    assert screen.slider.value() == 5
    QTest.mouseMove(window, track.topRight())
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=track.topRight())
    assert (screen.slider.value(), screen.slider.isSliderDown()) == (10, False)


def test_an_ampersand_in_a_name_is_no_shortcut(game, screen):
    assert Button("Salt&Pepper").shortcut().isEmpty()
    screen.buttons[0].set_text("R&D")
    QTest.keyClick(game.window.windowHandle(), Key.Key_D, Qt.KeyboardModifier.AltModifier)
    assert (screen.buttons[0].text(), screen.buttons[0].isDown()) == ("R&D", False)
