import pytest

from engine.cards.notation import parse_card
from engine.cards.notation import parse_card as card
from engine.progress.collection import Collection
from engine.progress.deck_text import LineFault, LineProblem, format_deck, parse_deck
from engine.progress.decks import deck_cards, rename_deck
from tests.support.profiles import beginner

PROFILE = rename_deck(beginner("fire 3/2 rare", 'fire 3/2 "Größe #1"', 'air 1/1 swift "Gust"'), 0, "Fire 3/2")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n \n\n", "\u2029"])
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
def test_a_copied_deck_pastes_back(line_end, case):
    text = "\ufeff" + case(format_deck(PROFILE)).replace("\n", line_end)
    pasted = parse_deck(text, PROFILE.collection)
    assert (pasted.title, pasted.problems) == (case("Fire 3/2"), ())
    assert set(pasted.cards) == set(deck_cards(PROFILE))


def test_wrong_lines_are_named_and_the_rest_is_kept():
    pasted = parse_deck("My rush\n\nfire 3/2\nfier 1/1\nwater 2/2\nFIRE 3/2 super\nhello", PROFILE.collection)
    assert (pasted.title, pasted.cards) == ("My rush", (card("fire 3/2 rare"),))
    assert pasted.problems == (
        LineProblem(4, "fier 1/1", LineFault.NOT_A_CARD),
        LineProblem(5, "water 2/2", LineFault.NOT_OWNED),
        LineProblem(6, "FIRE 3/2 super", LineFault.REPEATED),
        LineProblem(7, "hello", LineFault.NOT_A_CARD),
    )


def test_a_mistyped_first_card_is_not_taken_for_a_title():
    pasted = parse_deck("fier 1/1", PROFILE.collection)
    assert (pasted.title, pasted.problems[0].fault) == (None, LineFault.NOT_A_CARD)


def test_a_design_is_found_by_its_values():
    assert parse_deck("air 1/1 swift", PROFILE.collection).cards == (card('air 1/1 swift "Gust"'),)


@pytest.mark.parametrize("quotes", ["“”", "„“", "»«", "‘’", "''", '"”'])
def test_a_deck_that_went_through_a_word_processor_is_found(quotes):
    owned = ('fire 3/2 double-strike "The “Big” One"', "fire 3/2", "water 1/2")
    cards = tuple(map(parse_card, owned))
    text = "Fire 3/2 double–strike {}The “Big” One{}\n• fire\xa03/2\n3. water ½".format(*quotes)
    pasted = parse_deck(text, Collection(cards))
    assert (pasted.title, pasted.cards, pasted.problems) == (None, cards, ())
