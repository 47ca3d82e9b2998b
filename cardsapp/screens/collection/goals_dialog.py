"""The collection's goals. Opening them awards those that are due."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QIcon

from cardsapp.art.badges import draw_dust
from cardsapp.art.card_back import BackDesign
from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph
from cardsapp.audio.sounds import Sound
from cardsapp.input.focus import area
from cardsapp.models.card_filter import ELEMENTS, CardFilter, CardStatus
from cardsapp.models.goal_looks import goal_look, has_look_of, with_look_of
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.collection.goal_tile import GoalState, GoalTile, LookView
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.collection_goals import goal_name, goal_task
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import IconLabel, Label, Role
from cardsapp.ui.layout import STRETCH, column, holder, row, sized
from cardsapp.ui.theme import theme
from cardsapp.widgets.card_browser.changes import attempt, refusal_for
from engine.cards.elements import Element
from engine.career.collection_goals import (
    COLLECTION_GOALS,
    CollectionGoal,
    LegendGoal,
    RarityGoal,
    award_goals,
    goal_cards,
    goal_counts,
    upgrade_for,
)
from engine.progress.workshop import price_up_to


class GoalsDialog(Dialog):
    """`show_cards` narrows the collection's grid, once the dialog has closed."""

    def __init__(self, shell: Shell, profile: ProfileModel, show_cards: Callable[[CardFilter], None]) -> None:
        self._shell, self._show_cards = shell, show_cards
        self._profile = profile
        self._new: set[CollectionGoal] = set()
        self.tiles = {goal: GoalTile(goal, partial(self._choose, goal)) for goal in COLLECTION_GOALS}
        self._look = LookView(COLLECTION_GOALS[0], 250 / theme.text_scale)
        self._name = Label(role=Role.HEADING, wrap=True, centred=True)
        self._task = Label(wrap=True, centred=True)
        self._reward = Label(role=Role.MUTED, wrap=True, centred=True)
        details = column(
            STRETCH, row(STRETCH, self._look, STRETCH), self._name, self._task, self._reward, STRETCH
        )
        rows = (
            row(sized(IconLabel(self._sign(element)), 30, 30), *self._tiles_of(element), spacing=5)
            for element in (*ELEMENTS, None)
        )
        super().__init__(
            translate("Goals", "Goals"),
            row((column(*rows, spacing=5), 1), sized(holder(details), 280), spacing=14),
            [Choice(translate("Browser", "Close"))],
            width=1200,
        )
        for tile in self.tiles.values():
            tile.looked_at.connect(self._look_at)
        self._award()
        first = next(
            (tile for tile in self.tiles.values() if tile.state.is_new), self._tiles_of(ELEMENTS[0])[0]
        )
        self.first_focus = first
        self._look_at(first)

    @staticmethod
    def _sign(element: Element | None) -> QIcon:
        return as_icon(draw_emblem, element) if element else as_icon(draw_glyph, Glyph.LEGEND)

    def _tiles_of(self, element: Element | None) -> list[GoalTile]:
        return [tile for goal, tile in self.tiles.items() if goal.element is element]

    def _award(self) -> None:
        awarded, new = award_goals(self._profile.current)
        if new:
            self._new.update(new)
            self._profile.update(awarded)
            self._shell.audio.play(Sound.UNLOCK)
        self._refresh()

    def _refresh(self) -> None:
        profile = self._profile.current
        for goal, count in goal_counts(profile).items():
            total, is_reached = len(goal_cards(profile.campaign, goal)), goal.id in profile.collection_goals
            self.tiles[goal].show_state(
                GoalState(count, total, is_reached, goal in self._new, has_look_of(profile, goal))
            )

    def _look_at(self, tile: GoalTile) -> None:
        self._look.goal = tile.goal
        self._look.update()
        self._name.setText(tile.text())
        self._task.setText(goal_task(tile.goal, tile.state.total))
        is_back = isinstance(goal_look(tile.goal), BackDesign)
        if tile.state.is_in_use:
            self._reward.setText(tile.state.text)
        elif tile.state.is_reached:
            self._reward.setText(translate("Goals", "Choose the goal to use this look."))
        elif is_back:
            self._reward.setText(translate("Achievements", "Opens a card back"))
        else:
            self._reward.setText(translate("Achievements", "Opens a portrait"))

    def _choose(self, goal: CollectionGoal) -> None:
        tile = self.tiles[goal]
        if tile.state.is_reached:
            self._profile.update(with_look_of(self._profile.current, goal))
            self._refresh()
            self._look_at(tile)
        else:
            self._shell.dialogs.menu(goal_name(goal), [self._way_on(goal)], area(tile).bottomLeft())

    def _way_on(self, goal: CollectionGoal) -> Choice:
        """Finds the cards that the goal lacks, or else upgrades them."""
        profile = self._profile.current
        owned = [profile.collection.get(card) for card in goal_cards(profile.campaign, goal)]
        if isinstance(goal, RarityGoal) and all(owned):
            price = price_up_to(filter(None, owned), goal.rarity)
            return Choice(
                translate("Goals", "Upgrade them all") + f" −{number(price)}",
                partial(self._upgrade, goal),
                refusal=refusal_for(self._profile, partial(upgrade_for, goal=goal)),
                icon=as_icon(draw_dust),
            )
        missing = CardFilter(goal.element, status=CardStatus.MISSING, legends=isinstance(goal, LegendGoal))
        return Choice(
            translate("Goals", "Show the missing cards"),
            partial(self.finish, partial(self._show_cards, missing)),
            icon=as_icon(draw_glyph, Glyph.SEARCH),
        )

    def _upgrade(self, goal: RarityGoal) -> None:
        if attempt(self._shell, self._profile, partial(upgrade_for, goal=goal)):
            self._award()
            self._look_at(self.tiles[goal])
