"""The mages of chapters 4 and 9."""

from cardsapp.system.language import translate
from cardsapp.texts.mages.character import Character


def characters() -> dict[str, Character]:
    return {
        "Fips": Character(
            translate("Mage", "The courier"),
            translate("Mage", "There you are! I started without you."),
            translate("Mage", "Overtaken? Me?"),
            translate("Mage", "Delivered. Sign here."),
        ),
        "Aurelie": Character(
            translate("Mage", "The wind harpist"),
            translate("Mage", "I pluck one string, and the wind the next."),
            translate("Mage", "A string has snapped. So has my pride."),
            translate("Mage", "You were a little flat."),
        ),
        "Zefiro": Character(
            translate("Mage", "The falconer"),
            translate("Mage", "A falcon does not wait for the flock."),
            translate("Mage", "Back to the glove, my beauty."),
            translate("Mage", "You should have looked up."),
        ),
        "Wenke": Character(
            translate("Mage", "The cloud weaver"),
            translate("Mage", "Two wisps, one thunderhead."),
            translate("Mage", "You found the loose thread."),
            translate("Mage", "Cloudy, with a chance of defeat."),
        ),
        "Boras": Character(
            translate("Mage", "The north wind’s son"),
            translate("Mage", "I blow through walls, and through you."),
            translate("Mage", "I am quite out of breath."),
            translate("Mage", "Your hat is in the next chapter."),
        ),
        "Livia": Character(
            translate("Mage", "The starling caller"),
            translate("Mage", "See that cloud? It has beaks."),
            translate("Mage", "They have all flown south."),
            translate("Mage", "You have a feather in your hair."),
        ),
        "Tamino": Character(
            translate("Mage", "The fog piper"),
            translate("Mage", "Follow the tune. Never mind the fog."),
            translate("Mage", "How rude, to see right through me."),
            translate("Mage", "One step too far. They all take it."),
        ),
        "Skadi": Character(
            translate("Mage", "The summit huntress"),
            translate("Mage", "There is room for only one at the top."),
            translate("Mage", "Enjoy the view. It is yours."),
            translate("Mage", "It is a long way down."),
        ),
        "Cirrus": Character(
            translate("Mage", "The high hermit"),
            translate("Mage", "Up here, even blows arrive slowly."),
            translate("Mage", "You took your time. That was the lesson."),
            translate("Mage", "Haste is so very heavy."),
        ),
        "Aeolan": Character(
            translate("Mage", "Breaker of the four winds"),
            translate("Mage", "Your wheel of elements does not bind me."),
            translate("Mage", "Caught at last. How strange it feels."),
            translate("Mage", "Did you mean to catch the wind in a net?"),
        ),
        "Volta": Character(
            translate("Mage", "The first flash"),
            translate("Mage", "By the time you hear me, it is over."),
            translate("Mage", "Earthed. Ouch."),
            translate("Mage", "Twenty-one, twenty-two … boom."),
        ),
        "Sturmin": Character(
            translate("Mage", "The hail sower"),
            translate("Mage", "One hailstone is nothing. I brought a sack."),
            translate("Mage", "It has all turned to drizzle."),
            translate("Mage", "You should have stayed indoors."),
        ),
        "Halcyone": Character(
            translate("Mage", "The calm in the storm"),
            translate("Mage", "Rage all you like. Little reaches me."),
            translate("Mage", "You were calmer than I was."),
            translate("Mage", "Breathe out. It is over."),
        ),
        "Raiko": Character(
            translate("Mage", "The thunder drummer"),
            translate("Mage", "Every beat of mine rolls back to me."),
            translate("Mage", "You threw me off the beat!"),
            translate("Mage", "And that was the drum roll."),
        ),
        "Nimbra": Character(
            translate("Mage", "The storm brewer"),
            translate("Mage", "Warm air, cold air, stir well."),
            translate("Mage", "A storm in a teacup, after all."),
            translate("Mage", "Best served at once."),
        ),
        "Tarannis": Character(
            translate("Mage", "The wheel of heaven"),
            translate("Mage", "My bolt splits the tree and the one beneath it."),
            translate("Mage", "The wheel has come off."),
            translate("Mage", "Never shelter under a tree."),
        ),
        "Elektra": Character(
            translate("Mage", "The charged one"),
            translate("Mage", "Shall we shake hands?"),
            translate("Mage", "I feel quite drained."),
            translate("Mage", "Your hair suits you like that."),
        ),
        "Vayun": Character(
            translate("Mage", "The breath of the world"),
            translate("Mage", "Each breeze carries the whole storm."),
            translate("Mage", "For once, I hold my breath."),
            translate("Mage", "And you are blown away."),
        ),
        "Sirocca": Character(
            translate("Mage", "The desert gale"),
            translate("Mage", "Cut the wind, and it only bites harder."),
            translate("Mage", "The sand settles."),
            translate("Mage", "You will find sand in your cards for years."),
        ),
        "Fulgora": Character(
            translate("Mage", "Wedded to the lightning"),
            translate("Mage", "All my guests are here. Dance with us!"),
            translate("Mage", "The dance is over. The temple waits for you."),
            translate("Mage", "You could not keep step. No one can."),
        ),
    }
