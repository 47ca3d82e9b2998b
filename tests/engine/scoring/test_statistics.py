from random import Random

import pytest
from openskill.models import BradleyTerryFull

from engine.scoring.play import PlayResult
from engine.scoring.ratings import Ratings
from engine.scoring.statistics import STARTED, Aspect, Breakdown, Figures, PlaySummary, SeatSummary, h_index

PLAYERS = ("Ada", "Ben", "Cleo", "Dirk", "Elif")
RESULTS = {"W": PlayResult.WON, "D": PlayResult.DRAWN, "L": PlayResult.LOST}


def summary(
    letters, scores=(), *, sides=range(5), game="x", day="2025-01-05", quantity=1, rated=True, lowest=False
):
    """`summary("WL")` is a play that Ada won and Ben lost."""
    seats = [
        SeatSummary(player, side, RESULTS[letter], score)
        for player, side, letter, score in zip(PLAYERS, sides, letters, scores or [None] * 5, strict=False)
    ]
    return PlaySummary(game, day, quantity, rated, lowest, seats)


def figures(plays, player=""):
    counted = Figures(player)
    for play in plays:
        counted.add(play)
    return counted


def player_tallies(plays):
    return figures(plays).by_player


def head_to_head(plays, player):
    return figures(plays, player).opponents


def with_seats(play, **values):
    """`with_seats(play, place=(1, 2))` gives each seat its value."""
    seats = [seat._replace(**{k: v[i] for k, v in values.items()}) for i, seat in enumerate(play.seats)]
    return play._replace(seats=seats)


def ratings(plays, guests=()):
    rated = Ratings(guests)
    for play in plays:
        rated.add(play)
    return rated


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
    assert (tallies["Ada"].best(False), tallies["Ada"].average, tallies["Ben"].best(False)) == (10, 7, None)
    assert tallies["Ada"].best(lowest_wins=True) == 4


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
    plays = [summary("W"), summary("", quantity=3), summary("LW", day="2025-02-01")]
    assert {month: r.plays for month, r in figures(plays).by_month.items()} == {
        "2025-01": 4,
        "2025-02": 1,
    }
    assert list(figures(plays, "Ben").by_month) == ["2025-02"]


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
    assert {name: h_index(games.values()) for name, games in figures(plays).games_of.items()} == {
        "Ada": 2,
        "Ben": 1,
    }


def win_rates(counted, *breakdown):
    return {value: tally.win_rate for value, tally in counted.breakdowns[Breakdown(*breakdown)].items()}


def test_duels_by_deck_and_opposing_element_from_either_side():
    duels = [
        with_seats(
            summary(letters), attributes=({"deck": deck, "element": "air"}, {"element": "fire"})
        )._replace(is_duel=True)
        for deck, letters in (("a", "WL"), ("a", "LW"), ("b", "WL"), ("b", "WL"))
    ]
    assert win_rates(figures(duels), Aspect.DUEL, "deck") == {"a": 0.5, "b": 1}
    assert win_rates(figures(duels), Aspect.DUEL, "element") == {"fire": 0.75}
    assert win_rates(figures(duels, "Ben"), Aspect.DUEL, "element") == {"air": 0.25}


def test_by_role_start_player_location_and_number_of_players():
    wolf, seer = {"role": "Wolf"}, {"Role": "seer"}
    plays = [
        with_seats(summary("WLL"), attributes=(wolf, seer, {"role": "wolf"}), started=(True, False, False)),
        with_seats(summary("LW"), attributes=(seer, wolf))._replace(location="Café", minutes=30),
        summary("WL", day="2025-03-01")._replace(location="café", minutes=45),
    ]
    assert win_rates(figures(plays), Aspect.ATTRIBUTE, "role") == {"Wolf": 2 / 3, "seer": 0}
    assert win_rates(figures(plays), Aspect.START)[STARTED] == 1
    ada = figures(plays, "Ada")
    assert win_rates(ada, Aspect.LOCATION) == {"Café": 0.5}
    assert win_rates(ada, Aspect.PLAYER_COUNT) == {"3": 1, "2": 0.5}
    assert (ada.total.minutes, ada.total.last_played) == (75, "2025-03-01")


@pytest.mark.parametrize(("lowest", "holders"), [(False, ["Ben", "Cleo"]), (True, ["Ada"])])
def test_who_holds_the_record(lowest, holders):
    plays = [summary("LWL", (1, 9, 5), lowest=lowest), summary("LWW", (4, 9, 9), lowest=lowest)]
    assert figures(plays).records["x"].holders == holders


def test_a_rating_follows_the_whole_finishing_order():
    by_score = ratings([summary("WLL", (9, 2, 5))])
    by_place = ratings([with_seats(summary("WLL", lowest=True), place=(1, 3, 2))])
    for rated in (by_score, by_place):
        assert rated.of("Ada") > rated.of("Cleo") > rated.of("Ben")
    assert by_score.history["Ada"] == {"2025-01-05": by_score.of("Ada")}


def test_beating_a_strong_player_counts_for_more():
    def after(earlier):
        beats_ada = summary("LW")._replace(seats=[summary("L").seats[0], summary("LLW").seats[2]])
        return ratings([*map(summary, [earlier] * 5), beats_ada]).of("Cleo")

    assert after("WL") > after("LW")


def test_a_lone_winner_gains_no_more_against_a_larger_team():
    alone = ratings([summary("WLL", sides=(0, 1, 1))]).of("Ada")
    assert alone == pytest.approx(ratings([summary("LWW", sides=(0, 1, 1))]).of("Ben"))


@pytest.mark.parametrize(
    ("play", "guests"),
    [(summary("WW", sides=(0, 0)), ()), (summary("WL", rated=False), ()), (summary("WL"), ("Ben",))],
    ids=["co-op", "left out", "against the computer"],
)
def test_a_play_without_a_contest_changes_no_rating(play, guests):
    assert ratings([play], guests).of("Ada") is None


def test_two_who_tie_for_second_are_rated_above_the_fourth():
    rated = ratings([summary("WLLLL", (50, 40, 40, 30, 20))])
    ada, ben, cleo, dirk, elif_ = map(rated.of, PLAYERS)
    assert ada > ben == pytest.approx(cleo)
    assert cleo > dirk + 50 > elif_ + 100


def test_two_who_share_every_win_are_far_ahead():
    rated = ratings([summary("WWLL", (50, 50, 30, 20))] * 5)
    assert min(rated.of("Ada"), rated.of("Ben")) > rated.of("Cleo") + 100


def test_ratings_are_those_of_openskill():
    chance, model, rated = Random(1), BradleyTerryFull(), Ratings(())
    skills = {player: model.rating() for player in PLAYERS}
    for _ in range(200):
        seated = chance.sample(PLAYERS, chance.randint(2, 5))
        teams = [seated[:2], seated[2:]] if len(seated) == 4 else [[player] for player in seated]
        ranks = [chance.randint(0, 2) for _ in teams]
        seats = [
            SeatSummary(player, side, RESULTS["W" if rank == min(ranks) else "L"], -rank)
            for side, (team, rank) in enumerate(zip(teams, ranks, strict=True))
            for player in team
        ]
        rated.add(summary("")._replace(seats=seats))
        after = model.rate([[skills[player] for player in team] for team in teams], ranks=ranks)
        skills.update(zip(seated, (skill for team in after for skill in team), strict=True))
    assert [rated.of(player) for player in PLAYERS] == pytest.approx(
        [1000 + 20 * skills[player].ordinal() for player in PLAYERS]
    )
