import pytest

from engine.cards.effects import EffectKind
from engine.cards.notation import parse_card
from engine.duel import events
from engine.duel.commands import PlayCard
from engine.duel.state import WaitingLegend
from engine.duel.view import UNKNOWN, censor, view_of
from tests.support.table import Table, board, hand

ALLIES = "neutral 1/5 damage=2 attacks=1, fire 2/2 fused, neutral 3/3 down new"
ENEMIES = "neutral 2/9, neutral 6/8 damage=1, neutral 4/3, neutral 1/1, neutral 9/9 down"
MINE, THEIRS = "1/3, 2/2, 3/3", "2/9, 6/7, 4/3, 1/1, 9/9"

# The effect on a neutral 4/4 that is played after two discards: both boards, and the mana gained.
OUTCOMES = {
    "devour=1": (f"{MINE}, 9/8", THEIRS, 0),
    "brood=2": (f"{MINE}, 4/4, 2/2, 2/2", THEIRS, 0),
    "mirror": (f"{MINE}, 6/6", THEIRS, 0),
    "defiance=2": (f"{MINE}, 14/14", THEIRS, 0),
    "rebirth=1": (f"{MINE}, 6/6", THEIRS, 0),
    "temper=3": ("1/3, 5/5, 3/3, 4/4", THEIRS, 0),
    "kindred=2": ("3/5, 2/2, 3/3, 4/4", THEIRS, 0),
    "mend=2": ("3/7, 2/2, 3/3, 4/4", THEIRS, 0),
    "pounce=2": ("1/3, 2/2, 5/5, 4/4", THEIRS, 0),
    "encore=1": ("2/4, 2/2, 3/3, 4/4", THEIRS, 0),
    "unmask=1": (f"{MINE}, 4/4", "2/8, 6/6, 4/2, 9/8", 0),
    "wildfire=1": (f"{MINE}, 4/4", "2/4, 6/2, 9/9", 0),
    "discord": (f"{MINE}, 4/4", "2/9, 6/6, 4/3, 9/9", 0),
    "strangle": (f"{MINE}, 4/4", "2/4, 6/3, 4/1, 9/9", 0),
    "backlash": (f"{MINE}, 4/4", "2/8, 6/4, 4/1, 9/9", 0),
    "blaze=3": (f"{MINE}, 4/4", "2/6, 6/4, 9/9", 0),
    "quake=2": ("1/1, 3/3, 4/4", "2/7, 6/5, 4/1, 9/9", 0),
    "pitfall=2": (f"{MINE}, 4/4", "2/7, 6/5, 4/1, 9/9", 0),
    "lance": (f"{MINE}, 4/4", "2/9, 6/3, 4/3, 1/1, 9/9", 0),
    "pyre=3": (f"{MINE}, 4/4", "2/9, 6/1, 4/3, 1/1, 9/9", 0),
    "landslide=1": (f"{MINE}, 4/4", "2/9, 6/3, 4/3, 1/1, 9/9", 0),
    "cull": (f"{MINE}, 4/4", "2/9, 4/3, 1/1, 9/9", 0),
    "reckoning=5": (f"{MINE}, 4/4", "2/9, 4/3, 1/1, 9/9", 0),
    "lure=4": (f"{MINE}, 4/4, 4/3", "2/9, 6/7, 1/1, 9/9", 0),
    "hunt=5": (f"{MINE}, 4/4", "2/9, 4/3, 1/1, 9/9", 0),
    "gust": (f"{MINE}, 4/4", "2/9, 4/3, 1/1, 9/9", 0),
    "flood=4": (f"{MINE}, 4/4", "6/7, 9/9", 0),
    "salvage=2": (f"{MINE}, 4/4", THEIRS, 4),
    "prism=3": (f"{MINE}, 10/10", THEIRS, 6),
    "tailwind=3": (f"{MINE}, 4/4", THEIRS, 0),
}


def before(effect):
    cards = f"air 0/1, air 0/1, neutral 4/4 {effect}, earth 1/1, water 9/8"
    return Table(f"life 25; mana 2; hand {cards}; board {ALLIES}", f"board {ENEMIES}").play(
        "discard h1, discard h1"
    )


def test_every_effect_has_its_outcome_here():
    assert [effect.partition("=")[0] for effect in OUTCOMES] == list(EffectKind)


@pytest.mark.parametrize("effect", OUTCOMES)
def test_what_the_effect_does_and_that_the_preview_foretells_it(effect):
    table = before(effect)
    preview, seen = view_of(table.duel, 0).preview_play(PlayCard(0)), len(table.events) + 1
    table.play("play h1")
    assert (board(table.me), board(table.foe), table.me.mana) == OUTCOMES[effect]
    if effect.startswith("unmask"):
        assert preview[1:] == [events.Revealed(1, 4, UNKNOWN)]
    else:
        assert preview == table.events[seen:]


def test_an_effect_for_those_who_are_behind_needs_the_whole_lead():
    assert board(before("reckoning=6").play("play h1").foe) == THEIRS


def test_a_card_played_face_down_has_no_effect_then_or_later():
    table = before("blaze=3").play("play h1 down, end, end, reveal b4")
    assert board(table.foe) == THEIRS


