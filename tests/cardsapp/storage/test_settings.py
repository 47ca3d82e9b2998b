import json
import shutil
from pathlib import Path

from cardsapp.models.settings import SettingsModel
from cardsapp.storage.settings import Settings, Speed, read_settings, write_settings

VERSION_1 = Path(__file__).with_name("settings_v1.json")


def stored(folders, **changes):
    folders.root.mkdir()
    folders.settings_file.write_text(json.dumps(json.loads(VERSION_1.read_bytes()) | changes))
    return SettingsModel(folders)


def test_settings_of_version_1_open_whole(tmp_path):
    settings = read_settings(VERSION_1)
    assert settings == Settings(
        "de",
        True,
        1.3,
        Speed.FAST,
        True,
        False,
        False,
        0.5,
        0.0,
        False,
        "/Spiele/Vorlagen",
        {"hint": "T"},
        {},
    )
    write_settings(tmp_path / "again.json", settings)
    assert read_settings(tmp_path / "again.json") == settings


def test_one_bad_value_costs_no_other(folders):
    settings = stored(folders, speed="warp", effects_volume=7, keys=3).current
    assert (settings.speed, settings.effects_volume, settings.keys) == (Speed.NORMAL, 0.8, {})
    assert (settings.language, settings.text_scale) == ("de", 1.3)


def test_settings_of_a_newer_version_are_left_untouched(folders):
    model = stored(folders, version=2)
    before = folders.settings_file.read_bytes()
    model.update(rumble=False)
    assert not model.current.rumble
    assert folders.settings_file.read_bytes() == before
    assert "newer version" in model.loading_notice()


def test_damaged_settings_are_set_aside(folders):
    folders.root.mkdir()
    folders.settings_file.write_text('{"format": "cards-set')
    model = SettingsModel(folders)
    assert model.current == Settings()
    assert "set aside" in model.loading_notice()
    assert folders.settings_file.with_suffix(".damaged").read_text() == '{"format": "cards-set'


def test_a_change_that_cannot_be_saved_still_holds_and_says_so(folders, qtbot):
    model = stored(folders)
    shutil.rmtree(folders.root)
    folders.root.write_text("a file is in the folder's place")
    with qtbot.waitSignal(model.save_failed) as failure:
        model.update(speed=Speed.SLOW)
    assert "could not be saved" in failure.args[0]
    assert model.current.speed is Speed.SLOW
