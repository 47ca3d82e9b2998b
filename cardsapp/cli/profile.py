"""`cards profile`: show a profile, or move it to another computer as one zip file."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardsapp.cli.errors import CommandError
from cardsapp.profile_archive.export import export_profile
from cardsapp.profile_archive.format import MOST_BYTES, ArchiveError
from cardsapp.profile_archive.importing import import_profile
from cardsapp.scorebook.problems import size_text
from cardsapp.storage.profiles.format import NewerSaveError
from cardsapp.storage.profiles.profile_store import ProfileStore
from cardsapp.storage.profiles.save import Condition, SaveFile
from engine.cards.notation import format_card
from engine.career.profile import Profile


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    showing = actions.add_parser("show", help="print what a profile holds")
    showing.add_argument("--json", action="store_true", help="as JSON, with every card")
    exporting = actions.add_parser("export", help="write the save, replays and scorebook to one zip file")
    exporting.add_argument("--output", type=Path, metavar="FILE", required=True)
    importing = actions.add_parser("import", help="add an exported profile, as the one last used")
    importing.add_argument(
        "file", type=Path, metavar="FILE", help=f"at most {size_text(MOST_BYTES)} unpacked"
    )
    for each in (showing, exporting):
        each.add_argument("--profile", metavar="NAME", help="default: the one last used")


def run(arguments: Namespace) -> int:
    store = ProfileStore(arguments.folders)
    try:
        if arguments.action == "import":
            _import(store, arguments.file)
            return 0
        folder = _folder(store, arguments.profile)
        profile = _read(folder)
        if arguments.action == "export":
            export_profile(profile, folder, arguments.output)
        else:
            print(json.dumps(_as_data(profile)) if arguments.json else _as_text(profile))
    except ArchiveError as error:
        raise CommandError(str(error)) from error
    return 0


def _import(store: ProfileStore, file: Path) -> None:
    imported = import_profile(store, file)
    store.note_used(imported.entry.folder)
    if imported.left_out:
        print(f"cards: left out: {imported.left_out_names}", file=sys.stderr)
    renamed = imported.entry.name != imported.name_in_archive
    new_name = f" as “{imported.entry.name}”, because its name was taken" * renamed
    print(f"Imported the profile “{imported.name_in_archive}”{new_name}.")


def _folder(store: ProfileStore, name: str | None) -> Path:
    if not (folders := store.folders()):
        raise CommandError("there is no profile yet")
    if name is None:
        return folders[0]
    if entry := store.named(name):
        return entry.folder
    raise CommandError(f"there is no profile “{name}”; the profiles are: {', '.join(store.names())}")


def _read(folder: Path) -> Profile:
    save = SaveFile(folder)
    try:
        reading = save.read()
    except NewerSaveError as error:
        raise CommandError(str(error)) from error
    except OSError as error:
        raise CommandError(f"cannot read {error.filename}: {error.strerror}") from error
    if reading.profile is None:
        raise CommandError(f"{save.path} and all its copies are damaged")
    if reading.condition is not Condition.INTACT:
        print(f"cards: {save.path} is damaged; this is the best state that is left", file=sys.stderr)
    return reading.profile


def _as_data(profile: Profile) -> dict[str, object]:
    """The profile as JSON. These keys are promised, in the form that version 1 of the save has."""
    return {
        "name": profile.name,
        "coins": profile.coins,
        "dust": profile.dust,
        "experience": profile.experience,
        "stages_won": profile.stages_won,
        "collection": list(map(format_card, profile.collection)),
        "decks": [{"name": deck.name, "cards": list(map(format_card, deck.cards))} for deck in profile.decks],
    }


def _as_text(profile: Profile) -> str:
    facts = {
        "Name": profile.name,
        "Level": f"{profile.level} ({profile.experience} experience)",
        "Coins": profile.coins,
        "Dust": profile.dust,
        "Stages won": profile.stages_won,
        "Cards": len(profile.collection),
        "Decks": ", ".join(f"{deck.name} ({len(deck.cards)})" for deck in profile.decks),
    }
    return "\n".join(f"{name:12}{value}" for name, value in facts.items())
