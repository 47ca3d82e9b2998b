"""What the screen of further modes lists."""

from attrs import frozen

from cardsapp.shell import routes
from cardsapp.shell.routes import Route
from cardsapp.system.language import translate
from cardsapp.texts.expedition import level_text, progress_text
from engine.cards.elements import Element
from engine.career.achievement import Achievement
from engine.career.goals import due_achievements
from engine.career.profile import Profile
from engine.modes.two_players.duel import TwoPlayerEncounter


@frozen
class ModeEntry:
    """`status` is one short line on how things stand there. `inviting` marks that something waits."""

    route: Route
    title: str
    description: str
    creature: str  # on its poster, a file in resources/creatures
    scenery: Element
    status: str = ""
    inviting: bool = False


def mode_entries(profile: Profile) -> list[ModeEntry]:
    return [
        _expedition(profile),
        _puzzles(profile),
        _two_players(profile),
        _duels(profile),
        _achievements(profile),
    ]


def _puzzles(profile: Profile) -> ModeEntry:
    solved = len(profile.solved_puzzles)
    return ModeEntry(
        routes.PuzzlesRoute(),
        translate("Puzzles", "Puzzles"),
        translate("Modes", "Find the win in one turn. There is a new puzzle of the day every day."),
        "sphinx",
        Element.AIR,
        translate("Modes", "%n solved", "", solved) if solved else "",
    )


def _duels(profile: Profile) -> ModeEntry:
    return ModeEntry(
        routes.DuelsRoute(),
        translate("Duels", "Your duels"),
        translate("Modes", "Watch your duels again, and learn from their review."),
        "owl",
        Element.NEUTRAL,
        translate("Modes", "%n won", "", profile.duels_won) if profile.duels_won else "",
    )


def _two_players(profile: Profile) -> ModeEntry:
    waiting = TwoPlayerEncounter.slot in profile.running_duels
    return ModeEntry(
        routes.TwoPlayersRoute(),
        translate("TwoPlayers", "Two players"),
        translate("Modes", "Duel a friend or the computer, with your own decks or a draft."),
        "hydra",
        Element.FIRE,
        translate("Briefing", "A duel is waiting") if waiting else "",
        waiting,
    )


def _expedition(profile: Profile) -> ModeEntry:
    run, won = profile.expedition, profile.expedition_level_won
    if run and not run.is_over:
        status = f"{level_text(run.level)} · {progress_text(run)}"
    else:
        status = translate("Modes", "Level {level} won").format(level=won) if won else ""
    text = translate("Modes", "Draft a deck and fight your way to the boss.")
    title = translate("Expedition", "Expedition")
    return ModeEntry(
        routes.ExpeditionRoute(), title, text, "stag", Element.EARTH, status, bool(run and not run.is_over)
    )


def _achievements(profile: Profile) -> ModeEntry:
    due = len(due_achievements(profile))
    earned = translate("Achievements", "{count} of {total} earned").format(
        count=len(profile.achievements), total=len(Achievement)
    )
    return ModeEntry(
        routes.AchievementsRoute(),
        translate("Achievements", "Achievements"),
        translate("Modes", "Things worth trying, and the card backs and portraits that they open."),
        "griffin",
        Element.WATER,
        translate("Menu", "%n new achievement(s)", "", due) if due else earned,
        bool(due),
    )
