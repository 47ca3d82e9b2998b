"""The settings in use, saved after each change."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from cardsapp.storage.folders import Folders
from cardsapp.storage.settings import (
    DamagedSettingsError,
    NewerSettingsError,
    Settings,
    read_settings,
    write_settings,
)
from cardsapp.system.language import translate
from cardsapp.system.renaming import rename


class SettingsModel(QObject):
    changed = Signal()
    save_failed = Signal(str)

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self.folders = folders
        self._problem: Exception | None = None
        self.current = Settings()
        try:
            self.current = read_settings(folders.settings_file)
        except NewerSettingsError as error:
            self._problem = error
        except DamagedSettingsError as error:
            self._problem = error
            with suppress(OSError):
                rename(folders.settings_file, folders.settings_file.with_suffix(".damaged"))

    @property
    def library_folder(self) -> Path:
        chosen = self.current.library_folder
        return Path(chosen) if chosen else self.folders.library

    @property
    def uses_default_library(self) -> bool:
        return self.library_folder == self.folders.library

    def loading_notice(self) -> str | None:
        if isinstance(self._problem, NewerSettingsError):
            return translate(
                "Settings",
                "The settings are from a newer version of Cards and stay as they are. "
                "Changes last until you quit.",
            )
        if self._problem:
            return translate("Settings", "The settings file was damaged and has been set aside.")
        return None

    def update(self, **changes: Any) -> None:
        settings = evolve(self.current, **changes)
        if settings == self.current:
            return
        self.current = settings
        if not isinstance(self._problem, NewerSettingsError):
            try:
                write_settings(self.folders.settings_file, settings)
            except OSError as error:
                text = translate("Settings", "The settings could not be saved: {cause}")
                self.save_failed.emit(text.format(cause=error.strerror))
        self.changed.emit()
