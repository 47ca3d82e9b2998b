"""What the player is told about a damaged save."""

from pathlib import Path

from cardsapp.storage.profiles.save import Condition, Reading
from cardsapp.system.language import translate
from engine.career.damage import Damage, Part
from engine.modes.expedition.encounter import ExpeditionEncounter
from engine.modes.two_players.duel import TwoPlayerEncounter


def damage_text(folder: Path, reading: Reading) -> str:
    if reading.profile is None:
        return translate(
            "Profile",
            "Your save and all its copies are damaged, so the profile starts afresh. "
            "The damaged files are kept in this folder:\n\n{folder}",
        ).format(folder=folder)
    if reading.condition is Condition.FROM_COPY:
        text = translate(
            "Profile",
            "The save of “{name}” was damaged or missing, so the newest good copy has been loaded. "
            "Anything damaged is kept in this folder:\n\n{folder}",
        )
    else:
        text = translate(
            "Profile",
            "A part of the save of “{name}” could not be used. Everything else is as you left it. "
            "The original file is kept in this folder:\n\n{folder}",
        )
    parts = dict.fromkeys(map(_part_text, reading.damage))
    return "\n\n".join([text.format(name=reading.profile.name, folder=folder / "damaged"), *parts])


def _part_text(damage: Damage) -> str:
    deck = translate("Profile", "Deck “{name}”") if damage.name else translate("Profile", "Decks")
    duel, remedy_for_duel = _duel_texts(damage.name)
    name = {
        Part.NAME: translate("Profile", "Name"),
        Part.COLLECTION: translate("Profile", "Collection"),
        Part.PURSE: translate("Profile", "Coins, dust or experience"),
        Part.CAMPAIGN: translate("Profile", "Campaign"),
        Part.PROPOSAL: translate("Profile", "Proposal of challenges"),
        Part.OTHER: translate("Profile", "Other entries"),
        Part.DECK: deck.format(name=damage.name),
        Part.FORMER_DECKS: translate("Profile", "Cleared and deleted decks"),
        Part.SKILLS: translate("Profile", "Skills"),
        Part.NEW_MARKS: translate("Profile", "Marks on new cards"),
        Part.FUSION_BOOK: translate("Profile", "Fusion book"),
        Part.PUZZLES: translate("Puzzles", "Puzzles"),
        Part.UNSEEN_BOOSTERS: translate("Profile", "Unopened boosters"),
        Part.DUEL: duel,
        Part.UNFILED_DUELS: translate("Profile", "Duels not yet in the scorebook"),
        Part.EXPEDITION: translate("Profile", "Expedition"),
        Part.PAST_RUNS: translate("Profile", "Past expeditions"),
        Part.ACHIEVEMENTS: translate("Profile", "Achievements"),
    }[damage.part]
    if damage.restored:
        return f"{name}: " + translate("Profile", "taken from a recent copy.")
    remedy = {
        Part.SKILLS: translate("Profile", "you have your points back."),
        Part.UNSEEN_BOOSTERS: translate("Profile", "not all can be shown, but their cards are yours."),
        Part.DUEL: remedy_for_duel,
        Part.EXPEDITION: translate("Profile", "it cannot be continued, and does not count as a defeat."),
    }.get(damage.part, translate("Profile", "what was damaged has been left out."))
    return f"{name}: {remedy}"


def _duel_texts(slot: str) -> tuple[str, str]:
    """What the duel of a slot is called, and what becomes of it when it is lost."""
    is_lost = translate("Profile", "it cannot be continued, and does not count as a defeat.")
    return {
        ExpeditionEncounter.slot: (
            translate("Profile", "Duel on the expedition"),
            translate("Profile", "it begins again."),
        ),
        TwoPlayerEncounter.slot: (translate("Profile", "Duel of two players"), is_lost),
    }.get(slot, (translate("Profile", "Waiting duel"), is_lost))
