"""The open profile's name and face, and the other profiles."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout

from cardsapp.art.geometry import oval
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone, draw_halo
from cardsapp.art.portraits import paint_portrait
from cardsapp.models.faces import AVATARS, avatar
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.profiles.moving import ask_to_export, ask_to_import
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.storage.profiles.profile_store import ProfileEntry
from cardsapp.system.language import number, translate
from cardsapp.texts.challenges import climbed_text
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import BaseButton, Button, Chip, Handler
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, add, clear, column, grid, row, sized
from cardsapp.ui.portrait_view import PortraitView, repaint_as_art_arrives
from cardsapp.ui.theme import px
from cardsapp.widgets.briefing.facts import fact
from engine.cards.elements import Element
from engine.modes.campaign.stars import total_stars
from engine.progress.names import LONGEST_NAME, checked_name
from engine.progress.refusal import why_not

_PORTRAITS_A_ROW = 5


class _PortraitButton(BaseButton):
    def __init__(self, index: int, on_click: Handler) -> None:
        super().__init__(translate("Profiles", "Portrait {number}").format(number=index + 1), on_click)
        self._index = index
        self.setCheckable(True)
        sized(self, 84, 84)
        repaint_as_art_arrives(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(px(6), px(6), -px(6), -px(6))
        with painting(self) as p:
            if self.isChecked():
                draw_halo(
                    p, oval(face.center().x(), face.center().y(), face.width() / 2), "#fff3c0", px(6), 0.9
                )
            p.setOpacity(1 if self.isChecked() or self.underMouse() else 0.72)
            paint_portrait(p, avatar(self._index), face, blocking=False)


class ProfilesScreen(MenuScreen):
    scenery = Element.WATER
    veil = 0.1

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Menu", "Profiles"), profile_bar=profile)
        self._model = profile
        self._portrait = PortraitView(avatar(0), 140)
        self._name = Label(role=Role.TITLE, elide=True)
        self._record = column(spacing=5)
        self._rename = Chip(
            translate("Profiles", "Rename"), self._ask_name, icon=as_icon(draw_glyph, Glyph.PENCIL)
        )
        self._portrait_buttons = [
            _PortraitButton(index, partial(self._choose_portrait, index)) for index in AVATARS
        ]
        self._list = column(spacing=12)
        self.first_focus = new = Button(
            translate("Profiles", "New profile"), self._ask_new, Tone.GOLD, size=18
        )

        add(
            self.tools,
            Chip(translate("Profiles", "Export …"), self._export),
            Chip(translate("Profiles", "Import …"), self._import),
        )
        faces = grid(
            *(
                tuple(self._portrait_buttons[at : at + _PORTRAITS_A_ROW])
                for at in AVATARS[::_PORTRAITS_A_ROW]
            ),
            spacing=4,
        )
        who = row(
            self._portrait, (column(STRETCH, self._name, row(self._rename, STRETCH), STRETCH), 1), spacing=18
        )
        own = Panel(column(who, self._record, faces, spacing=18), padding=20)
        others = column(self._list, row(STRETCH, new, STRETCH), spacing=18)
        all_profiles = Panel(others, translate("Profiles", "All profiles"), padding=20)
        self.set_body(
            row(
                (column(own, STRETCH), 4),
                (column(all_profiles, STRETCH), 5),
                spacing=20,
                margins=(40, 0, 40, 0),
            )
        )
        self._refresh()
        profile.changed.connect(self._refresh)

    def _refresh(self) -> None:
        profile = self._model.current
        self._portrait.set_portrait(avatar(profile.avatar))
        self._name.setText(profile.name)
        locked = translate("Menu", "Open in another window") if self._model.in_use_elsewhere else None
        self._rename.set_refusal(locked)
        for index, face in enumerate(self._portrait_buttons):
            face.setChecked(index == profile.avatar)
            face.set_refusal(locked)
        won = profile.challenges_won.values()
        clear(self._record)
        add(
            self._record,
            fact(translate("Profiles", "Mages beaten"), number(profile.stages_won)),
            fact(translate("Profiles", "Stars"), number(total_stars(profile))),
            fact(translate("Profiles", "Highest challenge won"), number(max(won)) if won else "–"),
            fact(translate("Profiles", "Challenges climbed"), climbed_text(profile, profile.campaign.stages)),
            fact(translate("Profiles", "Duels won"), number(profile.duels_won)),
            fact(translate("Profiles", "Base cards owned"), number(profile.collection.base_count())),
            fact(translate("Profiles", "Boosters bought"), number(profile.boosters_bought)),
        )
        self._entries = self._model.entries()
        clear(self._list)
        add(self._list, *map(self._line, self._entries))

    def _line(self, entry: ProfileEntry) -> QLayout:
        if profile := entry.profile:
            summary = translate("Profiles", "Level {level} · %n mage(s) beaten", "", profile.stages_won)
            line = row(PortraitView(avatar(profile.avatar), 64))
            summary = summary.format(level=profile.level)
        else:
            summary = translate("Profiles", "Damaged, or from a newer version")
            line = row(IconLabel(as_icon(draw_glyph, Glyph.LOCK), 64))
        name = Label(entry.name, Role.STRONG, elide=True)
        add(line, (column(STRETCH, name, Label(summary, Role.SMALL, wrap=True), STRETCH, spacing=0), 1))
        if entry.id == self._model.id:
            add(line, Label(translate("Profiles", "Playing now"), Role.GOOD))
            return line
        play = Button(translate("Profiles", "Play"), partial(self._switch, entry))
        play.setAccessibleName(translate("Profiles", "Play as {name}").format(name=entry.name))
        delete = translate("Profiles", "Delete {name}").format(name=entry.name)
        trash = as_icon(draw_glyph, Glyph.TRASH)
        add(line, play, Chip(delete, partial(self._ask_delete, entry), icon=trash, icon_only=True))
        return line

    def _choose_portrait(self, index: int) -> None:
        self._model.update(evolve(self._model.current, avatar=index))

    def _switch(self, entry: ProfileEntry) -> None:
        self._model.switch(entry)
        if self._model.id == entry.id:
            self.shell.navigator.back_to_main_menu()

    def _export(self) -> None:
        ask_to_export(self.shell, self._model)

    def _import(self) -> None:
        ask_to_import(self.shell, self._model, self._switch)

    def _ask_new(self) -> None:
        self._ask(translate("Profiles", "New profile"), "", self._model.create)

    def _ask_name(self) -> None:
        self._ask(translate("Profiles", "Rename"), self._model.current.name, self._model.rename)

    def _ask(self, title: str, name: str, on_name: Callable[[str], None]) -> None:
        taken = [entry.name for entry in self._entries if entry.name != name]

        def problem(typed: str) -> str | None:
            reason = why_not(checked_name, typed, taken)
            return refusal_text(reason) if reason else None

        self.shell.dialogs.ask_text(title, name, on_name, max_length=LONGEST_NAME, problem=problem)

    def _ask_delete(self, entry: ProfileEntry) -> None:
        text = translate("Profiles", "“{name}” leaves the game, with its cards, replays and scorebook.")
        self.shell.dialogs.confirm(
            translate("Profiles", "Delete the profile?"),
            text.format(name=entry.name),
            translate("Profiles", "Delete"),
            partial(self._model.delete, entry),
            danger=True,
        )
