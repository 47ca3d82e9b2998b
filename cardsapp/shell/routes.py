"""Where the player can go. A route names a screen without importing it, and holds its arguments."""

from attrs import field, frozen

from cardsapp.models.match import Match
from cardsapp.models.puzzles import PuzzleMatch
from cardsapp.models.review import DuelReview
from engine.duel.record import Record
from engine.modes.two_players.duel import Entrant
from engine.progress.campaign import Stage
from engine.scoring.play import Play


@frozen
class _WithoutArguments:
    """The base of the routes that are equal whenever their class is."""


class MainMenuRoute(_WithoutArguments): ...


class ProfilesRoute(_WithoutArguments): ...


@frozen
class CampaignRoute:
    stage: Stage | None = None  # by default the newest


class QuickDuelRoute(_WithoutArguments): ...


class ModesRoute(_WithoutArguments): ...


@frozen
class ExpeditionRoute:
    after_duel: bool = field(default=False, eq=False)


@frozen
class DuelRoute:
    match: Match
    then: "Route | None" = None  # takes the place of the result screen


class TwoPlayersRoute(_WithoutArguments): ...


@frozen
class TwoPlayerDraftRoute:
    entrants: tuple[Entrant, Entrant]
    even: bool
    seed: int


@frozen
class CurtainRoute:
    """Hides the table until the person whose turn it is has come."""

    match: Match


@frozen
class ResultRoute:
    match: Match


@frozen
class ReplayRoute:
    record: Record
    seat: int = 0


@frozen
class ReviewRoute:
    review: DuelReview


class DuelsRoute(_WithoutArguments): ...


class PuzzlesRoute(_WithoutArguments): ...


@frozen
class PuzzleRoute:
    match: PuzzleMatch


class TutorialRoute(_WithoutArguments): ...


class CollectionRoute(_WithoutArguments): ...


class DeckRoute(_WithoutArguments): ...


class BoostersRoute(_WithoutArguments): ...


class WorkshopRoute(_WithoutArguments): ...


class SkillsRoute(_WithoutArguments): ...


class FusionBookRoute(_WithoutArguments): ...


class AchievementsRoute(_WithoutArguments): ...


class ScorebookRoute(_WithoutArguments): ...


@frozen
class EditPlayRoute:
    play: Play


@frozen
class ImportSheetsRoute:
    files: tuple[object, ...] = field(eq=False)
    """As the scorebook has read them, so that none is parsed twice. Only the scorebook knows their type."""


@frozen
class VictoryRoute:
    play: Play


class SettingsRoute(_WithoutArguments): ...


class RulesRoute(_WithoutArguments): ...


class AboutRoute(_WithoutArguments): ...


Route = (
    MainMenuRoute
    | ProfilesRoute
    | CampaignRoute
    | QuickDuelRoute
    | ModesRoute
    | ExpeditionRoute
    | DuelRoute
    | TwoPlayersRoute
    | TwoPlayerDraftRoute
    | CurtainRoute
    | ResultRoute
    | ReplayRoute
    | ReviewRoute
    | DuelsRoute
    | PuzzlesRoute
    | PuzzleRoute
    | TutorialRoute
    | CollectionRoute
    | DeckRoute
    | BoostersRoute
    | WorkshopRoute
    | SkillsRoute
    | FusionBookRoute
    | AchievementsRoute
    | ScorebookRoute
    | EditPlayRoute
    | ImportSheetsRoute
    | VictoryRoute
    | SettingsRoute
    | RulesRoute
    | AboutRoute
)
