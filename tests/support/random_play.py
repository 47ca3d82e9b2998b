"""A duel played by random legal commands."""

from random import Random

from engine.duel.commands import Attack, Concede, Discard, Draw, End, Fuse, PlayCard, Reveal
from engine.duel.legality import legal_commands
from engine.duel.rules import apply


def random_play(duel, seed):
    """Gives each command before it is applied. Kinds are equally likely, or fusions would empty the table."""
    random = Random(seed)
    while duel.winner is None:
        legal = [each for each in legal_commands(duel) if each != Concede()]
        kind = random.choice([Draw, PlayCard, PlayCard, PlayCard, Attack, Attack, Reveal, Discard, Fuse, End])
        if fitting := [each for each in legal if isinstance(each, kind)]:
            command = random.choice(fitting)
            yield command
            apply(duel, command)
