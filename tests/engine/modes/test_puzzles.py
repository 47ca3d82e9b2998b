from itertools import pairwise

from attrs import evolve

from cardsapp.storage.puzzles import legend_puzzles, shipped_puzzles
from engine.ai.analysis import winning_line
from engine.coaching.plans import steps_of
from engine.duel.commands import Attack, Discard, Draw, End, PlayCard, Reveal
from engine.duel.record import Record
from engine.duel.view import view_of
from engine.modes.puzzle_help import missed_wins
from engine.modes.puzzles import Theme, puzzle_of_the_day
from engine.simulation.legend_puzzle_search import without_effects
from engine.simulation.puzzle_search import find_puzzles, most_damage
from tests.support.table import Table


def check(puzzle):
    position = puzzle.position
    assert steps_of(position, puzzle.solution)[-1].wins
    assert not {Draw(), End()} & set(puzzle.solution)
    assert most_damage(position, [Attack]).damage < position.defender.life
    assert not position.mover.deck and not any(each.face_down for each in position.defender.board)
    assert not any(player.perks.traits for player in position.players)


def test_each_shipped_puzzle_is_won_by_its_solution_and_not_by_attacks_alone():
    for puzzle in shipped_puzzles():
        check(puzzle)


def test_they_are_many_rise_and_teach_every_theme():
    puzzles = shipped_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 100
    assert all(one.difficulty <= other.difficulty for one, other in pairwise(puzzles))
    assert all(
        sum(theme in puzzle.themes for puzzle in puzzles) >= 10 for theme in {*Theme} - {Theme.EFFECTS}
    )


def test_the_search_finds_the_same_puzzles_each_time():
    found = find_puzzles(seed=1, duels=6, wanted=2)
    assert found and found == find_puzzles(seed=1, duels=6, wanted=2)
    check(found[0])


def test_no_puzzle_of_the_day_comes_twice_before_all_have_come():
    puzzles = shipped_puzzles()
    assert len({puzzle_of_the_day(puzzles, 740_000 + day).id for day in range(len(puzzles))}) == len(puzzles)


def test_a_missed_win_becomes_a_puzzle_from_where_it_was_certain():
    record = Record(Table("mana 3; deck air 3/3, air 1/1; board air 2/2", "life 5").duel, ("draw", "end"))
    (puzzle,) = missed_wins(record, 0, "Ignar")
    assert steps_of(puzzle.position, puzzle.solution)[-1].wins and not puzzle.position.mover.deck
    assert not missed_wins(evolve(record, commands=("draw",)), 0, "Ignar")


def test_thirty_more_rise_and_cannot_be_won_without_an_effect():
    puzzles = legend_puzzles()
    assert len({puzzle.id for puzzle in (*puzzles, *shipped_puzzles())}) == len(shipped_puzzles()) + 30
    assert all(one.difficulty <= other.difficulty for one, other in pairwise(puzzles))
    for puzzle in puzzles:
        check(puzzle)
        assert Theme.EFFECTS in puzzle.themes
        idle = without_effects(puzzle.position)
        assert most_damage(idle, [Attack, PlayCard, Discard, Reveal]).damage < idle.defender.life


def test_the_computer_finds_the_wins_that_need_an_effect():
    for puzzle in legend_puzzles():
        line = winning_line(view_of(puzzle.position, 0))
        assert line and steps_of(puzzle.position, line)[-1].wins, puzzle.id
