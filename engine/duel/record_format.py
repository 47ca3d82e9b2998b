"""A record as JSON data. Read by hand, so that each error can name its place and cause."""

from collections.abc import Collection
from enum import StrEnum
from typing import Any, TypeVar

from engine.cards.card import Card
from engine.cards.notation import NotationError, excerpt, format_card, parse_card
from engine.duel.perks import THRIFTY_FROM, DuelSkill, Perks
from engine.duel.record import Record
from engine.duel.state import HERO_LIFE, Creature, Duel, Player, WaitingLegend
from engine.duel.traits import BUILD_TRAITS, Trait

FORMAT = "cards-duel"
VERSION = 3
MAX_CARDS = 1_000
MAX_COMMANDS = 50_000
MAX_NUMBER = 1_000_000

_TOP_KEYS = ("format", "version", "active", "players", "commands")
_COUNTERS = ("turn", "mana", "draws", "plays", "fatigue")
# A record is written as version 1 unless it has one of these counters, or a trait beyond these.
_VERSION_2_COUNTERS = ("saved_mana", "wounds")
VERSION_1_TRAITS = {Trait.NO_DISADVANTAGE, Trait.BULWARK, Trait.WELLSPRING, Trait.PREPARED, Trait.ECHO}
_VERSION_3_FIELDS = ("discards", "waiting")
_ZONES = ("deck", "hand", "board")
_PLAYER_KEYS = ("life", *_COUNTERS, *_VERSION_2_COUNTERS, *_VERSION_3_FIELDS, *_ZONES, "skills", "traits")
_KINDS = {dict: "an object", list: "a list", str: "a text", bool: "true or false", int: "a whole number"}

_Kind = TypeVar("_Kind")
_Name = TypeVar("_Name", bound=StrEnum)


class RecordError(ValueError):
    """Data that is not a valid record."""


def record_to_data(record: Record) -> dict[str, Any]:
    header = {"format": FORMAT, "version": max(map(_version_needed, record.start.players))}
    return {**header, **record.extra, **position_to_data(record.start), "commands": list(record.commands)}


def _version_needed(player: Player) -> int:
    if _has_effects(player):
        return 3
    counts = any(getattr(player, name) for name in _VERSION_2_COUNTERS)
    return 2 if counts or not VERSION_1_TRAITS.issuperset(player.perks.traits) else 1


def _has_effects(player: Player) -> bool:
    cards = (*player.deck, *player.hand, *(creature.card for creature in player.board))
    if player.waiting or any(trait in BUILD_TRAITS for trait in player.perks.traits):
        return True
    return any(card.effects or card.legend or card.growth for card in cards)


def position_to_data(duel: Duel) -> dict[str, Any]:
    players = [_player_to_data(player) for player in duel.players]
    if any(map(_has_effects, duel.players)):
        players = [data | _version_3_fields(each) for data, each in zip(players, duel.players, strict=True)]
    return {"active": duel.active, "players": players}


def _version_3_fields(player: Player) -> dict[str, Any]:
    fields: dict[str, Any] = {"discards": player.discards}
    if player.waiting:
        fields["waiting"] = player.waiting._asdict() | {"card": format_card(player.waiting.card)}
    return fields


def _player_to_data(player: Player) -> dict[str, Any]:
    return {
        **{name: getattr(player, name) for name in ("life", *_COUNTERS)},
        **{name: count for name in _VERSION_2_COUNTERS if (count := getattr(player, name))},
        "deck": [format_card(card, with_picture=True) for card in player.deck],
        "hand": [format_card(card, with_picture=True) for card in player.hand],
        "board": [
            creature._asdict() | {"card": format_card(creature.card, with_picture=True)}
            for creature in player.board
        ],
        "skills": {skill.value: rank for skill, rank in player.perks.skills},
        "traits": [trait.value for trait in player.perks.traits],
    }


def record_from_data(data: object) -> Record:
    top = _expect(data, dict, "a duel record")
    if top.get("format") != FORMAT:
        raise RecordError(f'this is not a duel record: "format" must be "{FORMAT}"')
    for key in ("version", "players"):
        if key not in top:
            raise RecordError(f'"{key}" is missing')
    version = _number(top["version"], '"version"', least=1)
    if version > VERSION:
        raise RecordError(f"the record has version {version}, and needs a newer version of Cards")
    commands = _expect(top.get("commands", []), list, '"commands"')
    if len(commands) > MAX_COMMANDS:
        raise RecordError(f"the record has more than {MAX_COMMANDS:,} commands")
    return Record(
        _position(top["players"], _number(top.get("active", 0), '"active"', most=1)),
        tuple(_expect(text, str, f"commands[{i}]") for i, text in enumerate(commands)),
        {key: value for key, value in top.items() if key not in _TOP_KEYS},
    )


