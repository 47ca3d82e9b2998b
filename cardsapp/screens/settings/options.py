"""The page of options: display, duel, sound and scorebook."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QSizePolicy, QWidget

from cardsapp.audio.sounds import Sound
from cardsapp.shell.shell import Shell
from cardsapp.storage.settings import TEXT_SCALES, Speed
from cardsapp.system.catalogues import languages
from cardsapp.system.language import language_name, translate
from cardsapp.ui.buttons import Chip, Segments
from cardsapp.ui.labels import Label, Panel, Role, set_tool_tip
from cardsapp.ui.layout import STRETCH, SideBySide, column, row, sized
from cardsapp.ui.slider import Slider

_VOLUME_STEPS = 20


def _line(label: str, control: QWidget) -> QBoxLayout:
    control.setAccessibleName(label)
    return row(Label(label), STRETCH, control)


class OptionsPage(SideBySide):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._settings = shell, shell.settings
        self._switches: dict[str, QCheckBox] = {}
        self._folder = Label(role=Role.MUTED, elide=True)
        left = column((self._display(), 1), (self._sound(), 1), spacing=16)
        right = column((self._duel(), 1), (self._scorebook(), 1), spacing=16)
        super().__init__(left, right)
        shell.settings.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for name, switch in self._switches.items():
            switch.setChecked(getattr(self._settings.current, name))
        self._folder.setText(str(self._settings.library_folder))
        set_tool_tip(self._folder, self._folder.text())

    def _set(self, name: str, value: object) -> None:
        self._settings.update(**{name: value})

    def _switch(self, name: str, label: str) -> QCheckBox:
        switch = self._switches[name] = QCheckBox(label)
        switch.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        switch.clicked.connect(lambda checked: self._set(name, checked))
        return switch

    def _choice(self, name: str, label: str, options: Mapping[str, object], current: object) -> QBoxLayout:
        values = list(options.values())
        segments = Segments(list(options), values.index(current))
        segments.chosen.connect(lambda index: self._set(name, values[index]))
        return _line(label, segments)

    def _volume(self, name: str, label: str) -> QBoxLayout:
        slider = sized(Slider(), 300)
        slider.setRange(0, _VOLUME_STEPS)
        slider.setPageStep(2)
        slider.setValue(round(getattr(self._settings.current, name) * _VOLUME_STEPS))
        slider.valueChanged.connect(lambda step: self._set(name, step / _VOLUME_STEPS))
        slider.valueChanged.connect(lambda: self._shell.audio.play(Sound.CLICK))
        return _line(label, slider)

    def _display(self) -> Panel:
        current = self._settings.current
        codes = [None, *languages()]
        names = [language_name(code) if code else translate("Settings", "System") for code in codes]
        language = Segments(names, codes.index(self._shell.language))
        language.chosen.connect(lambda index: self._shell.choose_language(codes[index]))
        sizes = {
            translate("Settings", "{size}%").format(size=round(each * 100)): each for each in TEXT_SCALES
        }
        lines = column(
            _line(translate("Settings", "Language"), language),
            self._choice("text_scale", translate("Settings", "Text size"), sizes, current.text_scale),
            self._switch("full_screen", translate("Settings", "Full screen")),
            self._switch("reduced_motion", translate("Settings", "Reduced motion")),
            spacing=14,
        )
        return _section(translate("Settings", "Display"), lines)

    def _duel(self) -> Panel:
        speeds = {
            translate("Settings", "Slow"): Speed.SLOW,
            translate("Settings", "Normal"): Speed.NORMAL,
            translate("Settings", "Fast"): Speed.FAST,
            translate("Settings", "Instant"): Speed.INSTANT,
        }
        lines = column(
            self._choice("speed", translate("Settings", "Animations"), speeds, self._settings.current.speed),
            self._switch("auto_draw", translate("Settings", "Draw the free card automatically")),
            self._switch("warn_end_turn", translate("Settings", "Warn when ending a turn with attacks left")),
            self._switch("rumble", translate("Settings", "Gamepad rumble")),
            spacing=14,
        )
        return _section(translate("Settings", "Duel"), lines)

    def _sound(self) -> Panel:
        lines = column(
            self._volume("effects_volume", translate("Settings", "Effects")),
            self._volume("ambience_volume", translate("Settings", "Music")),
            spacing=14,
        )
        if problem := self._shell.audio.problem:
            text = translate("Settings", "There is no sound. The system reports: {cause}").format(
                cause=problem
            )
            lines.addWidget(Label(text, Role.SMALL, wrap=True))
        return _section(translate("Settings", "Sound"), lines)

    def _scorebook(self) -> Panel:
        title = translate("Settings", "Library folder")
        explanation = translate(
            "Settings",
            "Public scoring templates are kept here. Choose a network share or a synced drive to share them.",
        )
        choose = partial(
            self._shell.dialogs.choose_folder, title, lambda path: self._set("library_folder", str(path))
        )
        buttons = row(
            Chip(translate("Settings", "Choose folder …"), choose),
            Chip(translate("Settings", "Use the default"), partial(self._set, "library_folder", None)),
            STRETCH,
        )
        return _section(title, column(Label(explanation, wrap=True), self._folder, buttons, spacing=14))


def _section(title: str, lines: QBoxLayout) -> Panel:
    return Panel(column(STRETCH, lines, STRETCH, spacing=0), title, padding=22)
