import json

import pytest
from attrs import evolve

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.library import Library, play_counts
from cardsapp.scorebook.store.starters import starters
from engine.scoring.choice import starting_template
from engine.scoring.editing import with_rules
from engine.scoring.names import Named, NameKind, fold
from engine.scoring.template import Attribute, Rules, Scoring, Template, WinBy, template_hash
from tests.support.scorebook import play_with, plays_in

GAME = Named("Hafenbau")
SHEET = Rules(Scoring.SHEET, rows=("Ships", "Goods"))


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library", is_default=True)


def listing(library, game="Hafenbau"):
    return [
        (offer.template.name, offer.template.author, offer.plays) for offer in library.read().offers(game)
    ]


def play(book, profile_id, library, template, play_id):
    book.save(evolve(play_with("1", "2", play_id=play_id), template=template))
    library.report(profile_id, play_counts(book, library.read()))


def test_two_profiles_share_one_library(library, book, other_book):
    standard = library.share(GAME, Template(SHEET, "Standard", "Ada", "ada"))
    play(book, "ada", library, standard, "a1")
    (file,) = (library.folder / "templates").iterdir()
    written = file.read_bytes()

    # Ben has not played the game, so he starts with Ada's template.
    assert starting_template(other_book.last_template(GAME), library.read().offers("HAFENBAU")) == standard

    # Adjusting it gives him a copy, which he shares and plays more often.
    copy = with_rules(evolve(play_with(), template=standard), evolve(SHEET, win_by=WinBy.LOWEST)).template
    assert not copy.public
    low = library.share(GAME, evolve(copy, name="Low", author="Ben", author_id="ben"))
    play(other_book, "ben", library, low, "b1")
    play(other_book, "ben", library, low, "b2")
    assert listing(library) == [("Low", "Ben", 2), ("Standard", "Ada", 1)]

    # Typing Ada's rules again gives her template, and his plays count for it.
    again = library.share(
        Named("hafenbau"), Template(evolve(SHEET, rows=("SHIPS", " goods")), "Mine", "Ben", "ben")
    )
    assert again == standard
    play(other_book, "ben", library, again, "b3")
    play(other_book, "ben", library, again, "b4")
    assert listing(library) == [("Standard", "Ada", 3), ("Low", "Ben", 2)]
    assert (file.read_bytes(), plays_in(book)[0].template) == (written, standard)


def test_files_are_named_by_the_hash_and_counts_hold_counts_alone(library, book):
    template = library.share(GAME, Template(SHEET, "../Standard", "Ada"))
    book.save(play_with("1", play_id="private", game="Secret"))
    play(book, "ada", library, template, "one")
    key = template_hash("Hafenbau", SHEET)
    assert {path.name for path in library.folder.rglob("*.*")} == {f"{key}.json", "ada.json"}
    assert json.loads((library.folder / "counts" / "ada.json").read_text()) == {
        "version": 1,
        "plays": {key: 1},
    }


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda text: text[:80], Problem.CUT_SHORT),
        (lambda text: "", Problem.EMPTY),
        (lambda text: text + " " * 70_000, Problem.TOO_LARGE),
        (lambda text: text.replace("Ships", "Boats"), Problem.ALTERED),
        (lambda text: text.replace("Ada", "Eve"), Problem.ALTERED),
        (lambda text: text.replace('"sheet"', "7"), Problem.BAD_CONTENT),
        (lambda text: text.replace('"version": 1', '"version": 2'), Problem.NEWER_VERSION),
    ],
)
def test_a_spoiled_file_is_skipped_with_a_notice(library, spoil, problem):
    library.share(GAME, Template(SHEET, "Standard", "Ada"))
    (file,) = (library.folder / "templates").iterdir()
    library.share(GAME, Template(Rules(), "Plain", "Ben"))
    file.write_text(spoil(file.read_text()))
    assert listing(library) == [("Plain", "Ben", 0)]
    assert [(notice.problem, notice.file) for notice in library.read().notices] == [(problem, file)]


def test_a_damaged_file_is_set_aside_when_its_rules_are_shared_again(library):
    library.share(GAME, Template(SHEET, "Standard", "Ada"))
    (file,) = (library.folder / "templates").iterdir()
    file.write_text("{")
    assert library.share(GAME, Template(SHEET, "Again", "Ben")).author == "Ben"
    assert (listing(library), library.read().notices) == ([("Again", "Ben", 0)], [])
    assert [path.read_text() for path in file.parent.glob("*.damaged-*")] == ["{"]


def test_bad_counts_and_sync_copies_do_not_count(library, book):
    play(book, "ada", library, library.share(GAME, Template(SHEET, "Standard", "Ada")), "one")
    counts = (library.folder / "counts" / "ada.json").read_text()
    (library.folder / "counts" / "ada (conflicted copy).json").write_text(counts)
    (library.folder / "counts" / "eve.json").write_text(counts.replace('": 1\n', '": -5\n'))
    assert listing(library) == [("Standard", "Ada", 1)]
    assert [notice.file.name for notice in library.read().notices] == ["eve.json"]


def test_an_unreachable_folder_leaves_the_starters_and_is_not_created(tmp_path):
    library = Library(tmp_path / "club")
    assert [notice.problem for notice in library.read().notices] == [Problem.LIBRARY_UNREACHABLE]
    assert listing(library, "Chess") == [("Win, loss or draw", "Cards", 0)]
    with pytest.raises(ScorebookError, match="cannot be reached"):
        library.share(GAME, Template(SHEET, "Standard", "Ada"))
    assert not library.folder.exists()


def test_renaming_a_game_changes_what_it_sees_but_no_file(library, book):
    play(book, "ada", library, library.share(GAME, Template(SHEET, "Standard", "Ada")), "one")
    book.roster.rename(NameKind.GAME, plays_in(book)[0].game, "Harbour")
    library.report("ada", play_counts(book, library.read()))
    assert (listing(library, "Harbour"), listing(library)) == ([], [("Standard", "Ada", 0)])
    assert plays_in(book)[0].template.name == "Standard"


def test_the_starters_have_the_same_rules_in_both_languages_and_no_title_twice():
    def without_words(rules):
        options = [(len(each.options), each.allow_other) for each in (*rules.attributes, rules.team)]
        return evolve(rules, rows=(), attributes=(), team=Attribute("")), len(set(rules.rows)), options

    for starter in starters():
        english, german = (starter.editions[language].template.rules for language in ("en", "de"))
        assert without_words(english) == without_words(german)
        assert bool(english.rows) == (english.scoring is Scoring.SHEET)
    titles = [fold(title) for starter in starters() for title in starter.titles]
    assert len(set(titles)) == len(titles) > len(starters()) >= 50


@pytest.mark.parametrize("title", ["Wingspan", "flügelschlag"])
def test_a_starter_is_offered_in_the_users_language_under_either_title(library, title):
    offers = [library.read().offers(title, language) for language in ("de", "en", "fr")]
    assert [[offer.template.rules.rows[0] for offer in each] for each in offers] == [
        ["Vögel"],
        ["Birds"],
        ["Birds"],
    ]


def test_a_starter_in_another_language_is_offered_once_somebody_plays_with_it(library, book):
    (german,) = library.read().offers("Wingspan", "de")
    book.save(evolve(play_with("1", game="Wingspan"), template=german.template))
    library.report("ada", play_counts(book, library.read()))
    offers = library.read().offers("Wingspan", "en")
    assert [(offer.template.name, offer.plays) for offer in offers] == [
        ("Schlusswertung", 1),
        ("Final scoring", 0),
    ]
