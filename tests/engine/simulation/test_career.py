from attrs import evolve

from engine.cards.elements import Element
from engine.career.profile import new_profile
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.quick_duel import Difficulty
from engine.progress.boosters import affordable_boosters
from engine.progress.decks import deck_cards, deck_strength, why_unplayable
from engine.simulation.career import (
    CareerReport,
    DuelReport,
    StageTry,
    first_try_rates,
    median_own_turns,
    play_encounter,
    quick_duel_rates,
)
from engine.simulation.stand_in import Habit, prepare
from tests.support.campaign import CAMPAIGN, STAGES, beaten


def test_the_stand_in_spends_its_points_and_coins_on_the_element_that_beats_the_chapter():
    rich = evolve(new_profile(CAMPAIGN, "Mira", 1), coins=9000, experience=1000, stars=beaten(30))
    ready = prepare(rich, STAGES[30], Habit.PLANNER)
    assert ready.skill_points == affordable_boosters(ready, Element.FIRE) == 0
    assert why_unplayable(ready.deck) is None
    assert sum(card.elements == (Element.FIRE,) for card in ready.deck.cards) > 20


def test_the_stand_in_upgrades_its_deck_once_the_workshop_is_open():
    def strength(stages_won):
        profile = evolve(new_profile(CAMPAIGN, "Mira", 1), dust=3000, stars=beaten(stages_won))
        return deck_strength(deck_cards(prepare(profile, STAGES[stages_won], Habit.PLANNER)))

    assert (strength(49), strength(50)) == (100, 200)


def test_a_played_stage_is_paid_like_a_players():
    profile, duel = play_encounter(new_profile(CAMPAIGN, "Mira", 1), StageEncounter(STAGES[0]))
    assert duel.won and profile.stages_won == 1 and profile.coins > STAGES[0].reward


def test_rates_count_only_the_careers_that_reached_a_stage():
    quick = {Difficulty.EASY: (True, True), Difficulty.NORMAL: (True, False), Difficulty.HARD: (False, False)}

    def career(*duels):
        tries = (StageTry(STAGES[index], 0, DuelReport(won, turns)) for index, won, turns in duels)
        return CareerReport(tuple(tries), False, quick)

    careers = [
        career((0, True, 5), (1, False, 9), (1, True, 4), (2, True, 7)),
        career((0, True, 8), (1, False, 6)),
    ]
    assert median_own_turns(careers) == [6.5, 6, 7]
    assert first_try_rates(careers) == [1, 0, 1]
    assert list(quick_duel_rates(careers).values()) == [1, 0.5, 0]


def test_the_casual_stand_in_lets_its_deck_grow_until_it_loses():
    rich = evolve(new_profile(CAMPAIGN, "Mira", 1), coins=2000, experience=1000, stars=beaten(11))
    grown = prepare(rich, STAGES[11], Habit.CASUAL)
    assert len(grown.deck.cards) > 30 and set(grown.ranks.values()) == {1}
    assert len(prepare(grown, STAGES[11], Habit.CASUAL, has_lost=True).deck.cards) == 30


def test_the_designer_spends_its_dust_on_swift_ultimate_rares_and_plays_them():
    ready = prepare(
        evolve(new_profile(CAMPAIGN, "Mira", 1), dust=7200, stars=beaten(50)), STAGES[50], Habit.DESIGNER
    )
    designs = [card for card in deck_cards(ready) if card.name]
    assert [(card.rarity.word, card.keywords) for card in designs] == [
        ("ultimate", ("swift", "double-strike"))
    ] * 3
    assert (ready.dust, len(ready.deck.cards)) == (0, 30)
