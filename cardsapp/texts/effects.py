"""The names and sentences of the effects."""

from cardsapp.system.language import translate
from engine.cards.effects import Effect, EffectKind
from engine.duel.effect_rules import SUMMONED_ATTACK, SUMMONED_LIFE
from engine.duel.state import WaitingLegend


def _texts() -> dict[EffectKind, tuple[str, str]]:
    """`n` is the effect's amount."""
    return {
        EffectKind.DEVOUR: (
            translate("Effect", "Devour"),
            translate("Effect", "Fuses with your costliest hand card and gets +{n}/+{n}."),
        ),
        EffectKind.BROOD: (
            translate("Effect", "Brood"),
            translate("Effect", "As your turn’s first card, brings {n} × {attack}/{life} of its element."),
        ),
        EffectKind.MIRROR: (
            translate("Effect", "Mirror"),
            translate("Effect", "Grows until its attack matches the strongest face-up enemy’s."),
        ),
        EffectKind.DEFIANCE: (
            translate("Effect", "Defiance"),
            translate("Effect", "Gets +{n}/+{n} for each enemy creature."),
        ),
        EffectKind.REBIRTH: (
            translate("Effect", "Rebirth"),
            translate("Effect", "Gets +{n}/+{n} for each card you discarded this turn."),
        ),
        EffectKind.TEMPER: (
            translate("Effect", "Temper"),
            translate("Effect", "Your face-up fusions get +{n}/+{n}."),
        ),
        EffectKind.KINDRED: (
            translate("Effect", "Kindred"),
            translate("Effect", "Your other face-up creatures of its element get +{n}/+{n}."),
        ),
        EffectKind.MEND: (
            translate("Effect", "Mend"),
            translate("Effect", "Your damaged creatures heal and get +{n}/+{n}."),
        ),
        EffectKind.POUNCE: (
            translate("Effect", "Pounce"),
            translate("Effect", "Your face-down creatures get +{n}/+{n} and may attack at once."),
        ),
        EffectKind.ENCORE: (
            translate("Effect", "Encore"),
            translate("Effect", "Your creatures that have attacked get +{n}/+{n} and may attack again."),
        ),
        EffectKind.UNMASK: (
            translate("Effect", "Unmask"),
            translate("Effect", "Turns all enemies face up and deals {n} damage to each."),
        ),
        EffectKind.WILDFIRE: (
            translate("Effect", "Wildfire"),
            translate("Effect", "Each face-up enemy takes {n} damage per enemy creature."),
        ),
        EffectKind.DISCORD: (
            translate("Effect", "Discord"),
            translate("Effect", "The strongest and the weakest face-up enemy strike each other."),
        ),
        EffectKind.STRANGLE: (
            translate("Effect", "Strangle"),
            translate("Effect", "Each face-up enemy takes half its life as damage."),
        ),
        EffectKind.BACKLASH: (
            translate("Effect", "Backlash"),
            translate("Effect", "Each face-up enemy takes half its own attack as damage."),
        ),
        EffectKind.BLAZE: (
            translate("Effect", "Blaze"),
            translate("Effect", "Deals {n} damage to each face-up enemy."),
        ),
        EffectKind.QUAKE: (
            translate("Effect", "Quake"),
            translate("Effect", "Deals {n} damage to all other face-up creatures, yours too."),
        ),
        EffectKind.PITFALL: (
            translate("Effect", "Pitfall"),
            translate("Effect", "Each face-up enemy takes {n} damage per face-down creature of yours."),
        ),
        EffectKind.LANCE: (
            translate("Effect", "Lance"),
            translate("Effect", "Deals its attack as damage to the strongest face-up enemy."),
        ),
        EffectKind.PYRE: (
            translate("Effect", "Pyre"),
            translate("Effect", "The strongest face-up enemy takes {n} damage per discard this turn."),
        ),
        EffectKind.LANDSLIDE: (
            translate("Effect", "Landslide"),
            translate("Effect", "The strongest face-up enemy takes {n} damage per creature of yours."),
        ),
        EffectKind.CULL: (
            translate("Effect", "Cull"),
            translate("Effect", "Destroys each damaged enemy."),
        ),
        EffectKind.RECKONING: (
            translate("Effect", "Reckoning"),
            translate(
                "Effect", "If {n} life behind: destroys face-up enemies until you are not outnumbered."
            ),
        ),
        EffectKind.LURE: (
            translate("Effect", "Lure"),
            translate("Effect", "The strongest face-up enemy that costs {n} or less joins you."),
        ),
        EffectKind.HUNT: (
            translate("Effect", "Hunt"),
            translate("Effect", "Destroys the strongest face-up enemy that costs {n} or more."),
        ),
        EffectKind.GUST: (
            translate("Effect", "Gust"),
            translate("Effect", "The strongest face-up enemy returns to its owner’s hand."),
        ),
        EffectKind.FLOOD: (
            translate("Effect", "Flood"),
            translate("Effect", "Face-up enemies that cost {n} or less return to their owner’s hand."),
        ),
        EffectKind.SALVAGE: (
            translate("Effect", "Salvage"),
            translate("Effect", "Gives {n} mana for each card you discarded this turn."),
        ),
        EffectKind.PRISM: (
            translate("Effect", "Prism"),
            translate("Effect", "+{n}/+{n} and {n} mana for each element among your face-up creatures."),
        ),
        EffectKind.TAILWIND: (
            translate("Effect", "Tailwind"),
            translate("Effect", "Gives {n} more mana in your next turn."),
        ),
    }


def effect_name(effect: Effect) -> str:
    return _texts()[effect.kind][0]


def effect_sentence(effect: Effect) -> str:
    return _texts()[effect.kind][1].format(n=effect.amount, attack=SUMMONED_ATTACK, life=SUMMONED_LIFE)


def waiting_sentence(waiting: WaitingLegend) -> str:
    sentence = translate("Effect", "Comes in round {round}, or as soon as its mage has lost the board.")
    return sentence.format(round=waiting.round)
