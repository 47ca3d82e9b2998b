import shutil
from pathlib import Path

import pytest

from cardsapp.art.portraits import PortraitPicture
from cardsapp.models.faces import mage_portrait
from cardsapp.shell import routes
from cardsapp.storage import campaign
from cardsapp.storage.campaign import CampaignDataError, shipped_campaign
from cardsapp.storage.profiles.format import decode_profile, encode_profile
from engine.career.dueling import start_duel
from engine.modes.campaign.encounter import StageEncounter
from engine.progress.chapters import is_beaten, is_open, is_workshop_open, next_stage, open_chapters
from tests.support.campaign import STAGES, mage_seat
from tests.support.profiles import beginner, veteran

RELEASED_SAVES = sorted((Path(__file__).parents[2] / "data" / "profiles").glob("*/**/profile.json"))
READERS = campaign.chapter_files, campaign.mage_entries, campaign.shipped_campaign


@pytest.fixture
def edit_first_chapter(tmp_path, monkeypatch):
    def edit(change):
        folder = shutil.copytree(campaign.CAMPAIGN_FOLDER, tmp_path / "campaign")
        first = min(folder.iterdir())
        first.write_text(change(first.read_text(encoding="utf-8")), encoding="utf-8")
        for reader in READERS:
            reader.cache_clear()
        monkeypatch.setattr(campaign, "CAMPAIGN_FOLDER", folder)

    yield edit
    for reader in READERS:
        reader.cache_clear()


def with_newcomer(chapter):
    """The chapter with a copy of its first mage before all others."""
    head, first, *others = chapter.split("[[mages]]")
    newcomer = first.replace('"pim"', '"una"').replace('"Pim"', '"Una"')
    return "[[mages]]".join([head, newcomer.replace("portrait = 0", "portrait = 1000"), first, *others])


def progress(save):
    """What a save holds, and what that opens."""
    decoded = decode_profile(save)
    profile, coming = decoded.profile, next_stage(decoded.profile)
    opened = len(open_chapters(profile)), is_workshop_open(profile), profile.stars and coming.id
    return encode_profile(profile), decoded.damage, opened


def test_saved_profiles_go_on_unchanged_when_a_mage_is_added(edit_first_chapter):
    waiting = start_duel(beginner(stars={"pim": 3, "odda": 1}), StageEncounter(STAGES[2]))
    saves = [*map(encode_profile, (waiting, veteran(stages_won=50))), *map(Path.read_bytes, RELEASED_SAVES)]
    before = list(map(progress, saves))
    edit_first_chapter(with_newcomer)
    assert len(saves) > 4 and list(map(progress, saves)) == before

    profile, (una, *others) = decode_profile(saves[0]).profile, shipped_campaign().stages
    assert (una.id, is_open(profile, una), is_beaten(profile, una)) == ("una", True, False)
    assert [(each.mage, mage_seat(each)) for each in others[:10]] == [
        (each.mage, mage_seat(each)) for each in STAGES[:10]
    ]


def test_an_added_mage_is_on_the_map(edit_first_chapter, game):
    edit_first_chapter(with_newcomer)
    game.profile.update(beginner(campaign=shipped_campaign(), coins=1))
    game.navigator.open(routes.CampaignRoute())
    screen = game.navigator.screen
    assert screen.stage.mage.name == "Una"
    assert not PortraitPicture(mage_portrait(screen.stage.mage), 32).render().isNull()
    screen.choose(shipped_campaign().stage("ignar"))
    assert screen.stage.number == 10


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('lean = "swarm"', 'lean = "swam"', r"01-millers-vale.toml: .*mages\[0\].deck.lean"),
        ("text.title", "text.titel", "01-millers-vale.toml: .*titel"),
        ("life = 30", "life = ", "01-millers-vale.toml: .*line 7"),
        ('id = "pim"', 'id = "odda"', "2 mages have the id 'odda'"),
    ],
)
def test_a_mistake_in_the_data_is_named(edit_first_chapter, right, wrong, message):
    edit_first_chapter(lambda chapter: chapter.replace(right, wrong, 1))
    with pytest.raises(CampaignDataError, match=message):
        shipped_campaign()
