"""Each kind of fusion, with the two cards that first made it, or else as a riddle."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.art.cache import pixmaps
from cardsapp.art.cards import paint_card
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, linear, mix, stroke
from cardsapp.art.palette import GOLD, MUTED, NIGHT, PALETTES
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.card_list import CardEntry
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import elements_name, fusion_name
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, painting
from cardsapp.ui.layout import column, grid, holder, row, sized
from cardsapp.ui.theme import px, theme
from cardsapp.ui.timely_painting import paint_icon
from cardsapp.widgets.card_browser.detail import CardPreview, card_in, enlarge
from engine.cards.elements import Element
from engine.cards.fusion import FusionKind
from engine.career.profile import Discovery

_COLUMNS = 7


class Page(BaseButton):
    looked_at = Signal(object)

    def __init__(self, kind: FusionKind, discovery: Discovery | None, on_click: Handler) -> None:
        super().__init__(fusion_name(kind) if discovery else elements_name(kind.value), on_click)
        self.kind, self.discovery = kind, discovery
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if discovery:
            pixmaps().ready.connect(self._on_picture)
        else:
            self.set_refusal(translate("FusionBook", "Not discovered yet"))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(90), px(126))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.looked_at.emit(self)
        return super().event(event)

    def _on_picture(self, picture: Picture) -> None:
        if self.discovery and getattr(picture, "card", None) == self.discovery.result:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        body = card_in(QRectF(self.rect()))
        with painting(self) as p:
            if self.discovery:
                paint_card(p, self.discovery.result, body, blocking=False)
            else:
                self._paint_riddle(p, body)

    def _paint_riddle(self, p: QPainter, body: QRectF) -> None:
        elements, unit, x = self.kind.value, body.width() / 100, body.center().x()
        tints = [mix(PALETTES[element].mid, NIGHT, 0.72) for element in (*elements, elements[-1])]
        outline = rounded(body, 7 * unit)
        fill(p, outline, linear(body.left(), body.top(), body.right(), body.bottom(), *tints))
        stroke(p, outline, faded(GOLD, 0.9 if self.underMouse() else 0.3), theme.scale)
        stroke(
            p,
            rounded(body.adjusted(5 * unit, 5 * unit, -5 * unit, -5 * unit), 4 * unit),
            faded(MUTED, 0.2),
            theme.scale,
        )
        fill(p, oval(x, body.top() + 52 * unit, 29 * unit), faded(NIGHT, 0.5))
        draw_text(p, "?", x, body.top() + 52 * unit, 46 * unit, MUTED, Face.TITLE)
        shown = elements * 2 if len(elements) == 1 else elements
        step = min(27, 84 / len(shown)) * unit
        for place, element in enumerate(shown):
            paint_icon(
                p,
                draw_emblem,
                (element,),
                x + (place - (len(shown) - 1) / 2) * step,
                body.top() + 108 * unit,
                step * 0.43,
            )


class FusionBookScreen(MenuScreen):
    scenery = Element.EARTH

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("FusionBook", "Fusion book"), profile_bar=profile)
        found = {discovery.kind: discovery for discovery in profile.current.discoveries}
        self.pages = [
            Page(kind, found.get(kind), partial(self._enlarge, found.get(kind))) for kind in FusionKind
        ]
        self.result, self.parents = CardPreview(shell), (CardPreview(shell), CardPreview(shell))
        self._name = Label(role=Role.HEADING, centred=True, wrap=True)
        self._text = Label(role=Role.SMALL, centred=True, wrap=True)
        recipe = holder(
            row(self.parents[0], IconLabel(as_icon(draw_glyph, Glyph.PLUS), 26), self.parents[1], spacing=0)
        )
        side = Panel(column(self._name, (self.result, 9), (recipe, 5), self._text, spacing=4), padding=12)
        rows = (tuple(self.pages[start : start + _COLUMNS]) for start in range(0, len(self.pages), _COLUMNS))
        count = translate("FusionBook", "{found} of {total} discovered").format(
            found=len(found), total=len(FusionKind)
        )
        self.set_body(row((Panel(grid(*rows, spacing=2), count, padding=12), 1), sized(side, 320)))
        for page in self.pages:
            page.looked_at.connect(self._look_at)
        self.first_focus = self._shown = next((page for page in self.pages if page.discovery), self.pages[0])
        self._look_at(self._shown)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Browser", "Enlarge")),
            Prompt(Action.BACK, translate("Prompt", "Back")),
        ]

    def handle_action(self, action: Action) -> bool:
        if action is Action.INSPECT:
            self._shown.click()
        return action is Action.INSPECT

    def _enlarge(self, discovery: Discovery | None) -> None:
        if discovery:
            enlarge(self.shell, CardEntry(discovery.result))

    def _look_at(self, page: Page) -> None:
        self._shown, found = page, page.discovery
        cards = (found.result, found.first, found.second) if found else (None, None, None)
        for preview, card in zip((self.result, *self.parents), cards, strict=True):
            preview.show_entry(CardEntry(card) if card else None)
            preview.shine.sweep()
        self._name.setText(page.text() if found else page.refusal or "")
        if found:
            text = translate("FusionBook", "{elements}. You first made it from these two cards.")
        elif len(page.kind.value) == 1:
            text = translate("FusionBook", "In a duel, fuse two cards of this element: {elements}.")
        else:
            text = translate("FusionBook", "In a duel, fuse two cards that together have {elements}.")
        self._text.setText(text.format(elements=elements_name(page.kind.value)))
