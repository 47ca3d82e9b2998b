"""The same duel with everything changed that one player cannot see."""

from engine.cards.card import all_base_cards

_STRANGERS = all_base_cards()


def with_other_secrets(duel, seat, random):
    changed = duel.copy()
    own, other = changed.players[seat], changed.players[1 - seat]
    random.shuffle(own.deck)
    other.deck = random.choices(_STRANGERS, k=len(other.deck))
    other.hand = random.choices(_STRANGERS, k=len(other.hand))
    other.board = [
        each._replace(card=random.choice(_STRANGERS)) if each.face_down else each for each in other.board
    ]
    return changed
