"""Where the user's files are kept."""

from pathlib import Path

import appdirs
from attrs import frozen


@frozen
class Folders:
    root: Path

    @classmethod
    def default(cls) -> "Folders":
        return cls(Path(appdirs.user_data_dir("Cards", appauthor=False, roaming=True)))

    @property
    def settings_file(self) -> Path:
        return self.root / "settings.json"

    @property
    def pad_mappings(self) -> Path:
        """The user's own, for gamepads that SDL does not know."""
        return self.root / "gamecontrollerdb.txt"

    @property
    def profiles(self) -> Path:
        return self.root / "profiles"

    @property
    def library(self) -> Path:
        """The default library of public scoring templates."""
        return self.root / "library"

    @property
    def reports(self) -> Path:
        """The error log, and the records that go with it."""
        return self.root / "reports"
