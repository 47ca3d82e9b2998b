from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.scoring.score import join_entries, negated, parse_score, plain, split_entries, total_of


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("0", "0"),
        ("-0", "0"),
        ("-4", "-4"),
        ("−3", "-3"),
        ("64,5", "64.5"),
        ("64.50", "64.5"),
        (".5", "0.5"),
        ("100", "100"),
        ("3+25+19-6", "41"),
        (" 3 +\u00a025 ", "28"),
        ("20+22+", "42"),
        ("10--2", "12"),
        ("6.+5", "11"),
        ("+7", "7"),
        ("1,234", "1.234"),
        ("1.234,5", "1234.5"),
        ("1,234,567", "1234567"),
        ("12 500", "12500"),
        ("1" * 29 + "+0.001", "1" * 29 + ".001"),
    ],
)
def test_what_people_type_is_read(typed, total):
    assert plain(parse_score(typed)) == total


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " ",
        "-",
        "+",
        "3-",
        ".",
        "1..2",
        "12 5",
        "Decisive",
        "49-46ish",
        "2*3",
        "1e9",
        "NaN",
        "9" * 99,
        "exit()",
    ],
)
def test_anything_else_is_no_score(typed):
    assert parse_score(typed) is None


def test_arithmetic_is_exact():
    assert parse_score("0.1+0.2") == parse_score("0.3")


def test_an_empty_cell_is_zero_only_beside_a_filled_one():
    assert total_of(["", "5", ""]) == 5
    assert total_of(["", ""]) is None


def test_a_wrong_cell_never_counts_as_zero():
    assert total_of(["5", "7x"]) is None


def test_a_sum_splits_into_rounds_and_joins_again():
    assert split_entries("3+25+19-6") == ("3", "25", "19", "-6")
    assert join_entries(("3", "", "25", "−6")) == "3+25−6"
    assert split_entries("49-46ish") == ("49-46ish",)


def test_negating_turns_every_term():
    assert parse_score(negated("3+4-1,5")) == Decimal("-5.5")


@given(st.text("0123456789+-−,. x", max_size=12))
def test_splitting_and_joining_keep_the_total(typed):
    entries = split_entries(typed)
    assert total_of(entries) == parse_score(typed) == parse_score(join_entries(entries))
