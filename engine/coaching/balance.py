"""How the win chance got from one of a player's turns to the next."""

from attrs import frozen

STEP = 5  # a chance is known no better than to this many points


@frozen
class ChanceBalance:
    """The changes in points, rounded so that they add up to the next turn's `start`."""

    start: int
    given_away: int
    by_other: int = 0
    by_cards: int = 0

    @property
    def end(self) -> int:
        return self.start - self.given_away + self.by_other + self.by_cards


def chance_balance(chance: float, loss: float, other_loss: float, next_chance: float | None) -> ChanceBalance:
    """The other cannot play better than best, so what their loss does not explain is due to the cards."""
    start, given_away = rounded_points(chance), rounded_points(loss)
    if next_chance is None:
        return ChanceBalance(start, given_away)
    change = rounded_points(next_chance) - (start - given_away)
    by_other = min(rounded_points(other_loss), max(0, change))
    return ChanceBalance(start, given_away, by_other, change - by_other)


def rounded_points(chance: float, step: int = STEP) -> int:
    return step * round(100 * chance / step)
