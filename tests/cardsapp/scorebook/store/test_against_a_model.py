"""Whatever is done in whatever order, and whatever the clock says, the book holds what a plain model does."""

import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from attrs import evolve, frozen
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cardsapp.scorebook.exchange.files import read_files
from cardsapp.scorebook.exchange.importing import bring_in
from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.imports import KEPT_IMPORTS, undo_import
from cardsapp.scorebook.store.summaries import summaries
from engine.scoring.editing import with_line, without_seat
from engine.scoring.names import Named, NameKind
from engine.scoring.play import Play, Seat
from engine.scoring.play_filter import PlayFilter
from tests.support.scorebook import backup_text, plays_in

PEOPLE = ("ada", "ben", "cleo", "dirk")
PLAYER = NameKind.PLAYER
ANY = st.integers(0, 11)
SEATS = st.lists(st.tuples(st.sampled_from(PEOPLE), st.integers(0, 9)), min_size=2, max_size=3).map(tuple)


@frozen
class Entry:
    """A play of the model. Each seat keeps the person that it was entered for."""

    seats: tuple
    source: str
    version: int = 0
    edits: int = 0


def pick(items, number):
    items = list(items)
    return items[number % len(items)]


class Clock(datetime):
    hours = 0

    @classmethod
    def now(cls):
        return datetime(2026, 6, 1) + timedelta(hours=cls.hours)