def test_a_preview_needs_no_mana_and_changes_nothing():
    view = view_of(Table("hand fire 9/9 blaze=1+4", "board air 1/1").duel, 0)
    assert view.preview_play(PlayCard(0))[-1] == events.Died(1, 0, parse_card("air 1/1"))
    assert len(view.other.board) == 1 and view.own.mana == 0


def test_damage_follows_the_wheel():
    table = Table("mana 1; hand fire 1/1 blaze=3", "board air 1/9, water 1/9, earth 1/9").play("play h1")
    assert board(table.foe) == "1/3, 1/7, 1/6"


def test_a_fusion_has_each_effect_once_and_triggers_them_again():
    table = Table("mana 9; hand fire 1/1 blaze=1+1, fire 1/1 blaze=2+2 lance+1", "board earth 1/9")
    table.play("play h1, fuse b1 h1")
    assert hand(table.me) == "fire 2/2 blaze=2+2 lance+1 fused" and table.me.hand[0].cost == 2
    assert board(table.play("play h1").foe) == "1/4"


def test_an_effect_adds_its_surcharge_to_the_cost_and_100_to_the_value():
    plain, legend = parse_card("fire 5/5 rare"), parse_card("fire 5/5 rare blaze=4+2 legend=ashhorn")
    assert (legend.cost, legend.value) == (plain.cost + 2, plain.value + 100)


def test_growth_is_lost_in_the_hand_and_in_a_fusion():
    table = Table("mana 1; hand air 1/1 gust; board air 2/2 growth=5", "board fire 3/3 growth=2 damage=4")
    table.play("play h1, fuse b1 b2")
    assert (hand(table.foe), hand(table.me)) == ("fire 3/3", "air 3/3 gust+0 fused")


def test_only_the_first_card_of_a_turn_brings_creatures():
    table = Table("mana 9; hand air 1/1 brood=2 salvage=9").play("play h1, fuse b1 b2, play h1")
    assert board(table.me) == "2/2, 3/3"


def test_encore_and_pounce_let_creatures_attack():
    assert before("encore=1").play("play h1").refusal("attack b1 e1") is None
    assert before("pounce=1").play("play h1").refusal("attack b3 e1") is None


def test_tailwind_pays_in_the_next_turn():
    assert before("tailwind=3").play("play h1, end, end").me.mana == 4 + 3


def test_the_other_player_learns_no_hidden_card_from_an_effect():
    table = before("pounce=1 devour=1").play("play h1")
    seen = [censor(event, 1) for event in table.events]
    assert events.Grew(0, 2, None, 1, face_down=True) in seen
    assert events.Readied(0, 2, None, face_down=True) in seen
    assert [event.parent for event in seen if isinstance(event, events.Merged)] == [None]


def against_a_boss(me, foe, round):
    table = Table(me, foe)
    table.foe.waiting = WaitingLegend(parse_card("fire 5/5 blaze=4+2"), round)
    return table


def test_a_waiting_legend_comes_in_its_round_and_takes_the_mana_that_there_is():
    table = against_a_boss("board earth 1/9", "board fire 0/1", round=5).play("end")
    assert table.foe.waiting
    table.play("end, end")
    assert (board(table.foe), board(table.me), table.foe.mana) == ("0/1, 5/5", "1/5", 0)
    assert not table.foe.waiting


def test_a_waiting_legend_comes_early_when_its_mage_has_lost_the_board():
    table = against_a_boss("board earth 1/9", "board fire 0/1", round=9).play("end, end, attack b1 e1, end")
    assert events.LegendArrived(1, parse_card("fire 5/5 blaze=4+2"), 5, early=True) in table.events


def test_a_mage_who_never_had_a_creature_has_not_lost_the_board():
    assert against_a_boss("board earth 1/9", "", round=9).play("end, end, end").foe.waiting


@pytest.mark.parametrize(
    ("traits", "commands", "mine", "theirs", "mana"),
    [
        ("crucible", "fuse h1 h2, play h2", "1/4, 3/3", "5/9", 8),
        ("quicksilver", "fuse h1 h2, play h2, attack b2 e1", "1/4", "5/6", 6),
        ("offshoot", "fuse h1 h2, play h2", "1/4, 3/3, 2/2", "5/9", 6),
        ("scavenger", "discard h1, discard h1", "1/4", "5/9", 12),
        ("cinders; offering", "discard h1, discard h1", "3/6", "5/7", 11),
        ("shroud; snare", "play h1 down", "1/4, 2/2", "5/7", 8),
        ("cocoon", "play h1 down, end", "1/4, 3/3", "5/9", 0),
        ("pack; devotion; volley", "play h1", "3/6, 2/2", "5/5", 9),
        ("pack; devotion; volley", "play h1 down", "1/4, 2/2", "5/9", 7),
        ("resonance; herald; renown", "play h3", "1/4, 3/3", "5/3", 11),
    ],
)
def test_the_traits_for_builds(traits, commands, mine, theirs, mana):
    me = f"mana 9; hand fire 2/2, fire 2/2, air 1/1 lance; board fire 1/4; {traits}"
    table = Table(me, "board neutral 5/9").play(commands)
    assert (board(table.me), board(table.foe), table.me.mana) == (mine, theirs, mana)