def _position(data: object, active: int) -> Duel:
    listed = _expect(data, list, '"players"')
    if len(listed) != 2:
        raise RecordError(f'"players" must have two players, not {len(listed)}')
    cards = 0
    for seat, player in enumerate(listed):
        fields = _fields(player, _PLAYER_KEYS, f"players[{seat}]")
        cards += sum(len(_expect(fields.get(zone, []), list, f"players[{seat}].{zone}")) for zone in _ZONES)
    if cards > MAX_CARDS:
        raise RecordError(f"the record has more than {MAX_CARDS:,} cards")
    players = _player(listed[0], "players[0]"), _player(listed[1], "players[1]")
    alive = [seat for seat, player in enumerate(players) if player.life > 0]
    if not alive:
        raise RecordError("both heroes have no life left, and a duel cannot end in a draw")
    return Duel(players, active, alive[0] if len(alive) == 1 else None)


def _player(data: dict[str, Any], where: str) -> Player:
    player = Player(_number(data.get("life", HERO_LIFE), f"{where}.life", least=-MAX_NUMBER))
    for name in (*_COUNTERS, *_VERSION_2_COUNTERS, "discards"):
        setattr(player, name, _number(data.get(name, 0), f"{where}.{name}"))
    player.perks = _perks(data, where)
    player.deck = [_card(text, f"{where}.deck[{i}]") for i, text in enumerate(data.get("deck", []))]
    player.hand = [_card(text, f"{where}.hand[{i}]") for i, text in enumerate(data.get("hand", []))]
    player.board = [
        _creature(player, entry, f"{where}.board[{i}]") for i, entry in enumerate(data.get("board", []))
    ]
    if data.get("waiting") is not None:
        player.waiting = _waiting_legend(data["waiting"], f"{where}.waiting")
    return player


def _waiting_legend(data: object, where: str) -> WaitingLegend:
    fields = _fields(data, WaitingLegend._fields, where)
    return WaitingLegend(
        _card(fields.get("card"), f"{where}.card"),
        _number(fields.get("round"), f"{where}.round", least=1),
        _expect(fields.get("held_board", False), bool, f"{where}.held_board"),
    )


def _perks(data: dict[str, Any], where: str) -> Perks:
    ranks = {}
    for name, rank in _expect(data.get("skills", {}), dict, f"{where}.skills").items():
        skill = _named(DuelSkill, name, "skill", where)
        most = len(THRIFTY_FROM) if skill is DuelSkill.THRIFTY else MAX_NUMBER
        ranks[skill] = _number(rank, f"{where}.skills.{skill}", most=most)
    traits = _expect(data.get("traits", []), list, f"{where}.traits")
    return Perks.of(ranks, [_named(Trait, name, "trait", where) for name in traits])


def _creature(owner: Player, data: object, where: str) -> Creature:
    fields = _fields(data, Creature._fields, where)
    creature = Creature(
        _card(fields.get("card"), f"{where}.card"),
        _number(fields.get("damage", 0), f"{where}.damage"),
        _expect(fields.get("face_down", False), bool, f"{where}.face_down"),
        _expect(fields.get("new", False), bool, f"{where}.new"),
        _number(fields.get("attacks", 0), f"{where}.attacks"),
    )
    if owner.life_left(creature) <= 0:
        raise RecordError(f"{where} is a dead creature: its damage of {creature.damage} reaches its life")
    return creature


def _card(data: object, where: str) -> Card:
    try:
        return parse_card(_expect(data, str, where))
    except NotationError as error:
        raise RecordError(f"{where}: {error}") from None


def _named(names: type[_Name], data: object, what: str, where: str) -> _Name:
    name = _expect(data, str, f"a {what} of {where}")
    try:
        return names(name)
    except ValueError:
        known = ", ".join(names)
        raise RecordError(f"{where} has the unknown {what} {excerpt(name)}; known are {known}") from None


def _fields(data: object, known: Collection[str], where: str) -> dict[str, Any]:
    fields = _expect(data, dict, where)
    for key in fields:
        if key not in known:
            raise RecordError(f"{where} has the unknown field {excerpt(key)}")
    return fields


def _number(data: object, where: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    number = _expect(int(data) if isinstance(data, float) and data.is_integer() else data, int, where)
    if not least <= number <= most:
        raise RecordError(f"{where} must be from {least:,} to {most:,}")
    return number


def _expect(data: object, kind: type[_Kind], where: str) -> _Kind:
    # By exact type, because Python's True is an int too.
    if type(data) is not kind:
        raise RecordError(f"{where} must be {_KINDS[kind]}")
    return data
