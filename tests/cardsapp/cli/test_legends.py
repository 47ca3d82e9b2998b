import json

from cardsapp.cli import main
from cardsapp.storage.legends import shipped_legends
from engine.cards.notation import parse_card


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def test_each_legend_is_listed_once_with_its_stage(capsys):
    legends = json.loads(printed(capsys, "legends", "--json"))
    assert {each["id"]: parse_card(each["card"]) for each in legends} == shipped_legends()
    assert [each["stage"] for each in legends] == [f"{c}-{s}" for c in range(1, 11) for s in (4, 7, 10)]
    assert (legends[0]["name"], legends[0]["effect"]) == ("Strawjack", "brood")
    assert "1-4    Strawjack" in printed(capsys, "legends")


def test_their_puzzles_are_listed_only_when_asked_for(capsys):
    assert "legend=" not in printed(capsys, "puzzles", "--json")
    puzzles = json.loads(printed(capsys, "puzzles", "--legends", "--json"))
    assert [each["record"]["version"] for each in puzzles] == [3] * 30
