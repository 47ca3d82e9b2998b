from PySide6.QtWidgets import QLabel, QWidget

from cardsapp.board.card_item import CardItem
from cardsapp.board.spots import Area, Spot
from cardsapp.input.actions import Action
from cardsapp.input.bindings import PadButton
from cardsapp.selftest.drivers import GamepadDriver, MouseDriver
from cardsapp.shell import routes
from cardsapp.storage.settings import Speed
from engine.ai.player import decide
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Concede, End, parse_command
from engine.duel.record import replay
from engine.duel.setup import Computer, Person
from engine.modes.two_players.decks import DRAFT_ROUNDS
from engine.scoring.play import PlayResult
from tests.support.career import wait_for_filing
from tests.support.duels import position
from tests.support.game import click, find, settle, texts, toast, wait_until
from tests.support.pad import Pad
from tests.support.profiles import veteran
from tests.support.scorebook_screens import stored_plays
from tests.support.two_players import open_curtain


def open_set_up(game):
    game.profile.update(veteran())
    game.navigator.open(routes.TwoPlayersRoute())
    settle()


def test_a_draft_and_a_whole_duel_by_pad_go_into_the_scorebook_under_both_names(game, pad):
    open_set_up(game)
    before, driver = game.profile.current, GamepadDriver(game, pad)
    pad.choose("Draft")
    pad.choose("Start")
    while game.navigator.shows(routes.TwoPlayerDraftRoute):
        pad.press(PadButton.A)
    match = game.navigator.route.match
    for player in match.record.start.players:
        player.life = 4  # to keep it short
    while not game.navigator.shows(routes.ResultRoute):
        driver.press(Action.SELECT)
        board = driver.board
        while board.session.view.is_own_turn:
            wait_until(lambda board=board: board.is_waiting)
            driver.play(decide(board.session.view, AiLevel.NORMAL, 1)[0])
        wait_until(lambda: not game.navigator.shows(routes.DuelRoute))
    wait_for_filing(game)
    (play,) = stored_plays(game)
    assert [seat.player.name for seat in play.seats] == ["Mira", "Guest"]
    assert play.seats[replay(match.record).duel.winner].pick is PlayResult.WON
    assert game.profile.current == before


def test_a_deck_of_another_profile_brings_its_owner(game):
    own = game.profile.entries()[0]
    game.profile.create("Jonas")
    game.profile.switch(own)
    open_set_up(game)
    click(game, "Start")
    (duel,) = game.profile.current.running_duels.values()
    assert [(each.name, each.deck_name) for each in duel.encounter.contestants] == [
        ("Mira", "Tide"),
        ("Jonas", "My deck"),
    ]


def test_the_computer_drafts_for_itself_plays_without_a_curtain_and_goes_on_after_a_restart(launch):
    game = launch()
    open_set_up(game)
    find(game, "Player 2: played by").setCurrentText("Computer (Master)")
    click(game, "Draft")
    click(game, "Start")
    for _ in range(DRAFT_ROUNDS):
        next(button for button in game.navigator.screen.bundles if button.available).click()
    assert game.navigator.shows(routes.DuelRoute)
    game = launch()
    game.navigator.open(routes.TwoPlayersRoute())
    click(game, "Continue")
    match, mouse = game.navigator.route.match, MouseDriver(game)
    assert match.played_by == (Person(), Computer(AiLevel.MASTER))
    wait_until(lambda: mouse.board.is_waiting, 60)
    mouse.board.controller.give(Concede())
    wait_until(lambda: game.navigator.shows(routes.ResultRoute))
    wait_for_filing(game)
    (play,) = stored_plays(game)
    assert [(seat.player.name, seat.pick) for seat in play.seats] == [
        ("Mira", PlayResult.LOST),
        ("Computer (Master)", PlayResult.WON),
    ]
    assert (match.seat, game.profile.current) == (0, veteran())


def test_two_of_one_name_cannot_start(game):
    open_set_up(game)
    find(game, "Player 2: name").setText("mira")
    click(game, "Start")
    assert toast(game) == "Give the two players different names."


