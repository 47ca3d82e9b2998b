"""The names and sentences of the traits. A sentence takes its numbers from the trait's figures, as `e`."""

from cardsapp.system.language import translate
from engine.duel.effect_rules import SUMMONED_ATTACK, SUMMONED_LIFE
from engine.duel.traits import FIGURES, Trait


def _texts() -> dict[Trait, tuple[str, str]]:
    return {
        Trait.NO_DISADVANTAGE: (
            translate("Trait", "No Disadvantage"),
            translate("Trait", "Where this mage’s creature would be at a disadvantage, the fight is even."),
        ),
        Trait.BULWARK: (
            translate("Trait", "Bulwark"),
            translate("Trait", "This mage’s cards have +{e.life} life."),
        ),
        Trait.WELLSPRING: (
            translate("Trait", "Wellspring"),
            translate("Trait", "{e.turn_mana} more mana at the start of each turn."),
        ),
        Trait.PREPARED: (
            translate("Trait", "Prepared"),
            translate("Trait", "{e.first_turn_mana} more mana in the first turn."),
        ),
        Trait.ECHO: (
            translate("Trait", "Echo"),
            translate("Trait", "The first card played each turn gives {e.first_play_mana} mana back."),
        ),
        Trait.GUARDIAN: (
            translate("Trait", "Guardian"),
            translate(
                "Trait",
                "A {e.guard.attack}/{e.guard.life} guard with Taunt starts on the board, "
                "as rare as the deck.",
            ),
        ),
        Trait.WARD: (
            translate("Trait", "Ward"),
            translate("Trait", "Attacks take at most {e.hero_damage_cap} life a turn from this mage."),
        ),
        Trait.THORNS: (
            translate("Trait", "Thorns"),
            translate("Trait", "A creature that attacks this mage takes {e.hero_strike} damage."),
        ),
        Trait.HARVEST: (
            translate("Trait", "Harvest"),
            translate("Trait", "Each creature that this mage loses gives {e.death_mana} mana next turn."),
        ),
        Trait.ALCHEMY: (
            translate("Trait", "Alchemy"),
            translate("Trait", "This mage’s fusions have +{e.fusion_bonus} attack and life."),
        ),
        Trait.CHAMPION: (
            translate("Trait", "Champion"),
            translate("Trait", "While this mage has only one creature, it has +{e.boost.attack} attack."),
        ),
        Trait.SWARM: (
            translate("Trait", "Swarm"),
            translate(
                "Trait",
                "While this mage has {e.boost.least_creatures} or more creatures, "
                "they have +{e.boost.attack} attack.",
            ),
        ),
        Trait.LAST_STAND: (
            translate("Trait", "Last Stand"),
            translate(
                "Trait",
                "At {e.boost.most_hero_life} life or less, "
                "this mage’s creatures have +{e.boost.attack} attack.",
            ),
        ),
        Trait.FRENZY: (
            translate("Trait", "Frenzy"),
            translate("Trait", "This mage’s damaged creatures have +{e.boost.attack} attack."),
        ),
        Trait.AMBUSH: (
            translate("Trait", "Ambush"),
            translate("Trait", "This mage’s face-down creatures strike first when attacked."),
        ),
        Trait.OVERRUN: (
            translate("Trait", "Overrun"),
            translate(
                "Trait", "When this mage’s attack kills a creature, the damage left over hits the hero."
            ),
        ),
        Trait.STURDY: (
            translate("Trait", "Sturdy"),
            translate("Trait", "This mage’s undamaged creatures with 2 or more life survive any attack."),
        ),
        Trait.KINSHIP: (
            translate("Trait", "Kinship"),
            translate("Trait", "This mage’s creatures have their element’s keyword even without a pair."),
        ),
        Trait.CRUCIBLE: (
            translate("Trait", "Crucible"),
            translate("Trait", "A fusion played face up gives {n} mana back."),
        ),
        Trait.QUICKSILVER: (
            translate("Trait", "Quicksilver"),
            translate("Trait", "A fusion played face up may attack at once."),
        ),
        Trait.OFFSHOOT: (
            translate("Trait", "Offshoot"),
            translate(
                "Trait", "A fusion played face up as the turn’s first card brings a {attack}/{life} along."
            ),
        ),
        Trait.SCAVENGER: (
            translate("Trait", "Scavenger"),
            translate("Trait", "The first discard each turn gives {n} more mana."),
        ),
        Trait.CINDERS: (
            translate("Trait", "Cinders"),
            translate("Trait", "Each discarded card deals {n} damage to the strongest face-up enemy."),
        ),
        Trait.OFFERING: (
            translate("Trait", "Offering"),
            translate("Trait", "Each discard gives the weakest face-up ally +{n}/+{n}."),
        ),
        Trait.SHROUD: (
            translate("Trait", "Shroud"),
            translate("Trait", "A card played face down gives {n} mana back."),
        ),
        Trait.COCOON: (
            translate("Trait", "Cocoon"),
            translate("Trait", "Face-down allies get +{n}/+{n} at the end of each own turn."),
        ),
        Trait.SNARE: (
            translate("Trait", "Snare"),
            translate("Trait", "Playing a card face down deals {n} damage to the strongest face-up enemy."),
        ),
        Trait.PACK: (
            translate("Trait", "Pack"),
            translate("Trait", "A creature played into a pair gives the others of its element +{n}/+{n}."),
        ),
        Trait.DEVOTION: (
            translate("Trait", "Devotion"),
            translate("Trait", "A creature played into a pair gives {n} mana back."),
        ),
        Trait.VOLLEY: (
            translate("Trait", "Volley"),
            translate(
                "Trait",
                "A creature played into a pair deals the strongest face-up enemy {n} damage for each "
                "creature on its side.",
            ),
        ),
        Trait.RESONANCE: (
            translate("Trait", "Resonance"),
            translate("Trait", "Each own effect triggers twice."),
        ),
        Trait.HERALD: (
            translate("Trait", "Herald"),
            translate("Trait", "A card with an effect gives {n} mana back when played face up."),
        ),
        Trait.RENOWN: (
            translate("Trait", "Renown"),
            translate("Trait", "A card with an effect gets +{n}/+{n} when played face up."),
        ),
    }


