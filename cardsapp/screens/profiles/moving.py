"""Exporting and importing a profile in the window."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from cardsapp.art.ornaments import Tone
from cardsapp.models.profile import ProfileModel
from cardsapp.profile_archive.export import export_profile, export_saved_profile
from cardsapp.profile_archive.format import ArchiveError
from cardsapp.profile_archive.importing import Imported, import_profile
from cardsapp.shell.shell import Shell
from cardsapp.storage.profiles.profile_store import ProfileEntry
from cardsapp.system.language import translate
from cardsapp.system.workers.thread import ThreadWorker
from cardsapp.ui.dialog import Choice
from engine.career.profile import Profile

_Value = TypeVar("_Value")

_UNFIT_FOR_A_FILE_NAME = re.compile(r'[\\/<>:"|?*]')


def ask_to_export(shell: Shell, profile: ProfileModel) -> None:
    title = translate("Profiles", "Export profile")

    def export(path: Path) -> None:
        if profile.in_use_elsewhere:
            work = partial(export_saved_profile, profile.folder, path)
        else:
            work = partial(export_profile, profile.current, profile.folder, path)
        _run(shell, title, work, partial(report, path))

    def report(path: Path, exported: Profile) -> None:
        text = translate("Profiles", "“{name}” is in this file, with its replays and scorebook:\n\n{path}")
        shell.dialogs.tell(title, text.format(name=exported.name, path=path))

    name = _UNFIT_FOR_A_FILE_NAME.sub("_", f"Cards {profile.current.name}.zip")
    shell.dialogs.save_file(title, name, _name_filter(), export)


def ask_to_import(shell: Shell, profile: ProfileModel, play_as: Callable[[ProfileEntry], None]) -> None:
    title = translate("Profiles", "Import profile")

    def import_each(paths: list[Path]) -> None:
        _run(shell, title, partial(import_profile, profile.store, paths[0]), partial(report, paths[1:]))

    def report(further: list[Path], imported: Imported) -> None:
        profile.changed.emit()
        if further:
            shell.dialogs.tell(title, _report(imported), partial(import_each, further))
        else:
            play = Choice(translate("Profiles", "Play"), partial(play_as, imported.entry), Tone.GOLD)
            shell.dialogs.ask(title, _report(imported), [play, Choice(translate("Profiles", "Later"))])

    shell.dialogs.open_files(title, _name_filter(), import_each)


def _name_filter() -> str:
    return translate("Profiles", "Profiles of Cards") + " (*.zip)"


def _run(shell: Shell, title: str, work: Callable[[], _Value], done: Callable[[_Value], object]) -> None:
    def succeed(value: _Value) -> None:
        waiting.finish()
        done(value)

    def fail(error: ArchiveError) -> None:
        cause = translate("ArchiveProblem", error.problem.value).format(**error.details)
        unchanged = translate("Profiles", "Nothing has changed.")
        waiting.finish()
        shell.dialogs.tell(title, f"{error.file}\n\n{cause} {unchanged}")

    # A child of the shell, so that the player is told even after leaving the screen.
    worker = ThreadWorker(shell, ArchiveError)
    waiting = shell.dialogs.ask(title, translate("Profiles", "One moment …"), [])
    worker.run(work, succeed, fail)


def _report(imported: Imported) -> str:
    name = imported.entry.name
    if name == imported.name_in_archive:
        lines = [translate("Profiles", "“{name}” has been added.").format(name=name)]
    else:
        text = translate("Profiles", "You already have a profile “{taken}”, so this one is called “{name}”.")
        lines = [text.format(taken=imported.name_in_archive, name=name)]
    if imported.left_out:
        lines.append(translate("Profiles", "Left out: {files}").format(files=imported.left_out_names))
    return "\n\n".join(lines)
