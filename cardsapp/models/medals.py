"""Each achievement's medal, and the card backs and portraits that some of them open."""

from cardsapp.art.card_back import BackDesign
from cardsapp.art.icons import Glyph
from cardsapp.art.medals import Metal
from cardsapp.models.faces import SPECIAL_AVATARS
from engine.career.achievement import Achievement

MEDALS = {
    Achievement.FIRST_WIN: (Glyph.DUEL, Metal.BRONZE),
    Achievement.MANY_WINS: (Glyph.DUEL, Metal.GOLD),
    Achievement.FIRST_CHAPTER: (Glyph.CAMPAIGN, Metal.BRONZE),
    Achievement.HALF_THE_CAMPAIGN: (Glyph.CAMPAIGN, Metal.SILVER),
    Achievement.WHOLE_CAMPAIGN: (Glyph.CROWN, Metal.GOLD),
    Achievement.THREE_STAR_CHAPTER: (Glyph.STAR, Metal.BRONZE),
    Achievement.MANY_STARS: (Glyph.STAR, Metal.SILVER),
    Achievement.ALL_STARS: (Glyph.STAR, Metal.GOLD),
    Achievement.WIN_FROM_ONE_LIFE: (Glyph.HEART, Metal.GOLD),
    Achievement.WIN_UNHURT: (Glyph.SHIELD, Metal.BRONZE),
    Achievement.QUICK_WIN: (Glyph.BOLT, Metal.BRONZE),
    Achievement.COMEBACK: (Glyph.UP, Metal.SILVER),
    Achievement.WIN_BY_FATIGUE: (Glyph.HOURGLASS, Metal.SILVER),
    Achievement.BIG_TURN: (Glyph.SKULL, Metal.SILVER),
    Achievement.KILLS_WITH_ADVANTAGE: (Glyph.ELEMENTS, Metal.BRONZE),
    Achievement.KILLS_FROM_HIDING: (Glyph.EYE, Metal.SILVER),
    Achievement.FIRST_FUSION: (Glyph.FUSE, Metal.BRONZE),
    Achievement.PRIMAL_FORCE: (Glyph.ELEMENTS, Metal.SILVER),
    Achievement.EVERY_FUSION: (Glyph.BOOK, Metal.GOLD),
    Achievement.MANY_FUSIONS_IN_A_DUEL: (Glyph.FUSE, Metal.SILVER),
    Achievement.MANY_PAIRS: (Glyph.ELEMENTS, Metal.GOLD),
    Achievement.MANY_CREATURES: (Glyph.COLLECTION, Metal.BRONZE),
    Achievement.SOME_PUZZLES: (Glyph.HINT, Metal.BRONZE),
    Achievement.MANY_PUZZLES: (Glyph.HINT, Metal.GOLD),
    Achievement.ULTIMATE_CARD: (Glyph.GEM, Metal.BRONZE),
    Achievement.OWN_DESIGN: (Glyph.WORKSHOP, Metal.BRONZE),
    Achievement.WHOLE_ELEMENT: (Glyph.BOOSTER, Metal.SILVER),
    Achievement.ULTIMATE_DECK: (Glyph.GEM, Metal.GOLD),
    Achievement.WHOLE_COLLECTION: (Glyph.COLLECTION, Metal.GOLD),
    Achievement.FIRST_EXPEDITION: (Glyph.TROPHY, Metal.BRONZE),
    Achievement.MIDDLE_EXPEDITION: (Glyph.TROPHY, Metal.SILVER),
    Achievement.LAST_EXPEDITION: (Glyph.TROPHY, Metal.GOLD),
}

BACKS_OPENED_BY = {
    BackDesign.EMBER: Achievement.FIRST_CHAPTER,
    BackDesign.TIDE: Achievement.COMEBACK,
    BackDesign.GALE: Achievement.SOME_PUZZLES,
    BackDesign.GROVE: Achievement.HALF_THE_CAMPAIGN,
    BackDesign.ECLIPSE: Achievement.THREE_STAR_CHAPTER,
    BackDesign.STAINED_GLASS: Achievement.EVERY_FUSION,
    BackDesign.ROYAL: Achievement.MANY_STARS,
    BackDesign.DRAGON: Achievement.MIDDLE_EXPEDITION,
}

AVATARS_OPENED_BY = dict(
    zip(
        SPECIAL_AVATARS,
        (
            Achievement.WHOLE_CAMPAIGN,
            Achievement.WHOLE_ELEMENT,
            Achievement.MANY_PAIRS,
            Achievement.FIRST_EXPEDITION,
            Achievement.MANY_PUZZLES,
            Achievement.WIN_FROM_ONE_LIFE,
            Achievement.MANY_CREATURES,
            Achievement.ALL_STARS,
        ),
        strict=True,
    )
)