class Club(RuleBasedStateMachine):
    """It logs plays in BG Stats and at BoardGameGeek, and types some here. A play's note is its key."""

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.clock = patch("cardsapp.scorebook.store.revisions.datetime", Clock)
        self.clock.start()
        Clock.hours = 0
        self.book = self.new_book()
        self.bring(backup_text({}, PEOPLE, with_everyone=True))
        self.at_source = {key: Entry((("ada", 1), ("ben", 2), ("cleo", key)), "stats", 1) for key in (1, 2)}
        self.plays, self.deleted, self.merged = {}, set(), {}
        self.imports, self.backups, self.wastebasket = [], [], []

    def teardown(self):
        self.clock.stop()
        self.book.database.close()
        shutil.rmtree(self.folder)

    def new_book(self):
        book = Scorebook(Path(tempfile.mkdtemp(dir=self.folder)), keeps_copies=False)
        book.database.run("PRAGMA synchronous = OFF")
        book.copies.keep_before_import = lambda _: None
        return book

    def bring(self, text):
        (self.folder / "file").write_text(text, encoding="utf-8")
        return bring_in(self.book, read_files([self.folder / "file"]), lambda _: None)

    def now(self, person):
        return self.now(self.merged[person]) if person in self.merged else person

    def stored(self):
        return sorted(
            ((int(play.notes), play) for play in plays_in(self.book) if play.notes), key=lambda it: it[0]
        )

    def take_in(self, text, entries):
        before = dict(self.plays)
        for key, entry in entries.items():
            here = self.plays.get(key)
            if key in self.deleted or (here and (here.source, entry.source) == ("stats", "bgg")):
                continue
            if here and here.edits:
                self.plays[key] = evolve(here, source=entry.source)
            elif not here or here.source != entry.source or entry.version > here.version:
                self.plays[key] = entry
        summary = self.bring(text)
        assert (summary.added, summary.stay_deleted) == (
            len(self.plays) - len(before),
            len(self.deleted & entries.keys()),
        )
        if summary.undoable:
            self.imports = [*self.imports, (summary.undoable, before, dict(self.plays))][-KEPT_IMPORTS:]

    @initialize(which=ANY, seat=ANY)
    def begin_with_twins_of_which_one_is_edited(self, which, seat):
        self.import_from_board_game_geek(1)
        self.import_from_board_game_geek(2)
        self.import_from_bg_stats()
        self.edit(which, seat, removes=False, hours=1)
        self.export()

    @rule(key=st.integers(1, 3), seats=SEATS)
    def change_at_source(self, key, seats):
        self.at_source[key] = Entry(seats, "stats", max(each.version for each in self.at_source.values()) + 1)
        self.import_from_bg_stats()

    @rule()
    def import_from_bg_stats(self):
        plays = {key: (entry.seats, entry.version) for key, entry in self.at_source.items()}
        self.take_in(backup_text(plays, PEOPLE), self.at_source)

    @rule(key=st.integers(1, 3))
    def import_from_board_game_geek(self, key):
        entry = Entry((("ben", key), ("dirk", 5)), "bgg")
        players = "".join(f'<player username="{who}" score="{score}"/>' for who, score in entry.seats)
        play = (
            f'<play id="{key}"><item name="Go"/><comments>{key}</comments><players>{players}</players></play>'
        )
        self.take_in(f"<plays>{play}</plays>", {key: entry})

    @precondition(lambda self: self.imports)
    @rule()
    def undo_the_import(self):
        past, before, after = self.imports.pop()
        undo_import(self.book, past)
        for key, entry in after.items():
            here = self.plays.get(key)
            if here and entry != before.get(key) and (here.edits, here.source) == (entry.edits, entry.source):
                del self.plays[key]
                self.plays.update({key: before[key]} if key in before else {})

    @rule(seats=SEATS)
    def type_a_play(self, seats):
        key, seats = max(9, *self.plays, *self.deleted, 0) + 1, tuple((self.now(who), n) for who, n in seats)
        typed = tuple(Seat(Named(who, who), entries=(str(score),)) for who, score in seats)
        self.book.save(Play(f"00000000-0000-4000-b000-{key:012}", Named("Go"), seats=typed, notes=str(key)))
        self.plays[key] = Entry(seats, "typed")

    @precondition(lambda self: self.plays)
    @rule(which=ANY, seat=ANY, removes=st.booleans(), hours=st.sampled_from([-1, -9000, 0, 9000]))
    def edit(self, which, seat, removes, hours):
        Clock.hours = hours
        key, play = pick(self.stored(), which)
        seats, at = list(self.plays[key].seats), seat % len(play.seats)
        if removes and len(seats) > 1:
            del seats[at]
            self.book.save(without_seat(play, at))
        else:
            seats[at] = (seats[at][0], seats[at][1] + 10)
            self.book.save(with_line(play, (at,), str(seats[at][1])))
        self.plays[key] = evolve(self.plays[key], seats=tuple(seats), edits=self.plays[key].edits + 1)

    @precondition(lambda self: self.plays)
    @rule(which=ANY)
    def delete(self, which):
        key, play = pick(self.stored(), which)
        self.wastebasket.append((key, self.plays.pop(key), self.book.delete(play.id)))
        self.deleted.add(key)

    @precondition(lambda self: self.wastebasket)
    @rule()
    def undo_the_deletion(self):
        key, self.plays[key], stored = self.wastebasket.pop()
        self.book.restore(stored)
        self.deleted.remove(key)

    @precondition(lambda self: len(self.merged) < len(PEOPLE) - 1)
    @rule(one=ANY, other=ANY)
    def merge(self, one, other):
        people = [who for who in PEOPLE if who not in self.merged]
        who = pick(people, one)
        self.merged[who] = into = pick((each for each in people if each != who), other)
        self.book.merges.merge(PLAYER, Named(who, who), Named(into, into))

    @precondition(lambda self: self.book.merges.undoable(PLAYER))
    @rule(which=ANY)
    def undo_a_merge(self, which):
        number, merge = pick(self.book.merges.undoable(PLAYER).items(), which)
        self.book.merges.undo(PLAYER, number)
        del self.merged[merge.named.id]

    @rule()
    def export(self):
        self.backups.append((export_json(self.book), dict(self.plays)))
        self.wastebasket.clear()

    @precondition(lambda self: self.backups)
    @rule(which=ANY)
    def import_an_earlier_export(self, which):
        self.take_in(*pick(self.backups, which))

    @rule()
    def restore_into_a_new_book(self):
        text = export_json(self.book)
        self.book.close()
        self.book = self.new_book()
        self.bring(text)
        assert export_json(self.book) == text
        self.imports, self.backups, self.wastebasket = [], [], []

    @invariant()
    def the_book_holds_the_model_s_plays(self):
        expected = [
            (key, [(self.now(who), score) for who, score in entry.seats])
            for key, entry in sorted(self.plays.items())
        ]
        assert [
            (key, [(seat.player.id, int(*seat.entries)) for seat in play.seats])
            for key, play in self.stored()
        ] == expected
        counted = (
            [(seat.player, seat.score) for seat in each.seats] for each in summaries(self.book, PlayFilter())
        )
        assert sorted(seats for seats in counted if seats[0][1] is not None) == sorted(s for _, s in expected)


TestClub = Club.TestCase
TestClub.settings = settings(
    max_examples=12,
    stateful_step_count=30,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
