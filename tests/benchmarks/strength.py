"""Each level against the one below, and against a greedy bot that shares no code with it."""

from argparse import ArgumentParser
from functools import partial
from random import Random

from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Concede, Discard, Draw, End, PlayCard
from engine.duel.legality import legal_commands
from engine.duel.rules import apply, try_out
from engine.simulation.duels import deal_pairing, play_random_turn
from tests.support.deals import equal_varied_duel


def material(duel, seat):
    def side(player):
        creatures = sum(
            2 * player.perks.attack(each.card) + player.life_left(each) + 2 * len(player.keywords(each))
            for each in player.board
        )
        return creatures + player.life / 2 + len(player.hand)

    return 1000 * (duel.winner == seat) + side(duel.players[seat]) - side(duel.players[1 - seat])


def outsiders_turn(duel):
    """Takes the command, or the discards and the play, that gains most material. It sees all cards."""
    seat = duel.active

    def outcome(commands):
        trial = duel.copy()
        for command in commands:
            try_out(trial, command)
        return material(trial, seat)

    def paid_plays():
        hand, cost = duel.mover.hand, duel.mover.perks.cost
        for index, card in enumerate(hand):
            if 0 < (short := cost(card) - duel.mover.mana) <= min(2, len(hand) - 1):
                others = sorted(set(range(len(hand))) - {index}, key=lambda i: (hand[i].attack, i))[:short]
                discards = [Discard(i) for i in sorted(others, reverse=True)]
                yield [*discards, PlayCard(index - sum(i < index for i in others))]

    while duel.active == seat and duel.winner is None:
        legal = legal_commands(duel)
        if Draw() in legal and not duel.mover.draw_cost:
            apply(duel, Draw())
            continue
        options = [[], *([each] for each in legal if not isinstance(each, End | Concede)), *paid_plays()]
        for command in max(options, key=outcome) or [End()]:
            apply(duel, command)


def wins_against(level, opponents_turn, duels):
    wins = 0
    for seed, duel in enumerate(duels):
        while duel.winner is None:
            opponents_turn(duel) if duel.active else play_turn(duel, level, seed)
        wins += duel.winner == 0
    return wins


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each opponent and kind of deck")
    parser.add_argument("--levels", type=AiLevel, nargs="+", default=list(AiLevel))
    parser.add_argument("--against", choices=("below", "outsider"), nargs="+", default=("below", "outsider"))
    arguments = parser.parse_args()
    games, below = arguments.games, dict(zip(AiLevel, [None, *AiLevel], strict=False))
    for level in arguments.levels:
        lower = (
            partial(play_turn, level=below[level], seed=0)
            if below[level]
            else partial(play_random_turn, random=Random(0))
        )
        opponents = {"below": (below[level] or "random", lower), "outsider": ("the outsider", outsiders_turn)}
        for name, turn in map(opponents.get, arguments.against):
            for decks, deal in (("common", partial(deal_pairing, 0)), ("varied", equal_varied_duel)):
                wins = wins_against(level, turn, map(deal, range(games)))
                print(
                    f"{level} against {name}, {decks} decks: {wins} of {games} ({wins / games:.1%})",
                    flush=True,
                )


if __name__ == "__main__":
    main()
