"""What the achievements are called, and what they ask for."""

from cardsapp.system.language import number, translate
from engine.career.achievement import Achievement
from engine.career.feats import QUICK_WIN_TURNS
from engine.career.goals import GOALS


def achievement_name(achievement: Achievement) -> str:
    return {
        Achievement.FIRST_WIN: translate("Achievement", "First Blood"),
        Achievement.MANY_WINS: translate("Achievement", "Old Hand"),
        Achievement.FIRST_CHAPTER: translate("Achievement", "Out of the Vale"),
        Achievement.HALF_THE_CAMPAIGN: translate("Achievement", "Halfway"),
        Achievement.WHOLE_CAMPAIGN: translate("Achievement", "Archmage"),
        Achievement.THREE_STAR_CHAPTER: translate("Achievement", "Clean Sweep"),
        Achievement.MANY_STARS: translate("Achievement", "Stargazer"),
        Achievement.ALL_STARS: translate("Achievement", "Firmament"),
        Achievement.WIN_FROM_ONE_LIFE: translate("Achievement", "By a Thread"),
        Achievement.WIN_UNHURT: translate("Achievement", "Untouched"),
        Achievement.QUICK_WIN: translate("Achievement", "Short Work"),
        Achievement.COMEBACK: translate("Achievement", "Comeback"),
        Achievement.WIN_BY_FATIGUE: translate("Achievement", "Long Breath"),
        Achievement.BIG_TURN: translate("Achievement", "Avalanche"),
        Achievement.KILLS_WITH_ADVANTAGE: translate("Achievement", "Turn the Wheel"),
        Achievement.KILLS_FROM_HIDING: translate("Achievement", "Trapper"),
        Achievement.FIRST_FUSION: translate("Achievement", "Two in One"),
        Achievement.PRIMAL_FORCE: translate("Achievement", "All Four"),
        Achievement.EVERY_FUSION: translate("Achievement", "Full Book"),
        Achievement.MANY_FUSIONS_IN_A_DUEL: translate("Achievement", "Melting Pot"),
        Achievement.MANY_PAIRS: translate("Achievement", "Harmony"),
        Achievement.MANY_CREATURES: translate("Achievement", "Menagerie"),
        Achievement.SOME_PUZZLES: translate("Achievement", "Thinker"),
        Achievement.MANY_PUZZLES: translate("Achievement", "Sphinx"),
        Achievement.ULTIMATE_CARD: translate("Achievement", "Jewel"),
        Achievement.OWN_DESIGN: translate("Achievement", "Maker"),
        Achievement.WHOLE_ELEMENT: translate("Achievement", "In Your Element"),
        Achievement.ULTIMATE_DECK: translate("Achievement", "Crown Jewels"),
        Achievement.WHOLE_COLLECTION: translate("Achievement", "Curator"),
        Achievement.FIRST_EXPEDITION: translate("Achievement", "Pathfinder"),
        Achievement.MIDDLE_EXPEDITION: translate("Achievement", "Mountaineer"),
        Achievement.LAST_EXPEDITION: translate("Achievement", "Summit"),
    }[achievement]


def achievement_task(achievement: Achievement) -> str:
    text = {
        Achievement.FIRST_WIN: translate("Achievement", "Win a duel."),
        Achievement.MANY_WINS: translate("Achievement", "Win {target} duels."),
        Achievement.FIRST_CHAPTER: translate("Achievement", "Beat the boss of the first chapter."),
        Achievement.HALF_THE_CAMPAIGN: translate("Achievement", "Beat {target} mages of the campaign."),
        Achievement.WHOLE_CAMPAIGN: translate("Achievement", "Beat all {target} mages of the campaign."),
        Achievement.THREE_STAR_CHAPTER: translate(
            "Achievement", "Earn three stars on every stage of one chapter."
        ),
        Achievement.MANY_STARS: translate("Achievement", "Earn {target} stars in the campaign."),
        Achievement.ALL_STARS: translate("Achievement", "Earn all {target} stars of the campaign."),
        Achievement.WIN_FROM_ONE_LIFE: translate("Achievement", "Win a duel with exactly 1 life left."),
        Achievement.WIN_UNHURT: translate("Achievement", "Win a duel without losing life."),
        Achievement.QUICK_WIN: translate("Achievement", "Win a duel within {turns} turns of your own."),
        Achievement.COMEBACK: translate("Achievement", "Win a duel in which you were {target} life behind."),
        Achievement.WIN_BY_FATIGUE: translate("Achievement", "Win because the opponent falls to fatigue."),
        Achievement.BIG_TURN: translate("Achievement", "Deal {target} damage to the enemy hero in one turn."),
        Achievement.KILLS_WITH_ADVANTAGE: translate(
            "Achievement", "Defeat {target} creatures by attacking with the stronger element."
        ),
        Achievement.KILLS_FROM_HIDING: translate(
            "Achievement", "Have {target} attackers die against your face-down creatures."
        ),
        Achievement.FIRST_FUSION: translate("Achievement", "Fuse two cards in a duel."),
        Achievement.PRIMAL_FORCE: translate("Achievement", "Fuse fire, water, air and earth into one card."),
        Achievement.EVERY_FUSION: translate("Achievement", "Discover all {target} fusions."),
        Achievement.MANY_FUSIONS_IN_A_DUEL: translate("Achievement", "Fuse {target} times in one duel."),
        Achievement.MANY_PAIRS: translate("Achievement", "Have {target} pairs on the board at once."),
        Achievement.MANY_CREATURES: translate("Achievement", "Have {target} creatures on the board at once."),
        Achievement.SOME_PUZZLES: translate("Achievement", "Solve {target} puzzles."),
        Achievement.MANY_PUZZLES: translate("Achievement", "Solve {target} puzzles."),
        Achievement.ULTIMATE_CARD: translate("Achievement", "Own an Ultimate Rare card."),
        Achievement.OWN_DESIGN: translate("Achievement", "Design a card in the workshop."),
        Achievement.WHOLE_ELEMENT: translate(
            "Achievement", "Own all {target} cards of fire, water, air or earth."
        ),
        Achievement.ULTIMATE_DECK: translate("Achievement", "Have {target} Ultimate Rare cards in one deck."),
        Achievement.WHOLE_COLLECTION: translate("Achievement", "Own all {target} base cards."),
        Achievement.FIRST_EXPEDITION: translate("Achievement", "Win an expedition."),
        Achievement.MIDDLE_EXPEDITION: translate("Achievement", "Win an expedition of level {target}."),
        Achievement.LAST_EXPEDITION: translate("Achievement", "Win an expedition of level {target}."),
    }[achievement]
    return text.format(target=number(GOALS[achievement].target), turns=QUICK_WIN_TURNS)
