"""The page of controls: rebinding keys and pad buttons."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.lettering import draw_text
from cardsapp.art.palette import MUTED
from cardsapp.input.actions import Action, Device
from cardsapp.input.bindings import BINDABLE, RebindingRefusal
from cardsapp.input.gamepad import Gamepads
from cardsapp.input.glyphs import ButtonGlyph
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, Chip, Handler
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, SideBySide, column, grid, row
from cardsapp.ui.theme import px, text_px

_DEVICES = (Device.KEYBOARD, Device.GAMEPAD)


def action_name(action: Action) -> str:
    return {
        Action.UP: translate("Controls", "Up"),
        Action.DOWN: translate("Controls", "Down"),
        Action.LEFT: translate("Controls", "Left"),
        Action.RIGHT: translate("Controls", "Right"),
        Action.SELECT: translate("Prompt", "Select"),
        Action.BACK: translate("Prompt", "Back"),
        Action.OPTIONS: translate("Controls", "Card menu"),
        Action.INSPECT: translate("Controls", "Enlarge card"),
        Action.END_TURN: translate("Controls", "End turn, proceed"),
        Action.DRAW: translate("Controls", "Draw, previous page"),
        Action.DISCARD: translate("Controls", "Discard, next page"),
        Action.FACE_DOWN: translate("Controls", "Play face down"),
        Action.UNDO: translate("Controls", "Undo"),
        Action.HINT: translate("Controls", "Hint"),
        Action.LOG: translate("Controls", "Log"),
        Action.PAUSE: translate("Controls", "Pause"),
        Action.RULES: translate("Prompt", "Rules"),
        Action.FULL_SCREEN: translate("Settings", "Full screen"),
        Action.ATTACK_ALL: translate("Board", "Attack with all"),
        Action.PILES: translate("Piles", "Cards left and spent"),
        Action.READ_STATUS: translate("Controls", "Read the screen, or life and mana"),
        Action.READ_HAND: translate("Controls", "Read your hand"),
        Action.READ_ROW: translate("Controls", "Read your creatures"),
        Action.READ_ENEMY_ROW: translate("Controls", "Read enemy creatures"),
        Action.READ_LAST_TURN: translate("Controls", "Read the last turn"),
    }[action]


def _device_name(device: Device) -> str:
    return translate("Controls", "Gamepad") if device is Device.GAMEPAD else translate("Controls", "Keyboard")


def _refusal_text(refusal: RebindingRefusal, holder: Action) -> str:
    if refusal is RebindingRefusal.WAY_OUT:
        return translate("Controls", "Back cannot be changed, so that there is always a way out.")
    return translate("Controls", "“{action}” needs this button.").format(action=action_name(holder))


def _pad_status(pads: Gamepads) -> Iterator[str]:
    if pads.problem:
        yield translate("Controls", "Gamepads cannot be used: {cause}").format(cause=pads.problem)
    elif names := pads.names():
        yield translate("Controls", "Connected: {names}").format(names=", ".join(names))
    elif not pads.unmapped:
        yield translate("Controls", "No gamepad is connected. You can plug one in at any time.")
    if pads.unmapped:
        yield translate(
            "Controls",
            "The buttons of “{names}” are not known. Add its SDL mapping to this file, "
            "then plug it in again: {path}",
        ).format(names=", ".join(pads.unmapped.values()), path=pads.mappings)
    if cause := pads.mapping_faults.unreadable:
        yield translate("Controls", "gamecontrollerdb.txt cannot be read: {cause}").format(cause=cause)
    if lines := pads.mapping_faults.bad_lines:
        text = translate(
            "Controls", "gamecontrollerdb.txt has %n bad line(s), from line {line}.", "", len(lines)
        )
        yield text.format(line=lines[0])


class _BindingChip(Chip):
    def __init__(self, name: str, on_click: Handler) -> None:
        super().__init__(name, on_click, icon_only=True)
        self.glyph: ButtonGlyph | None = None

    def sizeHint(self) -> QSize:
        return QSize(text_px(104), text_px(20) + px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as p:
            x, y = self.width() / 2, self.height() / 2
            if self.glyph:
                self.glyph.draw(p, x, y, text_px(12))
            else:
                draw_text(p, "–", x, y, text_px(18), MUTED)


class ControlsPage(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.chips = {
            (action, device): _BindingChip(
                f"{action_name(action)}: {_device_name(device)}", partial(self._listen, action, device)
            )
            for action in BINDABLE
            for device in _DEVICES
        }
        for device in _DEVICES:
            self.chips[Action.BACK, device].set_refusal(_refusal_text(RebindingRefusal.WAY_OUT, Action.BACK))
        self._status = Label(wrap=True)
        half = (len(BINDABLE) + 1) // 2
        tables = SideBySide(column(self._table(BINDABLE[:half])), column(self._table(BINDABLE[half:])))
        reset = Button(translate("Controls", "Reset all"), self._ask_to_reset)
        self.setLayout(column(Panel(row((self._status, 1), reset), padding=10), (tables, 1), spacing=14))
        pads = shell.input.gamepads
        pad_changes = pads.plugged, pads.unplugged, pads.unmapped_changed
        for change in (shell.settings.changed, shell.input.device_changed, *pad_changes):
            change.connect(self._refresh)
        self._refresh()

    def _table(self, actions: tuple[Action, ...]) -> Panel:
        heads = (None, *(Label(_device_name(device), Role.HEADING, centred=True) for device in _DEVICES))
        lines = [
            (Label(action_name(each)), *(self.chips[each, device] for device in _DEVICES)) for each in actions
        ]
        table = grid(heads, *lines, spacing=9)
        table.setColumnStretch(0, 1)
        return Panel(column(table, STRETCH), padding=20)

    def _refresh(self) -> None:
        hub = self._shell.input
        for (action, device), chip in self.chips.items():
            chip.glyph = hub.control_glyph(hub.bindings.control(action, device), device)
            chip.setAccessibleDescription(chip.glyph.label if chip.glyph else "–")
            chip.update()
        self._status.setText("\n".join(_pad_status(hub.gamepads)))

    def _ask_to_reset(self) -> None:
        title = translate("Controls", "Reset all")
        text = translate("Controls", "Every key and button gets its first meaning again.")
        reset = partial(self._shell.settings.update, keys={}, buttons={})
        self._shell.dialogs.confirm(title, text, title, reset, danger=True)

    def _listen(self, action: Action, device: Device) -> None:
        shell = self._shell

        def receive(control: str, source: Device) -> None:
            if shell.bindings.holder(control, source) is Action.BACK:
                dialog.finish()
            elif source is device:
                dialog.finish(partial(self._bind, action, control, device))

        if device is Device.GAMEPAD:
            request = translate("Controls", "Press the new button on the gamepad.")
        else:
            request = translate("Controls", "Press the new key.")
        dialog = shell.dialogs.ask(action_name(action), request, [Choice(translate("Dialog", "Cancel"))])
        dialog.closed.connect(lambda: shell.input.capture(None))
        shell.input.capture(receive)

    def _bind(self, action: Action, control: str, device: Device) -> None:
        shell, bindings = self._shell, self._shell.bindings
        holder = bindings.holder(control, device)

        def save() -> None:
            shell.settings.update(**bindings.rebound(action, control, device).as_settings())

        if holder in (None, action):
            save()
        elif refusal := bindings.refusal(action, control, device):
            shell.refuse(_refusal_text(refusal, holder))
        else:
            text = translate("Controls", "That is in use for “{other}”. Swap it with “{action}”?")
            text = text.format(other=action_name(holder), action=action_name(action))
            shell.dialogs.confirm(
                translate("Controls", "Conflict"), text, translate("Controls", "Swap"), save
            )
