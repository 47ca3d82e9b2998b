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
        case routes.MainMenuRoute():
            return MainMenuScreen(shell, profile, quit_game)
        case routes.ProfilesRoute():
            return ProfilesScreen(shell, profile)
        case routes.CampaignRoute(stage):
            return CampaignScreen(shell, profile, stage)
        case routes.ExpeditionRoute(after_duel):
            return ExpeditionScreen(shell, profile, after_duel)
        case routes.QuickDuelRoute():
            return QuickDuelScreen(shell, profile)
        case routes.ModesRoute():
            return ModesScreen(shell, profile)
        case routes.DuelRoute(match, then):
            return DuelScreen(shell, match, then=then)
        case routes.TwoPlayersRoute():
            return TwoPlayersScreen(shell, profile)
        case routes.TwoPlayerDraftRoute(entrants, even, seed):
            return DraftScreen(shell, profile, entrants, even, seed)
        case routes.CurtainRoute(match):
            return CurtainScreen(shell, match)
        case routes.ResultRoute(match):
            return ResultScreen(shell, profile, match)
        case routes.ReplayRoute(record, seat):
            return ReplayScreen(shell, record, seat)
        case routes.ReviewRoute(review):
            return ReviewScreen(shell, profile, review)
        case routes.DuelsRoute():
            return DuelsScreen(shell, profile)
        case routes.PuzzlesRoute():
            return PuzzlesScreen(shell, profile)
        case routes.PuzzleRoute(match):
            return DuelScreen(shell, match, partial(PuzzleGuide, shell, profile, match))
        case routes.TutorialRoute():
            return DuelScreen(shell, tutorial_match(profile.current), partial(TutorialGuide, shell))
        case routes.CollectionRoute():
            return CollectionScreen(shell, profile)
        case routes.DeckRoute():
            return DeckScreen(shell, profile)
        case routes.BoostersRoute():
            return BoostersScreen(shell, profile)
        case routes.WorkshopRoute():
            return WorkshopScreen(shell, profile)
        case routes.SkillsRoute():
            return SkillsScreen(shell, profile)
        case routes.FusionBookRoute():
            return FusionBookScreen(shell, profile)
        case routes.AchievementsRoute():
            return AchievementsScreen(shell, profile)
        case routes.ScorebookRoute():
            return ScorebookScreen(shell, profile)
        case routes.EditPlayRoute(play):
            return EditPlayScreen(shell, profile, play)
        case routes.ImportSheetsRoute(files):
            return ImportScreen(shell, profile, files)
        case routes.VictoryRoute(play):
            return VictoryScreen(shell, profile, play)
        case routes.SettingsRoute():
            return SettingsScreen(shell)
        case routes.RulesRoute():
            return RulesScreen(shell)
        case routes.AboutRoute():
            return AboutScreen(shell)
        case _:
            assert_never(route)
