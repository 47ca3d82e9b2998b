import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from engine.scoring.editing import with_attribute, with_line
from engine.scoring.play import Counting, PlayResult, is_unscorable, side_total
from engine.scoring.results import (
    Question,
    changed_by_hand,
    needs_pick,
    pick_for,
    proposal_of,
    results_of,
    with_draw,
    with_flagged_winners,
    with_result,
    with_winners,
    without_changes_by_hand,
)
from engine.scoring.template import Participants, Scoring, WinBy, participants_conflict
from tests.support.scorebook import play_with, proposed, results

SUMMED, SHARED = Participants.SUMMED, Participants.SHARED


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        (play_with("3", "9", "-1"), "lost won lost"),
        (play_with("3", "9", "-1", win_by=WinBy.LOWEST), "lost lost won"),
        (play_with("9", "9", "3"), "won won lost"),
        (play_with("0.1+0.2", "0,3"), "drawn drawn"),
        (play_with("4", "4", ""), "drawn drawn lost"),
        (play_with("4"), "won"),
        (play_with("-4", ""), "won lost"),
        (play_with("0", "", win_by=WinBy.LOWEST), "won lost"),
        (play_with("", ""), "lost lost"),
        (play_with("Decisive", "1"), "lost won"),
        (play_with("9", "9", "3", ties_possible=False), "? ? lost"),
        (play_with("9", "9", ties_possible=False), "? ?"),
        (play_with("2", "1", "3", scoring=Scoring.PLACEMENT), "lost won lost"),
        (play_with("3", "2", "", scoring=Scoring.PLACEMENT, win_by=WinBy.HIGHEST), "lost won lost"),
        (play_with("9", "1", "6", "6", teams="AABB", participants=SUMMED), "lost lost won won"),
        (play_with("9", "", "4", "5", teams="AABB", participants=SUMMED), "drawn drawn drawn drawn"),
        (play_with("5", "5", "7", teams="AAB", participants=SHARED), "lost lost won"),
        (play_with("5", "5", participants=SHARED), "? ?"),
        (play_with("5", "1", win_by=WinBy.MANUAL), "? ?"),
        (play_with("5", "1", scoring=Scoring.BINARY), "? ?"),
    ],
)
def test_the_proposal(play, expected):
    assert proposed(play) == expected


def test_a_summed_team_has_the_sum_of_its_members():
    assert side_total(play_with("9", "1,5", "6", teams="AAB", participants=SUMMED), (0, 1)) == 10.5


@pytest.mark.parametrize("typed", ["0", "-1", "1.5", "first"])
def test_a_place_is_a_whole_number_from_one(typed):
    play = play_with(typed, "2", scoring=Scoring.PLACEMENT)
    assert is_unscorable(play.rules, play.seats[0])
    assert proposed(play) == "lost won"


def test_with_ties_off_one_of_the_tied_is_picked():
    play = play_with("9", "9", "3", ties_possible=False)
    assert pick_for(play).question is Question.BREAK_THE_TIE
    assert pick_for(play).candidates == ((0,), (1,))
    assert needs_pick(play)
    assert needs_pick(with_winners(play, [(0,), (1,)]))
    assert not needs_pick(with_winners(play, [(1,)]))
    assert results(with_winners(play, [(1,)])) == "lost won lost"


def test_a_pick_lapses_when_others_are_tied():
    play = with_winners(play_with("9", "9", "9", ties_possible=False), [(0,)])
    assert needs_pick(with_line(play, (0,), "1"))


def test_one_choice_decides_a_cooperative_game():
    play = play_with("", "", participants=SHARED)
    assert pick_for(play).question is Question.ALL_OR_NONE
    assert results(with_winners(play, [(0, 1)])) == "won won"
    assert results(with_winners(play, [])) == "lost lost"
    assert not needs_pick(with_winners(play, []))


