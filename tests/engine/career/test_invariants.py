"""Any run of buying, opening, workshop actions and deck edits keeps a profile intact."""

from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from cardsapp.storage.profiles.format import decode_profile, encode_profile
from engine.cards.card import all_base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.career.repair import repair
from engine.progress import boosters, decks, skills, workshop
from engine.progress.holdings import Gain
from engine.progress.refusal import RefusedError
from engine.progress.skill_tree import Skill
from tests.support.profiles import beginner

EXPERIENCE = 50_000
# What dismantling a card of each rarity all the way down gives.
LOCKED_DUST = dict(zip(Rarity, (50, 150, 350, 850, 1850), strict=True))

places = st.integers(0, 999)
names = st.text(max_size=12)


def wealth(profile):
    return profile.dust + sum(LOCKED_DUST[card.rarity] for card in profile.collection)


class ProfileChanges(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 2**48), dust=st.sampled_from([300, 20_000]))
    def start(self, seed, dust):
        self.profile = beginner(seed=seed, coins=4000, dust=dust, experience=EXPERIENCE, stages_won=50)

    def attempt(self, change, *arguments):
        before = self.profile
        with suppress(RefusedError):
            self.profile = change(before, *arguments)
        return before

    def work(self, change, card):
        before = self.attempt(change, card)
        assert wealth(self.profile) <= wealth(before)
        assert self.profile.coins == before.coins
        assert decks.why_unplayable(before.deck) or not decks.why_unplayable(self.profile.deck)

    def owned(self, place):
        """Counted from the latest gain, so that actions often meet on one card."""
        cards = list(self.profile.collection)
        return cards[-1 - place % len(cards)]

    @rule(element=st.sampled_from(Element), count=st.integers(1, 8))
    def buy(self, element, count):
        before = self.attempt(boosters.buy_boosters, element, count)
        bought = self.profile.unseen_boosters[len(before.unseen_boosters) :]
        pulls = [pull for booster in bought for pull in booster.pulls]
        assert before.coins - self.profile.coins == len(bought) * boosters.booster_price(before, element)
        assert self.profile.dust - before.dust == sum(pull.dust for pull in pulls)
        assert len(self.profile.collection) - len(before.collection) == sum(p.gain is Gain.NEW for p in pulls)
        for card in (*before.collection, *(pull.card for pull in pulls)):
            assert self.profile.collection[card].rarity >= card.rarity
        assert len(self.profile.deck.cards) <= max(60, len(before.deck.cards))

    @rule(count=st.integers(1, 3))
    def open_boosters(self, count):
        before = self.attempt(boosters.mark_boosters_seen, count)
        assert (self.profile.collection, self.profile.dust) == (before.collection, before.dust)

    @rule(
        change=st.sampled_from([workshop.upgrade, workshop.dismantle]), place=places, times=st.integers(1, 5)
    )
    def upgrade_or_dismantle(self, change, place, times):
        card = self.owned(place)
        for _ in range(times):
            self.work(change, card)

    @rule(card=st.sampled_from(all_base_cards()))
    def craft(self, card):
        self.work(workshop.craft, card)

    @rule(
        sketch=st.builds(
            workshop.sketch,
            st.sets(st.sampled_from(Element)),
            st.integers(0, 11),
            st.integers(1, 11),
            st.sets(st.sampled_from(Keyword)),
            names,
        )
    )
    def design(self, sketch):
        self.work(workshop.design, sketch)

    @rule(change=st.sampled_from([decks.add_card, decks.remove_card]), place=places)
    def edit_deck(self, change, place):
        self.attempt(change, self.owned(place))

    @rule(keep=st.integers(0, 30), refill=st.booleans())
    def clear_and_fill(self, keep, refill):
        self.attempt(decks.set_cards, self.profile.deck.cards[:keep])
        if refill:
            self.attempt(decks.fill, self.profile.collection)
            assert len(self.profile.deck.cards) == 30

    @rule(name=names)
    def copy_deck(self, name):
        self.attempt(decks.create_deck, name, self.profile.deck.cards)

    @rule(change=st.sampled_from([decks.select_deck, decks.delete_deck]), place=places)
    def choose_or_delete_deck(self, change, place):
        self.attempt(change, place % len(self.profile.decks))

    @rule(skill=st.sampled_from(Skill))
    def learn(self, skill):
        self.attempt(skills.learn, skill)

    @rule()
    def save_and_load(self):
        assert decode_profile(encode_profile(self.profile)).profile == self.profile

    @invariant()
    def is_intact(self):
        assert repair(self.profile) == (self.profile, ())
        assert self.profile.experience == EXPERIENCE
        designs = self.profile.collection.designs()
        assert len({(c.elements, c.base_attack, c.base_life, c.keywords) for c in designs}) == len(designs)


TestProfileChanges = ProfileChanges.TestCase
TestProfileChanges.settings = settings(
    max_examples=40, stateful_step_count=40, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
