"""Plays a whole duel with one device, and says what it has seen work."""

from collections.abc import Iterator
from random import Random

from cardsapp.app.game import Game
from cardsapp.art.cache import pixmaps
from cardsapp.board.play_board import PlayBoard
from cardsapp.models.match import Match, against_computer
from cardsapp.selftest.drivers import Driver, StuckError, wait_for
from cardsapp.shell import routes
from cardsapp.storage.settings import Speed
from engine.ai.player import decide
from engine.cards.card import all_base_cards
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Command, Discard, Fuse, PlayCard, Slot, Zone, format_command
from engine.duel.record import Record, replay
from engine.duel.rules import deal

_SEED = 7
_DECK_SIZE = 20
_FEWEST_COLOURS = 100


def _match() -> Match:
    rng = Random(_SEED)
    cheap = [card for card in all_base_cards() if card.cost <= 2 and card.attack]
    # The player's cards are stronger, to keep the duel short.
    decks = (
        [card.with_rarity(Rarity.SUPER) for card in rng.sample(cheap, _DECK_SIZE)],
        rng.sample(cheap, _DECK_SIZE),
    )
    return Match(Record(deal(decks, rng)), against_computer(level=AiLevel.EASY), seed=_SEED)


def _expect(condition: object, problem: str) -> None:
    if not condition:
        raise StuckError(problem)


def _give(driver: Driver, board: PlayBoard, command: Command) -> None:
    match = board.session.match
    before, text = len(match.record.commands), format_command(command)
    driver.play(command)
    given = match.record.commands[before : before + 1]
    _expect(given == (text,), f"meant {text!r}, and the game took {given or 'nothing'}")


def play_duel(game: Game, driver: Driver) -> Iterator[str]:
    """Yields each check that has passed, and raises `StuckError` at the first that fails."""
    match = _match()
    game.settings.update(speed=Speed.FAST)
    game.navigator.open(routes.DuelRoute(match))
    board = driver.board
    session = board.session
    wait_for(lambda: board.is_waiting, "the first turn")
    _expect(match.record.commands == ("draw",), "the free card was not drawn")
    yield "the cards are dealt, and the free card is drawn"

    wait_for(lambda: not pixmaps().busy, "the pictures")
    picture = board.grab().toImage().scaled(32, 18)
    colours = {picture.pixel(x, y) for x in range(picture.width()) for y in range(picture.height())}
    _expect(len(colours) > _FEWEST_COLOURS, "the board is blank")
    yield "the board is painted"

    _give(driver, board, Fuse(Slot(Zone.HAND, 0), Slot(Zone.HAND, 1)))
    _expect(session.view.own.hand[-1].fused, "the fusion gave no fused card")
    yield "two cards fuse"

    wait_for(lambda: board.animator.is_still, "the fusion's animation")
    game.settings.update(speed=Speed.INSTANT)
    _give(driver, board, Discard(0))
    _give(driver, board, PlayCard(0, face_down=True))
    _expect(session.view.own.board[0].face_down, "the creature is not face down")
    yield "a card is discarded, and one is played face down"

    while not session.is_over:
        _give(driver, board, decide(session.view, AiLevel.EASY, _SEED)[0])
        wait_for(lambda: session.is_over or board.is_waiting, "the opponent")
    played = replay(match.record)
    _expect(played.refused is None and played.duel.winner is not None, "the record does not replay")
    yield f"the duel is played to its end in {len(played.steps)} commands, and its record replays"

    wait_for(lambda: game.navigator.shows(routes.ResultRoute), "the result screen")
    yield "the result is shown"
