"""Loads what the main menu did without, on a background thread, so that the other screens open at once."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

from cardsapp import screens
from cardsapp.art.icons import (
    Glyph,
    draw_emblem,
    draw_glyph,
    draw_keyword,
    draw_skill,
    draw_trait,
    icon_images,
)
from cardsapp.scorebook.store.library import starter_catalogue
from cardsapp.storage.puzzles import shipped_puzzles
from cardsapp.system import licences
from engine.cards.card import all_base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.career.profile import Profile
from engine.duel.traits import Trait
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress.chapters import furthest_stage
from engine.progress.skill_tree import Skill


def steps(profile: Profile) -> Iterator[None]:
    """It can be stopped after each."""
    for module in walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
        yield
    import_module("cardsapp.scorebook.ui.screen")
    yield
    all_base_cards()
    starter_catalogue()
    StageEncounter(furthest_stage(profile)).setup(profile)
    for difficulty in Difficulty:
        quick_encounter(profile, difficulty).setup(profile)
    drawn = {
        draw_glyph: Glyph,
        draw_emblem: Element,
        draw_keyword: Keyword,
        draw_trait: Trait,
        draw_skill: Skill,
    }
    for draw, kinds in drawn.items():
        for kind in kinds:
            icon_images(draw, kind)
            yield
    licences.bundled()
    for puzzle in shipped_puzzles():
        _ = puzzle.id  # cached