def _own_sentences() -> dict[Trait, str]:
    """The sentences for a player who has a trait whose usual sentence names the mage."""
    return {
        Trait.NO_DISADVANTAGE: translate(
            "Trait", "Where your creature would be at a disadvantage, the fight is even."
        ),
        Trait.BULWARK: translate("Trait", "Your cards have +{e.life} life."),
        Trait.WARD: translate("Trait", "Attacks take at most {e.hero_damage_cap} life a turn from you."),
        Trait.THORNS: translate("Trait", "A creature that attacks you takes {e.hero_strike} damage."),
        Trait.HARVEST: translate("Trait", "Each creature that you lose gives {e.death_mana} mana next turn."),
        Trait.ALCHEMY: translate("Trait", "Your fusions have +{e.fusion_bonus} attack and life."),
        Trait.CHAMPION: translate(
            "Trait", "While you have only one creature, it has +{e.boost.attack} attack."
        ),
        Trait.SWARM: translate(
            "Trait",
            "While you have {e.boost.least_creatures} or more creatures, they have +{e.boost.attack} attack.",
        ),
        Trait.LAST_STAND: translate(
            "Trait", "At {e.boost.most_hero_life} life or less, your creatures have +{e.boost.attack} attack."
        ),
        Trait.FRENZY: translate("Trait", "Your damaged creatures have +{e.boost.attack} attack."),
        Trait.AMBUSH: translate("Trait", "Your face-down creatures strike first when attacked."),
        Trait.OVERRUN: translate(
            "Trait", "When your attack kills a creature, the damage left over hits the hero."
        ),
        Trait.STURDY: translate("Trait", "Your undamaged creatures with 2 or more life survive any attack."),
        Trait.KINSHIP: translate("Trait", "Your creatures have their element’s keyword even without a pair."),
    }


def trait_name(trait: Trait) -> str:
    return _texts()[trait][0]


def trait_explanation(trait: Trait, *, own: bool = False) -> str:
    """`own` speaks to the player who has the trait."""
    sentence = _texts()[trait][1]
    if own:
        sentence = _own_sentences().get(trait, sentence)
    figures = FIGURES[trait]
    amount = figures.reaction and figures.reaction.amount
    return sentence.format(e=figures, n=amount, attack=SUMMONED_ATTACK, life=SUMMONED_LIFE)
