from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from engine.scoring import editing
from engine.scoring.names import Named
from engine.scoring.play import is_cooperative, seat_total
from engine.scoring.score import join_entries
from engine.scoring.template import Attribute, Participants, Rules, Scoring
from tests.support.scorebook import play_with

POINT_SCORINGS = [Scoring.POINTS, Scoring.ROUNDS, Scoring.SHEET]


def teams(play):
    return [seat.team for seat in play.seats]


def test_shared_points_start_as_a_cooperative_game_until_the_players_split():
    play = editing.with_rules(play_with("", ""), Rules(participants=Participants.SHARED))
    play = editing.with_player(play, Named("Cleo"))
    assert is_cooperative(play)
    assert not is_cooperative(editing.with_team(play, 2, "B"))


def test_summed_teams_start_even():
    play = editing.with_rules(play_with("", "", ""), Rules(participants=Participants.SUMMED))
    assert teams(editing.with_player(play, Named("Dirk"))) == ["A", "B", "A", "B"]


def test_a_shared_score_is_entered_once_and_taken_by_whoever_joins():
    play = play_with("", "", "4", teams="AAB", participants=Participants.SHARED)
    assert editing.score_columns(play) == [(0, 1), (2,)]
    play = editing.with_line(play, (0, 1), "7")
    assert [seat.entries for seat in play.seats] == [("7",), ("7",), ("4",)]
    assert editing.with_team(play, 1, "B").seats[1].entries == ("4",)


def test_teams_take_the_names_that_the_team_attribute_is_given():
    play = play_with("", "", "", teams="ABA", participants=Participants.SUMMED)
    play = editing.with_rules(play, evolve(play.rules, team=Attribute("", ("Spies", "Guards"))))
    assert teams(play) == ["Spies", "Guards", "Spies"]
    assert editing.team_choices(play) == ["Spies", "Guards"]


def test_values_follow_a_renamed_attribute():
    play = editing.with_attribute(play_with("1", attributes=(Attribute("Color"),)), 0, "Color", "red")
    play = editing.with_rules(play, Rules(attributes=(Attribute("Colour"),)))
    assert play.seats[0].attributes == {"Colour": "red"}


def test_removing_a_row_keeps_the_later_rows_scores_and_loses_nothing():
    play = editing.without_row(play_with("1+2+3", "4", scoring=Scoring.SHEET, rows=("a", "b", "c")), 1)
    assert (play.rules.rows, [seat.entries for seat in play.seats]) == (("a", "c"), [("1", "3", "2"), ("4",)])


def test_a_sum_shows_as_rounds_and_back():
    rounds = editing.with_rules(play_with("3+25"), Rules(Scoring.ROUNDS))
    assert (rounds.seats[0].entries, editing.entry_count(rounds)) == (("3", "25"), 3)
    assert join_entries(editing.with_rules(rounds, Rules()).seats[0].entries) == "3+25"


def test_only_a_switch_between_points_and_places_changes_what_numbers_mean():
    placement = Rules(Scoring.PLACEMENT)
    assert editing.changes_meaning(play_with("3"), placement)
    assert editing.changes_meaning(play_with("3", scoring=Scoring.PLACEMENT), Rules(Scoring.ROUNDS))
    assert not editing.changes_meaning(play_with(""), placement)
    assert not editing.changes_meaning(play_with("3"), Rules(Scoring.SHEET))


@given(
    st.lists(st.sampled_from(["", "3", "-2", "1+1", "0,5", "4+", "7x"]), max_size=6),
    st.lists(st.sampled_from(POINT_SCORINGS), min_size=1, max_size=5),
)
def test_switching_the_display_never_changes_a_total_or_loses_an_entry(cells, switches):
    play = play_with("", scoring=Scoring.ROUNDS, rows=("Ships", "Goods"))
    for row, cell in enumerate(cells):
        play = editing.with_entry(play, (0,), row, cell)
    total = seat_total(play.rules, play.seats[0])
    for scoring in switches:
        play = editing.with_rules(play, evolve(play.rules, scoring=scoring))
        entries = play.seats[0].entries
        if scoring is Scoring.POINTS:
            assert all(cell in join_entries(entries) for cell in cells)
            play = editing.with_line(play, (0,), join_entries(entries))
        else:
            shown = entries[: editing.entry_count(play)]
            assert [(row, cell) for row, cell in enumerate(shown) if cell] == [
                (row, cell) for row, cell in enumerate(cells) if cell
            ]
        assert seat_total(play.rules, play.seats[0]) == total
