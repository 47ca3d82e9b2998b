"""What `master` gains from a larger search: one budget of nodes against another, with equal decks."""

from argparse import ArgumentParser

from engine.ai.outlook import learned_network
from engine.simulation.duels import deal_pairing
from tests.support.deals import equal_varied_duel
from tests.support.self_play import master_plan, play_planned_turn


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("nodes", type=int, nargs=2)
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    plans, wins = [master_plan(learned_network(), nodes) for nodes in arguments.nodes], 0
    for number in range(arguments.games):
        duel = equal_varied_duel(number) if number // 2 % 2 else deal_pairing(2, number)
        while duel.winner is None:
            play_planned_turn(duel, plans[duel.active])
        wins += duel.winner == 0
    print("{} nodes against {}:".format(*arguments.nodes), f"won {wins} of {arguments.games}")


if __name__ == "__main__":
    main()
