"""The explanations that appear beside whatever is pointed at."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cardsapp.art.fonts import Face, body_font
from cardsapp.art.geometry import rounded
from cardsapp.art.icons import (
    Glyph,
    draw_effect,
    draw_emblem,
    draw_glyph,
    draw_keyword,
    draw_skill,
    draw_trait,
)
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import draw_panel
from cardsapp.art.paint import fill
from cardsapp.art.palette import CREAM, GOLD, NIGHT
from cardsapp.board.spots import Area
from cardsapp.system.language import translate
from cardsapp.texts.board import all_out_text
from cardsapp.texts.cards import card_name, elements_name, keyword_explanation, keyword_name, rarity_name
from cardsapp.texts.effects import effect_name, effect_sentence, waiting_sentence
from cardsapp.texts.progress import mage_skill_effect, skill_effect, skill_name
from cardsapp.texts.traits import trait_explanation, trait_name
from engine.cards.keywords import PAIR_ELEMENT, Keyword
from engine.duel.all_out import all_out
from engine.duel.rules import DISCARD_MANA
from engine.duel.state import Player
from engine.duel.view import Shown, View, show_card
from engine.progress.rewards import COINS_EACH, QUICK_TURN_SECONDS
from engine.progress.skill_tree import Skill

_WIDTH, _PADDING, _TEXT_SIZE, _TITLE_HEIGHT = 330, 16, 21, 34
_WRAPPED = Qt.TextFlag.TextWordWrap


class Note(NamedTuple):
    title: str
    text: str = ""
    subject: object = Glyph.INFO
    draw_icon: Callable[[QPainter, Any, float, float, float], None] = draw_glyph


Notes = tuple[Note, ...]


def _keyword_note(keyword: Keyword) -> Note:
    return Note(keyword_name(keyword), keyword_explanation(keyword), keyword, draw_keyword)


def card_notes(shown: Shown) -> Notes:
    notes = []
    if card := shown.card:
        kind = f"{elements_name(card.elements)} · {rarity_name(card.rarity)}"
        notes.append(Note(kind, "", card.elements[0], draw_emblem))
        notes += (
            Note(effect_name(each), effect_sentence(each), each.kind, draw_effect) for each in card.effects
        )
    notes += map(_keyword_note, shown.keywords)
    for keyword, element in PAIR_ELEMENT.items():
        if card and element in card.elements and keyword not in shown.keywords:
            title = translate("Notes", "In a pair: {keyword}").format(keyword=keyword_name(keyword))
            notes.append(Note(title, keyword_explanation(keyword), keyword, draw_keyword))
    if shown.face_down:
        text = translate("Notes", "It has no keywords and counts for no pair. A fight reveals it.")
        notes.append(Note(translate("Board", "Face down"), text, Glyph.EYE))
    if shown.paid is not None:
        notes.append(
            Note(translate("Notes", "Played for {cost} mana").format(cost=shown.paid), "", Glyph.GEM)
        )
    if shown.new and Keyword.SWIFT not in shown.keywords:
        text = translate("Notes", "It can attack from its owner’s next turn.")
        notes.append(Note(translate("Notes", "Just played"), text, Glyph.HOURGLASS))
    return tuple(notes)


def _perk_notes(player: Player, *, own: bool) -> Notes:
    effect = skill_effect if own else mage_skill_effect
    skills = [(Skill(skill), rank) for skill, rank in player.perks.skills]
    return (
        *(
            Note(trait_name(trait), trait_explanation(trait, own=own), trait, draw_trait)
            for trait in player.perks.traits
        ),
        *(Note(skill_name(skill), effect(skill, rank), skill, draw_skill) for skill, rank in skills),
    )


def _pile_note(player: Player) -> Note:
    if player.next_fatigue:
        text = translate(
            "Notes", "The pile is empty. The next turn costs {damage} life, and each later one more."
        )
        return Note(translate("Board", "Fatigue"), text.format(damage=player.next_fatigue), Glyph.SKULL)
    text = translate(
        "Notes",
        "The first %n card(s) each turn are free. Further ones cost more and more mana.",
        "",
        player.perks.free_draws,
    )
    return Note(translate("Notes", "Draw pile"), text, Glyph.DECK)


def area_notes(area: Area, view: View) -> Notes:
    match area:
        case Area.HERO | Area.MANA:
            return _perk_notes(view.own, own=True)
        case Area.ENEMY_HERO | Area.ENEMY_MANA | Area.TRAITS:
            hand = Note(translate("Notes", "%n card(s) in hand", "", len(view.other.hand)), "", Glyph.DECK)
            return hand, *_perk_notes(view.other, own=False), *map(_keyword_note, view.other.pair_keywords())
        case Area.DECK | Area.ENEMY_DECK:
            return (_pile_note(view.own if area is Area.DECK else view.other),)
        case Area.WAITING if waiting := view.other.waiting:
            arrival = Note(card_name(waiting.card), waiting_sentence(waiting), Glyph.HOURGLASS)
            return arrival, *card_notes(show_card(view.other, waiting.card))
        case Area.PILES:
            return (Note(translate("Piles", "Cards left and spent"), "", Glyph.SEARCH),)
        case Area.ATTACK_ALL:
            return (Note(translate("Board", "Attack with all"), all_out_text(all_out(view)), Glyph.DUEL),)
        case Area.DISCARD:
            text = translate("Notes", "Bring a hand card here for {mana} mana. It leaves the duel.")
            return (Note(translate("Board", "Discard"), text.format(mana=DISCARD_MANA), Glyph.TRASH),)
        case Area.PAIRS:
            text = translate("Notes", "Two face-up creatures of an element give its keyword to all of them.")
            return Note(translate("Board", "Pair bonus"), text), *map(_keyword_note, Keyword)
        case Area.BONUS:
            text = translate("Notes", "A turn under {seconds} seconds earns {coins} more coins.")
            text = text.format(seconds=QUICK_TURN_SECONDS, coins=COINS_EACH)
            return (Note(translate("Notes", "Quick turn"), text, Glyph.HOURGLASS),)
    return ()


def _text_height(note: Note, zoom: float) -> float:
    room = QRectF(0, 0, _WIDTH * zoom - 2 * _PADDING, 2000)
    metrics = QFontMetricsF(body_font(_TEXT_SIZE * zoom))
    return metrics.boundingRect(room, _WRAPPED, note.text).height() + 8 if note.text else 0


def notes_size(notes: Notes, zoom: float) -> tuple[float, float]:
    return _WIDTH * zoom, _PADDING + 4 + sum(
        _TITLE_HEIGHT * zoom + _text_height(note, zoom) for note in notes
    )


def paint_notes(p: QPainter, rect: QRectF, notes: Notes, zoom: float) -> None:
    fill(p, rounded(rect, 14), NIGHT)
    draw_panel(p, rect)
    p.setFont(body_font(_TEXT_SIZE * zoom))
    p.setPen(QColor(CREAM))
    left, top, room = rect.left() + _PADDING, rect.top() + 10, rect.width() - 2 * _PADDING
    for note in notes:
        middle, indent = top + _TITLE_HEIGHT * zoom / 2, 36 * zoom
        note.draw_icon(p, note.subject, left + 13 * zoom, middle, 13 * zoom)
        draw_text(
            p, note.title, left + indent, middle, 22 * zoom, GOLD, Face.NUMBER, align=0, fit=room - indent
        )
        top += _TITLE_HEIGHT * zoom
        p.drawText(QRectF(left, top, room, 2000), _WRAPPED, note.text)
        top += _text_height(note, zoom)
