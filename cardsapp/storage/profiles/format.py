"""A profile as versioned JSON, with its cards in the card notation."""

import json
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import chain
from typing import Any, get_origin

from attrs import fields_dict, frozen
from cattrs import BaseValidationError, Converter

from cardsapp.storage.decoding import UnreadableError
from cardsapp.storage.documents import parse_own_json
from cardsapp.storage.profiles.migrations import VERSION, SaveData, migrate
from cardsapp.storage.profiles.saved_duels import SAVED_ENCOUNTERS, SavedEncounter
from cardsapp.storage.profiles.saved_profile import SavedProfile, SavedPuzzle
from engine.cards.card import Card
from engine.cards.notation import format_card, parse_card
from engine.career.damage import Damage, Part
from engine.career.profile import Profile
from engine.career.repair import repair
from engine.duel.record import Record
from engine.duel.record_format import record_from_data, record_to_data
from engine.modes.campaign.stars import with_earned_legends
from engine.modes.encounter import Encounter
from engine.progress.names import LONGEST_NAME, tidy_name

FORMAT = "cards-profile"

_FIELDS = fields_dict(SavedProfile)
UNREADABLE = (BaseValidationError, ValueError, TypeError, LookupError, AttributeError, OverflowError)


class DamagedSaveError(ValueError):
    """Bytes that are not a profile."""


class NewerSaveError(Exception):
    """A save that a later version of the game wrote."""

    def __init__(self, name: str) -> None:
        super().__init__(f"the profile {name!r} needs a newer version of Cards")
        self.name = name


@frozen
class Decoded:
    """A profile that can be played, and the parts of the save that had to be given up for it."""

    profile: Profile
    damage: tuple[Damage, ...]


def _read_text(value: object, kind: type[str]) -> str:
    """cattrs would read null as "None"."""
    if not isinstance(value, str):
        raise TypeError("not a text")
    return kind(value)


# An unknown key is refused, because a field whose name is damaged would silently fall to its default.
_converter = Converter(forbid_extra_keys=True)
_converter.register_structure_hook(str, _read_text)
# Cached, because the same cards are written after every command of a duel.
_converter.register_unstructure_hook(Card, lru_cache(maxsize=4096)(partial(format_card, with_picture=True)))
_converter.register_structure_hook(Card, lambda text, _: parse_card(text))
_converter.register_unstructure_hook(Record, record_to_data)
_converter.register_structure_hook(Record, lambda data, _: record_from_data(data))
_converter.register_unstructure_hook_func(lambda kind: kind is SavedEncounter, _converter.unstructure)
_converter.register_structure_hook_func(
    lambda kind: kind is SavedEncounter,
    lambda data, _: _converter.structure(data, SAVED_ENCOUNTERS[data["mode"]]),
)


@_converter.register_structure_hook
def _checked_puzzle(data: Any, _: object) -> SavedPuzzle:
    puzzle: SavedPuzzle = _converter.structure_attrs_fromdict(data, SavedPuzzle)
    puzzle.check()
    return puzzle


def encode_profile(profile: Profile) -> bytes:
    """One field a line: readable, and several times faster to write than indented JSON."""
    data = {"format": FORMAT, "version": VERSION, **_converter.unstructure(SavedProfile.of(profile))}
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in data.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def decode_profile(content: bytes) -> Decoded:
    """Raises `DamagedSaveError` if no part can be read, and `NewerSaveError`."""
    saved, unreadable = _read_fields(_present_data(content))
    profile, unreachable = repair(saved.load())
    return Decoded(with_earned_legends(profile), tuple(dict.fromkeys((*unreadable, *unreachable))))


def encounter_to_data(encounter: Encounter) -> object:
    return _converter.unstructure(SAVED_ENCOUNTERS[encounter.mode].of(encounter))


def encounter_from_data(data: Any) -> Encounter:
    """Raises one of `UNREADABLE`."""
    return _converter.structure(data, SAVED_ENCOUNTERS[data["mode"]]).load()


def _present_data(content: bytes) -> SaveData:
    try:
        data = parse_own_json(content)
    except UnreadableError as error:
        raise DamagedSaveError(str(error)) from None
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        raise DamagedSaveError("the file is not a profile")
    version = data.pop("version", None)
    if isinstance(version, int) and version > VERSION:
        raise NewerSaveError(tidy_name(str(data.get("name", ""))))
    if version not in range(1, VERSION + 1):
        raise DamagedSaveError("the version is not valid")
    return migrate(data, int(version))


def _read_fields(data: SaveData) -> tuple[SavedProfile, list[Damage]]:
    """Reads each field by itself, and so each item of a list or a map."""
    values: dict[str, Any] = {}
    damage = [] if "seed" in data and data.keys() <= _FIELDS.keys() else [Damage(Part.OTHER)]
    for name in (name for name in _FIELDS if name in data):
        good, bad = _read_items(data[name], _FIELDS[name].type)
        if good:
            values[name] = good[0]
        damage += [Damage(_FIELDS[name].metadata["part"], each) for each in bad]
    if len(values.get("decks", ())) and any(each.part is Part.DECK for each in damage):
        values["active_deck"] = _place_of_active_deck(data, [deck.name for deck in values["decks"]])
    return SavedProfile(**values), damage


def _read_items(data: Any, kind: Any) -> tuple[list[Any], list[str]]:
    """The field's value, unless nothing of it can be read, and the names of what had to be left out."""
    if get_origin(kind) is tuple and isinstance(data, list):
        pieces = [([item], _name_of(item)) for item in data]
        good, bad = _read_each(pieces, kind)
        return [tuple(chain.from_iterable(good))], bad
    if get_origin(kind) is dict and isinstance(data, dict):
        good, bad = _read_each([({key: item}, key) for key, item in data.items()], kind)
        return [{key: item for each in good for key, item in each.items()}], bad
    return _read_each([(data, "")], kind)


def _read_each(pieces: Iterable[tuple[object, str]], kind: Any) -> tuple[list[Any], list[str]]:
    good, bad = [], []
    for piece, name in pieces:
        try:
            good.append(_converter.structure(piece, kind))
        except UNREADABLE:
            bad.append(name)
    return good, bad


def _name_of(item: object) -> str:
    return tidy_name(str(item.get("name", "")))[:LONGEST_NAME] if isinstance(item, dict) else ""


def _place_of_active_deck(data: SaveData, names: list[str]) -> int:
    """The places have moved if a deck before the active one was left out."""
    try:
        return names.index(data["decks"][data["active_deck"]]["name"])
    except UNREADABLE:
        return 0
