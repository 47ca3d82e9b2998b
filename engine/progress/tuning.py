"""Every figure that balance measurements may change. The fixed rules are in the other modules."""

from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait

# Cards of cost 1, 2 … 10 in a deck of 30.
MANA_CURVE = (4, 5, 5, 4, 4, 3, 2, 1, 1, 1)

BOOSTER_SIZE = 5

# Ranks of a skill, and what each rank gives.
PACK_LUCK_RANKS = 5
PACK_LUCK_POINTS = 1  # of chance for each rarity above common
MERCHANT_RANKS = 5
MERCHANT_PERCENT = 5
WINDFALL_RANKS = 5
WINDFALL_PERCENT = 10
DUST_COLLECTOR_RANKS = 5
DUST_COLLECTOR_PERCENT = 10
TOUGH_RANKS = 1
STRONG_RANKS = 1
FREE_DRAW_RANKS = 1
STRONG_START_RANKS = 1

PLAYER_STARTS_HARD_QUICK_DUEL = False

# How well a mage's cards are picked at each cost: 0 is at random, 1 takes the strongest.
QUICK_DUEL_QUALITY = {AiLevel.EASY: 0.3, AiLevel.NORMAL: 1.0, AiLevel.HARD: 1.0}

# In the tables below a row is a chapter and a column is a stage.
STAGE_QUALITY = (
    (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.7, 0.8, 0.9, 1.0),
    (0.6, 0.6, 0.7, 0.7, 0.8, 0.8, 0.8, 0.9, 0.9, 1.0),
    (0.8, 0.8, 0.8, 0.9, 0.9, 0.9, 0.9, 1.0, 1.0, 1.0),
    (0.8, 0.8, 0.8, 0.9, 0.9, 0.9, 0.9, 1.0, 1.0, 1.0),
    (0.8, 0.8, 0.8, 0.9, 0.9, 0.9, 0.9, 1.0, 1.0, 1.0),
    (1.0, 1.0, 0.9, 1.0, 1.0, 1.0, 0.9, 1.0, 1.0, 1.0),
    (1.0, 1.0, 0.9, 1.0, 1.0, 1.0, 0.9, 1.0, 1.0, 1.0),
    (1.0, 1.0, 0.9, 1.0, 1.0, 1.0, 0.9, 1.0, 1.0, 1.0),
    (1.0, 1.0, 0.9, 1.0, 1.0, 1.0, 0.9, 1.0, 1.0, 1.0),
    (1.0, 1.0, 0.9, 1.0, 1.0, 1.0, 0.9, 1.0, 1.0, 1.0),
)

# The AI: e is easy, n is normal, h is hard.
STAGE_LEVELS = (
    "eeeeennnnh",
    "eennnnnnhh",
    "nnnnnnnhhh",
    "nnnnnhhhhh",
    "nnnhhhhhhh",
    "nhhhhhhhhh",
    "nhhhhhhhhh",
    "hhhhhhhhhh",
    "hhhhhhhhhh",
    "hhhhhhhhhh",
)

# Who starts: p is the player, m is the mage.
STAGE_STARTERS = (
    "pppppppppm",
    "ppppppmpmm",
    "ppmpmpmpmm",
    "pmpmpmmmmm",
    "pmpmmmmmmm",
    "pmmmmmmmmm",
    "pmmmmmmmmm",
    "pmmmmmmmmm",
    "pmmmmmmmmm",
    "mmmmmmmmmm",
)

# Without no-disadvantage a boss is helpless against the element that beats its own.
BOSS_TRAITS = (
    (Trait.BULWARK,),
    (Trait.ECHO,),
    (Trait.BULWARK, Trait.PREPARED),
    (Trait.NO_DISADVANTAGE, Trait.WELLSPRING),
    (Trait.NO_DISADVANTAGE, Trait.WELLSPRING),
    (Trait.WELLSPRING, Trait.BULWARK, Trait.ECHO),
    (Trait.NO_DISADVANTAGE, Trait.WELLSPRING, Trait.PREPARED),
    (Trait.NO_DISADVANTAGE, Trait.BULWARK, Trait.PREPARED),
    (Trait.NO_DISADVANTAGE, Trait.WELLSPRING, Trait.BULWARK),
    (Trait.NO_DISADVANTAGE, Trait.BULWARK, Trait.ECHO),
)

# Coins for the first win of a stage.
REWARD_PER_CHAPTER = 10
REWARD_PER_STAGE = 5
BOSS_REWARD_FACTOR = 3