def test_more_than_one_winner_needs_the_setting_but_a_team_wins_together():
    both = [(0,), (1,)]
    assert needs_pick(with_winners(play_with("", "", "", scoring=Scoring.BINARY), both))
    assert not needs_pick(
        with_winners(play_with("", "", "", scoring=Scoring.BINARY, multiple_winners=True), both)
    )
    teams = play_with("", "", "", teams="ABA", scoring=Scoring.BINARY, participants=SHARED)
    assert results(with_winners(teams, [pick_for(teams).candidates[0]])) == "won lost won"


def test_a_manual_result_may_be_a_draw_if_ties_are_possible():
    chess = play_with("", "", scoring=Scoring.BINARY)
    assert pick_for(chess).may_be_drawn
    assert results(with_draw(chess)) == "drawn drawn"
    assert not pick_for(play_with("", "", scoring=Scoring.BINARY, ties_possible=False)).may_be_drawn


def test_a_result_changed_by_hand_is_marked_and_outlasts_new_scores():
    play = with_result(play_with("3", "9", "1"), 0, PlayResult.DRAWN)
    assert changed_by_hand(play) == [True, False, False]
    play = with_line(play, (2,), "20")
    assert (proposed(play), results(play)) == ("lost lost won", "drawn lost won")
    assert results(without_changes_by_hand(play)) == "lost lost won"


def test_changing_a_result_back_removes_the_mark():
    play = play_with("3", "9")
    assert with_result(with_result(play, 0, PlayResult.WON), 0, PlayResult.LOST) == play


def test_attributes_change_no_result():
    assert results(with_attribute(play_with("3", "9"), 0, "Bonus", "100")) == "lost won"


@pytest.mark.parametrize(
    ("play", "flags", "marks", "expected", "counting"),
    [
        (play_with("9", "3"), [False, True], {"draw": True}, "lost won", Counting.COUNTS),
        (play_with("9", "3"), [False, False], {"draw": True, "coop": True}, "drawn drawn", Counting.COUNTS),
        (play_with("3", "3"), [False, False], {"coop": True}, "lost lost", Counting.COUNTS),
        (play_with("3", "3", ""), [False] * 3, {}, "drawn drawn lost", Counting.COUNTS),
        (play_with("3", "3", "1"), [False] * 3, {}, "lost lost lost", Counting.NO_RESULT),
        (play_with("", ""), [False, False], {}, "lost lost", Counting.NO_RESULT),
        (play_with("3"), [False], {}, "lost", Counting.NO_RESULT),
        (play_with("", "", participants=SHARED), [True, False], {}, "won lost", Counting.COUNTS),
    ],
)
def test_the_recorded_result_is_the_first_that_applies(play, flags, marks, expected, counting):
    recorded = with_flagged_winners(play, flags, **marks)
    assert (results(recorded), recorded.counting) == (expected, counting)
    assert not needs_pick(recorded)


def test_setting_a_result_makes_an_unrecorded_play_count():
    unrecorded = with_flagged_winners(play_with("9", "3"), [False, False])
    assert with_result(unrecorded, 0, PlayResult.WON).counting is Counting.COUNTS


@given(st.data(), st.lists(st.sampled_from(["", "1", "2", "1+1", "-3", "x"]), min_size=1, max_size=6))
def test_the_order_of_players_never_changes_a_result(data, scores):
    scoring = data.draw(st.sampled_from(Scoring))
    play = play_with(
        *scores,
        teams=data.draw(st.text("ABC", min_size=6, max_size=6)),
        scoring=scoring,
        win_by=data.draw(st.sampled_from(WinBy)),
        participants=data.draw(
            st.sampled_from([p for p in Participants if not participants_conflict(scoring, p)])
        ),
        ties_possible=data.draw(st.booleans()),
    )
    order = data.draw(st.permutations(range(len(scores))))
    shuffled = evolve(play, seats=tuple(play.seats[index] for index in order))
    for summary in (proposal_of, results_of):
        assert summary(shuffled) == [summary(play)[index] for index in order]
