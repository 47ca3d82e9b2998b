"""The mages of chapters 5 and 10."""

from cardsapp.system.language import translate
from cardsapp.texts.mages.character import Character


def characters() -> dict[str, Character]:
    return {
        "Mosk": Character(
            translate("Mage", "The moss gatherer"),
            translate("Mage", "Tread on moss, and it stands up again."),
            translate("Mage", "I shall just lie here a while."),
            translate("Mage", "Soft wins, in the end."),
        ),
        "Tilia": Character(
            translate("Mage", "The mushroom wife"),
            translate("Mage", "Nothing in this wood dies in vain."),
            translate("Mage", "Something will grow from this, too."),
            translate("Mage", "You will make lovely soil."),
        ),
        "Gorm": Character(
            translate("Mage", "The bear waker"),
            translate("Mage", "Go on. Poke the bear."),
            translate("Mage", "Back to sleep until spring."),
            translate("Mage", "He is always grumpy when he wakes."),
        ),
        "Petrana": Character(
            translate("Mage", "The stone setter"),
            translate("Mage", "First the stone. Then we shall talk."),
            translate("Mage", "That stone stood for a thousand years."),
            translate("Mage", "The stone says no."),
        ),
        "Ulmar": Character(
            translate("Mage", "The bramble knight"),
            translate("Mage", "Whoever strikes me bleeds for it."),
            translate("Mage", "Take a rose. Carefully."),
            translate("Mage", "A hundred princes hang in this hedge."),
        ),
        "Hedda": Character(
            translate("Mage", "The grafter"),
            translate("Mage", "Oak on thorn. Wait until it bears fruit."),
            translate("Mage", "The graft did not take."),
            translate("Mage", "A fine crop this year."),
        ),
        "Basalk": Character(
            translate("Mage", "The boulder roller"),
            translate("Mage", "Once it rolls, I cannot stop it either."),
            translate("Mage", "Now I must push it up again."),
            translate("Mage", "I did shout “Look out!”"),
        ),
        "Jaspis": Character(
            translate("Mage", "The armourer"),
            translate("Mage", "One more layer never hurt anyone."),
            translate("Mage", "Dents everywhere. Good work."),
            translate("Mage", "Hardly a scratch."),
        ),
        "Eibhe": Character(
            translate("Mage", "The yew witch"),
            translate("Mage", "A hollow yew is the most poisonous."),
            translate("Mage", "A clean cut. You did not hesitate."),
            translate("Mage", "Nearly felled is still standing."),
        ),
        "Thurgrim": Character(
            translate("Mage", "Root of the Deep Wood"),
            translate("Mage", "I have outlasted every axe."),
            translate("Mage", "Under my roots lies a workshop. Use it well."),
            translate("Mage", "Come again in a hundred years."),
        ),
        "Onyra": Character(
            translate("Mage", "The keeper of the dark vault"),
            translate("Mage", "Not every stone here is a stone."),
            translate("Mage", "You have good eyes, for a surface dweller."),
            translate("Mage", "That one was not a stone."),
        ),
        "Krag": Character(
            translate("Mage", "The splinterer"),
            translate("Mage", "Broken rock has sharper edges."),
            translate("Mage", "Krag is gravel now."),
            translate("Mage", "Krag breaks. Then you break."),
        ),
        "Beryll": Character(
            translate("Mage", "The crystal grower"),
            translate("Mage", "Two seeds, one perfect lattice."),
            translate("Mage", "You are the flaw in my design."),
            translate("Mage", "Symmetry is restored."),
        ),
        "Tellus": Character(
            translate("Mage", "The reckoner of dust"),
            translate("Mage", "All returns to the earth, with interest."),
            translate("Mage", "I must write you off."),
            translate("Mage", "Your account is closed."),
        ),
        "Obsidia": Character(
            translate("Mage", "The black blade"),
            translate("Mage", "There is no safe side to hold me by."),
            translate("Mage", "Sharp, but brittle. I always knew."),
            translate("Mage", "You will feel it in a moment."),
        ),
        "Granok": Character(
            translate("Mage", "The door of the temple"),
            translate("Mage", "I am the door. That is my doorstep."),
            translate("Mage", "Open."),
            translate("Mage", "Shut."),
        ),
        "Smaragda": Character(
            translate("Mage", "The green vein"),
            translate("Mage", "The mountain’s wealth flows through me."),
            translate("Mage", "Mined out. Take what glitters."),
            translate("Mage", "You simply cannot afford me."),
        ),
        "Orogen": Character(
            translate("Mage", "The mountain folder"),
            translate("Mage", "I push continents. Do step aside."),
            translate("Mage", "Something has moved me. That is new."),
            translate("Mage", "You will make a pretty fossil."),
        ),
        "Adamanta": Character(
            translate("Mage", "The unbroken"),
            translate("Mage", "No single blow has ever been enough."),
            translate("Mage", "I shall need another title."),
            translate("Mage", "The title stands."),
        ),
        "Terramor": Character(
            translate("Mage", "Heart of the world"),
            translate("Mage", "Ninety-nine have fallen. I am what they stood on."),
            translate("Mage", "The world is yours to carry now. Carry it gently."),
            translate("Mage", "Mountains wear away. I do not."),
        ),
    }
