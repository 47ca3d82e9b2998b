from random import Random

import pytest

from cardsapp.models.duel_lists import CardRows, LogModel
from cardsapp.models.duel_session import DuelSession
from cardsapp.models.match import Match
from engine.duel.commands import Concede, Zone
from tests.support.duels import mid_duel, position


def lines(model):
    return [model.index(row).data() for row in range(model.rowCount())]


@pytest.mark.parametrize("zone", Zone)
@pytest.mark.parametrize("own", [True, False])
def test_a_row_follows_a_random_duel_and_passes_the_model_tester(qapp, qtmodeltester, own, zone):
    session, rng = DuelSession(Match(mid_duel())), Random(3)
    table = CardRows(session, session.view)
    row = table.row(own, zone)
    qtmodeltester.check(row)

    def follow(move):
        for event in move.events:
            table.follow(event)
        followed = [shown.card for shown in row.cards]
        table.refresh(move.view)
        assert all(card in (None, shown.card) for card, shown in zip(followed, row.cards, strict=True))

    session.moved.connect(follow)
    while not session.is_over:
        view = session.view if session.view.is_own_turn else session.opponent_view()
        session.play(rng.choice([command for command in view.legal() if command != Concede()]))
    qtmodeltester.check(LogModel(session.history(), 0))


def test_rows_name_only_what_the_player_may_see(qapp):
    own = {"hand": ['air 9/9 "Gust"'], "board": [{"card": 'fire 2/3 "Ash"', "face_down": True}]}
    session = DuelSession(Match(position(own, own)))
    table = CardRows(session, session.view)
    assert lines(table.row(True, Zone.HAND)) == ["Gust, 9 mana, 9 attack, 9 life, Air"]
    assert lines(table.row(True, Zone.BOARD))[0].startswith("Ash, ")
    assert lines(table.row(False, Zone.HAND)) == ["Hidden card"]
    assert lines(table.row(False, Zone.BOARD)) == ["Hidden card"]


def test_the_log_tells_a_duel(qapp):
    own = {"hand": ['air 1/1 "{0}"'], "board": ['water 3/9 "Wave"']}
    other = {"hand": ["air 3/3", 'air 1/1 "Gust"'], "board": ['fire 5/6 "Ash"'], "deck": []}
    commands = ["play h1 down", "attack b1 e1", "end", "play h1 down", "discard h1", "concede"]
    session = DuelSession(Match(position(own, other, commands=commands)))
    assert lines(LogModel(session.history(), 0)) == [
        "Round 5 · Your turn",
        "{0} played face down (−1 mana)",
        "Wave attacks Ash: deals 6 (×2), takes 3 (½)",
        "The opponent loses Ash",
        "Round 6 · Opponent’s turn",
        "Fatigue: 1 damage",
        "Hidden card played (−3 mana)",
        "Gust discarded (+1 mana)",
        "The opponent concedes",
    ]
