from operator import attrgetter

import pytest

from engine.scoring.play import PlayResult
from engine.scoring.statistics import (
    DuelSummary,
    PlaySummary,
    SeatSummary,
    duel_tallies,
    h_index,
    head_to_head,
    player_h_indexes,
    player_tallies,
    tallies_by,
)

RESULTS = {"W": PlayResult.WON, "D": PlayResult.DRAWN, "L": PlayResult.LOST}


def summary(
    letters, scores=(), *, sides=(0, 1, 2), game="x", month="2025-01", quantity=1, rated=True, lowest=False
):
    """`outcome("WL")` is a play that Ada won and Ben lost."""
    seats = [
        SeatSummary(player, side, RESULTS[letter], score)
        for player, side, letter, score in zip(
            ("Ada", "Ben", "Cleo"), sides, letters, scores or [None] * 3, strict=False
        )
    ]
    return PlaySummary(game, month, quantity, rated, lowest, seats)


def test_a_draw_is_no_win_and_ends_a_streak():
    ada = player_tallies(map(summary, ["WL", "WL", "DD", "WL", "LW", "WL"]))["Ada"]
    assert (ada.plays, ada.wins, ada.draws, ada.losses) == (6, 4, 1, 1)
    assert (ada.win_rate, ada.longest_streak, ada.streak) == (4 / 6, 2, 1)


def test_a_play_left_out_of_win_rates_is_still_a_play():
    ada = player_tallies([summary("WL"), summary("LL", rated=False), summary("WL")])["Ada"]
    assert (ada.plays, ada.win_rate, ada.streak) == (3, 1, 2)


def test_a_quantity_of_three_counts_three_times():
    ada = player_tallies([summary("WL", (10, 0), quantity=3), summary("LW", (2, 5))])["Ada"]
    assert (ada.plays, ada.win_rate, ada.average) == (4, 0.75, 8)


def test_best_and_average_leave_out_missing_scores_and_follow_the_direction():
    scores = [(4, None), (10, None), (None, None)]
    tallies = player_tallies(summary("WL", each) for each in scores)
    assert (tallies["Ada"].best, tallies["Ada"].average, tallies["Ben"].best) == (10, 7, None)
    assert player_tallies(summary("WL", each, lowest=True) for each in scores)["Ada"].best == 4


def test_a_player_in_two_seats_played_once():
    twice = PlaySummary(
        "x",
        "",
        1,
        True,
        False,
        [SeatSummary("Ada", 0, PlayResult.LOST, 1), SeatSummary("Ada", 1, PlayResult.WON, 3)],
    )
    ada = player_tallies([twice])["Ada"]
    assert (ada.plays, ada.wins, ada.average) == (1, 1, 2)


def test_records_by_month_for_all_and_for_one():
    plays = [summary("W"), summary("", quantity=3), summary("LW", month="2025-02")]
    assert {month: r.plays for month, r in tallies_by(attrgetter("month"), plays).items()} == {
        "2025-01": 4,
        "2025-02": 1,
    }
    assert list(tallies_by(attrgetter("month"), plays, "Ben")) == ["2025-02"]


def test_head_to_head_skips_teammates():
    plays = [summary("WLL"), summary("LWL"), summary("WWL", sides=(0, 0, 1))]
    tally = {name: (r.wins, r.draws, r.losses) for name, r in head_to_head(plays, "Ada").items()}
    assert tally == {"Ben": (1, 0, 1), "Cleo": (2, 1, 0)}


def test_between_two_who_lost_the_better_score_is_ahead():
    plays = [summary("LLW", (5, 3, 9)), summary("LLW", (5, 3, 1), lowest=True), summary("LLW", (5, None, 9))]
    ben = head_to_head(plays, "Ada")["Ben"]
    assert (ben.wins, ben.losses, ben.draws) == (1, 1, 1)


@pytest.mark.parametrize(("counts", "index"), [([], 0), ([50], 1), ([3, 1, 3, 3], 3), ([9, 9, 2], 2)])
def test_the_h_index(counts, index):
    assert h_index(counts) == index


def test_each_player_has_an_h_index_over_games():
    plays = [summary("WL", game="x", quantity=2), summary("W", game="y", quantity=2)]
    assert player_h_indexes(plays) == {"Ada": 2, "Ben": 1}


def test_duels_by_deck():
    duels = [DuelSummary("quick", deck, "fire", RESULTS[letter]) for deck, letter in ("aW", "aL", "bW")]
    assert {deck: r.win_rate for deck, r in duel_tallies(duels, attrgetter("deck")).items()} == {
        "a": 0.5,
        "b": 1,
    }
