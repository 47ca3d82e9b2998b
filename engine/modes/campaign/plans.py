"""The campaign's 100 stages in order, a line each. The tenth of a chapter is its boss."""

from attrs import frozen

from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.modes.encounter import MAGE, PLAYER


@frozen
class StagePlan:
    """`quality` is how well the cards of each cost are picked: 0 is at random, 1 takes the strongest."""

    mage_name: str
    quality: float
    ai: AiLevel
    first: int
    traits: tuple[Trait, ...] = ()


PLANS = (
    # Chapter 1
    StagePlan("Pim", 0.2, AiLevel.EASY, PLAYER),
    StagePlan("Odda", 0.3, AiLevel.EASY, PLAYER),
    StagePlan("Tobbin", 0.4, AiLevel.EASY, PLAYER),
    StagePlan("Merle", 0.5, AiLevel.EASY, PLAYER),
    StagePlan("Jorun", 0.6, AiLevel.EASY, PLAYER),
    StagePlan("Hesper", 0.7, AiLevel.NORMAL, PLAYER),
    StagePlan("Wendel", 0.7, AiLevel.NORMAL, PLAYER),
    StagePlan("Runa", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Corvin", 0.9, AiLevel.NORMAL, PLAYER),
    StagePlan("Aldemar", 1.0, AiLevel.HARD, MAGE, (Trait.BULWARK,)),
    # Chapter 2
    StagePlan("Sindri", 0.6, AiLevel.EASY, PLAYER),
    StagePlan("Embla", 0.6, AiLevel.EASY, PLAYER),
    StagePlan("Brandt", 0.7, AiLevel.NORMAL, PLAYER),
    StagePlan("Fiamma", 0.7, AiLevel.NORMAL, PLAYER),
    StagePlan("Kokel", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Azara", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Tizian", 0.8, AiLevel.NORMAL, MAGE),
    StagePlan("Pyrrha", 0.9, AiLevel.NORMAL, PLAYER),
    StagePlan("Scorren", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Ignar", 1.0, AiLevel.HARD, MAGE, (Trait.ECHO,)),
    # Chapter 3
    StagePlan("Nilo", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Marisa", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Tjark", 0.8, AiLevel.NORMAL, MAGE),
    StagePlan("Ondra", 0.9, AiLevel.NORMAL, PLAYER),
    StagePlan("Lachlan", 0.9, AiLevel.NORMAL, MAGE),
    StagePlan("Perla", 0.9, AiLevel.NORMAL, PLAYER),
    StagePlan("Fjorn", 0.9, AiLevel.NORMAL, MAGE),
    StagePlan("Sirrah", 1.0, AiLevel.HARD, PLAYER),
    StagePlan("Kelvo", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Nerissa", 1.0, AiLevel.HARD, MAGE, (Trait.BULWARK, Trait.PREPARED)),
    # Chapter 4
    StagePlan("Fips", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Aurelie", 0.8, AiLevel.NORMAL, MAGE),
    StagePlan("Zefiro", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Wenke", 0.9, AiLevel.NORMAL, MAGE),
    StagePlan("Boras", 0.9, AiLevel.NORMAL, PLAYER),
    StagePlan("Livia", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Tamino", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Skadi", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Cirrus", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Aeolan", 1.0, AiLevel.HARD, MAGE, (Trait.NO_DISADVANTAGE, Trait.WELLSPRING)),
    # Chapter 5
    StagePlan("Mosk", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Tilia", 0.8, AiLevel.NORMAL, MAGE),
    StagePlan("Gorm", 0.8, AiLevel.NORMAL, PLAYER),
    StagePlan("Petrana", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Ulmar", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Hedda", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Basalk", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Jaspis", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Eibhe", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Thurgrim", 1.0, AiLevel.HARD, MAGE, (Trait.NO_DISADVANTAGE, Trait.WELLSPRING)),
    # Chapter 6
    StagePlan("Vesper", 1.0, AiLevel.NORMAL, PLAYER),
    StagePlan("Quirin", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Nocta", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Ansgar", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Isolde", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Mordek", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Sabeth", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Lazlo", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Yrsa", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Umbriel", 1.0, AiLevel.HARD, MAGE, (Trait.WELLSPRING, Trait.BULWARK, Trait.ECHO)),
    # Chapter 7
    StagePlan("Cendra", 1.0, AiLevel.NORMAL, PLAYER),
    StagePlan("Vulko", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Rubina", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Kaldor", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Sefira", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Drakan", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Ashka", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Helior", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Brenna", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Surtan", 1.0, AiLevel.HARD, MAGE, (Trait.NO_DISADVANTAGE, Trait.WELLSPRING, Trait.PREPARED)),
    # Chapter 8
    StagePlan("Isbjorn", 1.0, AiLevel.HARD, PLAYER),
    StagePlan("Thalassa", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Murin", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Coralie", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Nivor", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Sedna", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Abyron", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Glacia", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Triton", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Okeana", 1.0, AiLevel.HARD, MAGE, (Trait.NO_DISADVANTAGE, Trait.BULWARK, Trait.PREPARED)),
    # Chapter 9
    StagePlan("Volta", 1.0, AiLevel.HARD, PLAYER),
    StagePlan("Sturmin", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Halcyone", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Raiko", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Nimbra", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Tarannis", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Elektra", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Vayun", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Sirocca", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Fulgora", 1.0, AiLevel.HARD, MAGE, (Trait.NO_DISADVANTAGE, Trait.WELLSPRING, Trait.BULWARK)),
    # Chapter 10
    StagePlan("Onyra", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Krag", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Beryll", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Tellus", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Obsidia", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Granok", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Smaragda", 0.9, AiLevel.HARD, MAGE),
    StagePlan("Orogen", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Adamanta", 1.0, AiLevel.HARD, MAGE),
    StagePlan("Terramor", 1.0, AiLevel.HARD, MAGE, (Trait.NO_DISADVANTAGE, Trait.BULWARK, Trait.ECHO)),
)
