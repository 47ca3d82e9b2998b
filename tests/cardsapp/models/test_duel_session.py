import pytest

from cardsapp.models.duel_clock import TurnClock
from cardsapp.models.duel_session import DuelSession, moves_of
from cardsapp.models.match import Match
from engine.duel.commands import parse_command
from engine.duel.rules import IllegalCommandError
from tests.support.duels import position


class WatchedMatch(Match):
    def __init__(self, record):
        super().__init__(record)
        self.calls = []

    def save(self):
        self.calls.append(self.record.commands)

    def finish(self):
        self.calls.append("finish")
        return {"match": self}


def play(session, *commands):
    for command in commands:
        session.play(parse_command(command))


def test_a_match_is_saved_after_each_command_and_undo_and_finished_once():
    match = WatchedMatch(position({"hand": ["fire 1/1"], "board": ["air 9/1"]}, {"life": 9}))
    session = DuelSession(match)
    play(session, "discard h1")
    session.undo()
    play(session, "attack b1 hero")
    DuelSession(match)  # as after a change of language
    assert match.calls == [("discard h1",), (), ("attack b1 hero",), "finish"]


def test_an_illegal_command_changes_nothing():
    match = WatchedMatch(position({"hand": ["fire 9/9"]}))
    with pytest.raises(IllegalCommandError):
        play(DuelSession(match), "play h1")
    assert (match.calls, match.record.commands) == ([], ())


@pytest.mark.parametrize(
    ("commands", "kept"),
    [
        (["play h1", "fuse h1 b1", "attack b1 e1"], 0),
        (["discard h1", "draw", "discard h1"], 2),
        (["attack b1 e2", "discard h1"], 1),
        (["discard h1", "end", "end", "discard h1"], 3),
    ],
)
def test_undo_goes_back_to_the_last_secret_or_the_start_of_the_turn(commands, kept):
    own = {"hand": ["fire 1/1", "fire 1/2"], "board": ["air 1/9", "air 1/8"]}
    other = {"board": ["neutral 1/9", {"card": "neutral 1/9", "face_down": True}]}
    session = DuelSession(Match(position(own, other, commands=commands)))
    for _ in commands:
        session.undo()
    assert session.match.record.commands == tuple(commands[:kept])


def test_nothing_that_leaves_the_session_names_a_hidden_card():
    secret = 'fire 1/1 "Secret"'
    session = DuelSession(Match(position({}, {"hand": [secret] * 3, "deck": [secret] * 3}, active=1)))
    moves = []
    session.moved.connect(moves.append)
    play(session, "draw", "play h1 down", "fuse h1 h2", "end")
    assert moves == list(moves_of(session.match.record, 0))
    assert "Secret" not in repr((moves, session.history(), session.view))


def test_a_record_is_cut_at_its_first_illegal_command():
    session = DuelSession(Match(position(commands=["draw", "play h9", "end"])))
    assert session.match.record.commands == ("draw",)


def test_the_clock_counts_each_own_turn_while_it_runs(qapp):
    match, now = Match(position(), rewards_quick_turns=True), [0.0]
    session, clock = DuelSession(match), TurnClock(match, lambda: now[0])

    def spend(seconds, running):
        clock.run(running)
        now[0] += seconds
        clock.run(False)

    spend(4, True)
    spend(100, False)
    assert clock.bonus_left == 11
    play(session, "end", "end")
    spend(20, True)
    assert (match.turn_seconds, clock.bonus_left) == ([4, 20], 0)
