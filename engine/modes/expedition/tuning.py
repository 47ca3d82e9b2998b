"""The figures of the expedition that balance measurements may change."""

from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait

# The mages, by duel: the mean rarity tier of their cards, how well those are picked, and how well they play.
MAGE_TIERS = (1.3, 1.6, 1.7, 2.7, 3.0, 3.1, 3.8, 3.9, 4.0)
MAGE_QUALITIES = (0.3, 0.4, 0.5, 0.5, 0.6, 0.7, 0.7, 0.8, 0.9)
MAGE_COST_CAP = 8
MAGE_AI = (AiLevel.NORMAL, AiLevel.NORMAL, AiLevel.HARD) * 3
ELITE_TIER = 0.3  # more
NEUTRAL_MAGE_TIER = -0.2  # for nothing has the advantage over neutral
ALLY_CARDS = 10  # a deck of one element falls to a few cards that beat it, because fusions pass those on

TRAITS_PER_RUN = 8  # beside those of its builds
BUILDS_PER_RUN = 3
# Only a shrine gives these, and at twice the price. No mage has one, unless the boss gets it in a bargain.
MIGHTY_TRAITS = (Trait.WELLSPRING, Trait.SWARM, Trait.FRENZY)

# The cards on offer.
OFFER_QUALITY = 2  # a card is the best fighter among so many of its cost
DRAFT_RARE_CHANCE = 0.15
NEUTRAL_RARE_CHANCE = 0.4  # more, because neutral has no pair and beats nothing
LOYAL_RARE_CHANCE = 0.2  # more for the deck's two main elements, so that committing to them pays
PRIZE_TIERS = (0.7, 1.0, 1.4)  # by land
