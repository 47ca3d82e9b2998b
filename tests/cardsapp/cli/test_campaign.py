import json
import subprocess
import sys

from cardsapp.cli import main
from engine.cards.notation import parse_card
from tests.support.campaign import STAGES, mage_seat


def test_the_json_has_every_stage_with_its_deck(capsys):
    assert main(["campaign", "--json"]) == 0
    stages = json.loads(capsys.readouterr().out)
    assert [(stage["chapter"], stage["stage"]) for stage in stages] == [
        (chapter, stage) for chapter in range(1, 11) for stage in range(1, 11)
    ]
    assert list(stages[-1]) == [
        "chapter",
        "stage",
        "name",
        "deck",
        "traits",
        "ai",
        "reward",
        "stars",
        "challenges",
    ]
    assert tuple(map(parse_card, stages[-1]["deck"])) == mage_seat(STAGES[-1]).deck
    plain, _, hardest = stages[-1]["stars"]
    assert list(hardest) == ["deck", "skills", "traits", "ai", "life", "starts", "step", "waiting"]
    assert (plain["deck"], plain["skills"], plain["life"]) == (stages[-1]["deck"], {}, 70)
    assert hardest["skills"]["tough"] and [stages[index]["stars"][0]["starts"] for index in (0, 9)] == [
        "player",
        "mage",
    ]
    for data, stage in zip(stages, STAGES, strict=True):
        assert [each["step"] for each in data["challenges"]] == [None, *stage.ladder]
        assert data["stars"] == [data["challenges"][each] for each in stage.star_challenges]
    assert tuple(map(parse_card, stages[93]["challenges"][-1]["deck"])) == mage_seat(STAGES[93], -1).deck


def test_the_list_and_the_profile_store_need_no_qt():
    script = (
        "import sys, cardsapp.cli, cardsapp.storage.profiles.profile_store;"
        "cardsapp.cli.main(['campaign']); sys.exit('PySide6' in sys.modules)"
    )
    listed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert all(stage.mage.name in listed for stage in STAGES)
