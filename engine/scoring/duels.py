"""A finished duel as a play of the game "Cards"."""

from datetime import datetime

from attrs import frozen

from engine.scoring.names import Named, fold
from engine.scoring.play import Play, PlayResult, Seat
from engine.scoring.template import Attribute, Rules, Scoring, Template, WinBy

DUEL_GAME = Named("Cards", id="cards-duel", guest=True)
MODE, DECK, ELEMENT = "mode", "deck", "element"
DUEL_TEMPLATE = Template(
    Rules(
        Scoring.BINARY,
        WinBy.MANUAL,
        ties_possible=False,
        attributes=(Attribute(MODE), Attribute(DECK), Attribute(ELEMENT)),
    )
)
DUEL_PREFIX = "duel-"


@frozen
class FinishedDuel:
    id: str
    finished: datetime
    player: str
    opponent: str
    won: bool
    mode: str
    deck: str
    element: str
    opposing_element: str
    replay: str = ""
    opposing_deck: str = ""
    against_person: bool = False


def play_of(duel: FinishedDuel) -> Play:
    own, other = (PlayResult.WON, PlayResult.LOST) if duel.won else (PlayResult.LOST, PlayResult.WON)
    mage = Named(duel.opponent, id=f"mage-{fold(duel.opponent)}", guest=True)
    opponent = Named(duel.opponent) if duel.against_person else mage
    attributes = {MODE: duel.mode, DECK: duel.deck, ELEMENT: duel.element}
    opposing = {MODE: duel.mode, DECK: duel.opposing_deck} if duel.against_person else {}
    opposing[ELEMENT] = duel.opposing_element
    return Play(
        id=f"{DUEL_PREFIX}{duel.id}",
        game=DUEL_GAME,
        date=duel.finished.date(),
        time=f"{duel.finished:%H:%M:%S}",
        template=DUEL_TEMPLATE,
        seats=(
            Seat(Named(duel.player), attributes=_filled(attributes), pick=own),
            Seat(opponent, attributes=_filled(opposing), pick=other),
        ),
        replay=duel.replay,
    )


def _filled(attributes: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in attributes.items() if value}


def is_duel(play: Play) -> bool:
    return play.id.startswith(DUEL_PREFIX)
