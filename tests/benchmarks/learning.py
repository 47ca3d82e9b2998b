"""The review and the deck adviser: CPU time, each level's marks, and how true the estimates are."""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import fmean, median
from time import process_time

from engine.ai.network import logistic
from engine.ai.player import play_turn
from engine.coaching.review import Mark, review_turns, turns_of
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command
from engine.duel.record import Record
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.encounter import mage_ai
from engine.progress.decks import deck_cards
from engine.simulation.deck_adviser import advise_decks, try_decks
from tests.support.campaign import STAGES
from tests.support.deals import varied_duel
from tests.support.profiles import beginner, veteran


def played(duel, levels, seed):
    start, commands = duel.copy(), []
    while duel.winner is None:
        commands += map(format_command, play_turn(duel, levels[duel.active], seed))
    return Record(start, tuple(commands))


def reviews(duels):
    seconds = []
    for level in AiLevel:
        marks, faults = Counter(), Counter()
        for seed in range(duels):
            record = played(varied_duel(seed), (level, AiLevel.NORMAL), seed)
            start = process_time()
            done = list(review_turns(turns_of(record)))
            seconds.append(process_time() - start)
            marks.update(each.better and each.better.mark for each in done if each.turn.player == 0)
            faults.update(each.better.finding.fault.name for each in done if each.better)
        shares = ", ".join(f"{mark} {marks[mark] / marks.total():.0%}" for mark in Mark)
        print(f"{level}: {marks.total()} turns: {shares}; {faults.most_common(4)}")
    print(f"a review of both players: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


def advice(duels):
    """Plays the present deck against the mage's real one, at the challenge that the adviser gives it."""
    errors = []
    for profile, index in [
        (beginner(), 0),
        (beginner(), 5),
        *((veteran(), each) for each in (19, 29, 53, 74)),
    ]:
        encounter, start = StageEncounter(STAGES[index]), process_time()
        decks = [deck_cards(profile), *(each.cards for each in advise_decks(profile, encounter))]
        forecasts = [trial.forecast for trial in try_decks(profile, encounter, decks) if trial.is_final]
        seconds, challenge, wins = process_time() - start, forecasts[0].proposal, 0
        setup = encounter.at(challenge).setup(profile)
        for seed in range(duels):
            duel = setup.deal(Random(seed))
            played(duel, (AiLevel.NORMAL, mage_ai(setup)), seed)
            wins += duel.winner == 0
        errors.append(abs(logistic(forecasts[0].estimates[challenge]) - wins / duels))
        print(f"stage {index + 1}: {seconds:.1f} s; challenges", *(each.proposal for each in forecasts))
    print(f"the present deck's estimate is off by {fmean(errors):.0%} on average")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("review", "advice"))
    parser.add_argument("--duels", type=int, default=10)
    arguments = parser.parse_args()
    (reviews if arguments.part == "review" else advice)(arguments.duels)
