"""A duel from one line a player, such as "mana 3; hand fire 2/2, air 1/1; board earth 3/4 damage=1 new"."""

from engine.cards.notation import format_card, parse_card
from engine.duel.commands import format_command, parse_command
from engine.duel.legality import legal_commands, refusal
from engine.duel.perks import DuelSkill, Perks
from engine.duel.rules import apply
from engine.duel.state import Creature, Duel, Player
from engine.duel.traits import Trait


def cards(text):
    return [parse_card(each) for each in text.split(",") if each.strip()]


def _creature(text):
    words = text.split()
    parts = [word.partition("=") for word in words]
    counts = {name: int(count) for name, _, count in parts if name in ("damage", "attacks")}
    card = parse_card(" ".join("".join(part) for part in parts if part[0] not in ("new", "down", *counts)))
    return Creature(card, face_down="down" in words, new="new" in words, **counts)


def _player(line):
    """Unless the line says otherwise, it is turn 3, and the deck is ten harmless cards."""
    player, skills, traits = Player(turn=3, deck=cards("neutral 0/1") * 10), {}, []
    for part in filter(str.strip, line.split(";")):
        name, _, rest = part.strip().partition(" ")
        if name in ("hand", "deck"):
            setattr(player, name, cards(rest))
        elif name == "board":
            player.board = [_creature(each) for each in rest.split(",")]
        elif name in list(DuelSkill):
            skills[DuelSkill(name)] = int(rest)
        elif name in list(Trait):
            traits.append(Trait(name))
        else:
            setattr(player, name, int(rest))
    player.perks = Perks.of(skills, traits)
    return player


class Table:
    """`me` is to move."""

    def __init__(self, me="", foe=""):
        self.me, self.foe = _player(me), _player(foe)
        self.duel = Duel((self.me, self.foe))
        self.events = []

    def play(self, commands):
        for text in commands.split(","):
            self.events += apply(self.duel, parse_command(text))
        return self

    def refusal(self, command):
        return refusal(self.duel, parse_command(command))

    def legal(self):
        return sorted(map(format_command, legal_commands(self.duel)))


def hand(player):
    return ", ".join(map(format_card, player.hand))


def board(player):
    """Attack and life left, as the players see them."""
    return ", ".join(f"{player.attack_of(each)}/{player.life_left(each)}" for each in player.board)


def keywords(player):
    return [" ".join(player.keywords(each)) for each in player.board]
