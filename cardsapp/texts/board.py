"""What the board says of a move that has yet to be made, and of a waiting legend."""

from collections import Counter
from collections.abc import Sequence

from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.texts.duel import log_line
from cardsapp.texts.effects import effect_name
from engine.duel import events
from engine.duel.all_out import AllOut
from engine.duel.events import Event
from engine.duel.state import WaitingLegend


def all_out_text(attack: AllOut) -> str:
    line = translate("Board", "%n attack(s) on the hero for {damage} damage.", "", len(attack.attacks))
    sentences = [line.format(damage=attack.damage)]
    if attack.wins:
        sentences.append(translate("Board", "That wins the duel."))
    elif attack.losses:
        sentences.append(translate("Board", "You lose %n creature(s).", "", attack.losses))
    return " ".join(sentences)


def intent_lines(waiting: WaitingLegend, is_due: bool) -> tuple[str, str]:
    """A heading and two lines that say when a waiting legend comes."""
    name = card_name(waiting.card)
    if is_due:
        effects = ", ".join(map(effect_name, waiting.card.effects))
        return translate("Board", "Comes next turn!"), f"{name}\n{effects}"
    heading = translate("Board", "Comes in round {round}").format(round=waiting.round)
    return heading, f"{name}\n" + translate("Board", "or when its board is lost")


def idle_effect_note(happened: Sequence[Event]) -> str:
    """A warning, if a play would trigger effects and nothing would come of them."""
    kinds = {type(event) for event in happened} - {events.TraitActed}
    return translate("Board", "Its effect would do nothing now") if kinds == {events.EffectTriggered} else ""


def unmarked_outcomes(happened: Sequence[Event], seat: int) -> list[str]:
    """What a play's effects would do that cannot be marked on a creature."""
    if note := idle_effect_note(happened):
        return [note]
    unmarked = events.Summoned | events.ManaGained | events.Merged
    counts = Counter(log_line(event, seat) for event in happened if isinstance(event, unmarked))
    return [line if count == 1 else f"{count} × {line}" for line, count in counts.items()]
