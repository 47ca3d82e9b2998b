"""What the player reads about stars, and about the recipe of a mage's deck."""

from cardsapp.system.language import translate
from engine.modes.campaign.stages import earned_stars, proposed_stars
from engine.modes.campaign.stars import Stars
from engine.modes.standing import Standing
from engine.progress.campaign import Lean, Stage


def stars_text(count: int) -> str:
    return translate("Stars", "%n star(s)", "", int(count))


def stars_explanation(stars: Stars) -> str:
    return {
        Stars.ONE: translate("Stars", "The mage has no skills, and only a boss has traits."),
        Stars.TWO: translate("Stars", "The mage has skills, and brings a signature trait."),
        Stars.THREE: translate("Stars", "The mage has more skills and traits, and plans every turn."),
    }[stars]


def proposal_text(standing: Standing, stage: Stage) -> str:
    earned, recent = earned_stars(standing, stage), standing.form.recent
    if earned == Stars.THREE:
        return translate("Stars", "You have earned every star here.")
    if earned:
        text = translate("Stars", "Proposed: {stars}, the next to earn here.")
    elif not recent:
        text = translate("Stars", "Proposed: {stars}, to begin with. Wins raise that.")
    elif not recent[-1]:
        text = translate("Stars", "Proposed: {stars}, after a defeat. Recent wins: {won} of {duels}.")
    else:
        text = translate("Stars", "Proposed: {stars}, after a win. Recent wins: {won} of {duels}.")
    return text.format(stars=stars_text(proposed_stars(standing, stage)), won=sum(recent), duels=len(recent))


def lean_name(lean: Lean) -> str:
    return {
        Lean.BALANCED: translate("Recipe", "Balanced"),
        Lean.WALLS: translate("Recipe", "Walls"),
        Lean.STRIKERS: translate("Recipe", "Strikers"),
        Lean.SWARM: translate("Recipe", "Swarm"),
        Lean.FUSION: translate("Recipe", "Fusion"),
    }[lean]


def quality_name(quality: float) -> str:
    if quality >= 0.85:
        return translate("Recipe", "The best")
    if quality >= 0.45:
        return translate("Recipe", "Good")
    return translate("Recipe", "Mixed") if quality >= 0 else translate("Recipe", "Poor")
