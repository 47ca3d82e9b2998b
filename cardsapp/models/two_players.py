"""The duel between two people on the board: saved after each command, in the open profile."""

from attrs import evolve

from cardsapp.models.faces import avatar, card_back
from cardsapp.models.heroes import Cast, Hero
from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from cardsapp.system.language import translate
from engine.cards.elements import Element
from engine.career.two_players import keep_two_player_duel
from engine.duel.record import replay
from engine.duel.setup import Person
from engine.modes.two_players.duel import Contestant, TwoPlayerDuel


class TwoPlayerMatch(Match):
    def __init__(self, profile: ProfileModel, duel: TwoPlayerDuel) -> None:
        super().__init__(duel.record, (Person(), Person()), is_saved=True)
        self._profile, self._profile_id, self._duel = profile, profile.id, duel

    @property
    def cast(self) -> Cast:
        return two_player_cast(self._duel)

    def save(self) -> None:
        if not self.is_finished:
            self._keep(is_over=False)

    def finish(self) -> None:
        """From now on the winner is the one who looks at the screen."""
        self.seat = replay(self.record).duel.winner or 0
        self._keep(is_over=True)

    def _keep(self, is_over: bool) -> None:
        if self._profile.id == self._profile_id:
            duel = evolve(self._duel, record=self.record, is_over=is_over)
            self._profile.update(keep_two_player_duel(self._profile.current, duel))


def two_player_cast(duel: TwoPlayerDuel) -> Cast:
    one, other = map(_hero, duel.contestants)
    return Cast((one, other), list(Element)[duel.id % len(Element)])


def _hero(contestant: Contestant) -> Hero:
    subtitle = translate("TwoPlayers", "Two players")
    return Hero(contestant.name, subtitle, avatar(contestant.avatar), card_back(contestant.card_back))
