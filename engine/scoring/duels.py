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


def play_of(duel: FinishedDuel) -> Play:
    own, other = (PlayResult.WON, PlayResult.LOST) if duel.won else (PlayResult.LOST, PlayResult.WON)
    opponent = Named(duel.opponent, id=f"mage-{fold(duel.opponent)}", guest=True)
    attributes = {MODE: duel.mode, DECK: duel.deck, ELEMENT: duel.element}
    return Play(
        id=f"{DUEL_PREFIX}{duel.id}",
        game=DUEL_GAME,
        date=duel.finished.date(),
        time=f"{duel.finished:%H:%M:%S}",
        template=DUEL_TEMPLATE,
        seats=(
            Seat(Named(duel.player), attributes=attributes, pick=own),
            Seat(opponent, attributes={ELEMENT: duel.opposing_element}, pick=other),
        ),
        replay=duel.replay,
    )


def is_duel(play: Play) -> bool:
    return play.id.startswith(DUEL_PREFIX)
