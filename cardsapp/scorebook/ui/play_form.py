"""The form of a play, new or finished: game, date, players, template and scores."""

from collections.abc import Callable
from functools import partial, reduce

from attrs import evolve
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.input.focus import give_focus
from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.scorebook.models.score_table import ScoreTable
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.base import BookPage, reporting
from cardsapp.scorebook.ui.cell_menus import CellMenus
from cardsapp.scorebook.ui.details_dialog import DetailsDialog, details_text
from cardsapp.scorebook.ui.duration_field import DurationField
from cardsapp.scorebook.ui.groups_view import GroupsView
from cardsapp.scorebook.ui.players_bar import PlayersBar
from cardsapp.scorebook.ui.score_view import ScoreView
from cardsapp.scorebook.ui.suggest_box import NameBox, SuggestBox
from cardsapp.scorebook.ui.template_panel import TemplatePanel
from cardsapp.scorebook.ui.track_record import TrackRecord
from cardsapp.scorebook.ui.widgets import DateField, captioned, icon
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import column, holder, row, sized
from cardsapp.ui.pad_editing import offer_entries
from engine.scoring import editing
from engine.scoring.names import Named, fold
from engine.scoring.play import Counting, Play
from engine.scoring.results import lacks_scores


class PlayForm(BookPage):
    """A subclass says what a change of game does to the template, and what the gold button leads to."""

    def __init__(self, shell: Shell, scorebook: ScorebookModel, verb: str) -> None:
        super().__init__(shell, scorebook)
        self.is_loading = False
        self.editor = PlayEditor()
        self.editor.setParent(self)
        self.table = ScoreTable(self.editor)
        self.table.setParent(self)
        self.game_box = NameBox(
            translate("Scorebook", "Game"),
            translate("Scorebook", "What are you playing?"),
            translate("Scorebook", "New game “{name}”"),
        )
        self._place = SuggestBox(
            translate("Scorebook", "Location"), new_label=translate("Scorebook", "New: “{name}”")
        )
        self._date = DateField(translate("Scorebook", "Date"))
        self.duration = DurationField(self.editor)
        self.template = TemplatePanel(shell, scorebook, self.editor)
        self.record = TrackRecord(shell, scorebook)
        self.players = PlayersBar(shell, self.editor)
        self.groups = GroupsView()
        self.scores = ScoreView(shell, self.table)
        self._details = Label(role=Role.SMALL, elide=True)
        self.finish_button = Button(verb, self._check, Tone.GOLD, size=17)
        self.extras = row()
        self._menus = CellMenus(shell, self.editor, self.table)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        """The score table gets the whole height, which a long sheet needs."""
        facts = column(
            row((captioned(self.game_box), 1), captioned(self._date)),
            row((captioned(self._place), 1), captioned(self.duration)),
            spacing=4,
        )
        head = Panel(facts, padding=10)
        head.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        side = sized(holder(column(head, self.template, (self.record, 1))), 430)
        details = Chip(translate("Scorebook", "Details"), self.open_details, icon=icon(Glyph.LOG))
        self._details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        foot = row(self.extras, details, (self._details, 1), self.finish_button, spacing=8)
        sheet = Panel(column(self.players, (self.groups, 1), (self.scores, 1), foot, spacing=4), padding=10)
        self.setLayout(row(side, (sheet, 1)))

    def _connect(self) -> None:
        self.editor.changed.connect(self._follow)
        self.game_box.named.connect(self._choose_game)
        self.game_box.confirmed.connect(lambda text: self._move_on() if text else self._list_games())
        self.record.game_chosen.connect(self._take_suggestion)
        self._place.needed.connect(self._offer_places)
        self._place.field.textEdited.connect(partial(self.editor.enter_text, "location"))
        self._place.entered.connect(partial(self.editor.enter_text, "location"))
        self._place.confirmed.connect(self._move_on)
        self.duration.field.returnPressed.connect(self._move_on)
        self._date.dateChanged.connect(self._enter_date)
        self.template.opener.toggled.connect(self.record.setHidden)
        self.template.rows_named.connect(self._move_on)
        self.players.field.confirmed.connect(lambda text: None if text else self._move_on())
        self.players.toggled.connect(self._ready_for_typing)
        self.groups.chosen.connect(self._seat_group)
        for view in (self.scores.cells, self.scores.totals):
            view.chosen.connect(self._menus.open)
            view.filled.connect(lambda: give_focus(self.finish_button))

    def load(self, play: Play, *, finished: bool = False) -> None:
        self.is_loading = True
        self.groups.offer([] if finished else self.scorebook.recents.groups())
        self.players.offer(self.scorebook.players())
        self.editor.load(play, finished=finished)
        self.offer_games()
        self._place.show_text(play.location)
        self.game_box.show_text(play.game.name)
        self._date.show_day(play.date)
        self.record.show_game(play.game)
        self.is_loading = False

    def offer_games(self) -> None:
        self.game_box.offer_names(self.scorebook.games())
        self.game_box.other_names = self.scorebook.other_titles()

    def first_control(self) -> QWidget:
        """The control for the next thing that is missing."""
        if not self.editor.play.game.name:
            return self.game_box
        return self.scores.cells if self.editor.play.seats else self.players.field

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.PROCEED, self.finish_button.text())]

    def act(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.finish_button.click()
        return action is Action.PROCEED

    def with_game(self, play: Play, game: Named) -> Play:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def save(self, play: Play) -> None:
        raise NotImplementedError

    def _follow(self) -> None:
        play = self.editor.play
        offers_groups = bool(self.groups.chips) and not play.seats
        (self.scores if offers_groups else self.groups).hide()
        (self.groups if offers_groups else self.scores).show()
        self._details.setText(details_text(play))

    def _move_on(self) -> None:
        give_focus(self.first_control())

    def _list_games(self) -> None:
        offer_entries(self.shell.dialogs, self.game_box)

    def _ready_for_typing(self) -> None:
        """Prepares for the first score.

        With keys or a pad the focus stays among the players, as that is how the next one is reached.
        """
        if self.shell.input.device is Device.MOUSE and self.editor.play.seats:
            give_focus(self.scores.cells)

    def _seat_group(self, group: list[Named]) -> None:
        self.editor.change(reduce(editing.with_player, group, self.editor.play))
        announce(*(translate("Scorebook", "{name} joins.").format(name=player.name) for player in group))
        self._move_on()

    def _offer_places(self) -> None:
        with reporting(self.shell):
            self._place.offer(self.scorebook.locations())

    def open_details(self) -> None:
        with reporting(self.shell):
            self.shell.dialogs.show(DetailsDialog(self.scorebook, self.editor))

    def _enter_date(self) -> None:
        if not self.is_loading:
            self.editor.change(evolve(self.editor.play, date=self._date.day))

    def _choose_game(self, game: Named) -> None:
        current = self.editor.play.game
        # A namesake's field shows the bare name, which must not be taken for the other game.
        if self.is_loading or fold(self.game_box.currentText()) == fold(current.name) or game == current:
            return
        with reporting(self.shell):
            self.editor.change(self.with_game(self.editor.play, game))
            self.record.show_game(game)

    def _take_suggestion(self, game: Named) -> None:
        self.game_box.show_text(game.name)
        self._choose_game(game)
        self._move_on()

    def _check(self) -> None:
        self.game_box.commit()
        self.players.field.commit()
        if not self.editor.play.game.name:
            self._refuse(translate("Scorebook", "Choose a game first."), lambda: give_focus(self.game_box))
        elif not self.editor.play.seats and (self.editor.original is None or self.editor.original.seats):
            self._refuse(
                translate("Scorebook", "Add who is playing."), lambda: give_focus(self.players.field)
            )
        elif (wrong := next(filter(self._is_new_text, self.table.wrong_cells()), None)) is not None:
            text = translate("Scorebook", "“{text}” is not a score, so this player would have none.")
            self.shell.dialogs.ask(
                self.finish_button.text(),
                text.format(text=shortened(self.table.cell(wrong).text, 60)),
                [
                    Choice(
                        translate("Scorebook", "Correct it"), lambda: self.scores.point_at(wrong), Tone.GOLD
                    ),
                    Choice(translate("Scorebook", "Keep as text"), self.finish),
                ],
            )
        elif lacks_scores(self.editor.play) and not (
            self.editor.original and lacks_scores(self.editor.original)
        ):
            self._ask_for_scores()
        else:
            self.finish()

    def _ask_for_scores(self) -> None:
        self.shell.dialogs.ask(
            self.finish_button.text(),
            translate("Scorebook", "Nobody has a score yet. Without scores the play has no result."),
            [
                Choice(
                    translate("Scorebook", "Enter scores"),
                    lambda: self.scores.point_at(self.table.score_cells()[0]),
                    Tone.GOLD,
                ),
                Choice(translate("Scorebook", "Save without a result"), self._save_without_result),
            ],
        )

    def _save_without_result(self) -> None:
        self.save(evolve(self.editor.completed(), counting=Counting.NO_RESULT))

    def _is_new_text(self, cell: QModelIndex) -> bool:
        """Text such as `Decisive` that a finished play already had needs no second look."""
        original = self.editor.original
        seat = self.editor.play.seats[self.table.place_of(cell)[1]]
        return original is None or all(seat.entries != each.entries for each in original.seats)

    def _refuse(self, reason: str, then: Callable[[], None]) -> None:
        self.shell.refuse(reason)
        then()
