import pytest
from attrs import evolve

from engine.scoring.choice import Offer, own_offers, starting_template
from engine.scoring.template import (
    Attribute,
    Conflict,
    ConflictError,
    Participants,
    Rules,
    Scoring,
    Template,
    WinBy,
    multiple_winners_conflict,
    parse_list,
    template_hash,
    win_by_conflict,
)

SHEET = Rules(
    Scoring.SHEET, rows=("Große Straße", "Café"), attributes=(Attribute("Colour", ("Red", "Blue")),)
)


def test_the_default_is_plain_points_with_ties():
    assert Rules() == Rules(Scoring.POINTS, WinBy.HIGHEST, Participants.INDIVIDUAL, ties_possible=True)


@pytest.mark.parametrize(
    ("scoring", "conflict"),
    [(Scoring.PLACEMENT, Conflict.PLACES_CANNOT_BE_SUMMED), (Scoring.BINARY, Conflict.NO_POINTS_TO_SUM)],
)
def test_only_points_can_be_summed(scoring, conflict):
    with pytest.raises(ConflictError) as refusal:
        Rules(scoring, participants=Participants.SUMMED)
    assert refusal.value.conflict is conflict


def test_placement_and_binary_fix_who_wins():
    assert Rules(Scoring.PLACEMENT, WinBy.MANUAL).decided_by is WinBy.LOWEST
    assert Rules(Scoring.BINARY, WinBy.HIGHEST).decided_by is WinBy.MANUAL
    assert win_by_conflict(Rules(Scoring.PLACEMENT)) is Conflict.BEST_PLACE_WINS
    assert win_by_conflict(Rules(Scoring.ROUNDS)) is None


def test_multiple_winners_need_a_result_set_by_hand():
    assert multiple_winners_conflict(Rules()) is Conflict.WINNERS_FOLLOW_FROM_SCORES
    assert multiple_winners_conflict(Rules(Scoring.BINARY)) is None


def test_an_attribute_is_free_text_unless_it_has_options():
    assert parse_list(" Red, blue ,,red") == ("Red", "blue")
    assert Attribute("Faction").takes_any_text
    assert not Attribute("Colour", ("Red",)).takes_any_text
    assert Attribute("Colour", ("Red",), allow_other=True).takes_any_text


def test_the_same_rules_however_they_were_typed():
    retyped = evolve(
        SHEET, rows=("GROSSE  strasse", " Cafe\u0301"), attributes=(Attribute("colour", ("RED", "blue")),)
    )
    assert template_hash("Rommé", SHEET) == template_hash(" ROMME\u0301", retyped)


def test_the_hash_stays_what_library_files_are_named_by():
    assert (
        template_hash("Hafenbau", SHEET) == "27a8be982ccc3ceb1638a05e29403b42697167d4bf900edc35b73ff2e4ffd2d7"
    )


@pytest.mark.parametrize(
    "change",
    [
        {"scoring": Scoring.ROUNDS},
        {"win_by": WinBy.LOWEST},
        {"participants": Participants.SHARED},
        {"ties_possible": False},
        {"rows": SHEET.rows[::-1]},
        {"attributes": (Attribute("Colour", ("Blue", "Red")),)},
        {"attributes": (Attribute("Colour", ("Red", "Blue"), allow_other=True),)},
    ],
)
def test_every_setting_is_part_of_the_rules(change):
    assert template_hash("Hafenbau", SHEET) != template_hash("Hafenbau", evolve(SHEET, **change))


def test_the_game_is_part_of_the_rules_and_settings_without_effect_are_not():
    assert template_hash("Hafenbau", SHEET) != template_hash("Rommé", SHEET)
    assert template_hash("x", Rules()) == template_hash(
        "x", Rules(rows=("left over",), multiple_winners=True)
    )


def test_adjusting_a_public_template_gives_a_copy():
    public = Template(SHEET, "Standard", "Ada")
    assert public.adjusted(SHEET) is public
    assert public.adjusted(Rules()) == Template(Rules())


def test_a_new_play_starts_with_the_last_used_then_the_most_popular_then_nothing():
    rare, popular = Offer(Template(Rules(), "Rare"), 1), Offer(Template(SHEET, "Popular"), 9)
    assert starting_template(rare.template, [rare, popular]) == rare.template
    assert starting_template(None, [rare, popular]) == popular.template
    assert starting_template(None, []) is None


def test_own_templates_are_listed_once_and_most_used_first():
    lowest = Template(Rules(win_by=WinBy.LOWEST))
    used = [
        Offer(lowest, 2),
        Offer(Template(), 2),
        Offer(Template(Rules(rows=("x",))), 1),
        Offer(Template(SHEET), 7),
    ]
    assert own_offers(used, [Offer(Template(SHEET, "Public"))]) == [Offer(Template(), 3), Offer(lowest, 2)]