def test_a_duel_that_was_quit_goes_on_behind_the_curtain(launch):
    game = launch()
    open_curtain(game, position({"hand": ["fire 1/1"]}))
    click(game, "Show my cards")
    MouseDriver(game).play(parse_command("play h1"))
    game = launch()
    game.navigator.open(routes.TwoPlayersRoute())
    click(game, "Continue")
    assert "Your turn, Mira" in texts(game)
    click(game, "Show my cards")
    assert len(game.navigator.screen.board.session.view.own.board) == 1


def test_with_a_pad_each_only_the_one_that_opened_the_curtain_plays(game, pad):
    other = Pad(game)
    match = open_curtain(game, position())
    pad.press(PadButton.A)
    other.press(PadButton(game.input.bindings.control(Action.END_TURN, game.input.device)))
    assert match.record.commands == ()
    pad.press(PadButton(game.input.bindings.control(Action.END_TURN, game.input.device)))
    wait_until(lambda: game.navigator.shows(routes.CurtainRoute))
    other.press(PadButton.A)
    assert game.navigator.screen.board.session.seat == 1
    other.unplug()


class Sightings:
    """Collects the name of every card that the board shows for a moment, and all words in the window."""

    def __init__(self, game, monkeypatch):
        self._game, self._seen = game, []
        restyle, build = CardItem.restyle, CardItem.__init__

        def noting(method):
            def noted(item, *arguments, **named):
                method(item, *arguments, **named)
                self._seen.append(repr(item.look.shown.card))

            return noted

        monkeypatch.setattr(CardItem, "restyle", noting(restyle))
        monkeypatch.setattr(CardItem, "__init__", noting(build))

    def look(self):
        for widget in self._game.window.findChildren(QWidget):
            self._seen += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
            if isinstance(widget, QLabel):
                self._seen.append(widget.text())
            if hasattr(widget, "lines"):
                model = widget.lines.model()
                self._seen += [model.index(row).data() for row in range(model.rowCount())]
            if hasattr(widget, "board_scene"):
                self._seen += [repr(getattr(item, "details", "")) for item in widget.board_scene.items()]

    def take(self):
        self.look()
        seen, self._seen = " ".join(self._seen), []
        return seen


def pry(game, mouse, sightings):
    """Everything that a curious player can do to learn more."""
    board = mouse.board
    for area in (Area.ENEMY_ROW, Area.ROW, Area.HAND):
        for place in range(len(board.board_scene.rows[area])):
            mouse.move(Spot(area, place))
            board.inspector.show(Spot(area, place))
            sightings.look()
    for action in (Action.UNDO, Action.HINT, Action.LOG):
        board.handle_action(action)
        if action is Action.HINT:
            wait_until(lambda: not board.turn_loop.is_thinking)
        settle()
        sightings.look()
    game.dialogs.close_all()


def test_nothing_hidden_from_one_player_reaches_the_other(game, monkeypatch):
    def secrets(owner):
        cards = [f'fire {attack}/1 "Secret of {owner} {attack}"' for attack in range(1, 9)]
        return {"hand": cards[:4], "deck": cards[4:], "draws": 0, "mana": 9, "turn": 9}

    game.settings.update(speed=Speed.FAST, warn_end_turn=False)
    sightings, mouse = Sightings(game, monkeypatch), MouseDriver(game)
    match = open_curtain(game, position(secrets("Mira"), secrets("Jonas")))
    for own, other, commands in (
        ("Mira", "Jonas", ["play h1 down", "play h1 down", "fuse b1 h1"]),
        ("Jonas", "Mira", ["fuse h1 h2", "play h1 down"]),
        ("Mira", "Jonas", []),
    ):
        assert "Secret" not in sightings.take()
        click(game, "Show my cards")
        board = mouse.board
        wait_until(lambda board=board: board.is_waiting)
        handed_over = match.record.commands
        pry(game, mouse, sightings)
        assert match.record.commands == handed_over, "undo reaches neither the draw nor the other's turn"
        for command in commands:
            mouse.play(parse_command(command))
            board.animator.skip()
        mouse.play(End())
        sightings.look()
        wait_until(lambda: game.navigator.shows(routes.CurtainRoute))
        settle()
        seen = sightings.take()
        assert f"Secret of {own}" in seen
        assert f"Secret of {other}" not in seen
