"""What one player may know. The board, the log and the AI get nothing else."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve, frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.fusion import fuse
from engine.cards.keywords import Keywords
from engine.cards.notation import MAX_NAME_LENGTH, format_card
from engine.duel import events
from engine.duel.combat import Fight, fight, hero_fight
from engine.duel.commands import Attack, Command, Fuse, PlayCard
from engine.duel.events import Event
from engine.duel.legality import CommandRefusal, attacker_refusal, can_afford, legal_commands, refusal
from engine.duel.rules import apply, card_at
from engine.duel.state import Creature, Duel, Player

# Stands in for each hidden card. Legality never depends on one, so the rules can run on a view.
# Its name is longer than any that a real card may have.
UNKNOWN = Card((Element.NEUTRAL,), 0, 1, name="?" * (MAX_NAME_LENGTH + 1))


@frozen
class Shown:
    """A card as it appears now, with skills, damage and pairs worked in. `card` is None if hidden."""

    card: Card | None
    attack: int = 0
    life: int = 0
    cost: int = 0
    keywords: Keywords = ()
    damaged: bool = False
    face_down: bool = False
    new: bool = False
    ready: bool = False  # can be played, or can attack, at this moment
    paid: int | None = None  # the mana that a hidden creature was seen to cost


@frozen
class View:
    """A snapshot for one seat. In `position` hidden cards are UNKNOWN, and the own deck is sorted."""

    seat: int
    position: Duel
    paid: tuple[int | None, ...] = ()  # by the other's board; see `with_prices`

    @property
    def own(self) -> Player:
        return self.position.players[self.seat]

    @property
    def other(self) -> Player:
        return self.position.players[1 - self.seat]

    @property
    def is_own_turn(self) -> bool:
        return self.position.active == self.seat and self.position.winner is None

    def legal(self) -> list[Command]:
        return legal_commands(self.position) if self.is_own_turn else []

    def refusal(self, command: Command) -> CommandRefusal | None:
        if self.position.winner is None and not self.is_own_turn:
            return CommandRefusal.NOT_YOUR_TURN
        return refusal(self.position, command)

    def hand(self, seat: int) -> list[Shown]:
        player = self.position.players[seat]
        moving = seat == self.seat and self.is_own_turn
        return [show_card(player, card, moving and can_afford(player, card)) for card in player.hand]

    def board(self, seat: int) -> list[Shown]:
        player = self.position.players[seat]
        moving = seat == self.seat and self.is_own_turn
        shown = [
            show_creature(player, creature, moving and attacker_refusal(player, creature) is None)
            for creature in player.board
        ]
        if seat == self.seat or not self.paid:
            return shown
        return [evolve(each, paid=paid) for each, paid in zip(shown, self.paid, strict=True)]

    def preview_attack(self, attack: Attack) -> Fight | None:
        """How it would come out, the hero being an even target. None against a face-down creature."""
        attacker = self.own.board[attack.attacker]
        if attack.target is None:
            return hero_fight(self.own, attacker, self.other)
        target = self.other.board[attack.target]
        return None if target.face_down else fight(self.own, attacker, self.other, target)

    def preview_play(self, play: PlayCard) -> list[Event]:
        """What follows from playing the card, even without the mana for it, or in the other's turn.

        It ends with the enemies that would turn face up, as UNKNOWN, since the rest depends on them.
        """
        duel = Duel(self.position.copy().players, self.seat)
        player = duel.mover
        if not self.is_own_turn:
            player.plays = player.discards = 0
        player.mana = player.perks.cost(player.hand[play.index])
        happened = apply(duel, play)[1:]
        secrets = [event for event in happened if shows_secret(event, self.seat)]
        return happened[: happened.index(secrets[0])] + secrets if secrets else happened

    def preview_fusion(self, fusion: Fuse) -> Shown:
        result = fuse(card_at(self.own, fusion.first), card_at(self.own, fusion.second))
        return show_card(self.own, result, can_afford(self.own, result))


def show_card(owner: Player, card: Card, ready: bool = False) -> Shown:
    if card is UNKNOWN:
        return Shown(None)
    perks = owner.perks
    return Shown(card, perks.attack(card), perks.life(card), perks.cost(card), card.keywords, ready=ready)


def show_creature(owner: Player, creature: Creature, ready: bool = False) -> Shown:
    if creature.card is UNKNOWN:
        return Shown(None, face_down=True, new=creature.new)
    return evolve(
        show_card(owner, creature.card, ready),
        attack=owner.attack_of(creature),
        life=owner.life_left(creature),
        keywords=owner.keywords(creature),
        damaged=creature.damage > 0,
        face_down=creature.face_down,
        new=creature.new,
    )


_sort_key = lru_cache(maxsize=4096)(format_card)


def view_of(duel: Duel, seat: int) -> View:
    position = duel.copy()
    position.players[seat].deck.sort(key=_sort_key)
    other = position.players[1 - seat]
    other.deck = [UNKNOWN] * len(other.deck)
    other.hand = [UNKNOWN] * len(other.hand)
    other.board = [
        Creature(UNKNOWN, face_down=True, new=creature.new) if creature.face_down else creature
        for creature in other.board
    ]
    return View(seat, position)


def with_prices(duel: Duel, seat: int, happened: Iterable[Event]) -> View:
    """The view, with the mana that the other was seen to pay for each creature that is still face down."""
    plays = [
        event
        for event in happened
        if isinstance(event, events.Played) and event.face_down and event.player != seat
    ]

    def price(creature: Creature) -> int | None:
        play = next((each for each in reversed(plays) if each.card == creature.card), None)
        if play is None or not creature.face_down:
            return None
        plays.remove(play)
        return play.cost

    paid = [price(creature) for creature in reversed(duel.players[1 - seat].board)]
    return evolve(view_of(duel, seat), paid=tuple(reversed(paid)) if set(paid) - {None} else ())


def censor(event: Event, seat: int) -> Event:
    """The event as the player in `seat` sees it."""
    if event.player == seat:
        return event
    match event:
        case events.Drew() | events.Played(face_down=True):
            return evolve(event, card=None)
        case events.Grew(face_down=True) | events.Readied(face_down=True):
            return evolve(event, card=None)
        case events.Merged():
            return evolve(event, parent=None)
        case events.Fused(parents=(first, second)) if not (first.face_up and second.face_up):
            return events.Fused(event.player, (_censor_parent(first), _censor_parent(second)), None)
    return event


def _censor_parent(parent: events.Parent) -> events.Parent:
    return parent if parent.face_up else evolve(parent, card=None)


def shows_secret(event: Event, seat: int) -> bool:
    """Whether the player in `seat` learns a hidden card from it, so that it cannot fairly be taken back."""
    if isinstance(event, events.Drew):
        return event.player == seat
    return isinstance(event, events.Revealed) and event.player != seat
