"""The campaign's 100 stages, a line each. The tenth of a chapter is its boss."""

from attrs import frozen

from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.modes.mage_deck import Lean

# quality, ai  at one star; `quality` is that of `DeckRecipe`
# ★★, ★★★      the mage's skill points, in Might + in Wisdom
# starts       the stars from which the mage has the first turn
# traits       in the order in which stars bring them, the signature trait first
_TABLE = """
stage mage     deck     quality ai     ★★   ★★★  starts traits
1-1   Pim      swarm    0.2     easy   0+1  1+2  -      thorns echo
1-2   Odda     walls    0.2     easy   1+1  2+2  -      guardian bulwark
1-3   Tobbin   fusion   0.3     easy   0+1  2+2  -      alchemy harvest
1-4   Merle    balanced 0.3     easy   1+1  2+2  3      harvest guardian
1-5   Jorun    strikers 0.4     easy   1+1  3+2  3      champion overrun
1-6   Hesper   balanced 0.4     easy   1+1  2+2  -      ambush sturdy
1-7   Wendel   walls    0.5     normal 1+1  3+2  3      thorns guardian
1-8   Runa     strikers 0.5     normal 0+1  2+2  3      frenzy overrun bulwark
1-9   Corvin   swarm    0.6     normal 2+1  3+2  3      echo harvest bulwark
1-10  Aldemar  walls    1.0     normal 1+1  3+2  1      bulwark guardian last-stand

2-1   Sindri   fusion   0.5     easy   3+2  5+3  3      alchemy harvest
2-2   Embla    swarm    0.5     easy   3+2  5+3  -      harvest swarm
2-3   Brandt   strikers 0.6     normal 3+2  6+3  3      overrun last-stand bulwark
2-4   Fiamma   strikers 0.6     normal 3+2  6+3  3      champion overrun
2-5   Kokel    swarm    0.7     normal 3+2  6+3  -      prepared swarm
2-6   Azara    balanced 0.7     normal 3+2  6+3  3      kinship guardian
2-7   Tizian   walls    0.8     normal 3+2  6+3  3      thorns guardian
2-8   Pyrrha   balanced 0.8     normal 3+2  6+3  3      last-stand sturdy
2-9   Scorren  strikers 0.9     normal 3+2  6+3  3      frenzy last-stand
2-10  Ignar    strikers 1.0     normal 3+2  6+3  1      overrun frenzy echo

3-1   Nilo     swarm    0.6     normal 3+3  5+4  -      swarm echo
3-2   Marisa   balanced 0.6     normal 3+3  4+4  -      echo guardian
3-3   Tjark    walls    0.7     normal 3+3  4+4  -      guardian thorns
3-4   Ondra    fusion   0.7     normal 3+3  4+4  -      alchemy echo
3-5   Lachlan  strikers 0.8     normal 3+3  4+4  3      ambush last-stand
3-6   Perla    balanced 0.8     normal 1+3  2+4  -      sturdy ambush
3-7   Fjorn    strikers 0.9     normal 3+3  6+4  -      champion frenzy
3-8   Sirrah   balanced 0.9     normal 2+3  4+4  -      harvest guardian
3-9   Kelvo    walls    1.0     normal 3+3  4+4  -      thorns guardian
3-10  Nerissa  walls    1.0     normal 2+3  3+4  1      ward kinship bulwark

4-1   Fips     swarm    0.7     normal 3+4  5+5  -      prepared echo
4-2   Aurelie  balanced 0.7     normal 3+4  6+5  -      echo prepared sturdy
4-3   Zefiro   strikers 0.8     normal 3+4  3+5  -      kinship frenzy no-disadvantage
4-4   Wenke    fusion   0.8     normal 3+4  4+5  -      alchemy echo no-disadvantage
4-5   Boras    strikers 0.9     normal 3+4  4+5  -      overrun last-stand no-disadvantage
4-6   Livia    swarm    0.9     normal 3+4  3+5  -      swarm no-disadvantage
4-7   Tamino   balanced 1.0     normal 3+4  3+5  -      ambush guardian no-disadvantage
4-8   Skadi    strikers 1.0     normal 3+4  3+5  -      champion overrun no-disadvantage
4-9   Cirrus   walls    1.0     normal 3+4  3+5  -      ward bulwark no-disadvantage
4-10  Aeolan   swarm    1.0     normal 3+4  3+5  -      no-disadvantage echo kinship

5-1   Mosk     walls    0.7     normal 4+4  6+5  3      sturdy guardian
5-2   Tilia    swarm    0.7     normal 4+4  6+5  -      harvest swarm sturdy
5-3   Gorm     strikers 0.8     normal 4+4  4+5  -      frenzy last-stand no-disadvantage
5-4   Petrana  walls    0.8     normal 4+4  4+5  -      guardian bulwark no-disadvantage
5-5   Ulmar    walls    0.9     normal 4+4  4+5  -      thorns guardian no-disadvantage
5-6   Hedda    fusion   0.9     normal 4+4  5+5  -      alchemy echo no-disadvantage
5-7   Basalk   strikers 1.0     normal 4+4  4+5  -      overrun last-stand no-disadvantage
5-8   Jaspis   balanced 1.0     normal 3+4  4+5  -      bulwark no-disadvantage
5-9   Eibhe    balanced 1.0     normal 4+4  6+5  -      last-stand guardian no-disadvantage
5-10  Thurgrim walls    1.0     normal 3+4  3+5  1      guardian no-disadvantage thorns

6-1   Vesper   balanced 0.8     normal 4+5  5+6  -      ambush ward
6-2   Quirin   fusion   0.8     normal 4+5  5+6  -      alchemy ward
6-3   Nocta    swarm    0.9     normal 4+5  5+6  -      swarm ward
6-4   Ansgar   walls    0.9     normal 4+5  5+6  -      guardian ward
6-5   Isolde   balanced 1.0     normal 4+5  6+6  -      last-stand ward
6-6   Mordek   strikers 1.0     normal 3+5  5+6  3      harvest ward
6-7   Sabeth   walls    1.0     normal 4+5  5+6  3      thorns ward
6-8   Lazlo    swarm    1.0     normal 4+5  5+6  -      echo ward
6-9   Yrsa     strikers 1.0     normal 3+5  4+6  3      frenzy ward
6-10  Umbriel  fusion   1.0     normal 3+5  4+6  1      ambush alchemy ward harvest

7-1   Cendra   swarm    0.8     normal 4+5  5+6  -      harvest ward no-disadvantage
7-2   Vulko    strikers 0.8     normal 4+5  6+6  -      overrun ward no-disadvantage
7-3   Rubina   fusion   0.9     normal 4+5  4+6  -      alchemy ward no-disadvantage
7-4   Kaldor   walls    0.9     normal 4+5  6+6  -      bulwark ward no-disadvantage
7-5   Sefira   balanced 1.0     normal 4+5  5+6  3      kinship ward no-disadvantage
7-6   Drakan   strikers 1.0     normal 4+5  5+6  3      champion ward no-disadvantage
7-7   Ashka    swarm    1.0     normal 4+5  5+6  3      last-stand ward no-disadvantage
7-8   Helior   balanced 1.0     normal 4+5  5+6  -      wellspring ward no-disadvantage
7-9   Brenna   strikers 1.0     normal 4+5  5+6  -      frenzy ward no-disadvantage
7-10  Surtan   strikers 1.0     normal 3+5  5+6  1      last-stand overrun ward no-disadvantage

8-1   Isbjorn  strikers 0.8     normal 4+5  6+6  -      champion ward no-disadvantage
8-2   Thalassa balanced 0.8     normal 4+5  5+6  -      wellspring ward no-disadvantage
8-3   Murin    strikers 0.9     normal 4+5  5+6  -      ambush ward no-disadvantage
8-4   Coralie  swarm    0.9     normal 4+5  4+6  -      swarm ward no-disadvantage
8-5   Nivor    walls    1.0     normal 3+5  3+6  -      bulwark ward no-disadvantage
8-6   Sedna    balanced 1.0     normal 3+5  3+6  -      harvest ward no-disadvantage
8-7   Abyron   fusion   1.0     normal 4+5  6+6  -      alchemy ward guardian bulwark
8-8   Glacia   walls    1.0     normal 3+5  3+6  -      thorns ward no-disadvantage
8-9   Triton   strikers 1.0     normal 3+5  3+6  -      overrun ward no-disadvantage
8-10  Okeana   balanced 1.0     normal 3+5  3+6  -      ward thorns echo no-disadvantage

9-1   Volta    strikers 0.8     normal 4+5  6+6  -      prepared ward no-disadvantage
9-2   Sturmin  swarm    0.8     normal 4+5  4+6  -      swarm ward no-disadvantage
9-3   Halcyone walls    0.9     normal 4+5  4+6  -      ward guardian no-disadvantage
9-4   Raiko    balanced 0.9     normal 4+5  4+6  -      echo ward no-disadvantage
9-5   Nimbra   fusion   1.0     normal 3+5  3+6  -      alchemy ward no-disadvantage
9-6   Tarannis strikers 1.0     normal 4+5  5+6  -      overrun ward no-disadvantage bulwark
9-7   Elektra  balanced 1.0     normal 4+5  5+6  -      thorns ward no-disadvantage
9-8   Vayun    swarm    1.0     normal 4+5  5+6  -      kinship ward no-disadvantage bulwark
9-9   Sirocca  strikers 1.0     normal 4+5  5+6  -      frenzy ward no-disadvantage
9-10  Fulgora  swarm    1.0     normal 4+5  4+6  -      swarm wellspring ward no-disadvantage

10-1  Onyra    balanced 0.9     normal 4+5  5+6  -      ambush ward no-disadvantage
10-2  Krag     strikers 0.9     normal 3+5  3+6  -      frenzy ward no-disadvantage
10-3  Beryll   fusion   1.0     normal 2+5  2+6  -      alchemy ward no-disadvantage
10-4  Tellus   swarm    1.0     normal 3+5  3+6  -      harvest ward no-disadvantage
10-5  Obsidia  strikers 1.0     normal 4+5  5+6  -      thorns ward no-disadvantage
10-6  Granok   walls    1.0     normal 4+5  4+6  -      guardian ward no-disadvantage
10-7  Smaragda balanced 1.0     normal 3+5  3+6  -      wellspring ward no-disadvantage
10-8  Orogen   strikers 1.0     normal 4+5  5+6  -      overrun ward no-disadvantage
10-9  Adamanta walls    1.0     normal 4+5  6+6  -      sturdy ward guardian bulwark
10-10 Terramor strikers 1.0     normal 4+5  4+6  -      guardian last-stand ward no-disadvantage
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
