"""The mages of chapters 3 and 8."""

from cardsapp.system.language import translate
from cardsapp.texts.mages.character import Character


def characters() -> dict[str, Character]:
    return {
        "Nilo": Character(
            translate("Mage", "The herring counter"),
            translate("Mage", "Wait, I have lost count. There are so many."),
            translate("Mage", "None. Well, that is easy to count."),
            translate("Mage", "Small fish, big shoal."),
        ),
        "Marisa": Character(
            translate("Mage", "The shell singer"),
            translate("Mage", "The sea gives back every note."),
            translate("Mage", "I shall make a sad song of this."),
            translate("Mage", "And now the chorus once more."),
        ),
        "Tjark": Character(
            translate("Mage", "The dyke reeve"),
            translate("Mage", "The dyke was here before you."),
            translate("Mage", "Breached. Fetch the sandbags."),
            translate("Mage", "Held. As always."),
        ),
        "Ondra": Character(
            translate("Mage", "The brine brewer"),
            translate("Mage", "Two streams make a deeper river."),
            translate("Mage", "All watered down, I am afraid."),
            translate("Mage", "A pinch of salt does it."),
        ),
        "Lachlan": Character(
            translate("Mage", "The wrecker"),
            translate("Mage", "Calm water, friend. Sail right in."),
            translate("Mage", "Who told you about the reef?"),
            translate("Mage", "What washes up is mine."),
        ),
        "Perla": Character(
            translate("Mage", "The oyster warden"),
            translate("Mage", "No shell opens at the first knock."),
            translate("Mage", "Patience found the pearl."),
            translate("Mage", "Closed for today."),
        ),
        "Fjorn": Character(
            translate("Mage", "The lone harpooner"),
            translate("Mage", "One boat, one spear. I need no crew."),
            translate("Mage", "So you are the one that got away."),
            translate("Mage", "One throw was enough."),
        ),
        "Sirrah": Character(
            translate("Mage", "The ferrywoman"),
            translate("Mage", "Everyone who crosses pays me a coin."),
            translate("Mage", "You may cross for free."),
            translate("Mage", "That was a one-way fare."),
        ),
        "Kelvo": Character(
            translate("Mage", "The urchin diver"),
            translate("Mage", "Barefoot? How brave."),
            translate("Mage", "You must have soles of leather."),
            translate("Mage", "The spines come out in a week or so."),
        ),
        "Nerissa": Character(
            translate("Mage", "Sovereign of the Pearl Coast"),
            translate("Mage", "Strike the sea, and see how long it bleeds."),
            translate("Mage", "The tide turns, even for a queen."),
            translate("Mage", "The flood takes back what the ebb lent you."),
        ),
        "Isbjorn": Character(
            translate("Mage", "The floe walker"),
            translate("Mage", "The white bear hunts alone."),
            translate("Mage", "The ice was thinner than I thought."),
            translate("Mage", "Go home while you can feel your feet."),
        ),
        "Thalassa": Character(
            translate("Mage", "The spring under the ice"),
            translate("Mage", "I have never once run dry."),
            translate("Mage", "Not a drop left. Remarkable."),
            translate("Mage", "Drop by drop, dear."),
        ),
        "Murin": Character(
            translate("Mage", "The moray keeper"),
            translate("Mage", "Do reach into that crevice."),
            translate("Mage", "Still ten fingers? A pity."),
            translate("Mage", "She does not let go, you know."),
        ),
        "Coralie": Character(
            translate("Mage", "The reef builder"),
            translate("Mage", "We are tiny, and we sink ships."),
            translate("Mage", "We shall start again. We always do."),
            translate("Mage", "Your wreck will suit us nicely."),
        ),
        "Nivor": Character(
            translate("Mage", "The iceberg pilot"),
            translate("Mage", "You see only a tenth of what you must break."),
            translate("Mage", "I seem to be melting."),
            translate("Mage", "Unsinkable, were you?"),
        ),
        "Sedna": Character(
            translate("Mage", "The mother of the drowned"),
            translate("Mage", "All that sinks comes home to me."),
            translate("Mage", "Swim up, then. I can wait."),
            translate("Mage", "Hush now. It is quiet down here."),
        ),
        "Abyron": Character(
            translate("Mage", "The breeder of the trench"),
            translate("Mage", "Down here, things grow together."),
            translate("Mage", "It needed more teeth."),
            translate("Mage", "I shall name the next one after you."),
        ),
        "Glacia": Character(
            translate("Mage", "The icicle duchess"),
            translate("Mage", "Come closer. I am all points."),
            translate("Mage", "A thaw. How vulgar."),
            translate("Mage", "You may withdraw, frostbitten."),
        ),
        "Triton": Character(
            translate("Mage", "The herald of the wave"),
            translate("Mage", "When my horn sounds, no harbour is safe."),
            translate("Mage", "I shall announce you to my lady."),
            translate("Mage", "That was only the first wave."),
        ),
        "Okeana": Character(
            translate("Mage", "She who lies below all water"),
            translate("Mage", "You cannot empty the sea with one bucket."),
            translate("Mage", "You have touched the bottom. No one else has."),
            translate("Mage", "Deeper, little one. There is always deeper."),
        ),
    }
