"""Starting the profile's duel, or going back to it."""

from cardsapp.art.ornaments import Tone
from cardsapp.models.profile import ProfileModel
from cardsapp.models.profile_match import ProfileMatch
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.dialog import Choice
from engine.career.dueling import start_duel
from engine.career.profile import Profile
from engine.duel.record import replay
from engine.modes.encounter import MAGE, MageEncounter


def duel_refusal(profile: Profile, encounter: MageEncounter) -> str | None:
    reason = encounter.why_not(profile)
    return refusal_text(reason) if reason else None


def resume_duel(shell: Shell, profile: ProfileModel) -> None:
    shell.navigator.open(routes.DuelRoute(ProfileMatch(profile)))


def begin_duel(shell: Shell, profile: ProfileModel, encounter: MageEncounter) -> None:
    """Begins the duel. If another is waiting, the player first chooses between the two."""
    waiting = profile.current.duel
    if waiting is None:
        profile.update(start_duel(profile.current, encounter))
    if waiting is None or replay(waiting.record).duel.winner is not None:
        resume_duel(shell, profile)
        return

    def concede() -> None:
        ProfileMatch(profile).finish()
        begin_duel(shell, profile, encounter)

    text = translate(
        "Briefing", "Your duel with {name} is not over. If you concede it, it pays coins as a defeat does."
    )
    shell.dialogs.ask(
        translate("Briefing", "A duel is waiting"),
        text.format(name=ProfileMatch(profile).cast.heroes[MAGE].name),
        [
            Choice(translate("Briefing", "Continue it"), lambda: resume_duel(shell, profile), Tone.GOLD),
            Choice(translate("Briefing", "Concede it"), concede, Tone.RED),
            Choice(translate("Dialog", "Cancel")),
        ],
    )
