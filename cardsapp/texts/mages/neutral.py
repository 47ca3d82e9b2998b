"""The mages of chapters 1 and 6."""

from cardsapp.system.language import translate
from cardsapp.texts.mages.character import Character


def characters() -> dict[str, Character]:
    return {
        "Pim": Character(
            translate("Mage", "The goose boy"),
            translate("Mage", "Lay a finger on me, and the geese will bite."),
            translate("Mage", "Now I have to round them all up again."),
            translate("Mage", "Honk! Sorry. That was for the geese."),
        ),
        "Odda": Character(
            translate("Mage", "The gatekeeper"),
            translate("Mage", "Nobody gets past my old dog."),
            translate("Mage", "He likes you. That never happens."),
            translate("Mage", "Good dog. The gate stays shut."),
        ),
        "Tobbin": Character(
            translate("Mage", "The baker’s apprentice"),
            translate("Mage", "Knead two together, and watch them rise."),
            translate("Mage", "Too much yeast. Or too little."),
            translate("Mage", "Golden brown, just as I like it."),
        ),
        "Merle": Character(
            translate("Mage", "The gleaner"),
            translate("Mage", "Whatever falls, I pick it up."),
            translate("Mage", "You left me not a single grain."),
            translate("Mage", "Thank you. My basket is full."),
        ),
        "Jorun": Character(
            translate("Mage", "The fairground wrestler"),
            translate("Mage", "One against all. That is how I like it."),
            translate("Mage", "Both shoulders down. Fairly done!"),
            translate("Mage", "Who is next? Step right up!"),
        ),
        "Hesper": Character(
            translate("Mage", "The poacher"),
            translate("Mage", "Go on, look under that leaf."),
            translate("Mage", "You never saw me. Agreed?"),
            translate("Mage", "Mind where you tread next time."),
        ),
        "Wendel": Character(
            translate("Mage", "The hedge layer"),
            translate("Mage", "I hope that you brought gloves."),
            translate("Mage", "Forty years, and now there is a gap in it."),
            translate("Mage", "There is salve by the gate."),
        ),
        "Runa": Character(
            translate("Mage", "The boar hunter"),
            translate("Mage", "Never wound what you cannot bring down."),
            translate("Mage", "A clean shot. I respect that."),
            translate("Mage", "You only made them angry."),
        ),
        "Corvin": Character(
            translate("Mage", "The bell ringer"),
            translate("Mage", "Ring once, and the valley rings back."),
            translate("Mage", "What? I lost? Speak up!"),
            translate("Mage", "That last bell was for you."),
        ),
        "Aldemar": Character(
            translate("Mage", "Lord of the seven mills"),
            translate("Mage", "No one leaves this vale until I say so."),
            translate("Mage", "Go, then. The peaks will be less kind."),
            translate("Mage", "The mills grind slowly. Come back stronger."),
        ),
        "Vesper": Character(
            translate("Mage", "The lamp snuffer"),
            translate("Mage", "Shall we play with the lights out?"),
            translate("Mage", "Who lit that candle?"),
            translate("Mage", "Good night."),
        ),
        "Quirin": Character(
            translate("Mage", "The court alchemist"),
            translate("Mage", "The whole is more than its parts. I checked."),
            translate("Mage", "An instructive explosion."),
            translate("Mage", "Just as calculated."),
        ),
        "Nocta": Character(
            translate("Mage", "The bat mother"),
            translate("Mage", "Hush. The whole ceiling is listening."),
            translate("Mage", "Is it dawn already?"),
            translate("Mage", "Supper is over, children."),
        ),
        "Ansgar": Character(
            translate("Mage", "The castellan"),
            translate("Mage", "My sentry has not slept since the siege."),
            translate("Mage", "Here are the keys. Wipe your feet."),
            translate("Mage", "No visitors after dusk."),
        ),
        "Isolde": Character(
            translate("Mage", "The last of the guard"),
            translate("Mage", "I fight best with my back to the wall."),
            translate("Mage", "At last I am relieved of my watch."),
            translate("Mage", "The guard does not yield."),
        ),
        "Mordek": Character(
            translate("Mage", "The gravedigger"),
            translate("Mage", "Kill them, by all means. Business is slow."),
            translate("Mage", "And I had already taken your measure."),
            translate("Mage", "Oak or pine?"),
        ),
        "Sabeth": Character(
            translate("Mage", "The mirror lady"),
            translate("Mage", "Strike me, and see who flinches."),
            translate("Mage", "Seven years of bad luck to you."),
            translate("Mage", "You did that to yourself."),
        ),
        "Lazlo": Character(
            translate("Mage", "The cardsharp"),
            translate("Mage", "Somehow my stake always comes back."),
            translate("Mage", "You won honestly? How does one do that?"),
            translate("Mage", "Nothing up my sleeves. Any more."),
        ),
        "Yrsa": Character(
            translate("Mage", "The wolf of the keep"),
            translate("Mage", "The smell of blood wakes my pack."),
            translate("Mage", "The pack knows a leader when it sees one."),
            translate("Mage", "Run. We like that."),
        ),
        "Umbriel": Character(
            translate("Mage", "Shadow on the Dusk Throne"),
            translate("Mage", "What you cannot see has already seen you."),
            translate("Mage", "The veil falls. There was only ever fear behind it."),
            translate("Mage", "You fought bravely, against my shadow."),
        ),
    }
