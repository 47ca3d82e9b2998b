"""Plays the duels that the network learns from, and notes each turn's start as both players saw it."""

from functools import cache
from random import Random

from attrs import evolve

from engine.ai.easy import beginners_line
from engine.ai.evaluation import Judge
from engine.ai.features import features
from engine.ai.greedy import DRAW, has_free_draw, reveal_all
from engine.ai.guessing import Guesser
from engine.ai.lethal import AT_A_GLANCE, find_win
from engine.ai.lines import closed, finished_greedily, with_one_face_down, with_spare_mana_drawn
from engine.ai.master import plan_master
from engine.ai.outlook import Outlook
from engine.ai.player import up_to_a_secret
from engine.ai.scouting import Scouting
from engine.ai.weights import TUNED
from engine.duel.rules import try_out
from engine.duel.view import view_of
from tests.benchmarks.tune import NUDGES
from tests.support.fitting import Positions
from tests.support.training_deals import training_duel

_STYLES = 16
_GREEDY_OPPONENTS = 0.15
_BEGINNERS_TURNS = 0.04


@cache
def _style(number):
    """The weights of `normal`, nudged, so that the network sees what comes of other choices."""
    random = Random(number)
    return evolve(TUNED, **{name: getattr(TUNED, name) + random.gauss(0, by) for name, by in NUDGES.items()})


def greedy_player(random):
    """Much as `normal`, in a style of its own, with its own liking for draws and face-down cards."""
    weights, hiding = _style(random.randrange(_STYLES)), random.choice((0, 0.3, 0.8))
    least_deck = random.choice((0, 0, 6, 12))

    def plan(duel, _):
        judge = Judge(weights, duel, duel.active)
        if random.random() < _BEGINNERS_TURNS:
            return closed(beginners_line(duel, judge, random))
        line = finished_greedily(duel, judge)
        if (
            len(duel.mover.deck) > least_deck
            and (plan := with_spare_mana_drawn(duel, line, weights))[-1] == DRAW
        ):
            return plan
        if random.random() < hiding:
            for place in range(len(line.commands)):
                line = with_one_face_down(duel, line, place, judge) or line
        return closed(line)

    return plan


def master_plan(network, nodes):
    def plan(duel, guesser):
        return plan_master(duel, Judge(TUNED, duel, duel.active), Outlook(guesser.view, network), nodes)

    return plan


def learning_player(network, nodes):
    """Mostly `master`, with this network and a small search."""
    plan = master_plan(network, nodes)
    return lambda random: greedy_player(random) if random.random() < _GREEDY_OPPONENTS else plan


def play_planned_turn(duel, plan):
    seat = duel.active
    while duel.active == seat and duel.winner is None:
        if has_free_draw(duel.mover, TUNED):
            try_out(duel, DRAW)
            continue
        reveal_all(duel)
        guesser = Guesser(view_of(duel, seat))
        table = guesser.table()
        for command in up_to_a_secret(table, find_win(table, AT_A_GLANCE) or plan(table, guesser)):
            try_out(duel, command)


def play_for_training(seed, player):
    """For each seat: the features at the start of every turn, and whether it won."""
    duel, random = training_duel(seed), Random(seed)
    plans, seen = (player(random), player(random)), ([], [])
    while duel.winner is None:
        for seat, own in enumerate(duel.players):
            other = duel.players[1 - seat]
            scouting = Scouting(own, other)
            seen[seat].append(features(own, other, duel.active == seat, scouting) + scouting.features)
        play_planned_turn(duel, plans[duel.active])
    return [(rows, seat == duel.winner) for seat, rows in enumerate(seen)]


def play_series(seeds, player):
    return Positions.of(run for seed in seeds for run in play_for_training(seed, player))
