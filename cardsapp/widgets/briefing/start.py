"""Starting the profile's duel, or going back to it."""

from typing import TYPE_CHECKING

from cardsapp.art.ornaments import Tone
from cardsapp.models.career import CareerMatch
from cardsapp.shell.navigator import Route
from cardsapp.system.language import translate
from cardsapp.texts.progress import mage_name, refusal_text
from cardsapp.ui.dialog import Choice
from engine.duel.record import replay
from engine.progress.dueling import start_duel, why_not_against
from engine.progress.encounter import Encounter

if TYPE_CHECKING:
    from cardsapp.app.game import Game


def duel_refusal(game: "Game", encounter: Encounter) -> str | None:
    reason = why_not_against(game.profile.current, encounter)
    return refusal_text(reason) if reason else None


def resume_duel(game: "Game") -> None:
    game.navigator.open(Route.DUEL, match=CareerMatch(game.profile))


def begin_duel(game: "Game", encounter: Encounter) -> None:
    """If another duel is waiting, the player first chooses between the two."""
    waiting = game.profile.current.duel
    if waiting is None:
        game.profile.update(start_duel(game.profile.current, encounter))
    if waiting is None or replay(waiting.record).duel.winner is not None:
        resume_duel(game)
        return

    def concede() -> None:
        CareerMatch(game.profile).finish()
        begin_duel(game, encounter)

    text = translate(
        "Briefing", "Your duel with {name} is not over. If you concede it, it pays coins as a defeat does."
    )
    game.dialogs.ask(
        translate("Briefing", "A duel is waiting"),
        text.format(name=mage_name(waiting.encounter.mage)),
        [
            Choice(translate("Briefing", "Continue it"), lambda: resume_duel(game), Tone.GOLD),
            Choice(translate("Briefing", "Concede it"), concede, Tone.RED),
            Choice(translate("Dialog", "Cancel")),
        ],
    )
