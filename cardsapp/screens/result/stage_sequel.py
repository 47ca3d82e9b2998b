"""The campaign's part of the result screen: the mage's last word, the stars, and what the win opens."""

from PySide6.QtWidgets import QLayout

from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_star
from cardsapp.models.faces import mage_portrait
from cardsapp.screens.result.news import PICTURE, news_item
from cardsapp.screens.result.sequel import Sequel
from cardsapp.shell import routes
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name, element_name
from cardsapp.texts.challenges import legend_sentence
from cardsapp.texts.mages import chapter_name, closing_line, mage_name
from cardsapp.texts.progress import stage_text
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import row
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.facts import explained
from engine.cards.card import Card
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import Stars, earned_stars
from engine.progress.campaign import Stage
from engine.progress.chapters import Unlock


class StageSequel(Sequel[StageEncounter]):
    @property
    def _following(self) -> Stage | None:
        """The stage after one that was won."""
        return self.profile.campaign.after(self.encounter.stage) if self.outcome.won else None

    def onward(self) -> tuple[str, routes.Route]:
        if following := self._following:
            return translate("Result", "Next stage"), routes.CampaignRoute(following)
        text = translate("Menu", "Campaign") if self.outcome.won else translate("Result", "Try again")
        return text, routes.CampaignRoute(self.encounter.stage)

    def farewell(self) -> list[QLayout]:
        mage, new = self.encounter.mage, self.outcome.prizes.new_stars
        earned = earned_stars(self.profile, self.encounter.stage)
        stars = [IconLabel(as_icon(draw_star, each <= earned), 30) for each in Stars]
        news = [Label(translate("Result", "%n new star(s)", "", new), Role.GOOD)] if new else []
        words = Label(f"{mage.name}: {closing_line(mage, self.outcome.won)}", wrap=True)
        line = row((words, 1), *news, row(*stars, spacing=0), margins=(10, 0, 6, 0))
        return [row(Panel(line, padding=7))]

    def unlocks(self) -> list[QLayout]:
        prizes, first = self.outcome.prizes, self._following or self.encounter.stage
        legends = [_legend_news(prizes.legend)] if prizes.legend else []
        return [*legends, *(_unlock(each, first) for each in prizes.unlocks)]

    def next_duel(self) -> list[QLayout]:
        if (following := self._following) is None:
            return []
        title = translate("Result", "Next: {name}").format(name=mage_name(following.mage))
        return [explained(PortraitView(mage_portrait(following.mage), PICTURE), title, stage_text(following))]


def _legend_news(legend: Card) -> QLayout:
    title = translate("Result", "A legend is yours: {name}").format(name=card_name(legend))
    return news_item(Glyph.CROWN, title, legend_sentence(legend))


def _unlock(unlock: Unlock, first: Stage) -> QLayout:
    chapter = first.chapter
    match unlock:
        case Unlock.CHAPTER:
            title = translate("Result", "Chapter {chapter} is open").format(chapter=chapter.number)
            return news_item(Glyph.CAMPAIGN, title, chapter_name(chapter))
        case Unlock.BOOSTER:
            title = translate("Result", "New booster: {element}").format(
                element=element_name(chapter.element)
            )
            text = translate("Result", "A whole element of cards to collect.")
            return news_item(as_icon(draw_emblem, chapter.element), title, text)
        case Unlock.WORKSHOP:
            text = translate("Result", "Spend your dust to upgrade, craft and design cards.")
            return news_item(Glyph.WORKSHOP, translate("Result", "The workshop is open"), text)
        case Unlock.CAMPAIGN_WON:
            text = translate(
                "Result", "Every mage has higher challenges. Can you climb each ladder to its top?"
            )
            return news_item(Glyph.CROWN, translate("Result", "You have won the campaign!"), text)
