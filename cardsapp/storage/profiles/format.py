"""A profile as versioned JSON, with its cards in the card notation."""

import json
from functools import lru_cache

from attrs import evolve
from cattrs import BaseValidationError, Converter, transform_error

from cardsapp.storage.decoding import UnreadableError, decode, parse_json
from engine.cards.card import Card
from engine.cards.notation import format_card, parse_card
from engine.duel.record import Record
from engine.duel.record_format import record_from_data, record_to_data
from engine.progress.collection import Collection
from engine.progress.names import tidy_name
from engine.progress.profile import Profile
from engine.progress.soundness import flaws, ranks_fit

FORMAT = "cards-profile"
VERSION = 1


class DamagedSaveError(ValueError):
    """Bytes that are not a profile."""


class NewerSaveError(Exception):
    """A save that a later version of the game wrote."""

    def __init__(self, name: str) -> None:
        super().__init__(f"the profile {name!r} needs a newer version of Cards")
        self.name = name


# The same cards are written after every command of a duel.
_written = lru_cache(maxsize=4096)(format_card)


# An unknown key is refused, because a field whose name is damaged would silently fall to its default.
_converter = Converter(forbid_extra_keys=True)
_converter.register_unstructure_hook(Card, _written)
_converter.register_structure_hook(Card, lambda text, _: parse_card(text))
_converter.register_unstructure_hook(Collection, lambda cards: list(map(_written, cards)))
_converter.register_structure_hook(Collection, lambda texts, _: Collection(map(parse_card, texts)))
_converter.register_unstructure_hook_func(
    lambda kind: kind == frozenset[Card], lambda cards: sorted(map(_written, cards))
)
_converter.register_unstructure_hook(Record, record_to_data)
_converter.register_structure_hook(Record, lambda data, _: record_from_data(data))


def encode_profile(profile: Profile) -> bytes:
    """One field a line: readable, and several times faster to write than indented JSON."""
    data = {"format": FORMAT, "version": VERSION, **_converter.unstructure(profile)}
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in data.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def decode_profile(content: bytes) -> Profile:
    """Raises `DamagedSaveError` or `NewerSaveError`."""
    try:
        data = parse_json(decode(content))
    except UnreadableError as error:
        raise DamagedSaveError(str(error)) from None
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        raise DamagedSaveError("the file is not a profile")
    version = data.pop("version", None)
    if isinstance(version, int) and version > VERSION:
        raise NewerSaveError(tidy_name(str(data.get("name", ""))))
    if version != VERSION:
        raise DamagedSaveError("the version is not valid")
    try:
        profile = _converter.structure(data, Profile)
    except BaseValidationError as error:
        raise DamagedSaveError(transform_error(error)[0]) from None
    if flaw := next(flaws(profile), None):
        raise DamagedSaveError(flaw)
    # Points can be spent again, so ranks that no longer fit are no reason to give up a save.
    return profile if ranks_fit(profile) else evolve(profile, ranks={})
