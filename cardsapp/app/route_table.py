"""Which screen each route leads to, and what that screen is given."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from cardsapp.models.profile import ProfileModel
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell


def build_screen(
    route: routes.Route, shell: Shell, profile: ProfileModel, quit_game: Callable[[], None]
) -> Screen:
    """A screen is imported when it is first visited, because the start needs only one."""
    match route:
        case routes.MainMenu():
            from cardsapp.screens.main_menu.screen import MainMenuScreen

            return MainMenuScreen(shell, profile, quit_game)
        case routes.Profiles():
            from cardsapp.screens.profiles.screen import ProfilesScreen

            return ProfilesScreen(shell, profile)
        case routes.Campaign(stage):
            from cardsapp.screens.campaign.screen import CampaignScreen

            return CampaignScreen(shell, profile, stage)
        case routes.Expedition(after_duel):
            from cardsapp.screens.expedition.screen import ExpeditionScreen

            return ExpeditionScreen(shell, profile, after_duel)
        case routes.QuickDuel():
            from cardsapp.screens.quick_duel.screen import QuickDuelScreen

            return QuickDuelScreen(shell, profile)
        case routes.Modes():
            from cardsapp.screens.modes.screen import ModesScreen

            return ModesScreen(shell, profile)
        case routes.Duel(match, then):
            from cardsapp.screens.duel.screen import DuelScreen

            return DuelScreen(shell, match, then=then)
        case routes.TwoPlayers():
            from cardsapp.screens.two_players.screen import TwoPlayersScreen

            return TwoPlayersScreen(shell, profile)
        case routes.TwoPlayerDraft(entrants, even, seed):
            from cardsapp.screens.two_players.draft import DraftScreen

            return DraftScreen(shell, profile, entrants, even, seed)
        case routes.Curtain(match):
            from cardsapp.screens.curtain.screen import CurtainScreen

            return CurtainScreen(shell, match)
        case routes.Result(match):
            from cardsapp.screens.result.screen import ResultScreen

            return ResultScreen(shell, profile, match)
        case routes.Replay(record, seat):
            from cardsapp.screens.replay.screen import ReplayScreen

            return ReplayScreen(shell, record, seat)
        case routes.Review(review):
            from cardsapp.screens.replay.review_screen import ReviewScreen

            return ReviewScreen(shell, profile, review)
        case routes.Duels():
            from cardsapp.screens.duels.screen import DuelsScreen

            return DuelsScreen(shell, profile)
        case routes.Puzzles():
            from cardsapp.screens.puzzles.screen import PuzzlesScreen

            return PuzzlesScreen(shell, profile)
        case routes.Puzzle(match):
            from cardsapp.screens.duel.screen import DuelScreen
            from cardsapp.screens.puzzles.guide import PuzzleGuide

            return DuelScreen(shell, match, partial(PuzzleGuide, shell, profile, match))
        case routes.Tutorial():
            from cardsapp.screens.duel.screen import DuelScreen
            from cardsapp.screens.tutorial.guide import TutorialGuide, tutorial_match

            return DuelScreen(shell, tutorial_match(profile.current), partial(TutorialGuide, shell))
        case routes.Collection():
            from cardsapp.screens.collection.screen import CollectionScreen

            return CollectionScreen(shell, profile)
        case routes.Deck():
            from cardsapp.screens.deck.screen import DeckScreen

            return DeckScreen(shell, profile)
        case routes.Boosters():
            from cardsapp.screens.boosters.screen import BoostersScreen

            return BoostersScreen(shell, profile)
        case routes.Workshop():
            from cardsapp.screens.workshop.screen import WorkshopScreen

            return WorkshopScreen(shell, profile)
        case routes.Skills():
            from cardsapp.screens.skills.screen import SkillsScreen

            return SkillsScreen(shell, profile)
        case routes.FusionBook():
            from cardsapp.screens.fusion_book.screen import FusionBookScreen

            return FusionBookScreen(shell, profile)
        case routes.Achievements():
            from cardsapp.screens.achievements.screen import AchievementsScreen

            return AchievementsScreen(shell, profile)
        case routes.Scorebook():
            from cardsapp.scorebook.ui.screen import ScorebookScreen

            return ScorebookScreen(shell, profile)
        case routes.EditPlay(play):
            from cardsapp.scorebook.ui.edit_play import EditPlayScreen

            return EditPlayScreen(shell, profile, play)
        case routes.ImportSheets(paths):
            from cardsapp.scorebook.ui.import_screen import ImportScreen

            return ImportScreen(shell, profile, paths)
        case routes.Victory(play):
            from cardsapp.scorebook.ui.victory import VictoryScreen

            return VictoryScreen(shell, profile, play)
        case routes.Settings():
            from cardsapp.screens.settings.screen import SettingsScreen

            return SettingsScreen(shell)
        case routes.Rules():
            from cardsapp.screens.rules.screen import RulesScreen

            return RulesScreen(shell)
        case routes.About():
            from cardsapp.screens.about.screen import AboutScreen

            return AboutScreen(shell)
        case _:
            assert_never(route)
