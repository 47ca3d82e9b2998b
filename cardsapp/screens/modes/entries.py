"""What the screen of further modes lists."""

from attrs import frozen

from cardsapp.shell import routes
from cardsapp.shell.routes import Route
from cardsapp.system.language import translate
from engine.cards.elements import Element
from engine.career.profile import Profile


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
        _tutorial(),
    ]


def _tutorial() -> ModeEntry:
    text = translate("Modes", "Learn the duel in a few minutes.")
    return ModeEntry(routes.Tutorial(), translate("Menu", "Tutorial"), text, "owl", Element.NEUTRAL)
