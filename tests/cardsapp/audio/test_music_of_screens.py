from attrs import evolve

from cardsapp.audio.sounds import MusicTheme
from cardsapp.models.heroes import STAND_INS, with_cast
from cardsapp.shell import routes
from engine.cards.elements import Element
from tests.support.duels import open_duel, skirmish


def test_the_music_follows_the_opponent_and_carries_on_under_the_settings(game):
    played = []
    game.audio.play_music = played.append
    open_duel(game, with_cast(skirmish(), evolve(STAND_INS, scenery=Element.WATER)))
    game.navigator.open(routes.SettingsRoute())
    assert played == [MusicTheme.WATER]
    game.navigator.back_to_main_menu()
    open_duel(game, skirmish())  # against a boss
    assert played == [MusicTheme.WATER, MusicTheme.MENU, MusicTheme.BOSS]
