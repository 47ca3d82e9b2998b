"""A pick of the draft, a site or a prize: the options side by side, and the deck that they would change."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.expedition.deck_dialogs import PickDialog, show_cards
from cardsapp.screens.expedition.deck_facts import DeckFigures, rivals_ahead, trait_lines
from cardsapp.screens.expedition.option_tile import OptionTile, gained_cards, priced_cards
from cardsapp.screens.expedition.page import RunPage
from cardsapp.screens.expedition.site_view import SiteView
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.expedition import place_texts
from cardsapp.texts.run_events import EventStory, event_story
from cardsapp.texts.run_options import build_texts, gain_texts
from cardsapp.texts.traits import trait_name
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, Item, column, holder, row, scrolling, sized
from cardsapp.ui.theme import px
from engine.cards.elements import has_advantage
from engine.duel.traits import FIGURES, Trait
from engine.modes.expedition import consequences
from engine.modes.expedition.consequences import Cards, Option
from engine.modes.expedition.events import event_here
from engine.modes.expedition.moves import choose, decline
from engine.modes.expedition.offers import options
from engine.modes.expedition.run import DRAFT_PICKS, Phase, Run
from engine.modes.expedition.ways import here

_SOUNDS: dict[type[consequences.Consequence], Sound] = {
    consequences.AddCards: Sound.DRAW,
    consequences.GainTrait: Sound.UNLOCK,
    consequences.SetCondition: Sound.HEAL,
    consequences.FusePairs: Sound.FUSE,
    consequences.Infuse: Sound.FUSE,
    consequences.Graft: Sound.FUSE,
    consequences.ChangeLife: Sound.HEAL,
    consequences.CopyCards: Sound.DRAW,
    consequences.LeaveCards: Sound.DISCARD,
}


class ChoicePage(RunPage):
    veil = 0.55
    may_overflow = True

    def __init__(self, shell: Shell, profile: ProfileModel, run: Run) -> None:
        super().__init__(shell, profile)
        self._run = run
        self.scenery = run.lands[here(run).land if run.path else 0].chapter
        event = event_here(run)
        story = event_story(event.event) if event else None
        self.tiles = [
            self._tile(place, option, story.trades[place] if story else "")
            for place, option in enumerate(options(run))
        ]
        self._figures = DeckFigures(run.deck)
        title, subtitle = (
            (story.title, translate("Expedition", "Take one trade, or walk on.")) if story else _headings(run)
        )
        self.decline_button = Button(translate("Expedition", "Take nothing"), self._ask_to_decline)
        words = column(Label(title, Role.HEADING, wrap=True), Label(subtitle, wrap=True), spacing=0)
        told = [_story_panel(story)] if story else []
        self._row = holder(row(*((each, 1) for each in (*told, *self.tiles)), spacing=12))
        own: list[Item] = [Label(translate("Expedition", "Your traits"), Role.HEADING)] if run.traits else []
        own += trait_lines(run.traits, own=True)
        ahead = Label(translate("Expedition", "Ahead of you"), Role.HEADING)
        facts = column(
            self._figures, STRETCH, ahead, *rivals_ahead(run), STRETCH, *own, spacing=6, margins=(0, 0, 4, 0)
        )
        side = sized(Panel(column(scrolling(facts))), 310)
        offer = column(row((words, 1), self.decline_button), (self._row, 1), spacing=8)
        self.setLayout(row((offer, 1), side, spacing=14))
        self.decline_button.setVisible(run.phase is Phase.CHOICE)
        self.first_focus = self.tiles[0]
        self.told = [title, story.story if story else "", subtitle]

    def _tile(self, place: int, option: Option, deed: str) -> OptionTile:
        run = self._run
        tile = OptionTile(
            self.shell, run, option, place, _note(run, option), partial(self._take, option), deed
        )
        tile.glanced.connect(self._preview, type=Qt.ConnectionType.QueuedConnection)
        return tile

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._align_titles)

    def _align_titles(self) -> None:
        height = self._row.height() - px(36) - max(tile.words_height() for tile in self.tiles)
        for tile in self.tiles:
            tile.set_picture_height(height)

    def _looked_at(self) -> OptionTile | None:
        by_mouse = self.shell.input.device is Device.MOUSE
        return next(
            (tile for tile in self.tiles if (tile.underMouse() if by_mouse else tile.hasFocus())), None
        )

    def _preview(self) -> None:
        tile = self._looked_at()
        self._figures.preview((tile.option.apply(self._run) if tile else self._run).deck)

    def _take(self, option: Option) -> None:
        if isinstance(option.gain, consequences.CardPick):
            self.shell.dialogs.show(
                PickDialog(self.shell, self._run, option.gain, partial(self._choose, option))
            )
        else:
            self._choose(option, ())

    def _choose(self, option: Option, picked: Cards) -> None:
        self.make(lambda run: choose(run, option, picked), _SOUNDS.get(type(option.gain), Sound.UPGRADE))

    def _ask_to_decline(self) -> None:
        title = self.decline_button.text()
        text = translate("Expedition", "You cannot come back to these offers.")
        self.shell.dialogs.confirm(title, text, title, partial(self.make, decline), danger=True)

    def prompts(self) -> list[Prompt]:
        if any(gained_cards(tile.option.gain) or priced_cards(tile.option) for tile in self.tiles):
            return [Prompt(Action.INSPECT, translate("Browser", "Enlarge"))]
        return []

    def handle_action(self, action: Action) -> bool:
        if action is not Action.INSPECT:
            return False
        tile = self._looked_at() or next((tile for tile in self.tiles if tile.hasFocus()), None)
        if tile and (cards := gained_cards(tile.option.gain) + priced_cards(tile.option)):
            show_cards(self.shell, gain_texts(tile.option.gain)[0], cards)
        return True


def _story_panel(story: EventStory) -> Panel:
    words = Label(story.story, wrap=True, centred=True)
    panel = Panel(column(STRETCH, (SiteView(story.creature, story.element), 6), words, STRETCH, spacing=12))
    panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
    return panel


def _headings(run: Run) -> tuple[str, str]:
    if run.phase is Phase.CALLING:
        advice = translate("Expedition", "Begin with one trait. Two more of its build wait along the way.")
        return translate("Expedition", "Your calling"), advice
    if run.phase is Phase.DRAFT:
        title = translate("Expedition", "Draft · pick {number} of {total}")
        advice = translate(
            "Expedition", "Take one bundle. Your two main elements are always on offer, and more often rare."
        )
        return title.format(number=run.picks + 1, total=DRAFT_PICKS), advice
    place = here(run)
    if place.mage is None:
        return place_texts(place.kind)
    title = translate("Expedition", "Victory over {name}").format(name=place.mage.name)
    return title, translate("Expedition", "Choose your prize.")


def _trait_note(run: Run, trait: Trait) -> str:
    if (family := FIGURES[trait].family) is None:
        return translate("Expedition", "Your trait from now on")
    name, advice = build_texts(family)
    if kin := [trait_name(each) for each in run.traits if FIGURES[each].family is family]:
        return translate("Expedition", "Combines with {traits}").format(traits=", ".join(kin))
    note = translate("Expedition", "Build: {name}").format(name=name)
    return f"{note}. {advice}" if run.phase is Phase.CALLING else note


def _note(run: Run, option: Option) -> str:
    """Which build a trait serves, or which of the mages ahead a bundle stands well or badly against."""
    if isinstance(option.gain, consequences.GainTrait):
        return _trait_note(run, option.gain.trait)
    if not isinstance(option.gain, consequences.AddCards):
        return ""
    own = option.gain.cards[0].elements
    mages = [land.end.mage for land in run.lands if land.end.mage and land.end.step > run.step]
    beats, loses = translate("Expedition", "Beats {name}"), translate("Expedition", "Weak against {name}")
    notes = [beats.format(name=mage.name) for mage in mages if has_advantage(own, (mage.element,))]
    notes += [loses.format(name=mage.name) for mage in mages if has_advantage((mage.element,), own)]
    return " · ".join(notes)
