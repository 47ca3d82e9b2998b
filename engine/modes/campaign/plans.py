"""The campaign's 100 stages, a line each. The tenth of a chapter is its boss."""

from attrs import frozen

from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.modes.mage_deck import Lean

# quality, ai  at one star; `quality` is that of `DeckRecipe`
# ★★, ★★★      the mage's skill points, in Might + in Wisdom
# starts       the stars from which the mage has the first turn
# traits       the signature trait first; three stars bring them all
_TABLE = """
stage mage     deck     quality ai     ★★   ★★★  starts traits
1-1   Pim      swarm    0.2     easy   0+1  1+2  -      swarm echo
1-2   Odda     walls    0.2     easy   0+1  1+2  -      guardian echo
1-3   Tobbin   fusion   0.2     easy   0+1  1+2  -      alchemy echo
1-4   Merle    balanced 0.3     easy   0+1  1+2  -      harvest echo
1-5   Jorun    strikers 0.3     easy   0+1  1+2  -      champion echo
1-6   Hesper   balanced 0.4     easy   0+1  1+2  -      ambush echo
1-7   Wendel   walls    0.5     normal 0+1  1+2  -      thorns echo
1-8   Runa     strikers 0.5     normal 0+1  1+2  -      frenzy echo
1-9   Corvin   swarm    0.6     normal 0+1  1+2  -      echo prepared
1-10  Aldemar  walls    0.6     normal 0+1  1+2  1      bulwark guardian last-stand

2-1   Sindri   fusion   0.2     easy   1+2  2+3  -      alchemy echo
2-2   Embla    swarm    0.3     easy   1+2  2+3  -      harvest echo
2-3   Brandt   strikers 0.4     normal 1+2  2+3  -      overrun echo
2-4   Fiamma   strikers 0.4     normal 1+2  2+3  -      champion echo
2-5   Kokel    swarm    0.5     normal 1+2  2+3  -      prepared echo
2-6   Azara    balanced 0.5     normal 1+2  2+3  -      kinship echo
2-7   Tizian   walls    0.6     normal 1+2  2+3  -      thorns echo
2-8   Pyrrha   balanced 0.6     normal 1+2  2+3  -      last-stand echo
2-9   Scorren  strikers 0.7     normal 1+2  2+3  -      frenzy echo
2-10  Ignar    strikers 0.7     normal 1+2  2+3  1      overrun frenzy echo

3-1   Nilo     swarm    0.4     normal 1+3  2+4  -      swarm echo
3-2   Marisa   balanced 0.4     normal 1+3  2+4  -      echo prepared
3-3   Tjark    walls    0.5     normal 1+3  2+4  -      guardian echo
3-4   Ondra    fusion   0.5     normal 1+3  2+4  -      alchemy echo
3-5   Lachlan  strikers 0.6     normal 1+3  2+4  -      ambush echo
3-6   Perla    walls    0.6     normal 1+3  2+4  -      sturdy echo
3-7   Fjorn    strikers 0.7     normal 1+3  2+4  -      champion echo
3-8   Sirrah   balanced 0.7     normal 1+3  2+4  -      harvest echo
3-9   Kelvo    walls    0.8     normal 1+3  2+4  -      thorns echo
3-10  Nerissa  walls    0.8     normal 1+3  2+4  1      kinship ward bulwark

4-1   Fips     swarm    0.5     normal 2+4  3+5  -      prepared no-disadvantage
4-2   Aurelie  balanced 0.5     normal 2+4  3+5  -      echo no-disadvantage
4-3   Zefiro   strikers 0.6     normal 2+4  3+5  -      kinship no-disadvantage
4-4   Wenke    fusion   0.6     normal 2+4  3+5  -      alchemy no-disadvantage
4-5   Boras    strikers 0.7     normal 2+4  3+5  -      overrun no-disadvantage
4-6   Livia    swarm    0.7     normal 2+4  3+5  -      swarm no-disadvantage
4-7   Tamino   balanced 0.8     normal 2+4  3+5  -      ambush no-disadvantage
4-8   Skadi    strikers 0.8     normal 2+4  3+5  -      champion no-disadvantage
4-9   Cirrus   walls    0.9     normal 2+4  3+5  -      ward no-disadvantage
4-10  Aeolan   swarm    0.9     normal 2+4  3+5  -      no-disadvantage wellspring kinship

5-1   Mosk     walls    0.6     normal 2+5  3+6  -      sturdy no-disadvantage
5-2   Tilia    swarm    0.6     normal 2+5  3+6  -      harvest no-disadvantage
5-3   Gorm     strikers 0.7     normal 2+5  3+6  -      frenzy no-disadvantage
5-4   Petrana  walls    0.7     normal 2+5  3+6  -      guardian no-disadvantage
5-5   Ulmar    walls    0.8     normal 2+5  3+6  -      thorns no-disadvantage
5-6   Hedda    fusion   0.8     normal 2+5  3+6  -      alchemy no-disadvantage
5-7   Basalk   strikers 0.9     normal 2+5  3+6  -      overrun no-disadvantage
5-8   Jaspis   balanced 0.9     normal 2+5  3+6  -      bulwark no-disadvantage
5-9   Eibhe    balanced 0.9     normal 2+5  3+6  -      last-stand no-disadvantage
5-10  Thurgrim walls    1.0     normal 2+5  3+6  1      sturdy no-disadvantage wellspring

6-1   Vesper   balanced 0.7     normal 3+5  4+6  -      ambush ward
6-2   Quirin   fusion   0.7     normal 3+5  4+6  -      alchemy ward
6-3   Nocta    swarm    0.8     normal 3+5  4+6  -      swarm ward
6-4   Ansgar   walls    0.8     normal 3+5  4+6  -      guardian ward
6-5   Isolde   balanced 0.9     normal 3+5  4+6  -      last-stand ward
6-6   Mordek   strikers 0.9     normal 3+5  4+6  -      harvest ward
6-7   Sabeth   walls    1.0     normal 3+5  4+6  -      thorns ward
6-8   Lazlo    swarm    1.0     normal 3+5  4+6  -      echo ward
6-9   Yrsa     strikers 1.0     normal 3+5  4+6  -      frenzy ward
6-10  Umbriel  fusion   1.0     normal 3+5  4+6  1      ambush alchemy ward guardian

7-1   Cendra   swarm    0.8     normal 3+5  4+6  -      harvest no-disadvantage ward
7-2   Vulko    strikers 0.8     normal 3+5  4+6  -      overrun no-disadvantage ward
7-3   Rubina   fusion   0.9     normal 3+5  4+6  -      alchemy no-disadvantage ward
7-4   Kaldor   walls    0.9     normal 3+5  4+6  -      bulwark no-disadvantage ward
7-5   Sefira   balanced 1.0     normal 3+5  4+6  -      kinship no-disadvantage ward
7-6   Drakan   strikers 1.0     normal 3+5  4+6  -      champion no-disadvantage ward
7-7   Ashka    swarm    1.0     normal 3+5  4+6  -      last-stand no-disadvantage ward
7-8   Helior   balanced 1.0     normal 3+5  4+6  -      wellspring no-disadvantage ward
7-9   Brenna   strikers 1.0     normal 3+5  4+6  -      frenzy no-disadvantage ward
7-10  Surtan   strikers 1.0     normal 3+5  4+6  1      last-stand overrun no-disadvantage ward

8-1   Isbjorn  strikers 0.9     normal 4+5  5+6  -      champion no-disadvantage ward
8-2   Thalassa balanced 0.9     normal 4+5  5+6  -      wellspring no-disadvantage ward
8-3   Murin    strikers 1.0     normal 4+5  5+6  -      ambush no-disadvantage ward
8-4   Coralie  swarm    1.0     normal 4+5  5+6  -      swarm no-disadvantage ward
8-5   Nivor    walls    1.0     normal 4+5  5+6  -      sturdy no-disadvantage ward
8-6   Sedna    balanced 1.0     normal 4+5  5+6  -      harvest no-disadvantage ward
8-7   Abyron   fusion   1.0     normal 4+5  5+6  -      alchemy no-disadvantage ward
8-8   Glacia   walls    1.0     normal 4+5  5+6  -      thorns no-disadvantage ward
8-9   Triton   strikers 1.0     normal 4+5  5+6  -      overrun no-disadvantage ward
8-10  Okeana   walls    1.0     normal 4+5  5+6  1      ward harvest no-disadvantage guardian

9-1   Volta    strikers 1.0     normal 4+5  5+6  -      prepared no-disadvantage ward
9-2   Sturmin  swarm    1.0     normal 4+5  5+6  -      swarm no-disadvantage ward
9-3   Halcyone walls    1.0     normal 4+5  5+6  -      ward no-disadvantage guardian
9-4   Raiko    balanced 1.0     normal 4+5  5+6  -      echo no-disadvantage ward
9-5   Nimbra   fusion   1.0     normal 4+5  5+6  -      alchemy no-disadvantage ward
9-6   Tarannis strikers 1.0     normal 4+5  5+6  -      overrun no-disadvantage ward
9-7   Elektra  balanced 1.0     normal 4+5  5+6  -      thorns no-disadvantage ward
9-8   Vayun    swarm    1.0     normal 4+5  5+6  -      kinship no-disadvantage ward
9-9   Sirocca  strikers 1.0     normal 4+5  5+6  -      frenzy no-disadvantage ward
9-10  Fulgora  swarm    1.0     normal 4+5  5+6  -      swarm wellspring no-disadvantage ward

10-1  Onyra    balanced 1.0     normal 4+5  5+6  -      ambush no-disadvantage ward
10-2  Krag     strikers 1.0     normal 4+5  5+6  -      frenzy no-disadvantage ward
10-3  Beryll   fusion   1.0     normal 4+5  5+6  -      alchemy no-disadvantage ward
10-4  Tellus   swarm    1.0     normal 4+5  5+6  -      harvest no-disadvantage ward
10-5  Obsidia  strikers 1.0     normal 4+5  5+6  -      thorns no-disadvantage ward
10-6  Granok   walls    1.0     normal 4+5  5+6  -      guardian no-disadvantage ward
10-7  Smaragda balanced 1.0     normal 4+5  5+6  -      wellspring no-disadvantage ward
10-8  Orogen   strikers 1.0     normal 4+5  5+6  -      overrun no-disadvantage ward
10-9  Adamanta walls    1.0     normal 4+5  5+6  -      sturdy no-disadvantage ward
10-10 Terramor walls    1.0     normal 4+5  5+6  1      guardian sturdy no-disadvantage ward
"""


@frozen
class SkillPoints:
    might: int = 0
    wisdom: int = 0


@frozen
class StagePlan:
    """`skill_points` has an entry for each number of stars."""

    mage_name: str
    lean: Lean
    quality: float
    ai: AiLevel
    skill_points: tuple[SkillPoints, SkillPoints, SkillPoints]
    starts_from: int | None
    traits: tuple[Trait, ...]


def _read(line: str) -> StagePlan:
    _, name, lean, quality, ai, two, three, starts, *traits = line.split()
    at_two, at_three = (SkillPoints(*map(int, each.split("+"))) for each in (two, three))
    points = SkillPoints(), at_two, at_three
    starts_from = None if starts == "-" else int(starts)
    return StagePlan(
        name, Lean(lean), float(quality), AiLevel(ai), points, starts_from, tuple(map(Trait, traits))
    )


PLANS = tuple(_read(line) for line in _TABLE.splitlines() if line[:1].isdigit())
