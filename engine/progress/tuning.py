"""The figures of collecting and skills that balance measurements may change."""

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

# Coins for the first win of a stage.
REWARD_PER_CHAPTER = 10
REWARD_PER_STAGE = 5
BOSS_REWARD_FACTOR = 3
