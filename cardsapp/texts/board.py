"""The board's cards, heroes and piles in words. What decides a move comes first, for a listener."""

from collections import Counter
from collections.abc import Sequence

from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name, elements_name, keyword_name
from cardsapp.texts.duel import log_line
from cardsapp.texts.effects import effect_name
from engine.duel import events
from engine.duel.all_out import AllOut
from engine.duel.events import Event
from engine.duel.state import WaitingLegend
from engine.duel.view import Shown


def _joined(*parts: str | bool) -> str:
    return ", ".join(part for part in parts if isinstance(part, str) and part)


def spoken_values(shown: Shown) -> str:
    line = translate("Spoken", "{attack} attack, {life} life")
    return line.format(attack=shown.attack, life=shown.life)


def spoken_card(shown: Shown) -> str:
    """A card in a hand or a pile."""
    if shown.card is None:
        return translate("Log", "Hidden card")
    return _joined(
        card_name(shown.card),
        translate("Spoken", "{cost} mana").format(cost=shown.cost),
        spoken_values(shown),
        elements_name(shown.card.elements),
        *map(keyword_name, shown.keywords),
    )


def all_out_text(attack: AllOut) -> str:
    line = translate("Board", "%n attack(s) on the hero for {damage} damage.", "", len(attack.attacks))
    sentences = [line.format(damage=attack.damage)]
    if attack.wins:
        sentences.append(translate("Board", "That wins the duel."))
    elif attack.losses:
        sentences.append(translate("Board", "You lose %n creature(s).", "", attack.losses))
    return " ".join(sentences)


def intent_lines(waiting: WaitingLegend, is_due: bool) -> tuple[str, str]:
    """When a waiting legend comes: a heading, and two lines."""
    name = card_name(waiting.card)
    if is_due:
        effects = ", ".join(map(effect_name, waiting.card.effects))
        return translate("Board", "Comes next turn!"), f"{name}\n{effects}"
    heading = translate("Board", "Comes in round {round}").format(round=waiting.round)
    return heading, f"{name}\n" + translate("Board", "or when its board is lost")


def unmarked_outcomes(happened: Sequence[Event], seat: int) -> list[str]:
    """What a play's effects would do that cannot be marked on a creature, or else that they do nothing."""
    unmarked = events.Summoned | events.ManaGained | events.Merged
    counts = Counter(log_line(event, seat) for event in happened if isinstance(event, unmarked))
    triggers = [event for event in happened if isinstance(event, events.EffectTriggered)]
    if triggers and all(isinstance(each, events.EffectTriggered | events.TraitActed) for each in happened):
        return [translate("Board", "Its effect would do nothing now")]
    return [line if count == 1 else f"{count} × {line}" for line, count in counts.items()]
