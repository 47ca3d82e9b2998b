"""What the main menu says about each place: a short line, and whether something waits there."""

from cardsapp.shell import routes
from cardsapp.shell.routes import Route
from cardsapp.system.language import translate
from cardsapp.texts.encounters import encounter_text
from cardsapp.texts.progress import stage_text
from engine.cards.card import BASE_ATTACKS, BASE_LIVES
from engine.cards.elements import Element
from engine.cards.fusion import FusionKind
from engine.career.goals import due_achievements
from engine.career.profile import Profile
from engine.progress.boosters import affordable_boosters
from engine.progress.chapters import WORKSHOP_CHAPTER, is_workshop_open, next_stage
from engine.progress.decks import why_unplayable
from engine.progress.refusal import why_not
from engine.progress.skill_tree import Skill
from engine.progress.skills import learn

# The line, whether it invites and whether it warns.
Status = tuple[str, bool] | tuple[str, bool, bool]

_BASE_CARDS = len(Element) * len(BASE_ATTACKS) * len(BASE_LIVES)


def statuses(profile: Profile) -> dict[type[Route], Status]:
    share = translate("Menu", "{count} of {total}")
    size = translate("Menu", "%n card(s)", "", len(profile.deck.cards))
    waiting = profile.duel.encounter if profile.duel else None
    return {
        routes.DuelRoute: (f"{encounter_text(waiting)} · {waiting.opponent}" if waiting else "", True),
        routes.CampaignRoute: (_campaign(profile), not waiting),
        routes.QuickDuelRoute: (translate("Menu", "One duel, matched to your deck"), False),
        routes.DeckRoute: (translate("Menu", "Draft: {size}").format(size=size), False, True)
        if why_unplayable(profile.deck)
        else (size, False),
        routes.ModesRoute: _modes(profile),
        routes.CollectionRoute: (
            share.format(count=profile.collection.base_count(), total=_BASE_CARDS),
            bool(profile.new_cards),
        ),
        routes.BoostersRoute: _boosters(profile),
        routes.WorkshopRoute: (_workshop(profile), False),
        routes.SkillsRoute: _skills(profile),
        routes.FusionBookRoute: (share.format(count=len(profile.discoveries), total=len(FusionKind)), False),
        routes.ScorebookRoute: (translate("Menu", "For any game"), False),
    }


def _campaign(profile: Profile) -> str:
    stage = next_stage(profile)
    return f"{stage_text(stage)} · {stage.mage.name}" if stage else translate("Menu", "Every mage is beaten")


def _modes(profile: Profile) -> Status:
    if due := due_achievements(profile):
        return translate("Menu", "%n new achievement(s)", "", len(due)), True
    return translate("Menu", "Expedition and more"), False


def _boosters(profile: Profile) -> Status:
    if profile.unseen_boosters:
        return translate("Menu", "%n to open", "", len(profile.unseen_boosters)), True
    if affordable_boosters(profile, Element.NEUTRAL):
        return translate("Menu", "Ready to buy"), True
    return translate("Menu", "Bought with coins"), False


def _workshop(profile: Profile) -> str:
    if is_workshop_open(profile):
        return translate("Menu", "Craft and design")
    return translate("Menu", "After chapter {chapter}").format(chapter=WORKSHOP_CHAPTER)


def _skills(profile: Profile) -> Status:
    if any(why_not(learn, profile, skill) is None for skill in Skill):
        return translate("Menu", "%n point(s) to spend", "", profile.skill_points), True
    return translate("Profile", "Level {level}").format(level=profile.level), False
