"""The map: the three lands, one land's paths, and the briefing on the chosen place."""

from PySide6.QtCore import QTimer, Signal

from cardsapp.art.icons import as_icon, draw_emblem
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.input.focus import give_focus
from cardsapp.models.faces import avatar, mage_portrait
from cardsapp.models.profile import ProfileModel
from cardsapp.models.profile_match import ProfileMatch
from cardsapp.screens.expedition.deck_facts import DeckFigures, legend_line, trait_lines
from cardsapp.screens.expedition.land_map import LandMap
from cardsapp.screens.expedition.page import RunPage
from cardsapp.screens.expedition.site_view import SiteView
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import rarity_name
from cardsapp.texts.expedition import handicap_texts, place_texts
from cardsapp.texts.mages import chapter_name
from cardsapp.texts.progress import ai_level_name, refusal_text
from cardsapp.texts.run_options import condition_texts
from cardsapp.ui.announcements import announce, displayed_texts
from cardsapp.ui.buttons import Button, Segments
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, Item, add, clear, column, row, scrolling, sized
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.facts import element_fact, element_facts, fact, sample_cards, starter_fact
from cardsapp.widgets.card_browser.changes import attempt
from engine.cards.card import Card
from engine.career.expeditions import deal_run_duel
from engine.career.profile import Profile
from engine.duel.combat import Edge, edge
from engine.duel.rules import EVEN_DUEL_MANA
from engine.modes.encounter import mage_ai
from engine.modes.expedition.encounter import ExpeditionEncounter, with_run
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.lands import Place
from engine.modes.expedition.moves import travel
from engine.modes.expedition.opponents import duel_setup
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Fitness, Phase, Run
from engine.modes.expedition.tuning import ALLY_CARDS
from engine.modes.expedition.ways import here, is_in_sight, next_places, open_places
from engine.progress.campaign import Mage

_TURNS = {Action.PREVIOUS: -1, Action.NEXT: 1}


class MapPage(RunPage):
    """The run's map, which can only be looked at while a choice waits."""

    scenery_changed = Signal()
    look_ended = Signal()

    veil = 0.3

    def __init__(self, shell: Shell, profile: ProfileModel, run: Run) -> None:
        super().__init__(shell, profile)
        self._run, self._lands = run, run.lands
        self.place = (open_places(run) or next_places(run))[0]
        self._title = Label(role=Role.TITLE, elide=True)
        icons = [as_icon(draw_emblem, land.chapter.element) for land in self._lands]
        self._tabs = Segments([number(each + 1) for each in range(len(self._lands))], self.place.land, icons)
        for chip, land in zip(self._tabs.chips, self._lands, strict=True):
            chip.setAccessibleName(chapter_name(land.chapter))
        self._map, self._facts = column(), column(spacing=4, margins=(0, 0, 4, 0))
        self.go_button = Button("", self._go, Tone.GOLD, size=19)
        self._side = scrolling(self._facts)
        side = sized(Panel(column((self._side, 1), self.go_button)), 305, with_text=True)
        country = column(row((self._title, 1), self._tabs), (self._map, 1), spacing=2)
        self.setLayout(row((country, 1), side, spacing=12))
        self._tabs.chosen.connect(self._show_land)
        self._show_land(self.place.land)
        self.told = [self._title.text(), *displayed_texts(self._side)]
        is_fork = len(open_places(run)) > 1
        self.first_focus = self.land_map.waypoints[self.place] if is_fork else self.go_button

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.NEXT, translate("Expedition", "Next land"))]

    def handle_action(self, action: Action) -> bool:
        if action in _TURNS:
            self._tabs.step(_TURNS[action])
        elif action is Action.PROCEED:
            self.go_button.click()
        return action in _TURNS or action is Action.PROCEED

    def _show_land(self, index: int) -> None:
        land = self._lands[index]
        self.scenery = land.chapter
        self._title.setText(chapter_name(land.chapter))
        self.land_map = LandMap(self._run, land, avatar(self.profile.current.avatar))
        self.land_map.picked.connect(self._pick)
        clear(self._map)
        add(self._map, self.land_map)
        near = [place for place in open_places(self._run) or next_places(self._run) if place.land == index]
        self._brief(near[0] if near else land.end)
        self.scenery_changed.emit()

    def _pick(self, place: Place) -> None:
        self._brief(place)
        # Labels that join a visible layout stay hidden until the next pass of the event loop.
        QTimer.singleShot(0, self, lambda: announce(*displayed_texts(self._side)))
        if place in open_places(self._run):
            give_focus(self.go_button)

    def _brief(self, place: Place) -> None:
        run, self.place = self._run, place
        self.land_map.mark(place)
        clear(self._facts)
        add(self._facts, *_news(run), *_briefing(run, place))
        if run.is_choosing:
            self.go_button.set_text(translate("Expedition", "Back to the offer"))
            return
        if ExpeditionEncounter.slot in self.profile.current.running_duels:
            text = translate("Expedition", "Continue duel")
        else:
            text = translate("Briefing", "Duel") if place.mage else translate("Expedition", "Go there")
        self.go_button.set_text(text)
        self.go_button.set_refusal(
            None if place in open_places(run) else refusal_text(RunRefusal.NO_WAY_THERE)
        )

    def _go(self) -> None:
        run, place = self._run, self.place

        def meet(profile: Profile) -> Profile:
            return deal_run_duel(
                profile if run.phase is Phase.DUEL else with_run(profile, travel(run, place))
            )

        if run.is_choosing:
            self.look_ended.emit()
        elif place.mage is None:
            self.make(lambda each: travel(each, place), Sound.TURN)
        elif attempt(self.shell, self.profile, meet):
            match = ProfileMatch(self.profile, ExpeditionEncounter.slot)
            self.shell.navigator.open(routes.DuelRoute(match, then=routes.ExpeditionRoute(after_duel=True)))


