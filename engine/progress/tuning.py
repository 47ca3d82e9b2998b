"""The figures that balance measurements may change. Those of a single stage are in the campaign's data."""

# Cards of cost 1, 2 … 10 in a deck of 30.
MANA_CURVE = (4, 5, 5, 4, 4, 3, 2, 1, 1, 1)

BOOSTER_SIZE = 2

# Ranks of a skill, and what each rank gives.
PACK_LUCK_RANKS = 5
PACK_LUCK_POINTS = 1  # of chance for each rarity above common
MERCHANT_RANKS = 5
MERCHANT_PERCENT = 5
WINDFALL_RANKS = 5
WINDFALL_PERCENT = 10
DUST_COLLECTOR_RANKS = 5
DUST_COLLECTOR_PERCENT = 10
FREE_DRAW_RANKS = 1

# The player level that each rank needs.
TOUGH_LEVELS = (0, 13, 26)
STRONG_LEVELS = (0, 23, 40)
STRONG_START_LEVELS = (0, 15)

# Coins for the first win of a stage.
REWARD_PER_CHAPTER = 10
REWARD_PER_STAGE = 5
BOSS_REWARD_FACTOR = 3
SECOND_BOSS_TRAIT_FROM_CHAPTER = 6
SECOND_TRAIT_AT_TWO_STARS_FROM_CHAPTER = 7

# Both heroes' life in a quick duel.
QUICK_LIFE_BY_TIER = (30, 40, 50, 60, 70)

# How well a quick duel's opponent picks its cards, unless they are too rare for the player.
QUICK_QUALITY = {"easy": 0.3, "normal": 0.8, "hard": 1.0}
# The opponent's further points in Might, by how many elements can make a pair in the player's deck.
QUICK_MIGHT_BY_PAIRS = (-2, 0, 0, 1, 2)

# The points from which stars are proposed. A win is easy if it leaves this share of the hero's life.
FORM_PER_STAR = 10
FORM_FOR_WIN = 2
FORM_FOR_EASY_WIN = 3
FORM_FOR_DEFEAT = -8
EASY_WIN_LIFE = 2 / 3
