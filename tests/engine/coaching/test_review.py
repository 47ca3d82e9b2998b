from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from cardsapp.storage.records import read_record
from engine.ai.player import play_turn
from engine.coaching.balance import ChanceBalance, chance_balance
from engine.coaching.findings import Fault, main_finding
from engine.coaching.gains import GainKind, main_gains
from engine.coaching.plans import steps_of
from engine.coaching.review import Mark, PlayedTurn, review_turn, turns_of
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command, parse_command
from engine.duel.record import Record, replay
from tests.support.deals import varied_duel
from tests.support.learning import lost_duel
from tests.support.table import Table


def first_turn(table, commands):
    return review_turn(turns_of(Record(table.duel, tuple(commands.split(","))))[0])


def better(review):
    return ",".join(map(format_command, review.better.commands))


def test_a_win_that_was_not_taken_is_marked_and_its_better_turn_wins():
    table = Table("mana 3; hand air 3/3; board air 2/2", "life 5")
    review = first_turn(table, "attack b1 hero,end")
    assert review.better.mark is Mark.MISSED_WIN
    assert table.play(better(review)).duel.winner == 0


def test_a_win_that_only_the_drawn_card_allowed_is_marked_from_the_draw_on():
    table = Table("mana 3; deck air 3/3; board air 2/2", "life 5")
    review = first_turn(table, "draw,end")
    assert (review.better.mark, review.better.shared) == (Mark.MISSED_WIN, 1)
    assert table.play(better(review)).duel.winner == 0


def test_a_win_that_hung_on_an_unseen_card_was_not_missed():
    review = first_turn(Table("mana 3; deck air 3/3, air 0/1; board air 2/2", "life 5"), "attack b1 hero,end")
    assert not review.better or review.better.mark is not Mark.MISSED_WIN


@pytest.mark.parametrize("commands", ["play h1,attack b1 hero,attack b2 hero", "attack b1 hero"])
def test_a_win_that_is_taken_or_still_there_has_no_mark(commands):
    review = first_turn(Table("mana 3; hand air 3/3; board air 2/2", "life 5"), commands)
    assert (review.loss, review.better) == (0, None)


@pytest.mark.parametrize(
    ("played", "instead", "fault"),
    [
        ("attack b1 e1,play h1,end", "play h1,end", Fault.ATTACKED_INTO_DISADVANTAGE),
        ("play h1,end", "attack b1 e2,play h1,end", Fault.MISSED_KILL),
        ("end", "play h2,end", Fault.UNUSED_MANA),
        ("discard h2,play h1,end", "play h1,end", Fault.NEEDLESS_DISCARD),
        ("fuse h1 h2,end", "end", Fault.NEEDLESS_FUSION),
    ],
)
def test_the_finding_names_what_sets_the_two_turns_apart(played, instead, fault):
    table = Table("mana 4; hand earth 1/1, earth 4/4; board fire 5/3", "board water 3/8, air 1/9")
    turns = (steps_of(table.duel, map(parse_command, each.split(","))) for each in (played, instead))
    assert main_finding(*turns).fault is fault


def test_conceding_an_open_duel_gives_all_of_it_away():
    review = first_turn(Table("board fire 5/5, fire 7/7"), "concede")
    assert (review.better.mark, review.better.finding.fault) == (Mark.BLUNDER, Fault.CONCEDED)


def test_what_a_face_down_creature_turns_out_to_be_changes_no_verdict():
    lucky, unlucky = (
        first_turn(Table("draws 1; board fire 5/5", f"board {hidden} down"), "attack b1 e1,end")
        for hidden in ("air 1/1", "water 9/9")
    )
    assert (lucky.chance, lucky.loss) == (unlucky.chance, unlucky.loss)


def test_the_other_players_hand_and_deck_are_never_read():
    turn = turns_of(lost_duel())[8]
    before = review_turn(turn)
    other = turn.position.defender
    hidden = other.hand + other.deck
    Random(1).shuffle(hidden)
    other.hand, other.deck = hidden[: len(other.hand)], hidden[len(other.hand) :]
    assert review_turn(turn) == before


def test_each_better_turn_of_a_real_duel_can_be_played_in_its_place():
    record = lost_duel()
    marked = [each for turn in turns_of(record) if turn.player == 0 and (each := review_turn(turn)).better]
    assert marked
    for review in marked:
        commands = (*record.commands[: review.turn.index], *better(review).split(","))
        played = replay(Record(record.start, commands))
        assert not played.refused and (played.duel.active == 1 or played.duel.winner == 0)
        assert review.loss >= 0.05


def assert_adds_up(turn):
    review = review_turn(turn)
    assert review.loss <= review.chance
    if review.better:
        assert review_turn(evolve(turn, commands=review.better.commands)).better is None
    return review


@pytest.mark.parametrize("seed", range(5))
def test_no_turn_loses_more_than_it_had_and_no_recommended_turn_is_marked(seed):
    duel, marked = varied_duel(seed), 0
    while duel.winner is None:
        position, level = duel.copy(), (AiLevel.EASY, AiLevel.NORMAL)[duel.active]
        commands = tuple(play_turn(duel, level, seed))
        marked += assert_adds_up(PlayedTurn(0, position, commands)).better is not None
    assert marked


def test_a_turn_with_two_faults_is_bettered_from_the_first():
    (turn,) = turns_of(read_record(Path(__file__).parents[2] / "data" / "duels" / "two-faults.json"))
    assert assert_adds_up(turn).better


@pytest.mark.parametrize(
    ("own", "enemy", "played", "instead", "kinds"),
    [
        (
            "life 4; mana 1; hand earth 1/1",
            "board fire 5/5",
            "end",
            "play h1,end",
            ["PREVENTS_DEFEAT", "STRONGER_BOARD"],
        ),
        ("board fire 5/5", "board air 1/4", "end", "attack b1 e1,end", ["DEFEATS"]),
        ("board fire 5/3", "board water 3/8", "attack b1 e1,end", "end", ["GUARDS_HERO", "SAVES"]),
        ("hand fire 5/3", "", "discard h1,end", "end", ["MORE_CARDS"]),
    ],
)
def test_the_gains_say_what_the_better_turn_achieves(own, enemy, played, instead, kinds):
    duel = Table(own, enemy).duel
    turns = (steps_of(duel, map(parse_command, each.split(","))) for each in (played, instead))
    assert [gain.kind for gain in main_gains(*turns, Fault.OTHER)] == [GainKind[kind] for kind in kinds]


def test_the_balance_explains_every_point_between_two_turns():
    assert chance_balance(0.26, 0.19, 0.31, 0.51) == ChanceBalance(25, 20, by_other=30, by_cards=15)
    assert chance_balance(0.6, 0.0, 0.3, 0.4) == ChanceBalance(60, 0, by_other=0, by_cards=-20)
