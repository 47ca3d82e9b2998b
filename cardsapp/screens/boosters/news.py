"""What boosters brought beside new cards: upgrades, and dust for later ones."""

from collections.abc import Sequence

from cardsapp.system.language import number, translate
from cardsapp.widgets.deck_note import strength_change
from engine.career.profile import Profile
from engine.progress.chapters import WORKSHOP_CHAPTER, is_workshop_open
from engine.progress.collection import as_common
from engine.progress.decks import deck_cards, in_deck
from engine.progress.holdings import Booster, Gain
from engine.progress.workshop import affordable_upgrades


def booster_news(profile: Profile, opened: Sequence[Booster]) -> str:
    """The dust is left out while other boosters are unopened, because its sum would give them away."""
    dust = "" if profile.unseen_boosters else _dust_news(profile)
    return " ".join(filter(None, [_upgrade_news(profile, opened), dust]))


def _upgrade_news(profile: Profile, opened: Sequence[Booster]) -> str:
    pulls = (pull for booster in opened for pull in booster.pulls)
    if not (cards := {as_common(pull.card) for pull in pulls if pull.gain is Gain.UPGRADE}):
        return ""
    if playing := sum(in_deck(profile, card) for card in cards):
        return translate("Boosters", "%n card(s) of your deck grew stronger at the same cost.", "", playing)
    return translate(
        "Boosters", "%n card(s) outside your deck grew stronger at the same cost.", "", len(cards)
    )


def _dust_news(profile: Profile) -> str:
    before = deck_cards(profile)
    after = affordable_upgrades(before, profile.dust)
    if not (count := sum(old != new for old, new in zip(before, after, strict=True))):
        return ""
    if is_workshop_open(profile):
        text = translate(
            "Boosters", "In the workshop your {dust} dust upgrades %n card(s) of your deck.", "", count
        )
    else:
        text = translate(
            "Boosters",
            "After chapter {chapter}, your {dust} dust will upgrade %n card(s) of your deck.",
            "",
            count,
        )
    sentence = text.format(dust=number(profile.dust), chapter=WORKSHOP_CHAPTER)
    return f"{sentence} {strength_change(before, after)}."
