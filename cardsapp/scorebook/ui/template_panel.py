"""The template panel: what a play is scored by, opened for editing or swapped for another."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.ui.base import reporting
from cardsapp.scorebook.ui.rules_form import RulesForm
from cardsapp.scorebook.ui.sharing import offer_pad
from cardsapp.scorebook.ui.widgets import icon, scrolling_inside
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, Item, add, column, holder, row
from engine.scoring import editing
from engine.scoring.choice import Offer
from engine.scoring.play import Play
from engine.scoring.template import Rules, Template

_NOTICES_SHOWN = 3


class TemplatePanel(Panel):
    rows_named = Signal()
    """The user is done with naming a sheet's rows."""

    def __init__(self, shell: Shell, scorebook: ScorebookModel, editor: PlayEditor) -> None:
        content = column(spacing=6)
        super().__init__(content, padding=10)
        self._shell, self._scorebook, self._editor = shell, scorebook, editor
        self._name = Label(role=Role.HEADING, elide=True)
        self._author = Label(role=Role.SMALL, elide=True)
        self._summary = Label(wrap=True)
        self.opener = Chip(translate("Scorebook", "Edit"), icon=icon(Glyph.PENCIL), checked=False)
        browse = Chip(translate("Scorebook", "Browse templates"), self.browse, icon=icon(Glyph.SEARCH))
        pad = Chip(
            translate("Scorebook", "Print a score pad"),
            lambda: offer_pad(shell, editor.play),
            icon=icon(Glyph.PRINT),
            icon_only=True,
        )
        self._form: RulesForm | None = None
        self._form_place = column(margins=(0, 4, 4, 0))
        self._settings = settings = scrolling_inside(self._form_place)
        settings.hide()
        self.opener.toggled.connect(self._open)
        add(
            content,
            column(row((self._name, 1), pad), self._author, self._summary, spacing=0),
            WrappingRow(self.opener, browse),
        )
        add(content, (settings, 1))
        editor.changed.connect(self._follow)

    def browse(self) -> None:
        game = self._editor.play.game
        if not game.name:
            self._shell.refuse(translate("Scorebook", "Choose a game first."))
            return
        content = column(spacing=8, margins=(0, 0, 6, 0))
        with reporting(self._shell):
            for title, offers in (
                (translate("Scorebook", "Your templates"), self._scorebook.own_offers(game)),
                (translate("Scorebook", "Public templates"), self._scorebook.public_offers(game)),
            ):
                lines: list[Item] = [self._offer_line(offer) for offer in offers]
                add(
                    content,
                    Label(title, Role.HEADING),
                    *lines or [Label(translate("Scorebook", "None yet."), Role.MUTED)],
                )
            notices = self._scorebook.catalogue.notices[:_NOTICES_SHOWN]
            add(content, *(Label(texts.problem_text(notice), Role.ERROR, wrap=True) for notice in notices))
            dialog = Dialog(game.name, content, [Choice(translate("Scorebook", "Close"))], width=620)
            dialog.first_focus = None
            self._shell.dialogs.show(dialog)

    def _open(self, is_open: bool) -> None:
        """The settings are built when they are first wanted, as most plays never need them."""
        if is_open and self._form is None:
            self._form = RulesForm()
            self._form.wanted.connect(self._adjust)
            self._form.row_removed.connect(partial(self._editor.apply, editing.without_row))
            self._form.rows_named.connect(self.rows_named)
            add(self._form_place, self._form, STRETCH)
            self._follow()
        self._settings.setVisible(is_open)

    def _offer_line(self, offer: Offer) -> QWidget:
        template = offer.template
        author = texts.byline(template)
        facts = " · ".join(filter(None, [texts.plays_text(offer.plays), author]))
        use = Button(translate("Scorebook", "Use"), partial(self._use, template), Tone.GOLD)
        use.setAccessibleDescription(texts.template_name(template))
        words = column(
            Label(texts.template_name(template), Role.STRONG, elide=True),
            Label(texts.summary(template.rules), wrap=True),
            Label(facts, Role.SMALL, elide=True),
            spacing=0,
        )
        return holder(row((words, 1), use))

    def _use(self, template: Template) -> None:
        self._shell.dialogs.close_all()
        self._switch(editing.with_template(self._editor.play, template))

    def _adjust(self, rules: Rules) -> None:
        self._switch(editing.with_rules(self._editor.play, rules))

    def _switch(self, play: Play) -> None:
        if not editing.changes_meaning(self._editor.play, play.rules):
            self._editor.change(play)
            return
        to_points = translate("Scorebook", "The places already entered will count as points.")
        to_places = translate("Scorebook", "The points already entered will count as places.")
        self._shell.dialogs.confirm(
            texts.scoring_name(play.rules.scoring),
            to_points if play.rules.scoring.has_points else to_places,
            translate("Scorebook", "Switch"),
            lambda: self._editor.change(play),
        )

    def _follow(self) -> None:
        template = self._editor.play.template
        self._name.setText(texts.template_name(template))
        self._author.setText(texts.byline(template, self._scorebook.profile.id))
        self._author.setVisible(bool(self._author.text()))
        self._summary.setText(texts.summary(template.rules))
        if self._form:
            self._form.show_rules(template.rules)
