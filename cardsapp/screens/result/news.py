"""What a duel has opened up, and what to do next."""

from collections.abc import Iterator

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout

from cardsapp.art.badges import draw_experience
from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph
from cardsapp.models.faces import mage_portrait
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name, fusion_name
from cardsapp.texts.deck_advice import advice_text
from cardsapp.texts.mages import chapter_name, mage_name
from cardsapp.texts.progress import stage_text
from cardsapp.ui.labels import IconLabel
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.facts import explained
from engine.cards.elements import Element
from engine.career.advice import advice_after_defeat
from engine.career.dueling import Settlement
from engine.career.profile import Profile
from engine.duel.combat import weaknesses
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.encounter import MAGE
from engine.progress.boosters import affordable_boosters
from engine.progress.campaign import Stage
from engine.progress.chapters import Unlock
from engine.progress.levels import experience_for

PICTURE = 48


def following_stage(outcome: Settlement) -> Stage | None:
    """The one after a stage that was won."""
    following = outcome.prizes.following
    return following.stage if isinstance(following, StageEncounter) else None


def level_news(outcome: Settlement) -> QLayout:
    level = outcome.level
    if gained := outcome.levels_gained:
        title = translate("Result", "You have reached level {level}!")
        text = translate("Result", "You gain %n skill point(s).", "", gained)
        return _item(as_icon(draw_experience), title.format(level=level), text)
    title = translate("Result", "{missing} XP to level {level}")
    missing = number(experience_for(level + 1) - outcome.experience_before - outcome.coins)
    text = translate("Result", "Each level gives a skill point.")
    return _item(Glyph.SKILLS, title.format(missing=missing, level=level + 1), text)


def other_news(outcome: Settlement, profile: Profile) -> Iterator[QLayout]:
    following = following_stage(outcome)
    for unlock in outcome.prizes.unlocks:
        yield _unlock(unlock, following or profile.campaign.stages[-1])
    if outcome.discoveries:
        names = ", ".join(fusion_name(discovery.kind) for discovery in outcome.discoveries)
        yield _item(Glyph.BOOK, translate("Result", "New in the fusion book"), names)
    if outcome.prizes.unlocks:
        return
    if following:
        title = translate("Result", "Next: {name}").format(name=mage_name(following.mage))
        yield explained(PortraitView(mage_portrait(following.mage), PICTURE), title, stage_text(following))
    if affordable_boosters(profile, Element.NEUTRAL):
        text = translate("Result", "You have the coins for better cards.")
        yield _item(Glyph.BOOSTER, translate("Result", "A booster is within reach"), text)
    if not outcome.won:
        yield _item(Glyph.INFO, translate("Result", "For next time"), _advice(outcome, profile))


def _unlock(unlock: Unlock, first: Stage) -> QLayout:
    chapter = first.chapter
    match unlock:
        case Unlock.CHAPTER:
            title = translate("Result", "Chapter {chapter} is open").format(chapter=chapter.number)
            return _item(Glyph.CAMPAIGN, title, chapter_name(chapter))
        case Unlock.BOOSTER:
            title = translate("Result", "New booster: {element}").format(
                element=element_name(chapter.element)
            )
            text = translate("Result", "A whole element of cards to collect.")
            return _item(as_icon(draw_emblem, chapter.element), title, text)
        case Unlock.WORKSHOP:
            text = translate("Result", "Spend your dust to upgrade, craft and design cards.")
            return _item(Glyph.WORKSHOP, translate("Result", "The workshop is open"), text)
        case Unlock.CAMPAIGN_WON:
            text = translate(
                "Result", "No mage is left to stand against you. Can you complete your collection too?"
            )
            return _item(Glyph.CROWN, translate("Result", "You have won the campaign!"), text)


def _advice(outcome: Settlement, profile: Profile) -> str:
    element = outcome.duel.encounter.mage.element
    stronger = weaknesses(element, outcome.duel.record.start.players[MAGE].perks.traits)
    return advice_text(advice_after_defeat(profile, stronger), element)


def _item(icon: Glyph | QIcon, title: str, text: str) -> QLayout:
    picture = as_icon(draw_glyph, icon) if isinstance(icon, Glyph) else icon
    return explained(IconLabel(picture, PICTURE), title, text)
