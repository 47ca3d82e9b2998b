"""Lifting the JSON data of an older save to the present version, one version at a time.

A step leaves a part that it cannot understand as it is, so that the reader reports only that part.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardsapp.storage.profiles.version_2 import MAGES_BY_STAGE, map_and_pools

SaveData = dict[str, Any]

_MAGES_BY_NUMBERS = {(place // 10 + 1, place % 10 + 1): mage for place, mage in enumerate(MAGES_BY_STAGE)}


def encounter_of_version_1(mage: int, quick_difficulty: str | None) -> SaveData:
    """Version 1 numbered the mages by their stages."""
    name = dict(enumerate(MAGES_BY_STAGE))[mage].capitalize()
    if quick_difficulty:
        return {"mode": "quick", "difficulty": quick_difficulty, "mage": name}
    return {"mode": "campaign", "chapter": mage // 10 + 1, "stage": mage % 10 + 1}


def encounter_with_id(encounter: SaveData) -> SaveData:
    """Version 2 gave a stage by its numbers, and any other mage by name. Replays still hold those."""
    if "chapter" not in encounter:
        return encounter | {"mage": encounter["mage"].lower()} if "mage" in encounter else encounter
    lifted = dict(encounter)
    mage = _MAGES_BY_NUMBERS[lifted.pop("chapter"), lifted.pop("stage")]
    return lifted | {"mage": mage}


def _duel_to_2(duel: Any) -> Any:
    """Version 1 kept the mage's whole set-up, which the record has too, and a flag for the mode."""
    with suppress(LookupError, TypeError, AttributeError):
        old = duel["encounter"]
        encounter = encounter_of_version_1(old["mage"], old["level"] if old.get("quick") else None)
        return duel | {"encounter": encounter, "ai": old["level"]}
    return duel


def _to_2(data: SaveData) -> SaveData:
    lifted = data | {"duel": _duel_to_2(data.get("duel"))}
    if isinstance(unfiled := data.get("unfiled_duels"), list):
        lifted["unfiled_duels"] = list(map(_duel_to_2, unfiled))
    return lifted


def _run_with_its_map(data: SaveData) -> SaveData:
    """Version 2 drew the map anew from the seed whenever it was needed."""
    with suppress(LookupError, TypeError, ValueError):
        run = data["expedition"]
        return data | {"expedition": run | map_and_pools(run["seed"])}
    return data


def _duel_with_id(duel: Any) -> Any:
    with suppress(LookupError, TypeError, AttributeError):
        return duel | {"encounter": encounter_with_id(duel["encounter"])}
    return duel


def _duels_with_ids(data: SaveData) -> SaveData:
    lifted = data | {key: _duel_with_id(data[key]) for key in ("duel", "expedition_duel") if key in data}
    if isinstance(unfiled := data.get("unfiled_duels"), list):
        lifted["unfiled_duels"] = list(map(_duel_with_id, unfiled))
    return lifted


def _stars_by_id(data: SaveData) -> SaveData:
    """Version 2 counted the beaten stages, and listed by its place each that had more than one star."""
    lifted = dict(data)
    won, listed = lifted.pop("stages_won", 0), lifted.pop("stage_stars", [])
    unreadable = [] if won in range(len(MAGES_BY_STAGE) + 1) else [won]
    count_won = int(won) if isinstance(won, int) or not unreadable else 0  # 12.0 is 12
    stars = dict.fromkeys(MAGES_BY_STAGE[: max(0, count_won)], 1)
    for each in listed if isinstance(listed, list) else [listed]:
        match each:
            case {"stage": place, "stars": 1 | 2 | 3 as count} if place in range(len(stars)):
                stars[MAGES_BY_STAGE[int(place)]] = int(count)
            case _:
                unreadable.append(each)
    return lifted | {
        "stars": [*({"mage": mage, "stars": count} for mage, count in stars.items()), *unreadable]
    }


def _without_form(data: SaveData) -> SaveData:
    """Version 2 proposed stars by form points. A proposal that was switched off stays off."""
    lifted = dict(data)
    lifted.pop("form", None)
    stars = lifted.pop("fixed_stars", None)
    return lifted | {"fixed_challenge": {1: 0, 2: 10, 3: 14}[stars] if stars in (1, 2, 3) else stars}


def _duel_of_two(duel: Any) -> Any:
    with suppress(LookupError, TypeError):
        encounter = {"mode": "two-players", "id": duel["id"], "contestants": duel["contestants"]}
        deck_name = duel["contestants"][0]["deck_name"]
        return {
            "number": 0,
            "encounter": encounter,
            "ai": None,
            "deck_name": deck_name,
            "record": duel["record"],
        }
    return duel


def _running_duels(data: SaveData) -> SaveData:
    """Version 2 had a field for each slot. That of two players also held their unfiled duels."""
    lifted = dict(data)
    running = {"main": lifted.pop("duel", None), "expedition": lifted.pop("expedition_duel", None)}
    unfiled, between_two = lifted.get("unfiled_duels", []), lifted.pop("two_player_duels", [])
    for duel in between_two if isinstance(between_two, list) else [between_two]:
        if isinstance(duel, dict) and duel.get("is_over") and isinstance(unfiled, list):
            unfiled = [*unfiled, _duel_of_two(duel)]
        else:
            running["two-players"] = _duel_of_two(duel)
    running = {slot: duel for slot, duel in running.items() if duel is not None}
    return lifted | {"running_duels": running, "unfiled_duels": unfiled}


# The steps that lead to each version, in their order. A new field with a default needs none.
_STEPS: dict[int, tuple[Callable[[SaveData], SaveData], ...]] = {
    2: (_to_2,),
    3: (_run_with_its_map, _duels_with_ids, _running_duels, _stars_by_id, _without_form),
}

VERSION = max(_STEPS)


def migrate(data: SaveData, version: int) -> SaveData:
    for later in range(version + 1, VERSION + 1):
        for step in _STEPS[later]:
            data = step(data)
    return data
