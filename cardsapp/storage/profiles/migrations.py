"""Lifting the JSON data of an older save to the present version, one version at a time.

A step leaves a part that it cannot understand as it is, so that the reader reports only that part.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardsapp.storage.profiles.version_2 import map_and_pools
from engine.modes.campaign.stages import STAGES

SaveData = dict[str, Any]


def encounter_of_version_1(mage: int, quick_difficulty: str | None) -> SaveData:
    """Version 1 numbered the mages by their stages."""
    stage = dict(enumerate(STAGES))[mage]
    if quick_difficulty:
        return {"mode": "quick", "difficulty": quick_difficulty, "mage": stage.mage.name}
    return {"mode": "campaign", "chapter": stage.chapter.number, "stage": stage.number}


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


# The steps that lead to each version, in their order. A new field with a default needs none.
_STEPS: dict[int, tuple[Callable[[SaveData], SaveData], ...]] = {
    2: (_to_2,),
    3: (_run_with_its_map,),
}

VERSION = max(_STEPS)


def migrate(data: SaveData, version: int) -> SaveData:
    for later in range(version + 1, VERSION + 1):
        for step in _STEPS[later]:
            data = step(data)
    return data