def _news(run: Run) -> list[Item]:
    """The defeat that has just happened, and what the next duel begins with."""
    news: list[Item] = []
    if run.step in run.lost_at and (mage := here(run).mage):
        text = translate(
            "Expedition", "{name} beat you. %n more defeat(s) end the run.", "", run.defeats_left
        )
        text += f" {handicap_texts(Handicap.PLUNDER)[1]}" * run.has(Handicap.PLUNDER)
        news.append(Label(text.format(name=mage.name), Role.ERROR, wrap=True))
    if run.condition is not Fitness.FIT:
        role = Role.GOOD if run.condition is Fitness.RESTED else Role.ERROR
        news.append(Label(": ".join(condition_texts(run.condition)), role, wrap=True))
    return news


def _briefing(run: Run, place: Place) -> list[Item]:
    if not is_in_sight(run, place):
        return [*_centred(*handicap_texts(Handicap.FOG)), STRETCH, DeckFigures(run.deck)]
    if place.mage is None:
        return [(SiteView(place.kind), 1), *_centred(*place_texts(place.kind)), DeckFigures(run.deck)]
    return _mage_briefing(run, place, place.mage)


def _centred(name: str, sentence: str) -> list[Item]:
    words = column(
        Label(name, Role.HEADING, centred=True),
        Label(sentence, wrap=True, centred=True),
        spacing=2,
        margins=(0, 0, 0, 10),
    )
    return [words]


def _mage_briefing(run: Run, place: Place, mage: Mage) -> list[Item]:
    setup, (kind, prize) = duel_setup(run, place), place_texts(place.kind)
    own, other = setup.seats
    rival = Card((mage.element,), 0, 1)
    edges = [edge(card, own.perks, rival, other.perks) for card in run.deck]
    rarities = sorted({card.rarity for card in other.deck})
    names = column(
        STRETCH, Label(mage.name, Role.HEADING, wrap=True), Label(kind, Role.MUTED), STRETCH, spacing=0
    )
    return [
        row(PortraitView(mage_portrait(mage), 88), (names, 1)),
        *trait_lines(other.perks.traits, own=False),
        *([legend_line(place.legend)] if place.legend else []),
        *element_facts(mage, setup),
        element_fact(translate("Expedition", "%n card(s) of", "", ALLY_CARDS), place.ally),
        fact(translate("Expedition", "Rarity up to"), rarity_name(rarities[-1])),
        fact(translate("Briefing", "Playing strength"), ai_level_name(mage_ai(setup))),
        starter_fact(mage, setup),
        fact(translate("Expedition", "Mana for going second"), f"+{EVEN_DUEL_MANA * setup.even}"),
        fact(translate("Expedition", "Your cards with advantage"), number(edges.count(Edge.ADVANTAGE))),
        fact(translate("Expedition", "… with disadvantage"), number(edges.count(Edge.DISADVANTAGE))),
        (CardFan(sample_cards(mage, setup)), 1),
        Label(prize, Role.GOOD, wrap=True, centred=True),
    ]
