"""What a player does on a run. Each move returns the run after it, or raises `RefusedError`."""

from collections import Counter
from datetime import date

from attrs import evolve

from engine.cards.rarity import Rarity
from engine.modes.expedition.card_offers import dead_weight, rarest_cards
from engine.modes.expedition.consequences import AddCards, CardPick, Cards, ChangeRarity, Option
from engine.modes.expedition.handicaps import DEAD_WEIGHT_CARDS, LEVELS, PLUNDERED_CARDS, Handicap
from engine.modes.expedition.lands import Place, PlaceKind
from engine.modes.expedition.map_making import draw_lands, draw_pools
from engine.modes.expedition.offers import options
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import DRAFT_PICKS, Fitness, Phase, Run
from engine.modes.expedition.seeds import LONGEST_SEED, tidy_seed
from engine.modes.expedition.ways import here, next_places
from engine.progress.campaign import Campaign
from engine.progress.refusal import ProgressRefusal, require


def new_run(campaign: Campaign, seed: str, level: int, day: date) -> Run:
    seed = tidy_seed(seed)
    require(0 < len(seed) <= LONGEST_SEED, RunRefusal.BAD_SEED)
    require(level in LEVELS, RunRefusal.LEVEL_CLOSED)
    pools = draw_pools(campaign, seed)
    return Run(seed, level, day, draw_lands(campaign, seed, pools), pools)


def choose(run: Run, option: Option, picked: Cards = ()) -> Run:
    require(option in options(run), RunRefusal.NOT_ON_OFFER)
    if isinstance(gain := option.gain, CardPick):
        is_whole = 0 < len(picked) <= gain.most_picks(run) and not len(picked) % gain.group_size
        is_own = Counter(picked) <= Counter(run.deck) and all(map(gain.accepts, picked))
        require(is_whole and is_own, RunRefusal.PICK_CARDS)
    chosen = option.apply(run, picked)
    if run.phase is Phase.CALLING:
        return evolve(chosen, phase=Phase.DRAFT)
    if run.phase is Phase.DRAFT:
        if chosen.picks < DRAFT_PICKS:
            return chosen
        if run.has(Handicap.DEAD_WEIGHT):
            chosen = AddCards(dead_weight(chosen, DEAD_WEIGHT_CARDS)).apply(chosen)
    return evolve(chosen, phase=Phase.TRAVEL)


def decline(run: Run) -> Run:
    require(run.phase is Phase.CHOICE, RunRefusal.NOT_ON_OFFER)
    return evolve(run, phase=Phase.TRAVEL)


def travel(run: Run, place: Place) -> Run:
    require(run.phase is Phase.TRAVEL and place in next_places(run), RunRefusal.NO_WAY_THERE)
    return evolve(run, path=(*run.path, place.lane), phase=Phase.DUEL if place.mage else Phase.CHOICE)


def after_duel(run: Run, won: bool) -> Run:
    """A defeat costs the prize, and the path goes on. Only the boss has to be beaten."""
    require(run.phase is Phase.DUEL, ProgressRefusal.NO_DUEL)
    run, at_boss = evolve(run, condition=Fitness.FIT), here(run).kind is PlaceKind.BOSS
    if won:
        return evolve(run, phase=Phase.WON if at_boss else Phase.CHOICE, duels_won=run.duels_won + 1)
    run = evolve(run, lost_at=(*run.lost_at, run.step))
    if not run.defeats_left:
        return evolve(run, phase=Phase.LOST)
    if run.has(Handicap.PLUNDER):
        run = ChangeRarity(rarest_cards(run, PLUNDERED_CARDS), -Rarity.ULTIMATE).apply(run)
    return evolve(run, phase=Phase.DUEL if at_boss else Phase.TRAVEL)
