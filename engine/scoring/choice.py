"""Which templates a game offers, and which one a new play starts with."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from engine.scoring.names import fold
from engine.scoring.template import Template, template_hash


@frozen
class Offer:
    template: Template
    plays: int = 0


def by_popularity(offers: Iterable[Offer]) -> list[Offer]:
    return sorted(offers, key=lambda offer: (-offer.plays, fold(offer.template.name)))


def own_offers(used: Iterable[Offer], public: Iterable[Offer]) -> list[Offer]:
    """The templates of one's plays that are not in the library, each set of rules once."""
    shared = {template_hash("", offer.template.rules) for offer in public}
    merged: dict[str, Offer] = {}
    for offer in used:
        key = template_hash("", offer.template.rules)
        if key not in shared:
            earlier = merged.get(key, Offer(offer.template))
            merged[key] = Offer(earlier.template, earlier.plays + offer.plays)
    return by_popularity(merged.values())


def starting_template(last_used: Template | None, public: Sequence[Offer]) -> Template | None:
    """The template that a new play starts with. With None, plain points apply and the panel opens."""
    return last_used or next((offer.template for offer in by_popularity(public)), None)
