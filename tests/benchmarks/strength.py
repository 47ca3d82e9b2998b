"""Each level against the one below, and `hard` against a greedy bot that shares no code with it."""

from argparse import ArgumentParser
from functools import partial

from cardsapp.cli.simulate import simulate_duels
from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Concede, Discard, Draw, End, PlayCard
from engine.duel.legality import legal_commands
from engine.duel.rules import apply
from engine.duel.state import Duel
from engine.simulation.duels import deal_pairing
from tests.support.deals import varied_duel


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
            apply(trial, command)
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


def equal_varied_duel(number):
    """Any element, rarity, keywords, skills and traits; each deal is played from both seats."""
    duel = varied_duel(number // 2, equal_decks=True)
    return Duel(duel.players[::-1], 1) if number % 2 else duel


def wins_against(level, opponents_turn, duels):
    wins = 0
    for seed, duel in enumerate(duels):
        while duel.winner is None:
            opponents_turn(duel) if duel.active else play_turn(duel, level, seed)
        wins += duel.winner == 0
    return wins


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games

    def report(name, wins, of):
        print(f"{name}: {wins} of {of} ({wins / of:.1%})", flush=True)

    for pair in (("easy", "random"), ("normal", "easy"), ("hard", "normal")):
        report(" against ".join(pair), simulate_duels(pair, games, 0, jobs=1)["wins"][0], games)
    for level in (AiLevel.NORMAL, AiLevel.HARD):
        for decks, deal in (("common", partial(deal_pairing, 0)), ("varied", equal_varied_duel)):
            wins = wins_against(level, outsiders_turn, map(deal, range(games // 4)))
            report(f"{level} against the outsider, {decks} decks", wins, games // 4)
    wins = wins_against(
        AiLevel.HARD,
        partial(play_turn, level=AiLevel.NORMAL, seed=0),
        map(equal_varied_duel, range(games // 2)),
    )
    report("hard against normal, varied decks", wins, games // 2)


if __name__ == "__main__":
    main()
