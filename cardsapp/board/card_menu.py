"""The entries of a card's menu. Those that are not possible stay, greyed, and say why."""

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.board.controller import Controller
from cardsapp.board.spots import Area, Spot
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Handler
from cardsapp.ui.dialog import Choice
from engine.duel.commands import Command, Discard, Fuse, PlayCard, Reveal


def card_menu(controller: Controller, card: Spot, sort_hand: Handler) -> list[Choice]:
    choices = controller.choices

    def entry(label: str, glyph: Glyph, command: Command, begin: Handler | None = None) -> Choice:
        run = begin or (lambda: controller.give(command))
        return Choice(label, run, refusal=choices.objection(command), icon=as_icon(draw_glyph, glyph))

    others = choices.partners(card) or [
        spot for row in choices.rows for spot in row if spot.is_own_card and spot != card
    ]
    fusion = Fuse(card.slot, (others or [card])[0].slot)
    fuse = entry(translate("Board", "Fuse"), Glyph.FUSE, fusion, lambda: controller.choose_partner(card))
    if card.area is Area.HAND:
        return [
            entry(translate("Board", "Play"), Glyph.PLAY, PlayCard(card.position)),
            entry(translate("Board", "Play face down"), Glyph.EYE, PlayCard(card.position, face_down=True)),
            fuse,
            entry(translate("Board", "Discard"), Glyph.TRASH, Discard(card.position)),
            Choice(translate("Board", "Sort hand"), sort_hand, icon=as_icon(draw_glyph, Glyph.COLLECTION)),
        ]
    return [
        entry(
            translate("Board", "Attack"), Glyph.DUEL, choices.main_command(card), lambda: controller.aim(card)
        ),
        entry(translate("Board", "Reveal"), Glyph.EYE, Reveal(card.position)),
        fuse,
    ]
