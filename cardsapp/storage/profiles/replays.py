"""The replays of a profile's finished duels."""

import zlib

from engine.career.profile import CareerDuel

REPLAY_FOLDER = "replays"


def replay_name(duel: CareerDuel) -> str:
    """The checksum tells apart two duels that share a number, because an earlier copy was loaded."""
    checksum = zlib.crc32(repr((duel.record.commands, duel.turn_seconds)).encode())
    return f"{duel.number:05}-{duel.encounter.mage.name.lower()}-{checksum:08x}.json"
