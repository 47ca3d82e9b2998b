"""Which screen each route leads to, and what that screen is given."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.ui.edit_play import EditPlayScreen
from cardsapp.scorebook.ui.import_screen import ImportScreen
from cardsapp.scorebook.ui.screen import ScorebookScreen
from cardsapp.scorebook.ui.victory import VictoryScreen
from cardsapp.screens.about.screen import AboutScreen
from cardsapp.screens.achievements.screen import AchievementsScreen
from cardsapp.screens.boosters.screen import BoostersScreen
from cardsapp.screens.campaign.screen import CampaignScreen
from cardsapp.screens.collection.screen import CollectionScreen
from cardsapp.screens.curtain.screen import CurtainScreen
from cardsapp.screens.deck.screen import DeckScreen
from cardsapp.screens.duel.screen import DuelScreen
from cardsapp.screens.duels.screen import DuelsScreen
from cardsapp.screens.expedition.screen import ExpeditionScreen
from cardsapp.screens.fusion_book.screen import FusionBookScreen
from cardsapp.screens.main_menu.screen import MainMenuScreen
from cardsapp.screens.modes.screen import ModesScreen
from cardsapp.screens.profiles.screen import ProfilesScreen
from cardsapp.screens.puzzles.guide import PuzzleGuide
from cardsapp.screens.puzzles.screen import PuzzlesScreen
from cardsapp.screens.quick_duel.screen import QuickDuelScreen
from cardsapp.screens.replay.review_screen import ReviewScreen
from cardsapp.screens.replay.screen import ReplayScreen
from cardsapp.screens.result.screen import ResultScreen
from cardsapp.screens.rules.screen import RulesScreen
from cardsapp.screens.settings.screen import SettingsScreen
from cardsapp.screens.skills.screen import SkillsScreen
from cardsapp.screens.tutorial.guide import TutorialGuide, tutorial_match
from cardsapp.screens.two_players.draft import DraftScreen
from cardsapp.screens.two_players.screen import TwoPlayersScreen
from cardsapp.screens.workshop.screen import WorkshopScreen
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell


def build_screen(
    route: routes.Route, shell: Shell, profile: ProfileModel, quit_game: Callable[[], None]
) -> Screen:
    match route:
        case routes.MainMenu():
            return MainMenuScreen(shell, profile, quit_game)
        case routes.Profiles():
            return ProfilesScreen(shell, profile)
        case routes.Campaign(stage):
            return CampaignScreen(shell, profile, stage)
        case routes.Expedition(after_duel):
            return ExpeditionScreen(shell, profile, after_duel)
        case routes.QuickDuel():
            return QuickDuelScreen(shell, profile)
        case routes.Modes():
            return ModesScreen(shell, profile)
        case routes.Duel(match, then):
            return DuelScreen(shell, match, then=then)
        case routes.TwoPlayers():
            return TwoPlayersScreen(shell, profile)
        case routes.TwoPlayerDraft(entrants, even, seed):
            return DraftScreen(shell, profile, entrants, even, seed)
        case routes.Curtain(match):
            return CurtainScreen(shell, match)
        case routes.Result(match):
            return ResultScreen(shell, profile, match)
        case routes.Replay(record, seat):
            return ReplayScreen(shell, record, seat)
        case routes.Review(review):
            return ReviewScreen(shell, profile, review)
        case routes.Duels():
            return DuelsScreen(shell, profile)
        case routes.Puzzles():
            return PuzzlesScreen(shell, profile)
        case routes.Puzzle(match):
            return DuelScreen(shell, match, partial(PuzzleGuide, shell, profile, match))
        case routes.Tutorial():
            return DuelScreen(shell, tutorial_match(profile.current), partial(TutorialGuide, shell))
        case routes.Collection():
            return CollectionScreen(shell, profile)
        case routes.Deck():
            return DeckScreen(shell, profile)
        case routes.Boosters():
            return BoostersScreen(shell, profile)
        case routes.Workshop():
            return WorkshopScreen(shell, profile)
        case routes.Skills():
            return SkillsScreen(shell, profile)
        case routes.FusionBook():
            return FusionBookScreen(shell, profile)
        case routes.Achievements():
            return AchievementsScreen(shell, profile)
        case routes.Scorebook():
            return ScorebookScreen(shell, profile)
        case routes.EditPlay(play):
            return EditPlayScreen(shell, profile, play)
        case routes.ImportSheets(files):
            return ImportScreen(shell, profile, files)
        case routes.Victory(play):
            return VictoryScreen(shell, profile, play)
        case routes.Settings():
            return SettingsScreen(shell)
        case routes.Rules():
            return RulesScreen(shell)
        case routes.About():
            return AboutScreen(shell)
        case _:
            assert_never(route)
