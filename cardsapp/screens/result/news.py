"""What a duel has opened up, and what to do next."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout

from cardsapp.art.badges import draw_experience
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.screens.result.sequel import Sequel
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import fusion_name
from cardsapp.texts.deck_advice import advice_text
from cardsapp.ui.labels import IconLabel
from cardsapp.widgets.achievement_news import achievement_news
from cardsapp.widgets.briefing.facts import explained
from engine.cards.elements import Element
from engine.career.advice import advice_after_defeat
from engine.career.dueling import Settlement
from engine.career.profile import Profile
from engine.duel.combat import weaknesses
from engine.modes.encounter import MAGE
from engine.progress.boosters import affordable_boosters
from engine.progress.levels import experience_for

PICTURE = 48


def _level_news(outcome: Settlement) -> QLayout:
    level = outcome.level
    if gained := outcome.levels_gained:
        title = translate("Result", "You have reached level {level}!")
        text = translate("Result", "You gain %n skill point(s).", "", gained)
        return news_item(as_icon(draw_experience), title.format(level=level), text)
    title = translate("Result", "{missing} XP to level {level}")
    missing = number(experience_for(level + 1) - outcome.experience_before - outcome.coins)
    text = translate("Result", "Each level gives a skill point.")
    return news_item(Glyph.SKILLS, title.format(missing=missing, level=level + 1), text)


def all_news(sequel: Sequel[Any], room: int) -> list[QLayout]:
    """What has happened, and then as many reminders as leave the list no longer than `room`."""
    outcome = sequel.outcome
    gained = [_level_news(outcome)] if outcome.levels_gained else []
    news = [*gained, *achievement_news(outcome.achievements), *_other_news(sequel)]
    return [*news, *islice(_reminders(sequel), max(0, room - len(news)))]


def _other_news(sequel: Sequel[Any]) -> Iterator[QLayout]:
    outcome = sequel.outcome
    yield from sequel.unlocks()
    if outcome.discoveries:
        names = ", ".join(fusion_name(discovery.kind) for discovery in outcome.discoveries)
        yield news_item(Glyph.BOOK, translate("Result", "New in the fusion book"), names)
    if not outcome.prizes.unlocks:
        yield from sequel.next_duel()
    if not outcome.won:
        advice = _advice(outcome, sequel.profile, sequel.encounter.mage.element)
        yield news_item(Glyph.INFO, translate("Result", "For next time"), advice)


def _reminders(sequel: Sequel[Any]) -> Iterator[QLayout]:
    if affordable_boosters(sequel.profile, Element.NEUTRAL) and not sequel.outcome.prizes.unlocks:
        text = translate("Result", "You have the coins for better cards.")
        yield news_item(Glyph.BOOSTER, translate("Result", "A booster is within reach"), text)
    if not sequel.outcome.levels_gained:
        yield _level_news(sequel.outcome)


def _advice(outcome: Settlement, profile: Profile, element: Element) -> str:
    stronger = weaknesses(element, outcome.duel.record.start.players[MAGE].perks.traits)
    return advice_text(advice_after_defeat(profile, stronger), element)


def news_item(icon: Glyph | QIcon, title: str, text: str) -> QLayout:
    picture = as_icon(draw_glyph, icon) if isinstance(icon, Glyph) else icon
    return explained(IconLabel(picture, PICTURE), title, text)
