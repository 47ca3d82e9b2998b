"""How hard tuning can make the campaign's ordinary stages: careers with each lever at its end."""

from argparse import ArgumentParser

from engine.progress import tuning

HARSHEST = {
    "BOOSTER_SIZE": 1,
    "PACK_LUCK_POINTS": 0,
    "MERCHANT_PERCENT": 0,
    "WINDFALL_PERCENT": 0,
    "DUST_COLLECTOR_PERCENT": 0,
    "REWARD_PER_CHAPTER": 0,
    "REWARD_PER_STAGE": 0,
    "STAGE_QUALITY": ((1.0,) * 10,) * 10,
    "STAGE_LEVELS": ("h" * 10,) * 10,
    "STAGE_STARTERS": ("m" * 10,) * 10,
    "BOSS_TRAITS": ((),) * 10,  # each defeat by a boss would pay for more boosters
}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=10)
    careers = parser.parse_args().careers
    vars(tuning).update(HARSHEST)
    # Only now, and in this process alone, because some modules read the figures when they are imported.
    from cardsapp.cli.simulate import describe_careers, simulate_careers
    from engine.simulation.stand_in import Habit

    for habit in Habit:
        print(f"{habit}\n{describe_careers(simulate_careers(habit, careers, 0, jobs=1))}", flush=True)


if __name__ == "__main__":
    main()
