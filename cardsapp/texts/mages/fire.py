"""The mages of chapters 2 and 7."""

from cardsapp.system.language import translate
from cardsapp.texts.mages.character import Character


def characters() -> dict[str, Character]:
    return {
        "Sindri": Character(
            translate("Mage", "The tinker"),
            translate("Mage", "Two bits of scrap make one good blade."),
            translate("Mage", "The seam did not hold."),
            translate("Mage", "And that was only the scrap."),
        ),
        "Embla": Character(
            translate("Mage", "The charcoal burner"),
            translate("Mage", "What burns down keeps me warm."),
            translate("Mage", "Brr. Even the embers are out."),
            translate("Mage", "That will last me all winter."),
        ),
        "Brandt": Character(
            translate("Mage", "The ram driver"),
            translate("Mage", "Stand behind what you like. It won’t help."),
            translate("Mage", "Since when do doors hit back?"),
            translate("Mage", "Knock, knock."),
        ),
        "Fiamma": Character(
            translate("Mage", "The fire dancer"),
            translate("Mage", "Clear the stage. This is a solo."),
            translate("Mage", "You stole my applause!"),
            translate("Mage", "No flowers, please. They only catch fire."),
        ),
        "Kokel": Character(
            translate("Mage", "The firework maker"),
            translate("Mage", "I lit the fuse before you came."),
            translate("Mage", "A dud. How embarrassing."),
            translate("Mage", "Ooh! Aah! Again?"),
        ),
        "Azara": Character(
            translate("Mage", "The keeper of the flame"),
            translate("Mage", "A single spark knows the whole fire."),
            translate("Mage", "Take a light with you. You earned it."),
            translate("Mage", "The flame has outlived better than you."),
        ),
        "Tizian": Character(
            translate("Mage", "The glassblower"),
            translate("Mage", "Look, but do not touch. I am still hot."),
            translate("Mage", "Shards, nothing but shards."),
            translate("Mage", "I did tell you not to touch."),
        ),
        "Pyrrha": Character(
            translate("Mage", "The phoenix tamer"),
            translate("Mage", "I burn brightest just before the end."),
            translate("Mage", "Ashes again. See you tomorrow."),
            translate("Mage", "You thought that you had me, didn’t you?"),
        ),
        "Scorren": Character(
            translate("Mage", "The pit fighter"),
            translate("Mage", "Every scar makes my beasts meaner."),
            translate("Mage", "That one will leave a fine scar."),
            translate("Mage", "Scratches! Is that all?"),
        ),
        "Ignar": Character(
            translate("Mage", "Master of the Cinder Peaks"),
            translate("Mage", "I do not go round things, little mage."),
            translate("Mage", "Stopped. Me! Go and cool off by the sea."),
            translate("Mage", "Was there something in my way?"),
        ),
        "Cendra": Character(
            translate("Mage", "The ash sweeper"),
            translate("Mage", "The king burns, and I keep what is left."),
            translate("Mage", "And who is going to sweep this up?"),
            translate("Mage", "Into the bucket with you."),
        ),
        "Vulko": Character(
            translate("Mage", "The lava steerer"),
            translate("Mage", "Lava does not stop at the first house."),
            translate("Mage", "Cooled and set. What a disgrace."),
            translate("Mage", "There used to be a road here."),
        ),
        "Rubina": Character(
            translate("Mage", "The crown jeweller"),
            translate("Mage", "Heat, pressure, and two become a gem."),
            translate("Mage", "Flawless. I mean you, sadly."),
            translate("Mage", "You need more polish."),
        ),
        "Kaldor": Character(
            translate("Mage", "The king’s smith"),
            translate("Mage", "Tempered seven times, every one of them."),
            translate("Mage", "You are made of better steel."),
            translate("Mage", "Back into the forge with you."),
        ),
        "Sefira": Character(
            translate("Mage", "The twin flame"),
            translate("Mage", "I am my own pair. I am my own pair."),
            translate("Mage", "We both blame the other."),
            translate("Mage", "We win. We always say that twice. We win."),
        ),
        "Drakan": Character(
            translate("Mage", "The dragon rider"),
            translate("Mage", "Who needs an army? I have a dragon."),
            translate("Mage", "It will be a long walk home."),
            translate("Mage", "He was only playing."),
        ),
        "Ashka": Character(
            translate("Mage", "The last ember"),
            translate("Mage", "Stamp me out, but do it thoroughly."),
            translate("Mage", "That was thorough."),
            translate("Mage", "One ember is enough for a forest."),
        ),
        "Helior": Character(
            translate("Mage", "The sun priest"),
            translate("Mage", "Every dawn pays me tribute."),
            translate("Mage", "An eclipse. It was not in my tables."),
            translate("Mage", "Do not look straight at me."),
        ),
        "Brenna": Character(
            translate("Mage", "The king’s fury"),
            translate("Mage", "Hurt us. Please. We insist."),
            translate("Mage", "So this is calm. I do not care for it."),
            translate("Mage", "More! What, over already?"),
        ),
        "Surtan": Character(
            translate("Mage", "He who burned his own realm"),
            translate("Mage", "Bring me low, and I will take the world with me."),
            translate("Mage", "So cold. I had forgotten the cold."),
            translate("Mage", "Kneel. The ash is soft."),
        ),
    }
