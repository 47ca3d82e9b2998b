"""What a move would do to each card and hero, as the rules say. The overlay shows it on them."""

from typing import NamedTuple

from cardsapp.art.icons import Glyph
from cardsapp.board.spots import ENEMY_HERO, Area, Spot, spots_of
from cardsapp.texts.duel import EDGE_SIGNS
from engine.duel import events
from engine.duel.combat import Edge
from engine.duel.commands import Attack, Command, PlayCard
from engine.duel.view import View


class SpotForecast(NamedTuple):
    text: str = ""
    multiplier: str = ""
    sign: Glyph | None = None  # of its fate: a skull if it dies


def forecasts(view: View, command: Command | None) -> dict[Spot, SpotForecast]:
    if isinstance(command, Attack):
        return _of_attack(view, command)
    return _of_play(view, command) if isinstance(command, PlayCard) else {}


def _wound(damage: int, edge: Edge, deadly: bool) -> SpotForecast:
    return SpotForecast(f"−{damage}" if damage else "0", EDGE_SIGNS[edge], Glyph.SKULL if deadly else None)


def _of_attack(view: View, attack: Attack) -> dict[Spot, SpotForecast]:
    fight, (attacker, target) = view.preview_attack(attack), spots_of(attack)
    assert target
    if fight is None:
        return dict.fromkeys((attacker, target), SpotForecast("?"))
    found = {}
    if fight.taken or target != ENEMY_HERO:
        found[attacker] = _wound(fight.taken, Edge(-fight.edge), fight.attacker_dies)
    found[target] = _wound(fight.dealt, fight.edge, fight.target_dies)
    if fight.excess:
        found[ENEMY_HERO] = _wound(fight.excess, Edge.EVEN, fight.excess >= view.other.life)
    return found


def _of_play(view: View, play: PlayCard) -> dict[Spot, SpotForecast]:
    """An event counts places as they are at its moment, so the rows are followed here."""
    own = [*(Spot(Area.ROW, index) for index in range(len(view.own.board))), Spot(Area.HAND, play.index)]
    other = [Spot(Area.ENEMY_ROW, index) for index in range(len(view.other.board))]
    rows: dict[int, list[Spot | None]] = {view.seat: [*own], 1 - view.seat: [*other]}
    signs: dict[Spot | None, Glyph] = {}
    damage: dict[Spot | None, tuple[int, Edge]] = {}
    growth: dict[Spot | None, int] = {}
    for event in view.preview_play(play):
        row = rows[event.player]
        match event:
            case events.EffectHit(index=index):
                damage[row[index]] = damage.get(row[index], (0,))[0] + event.damage, event.edge
            case events.Grew(index=index):
                growth[row[index]] = growth.get(row[index], 0) + event.amount
            case events.Died(index=index):
                signs[row.pop(index)] = Glyph.SKULL
            case events.Returned(index=index):
                signs[row.pop(index)] = Glyph.UNDO
            case events.Captured(index=index):
                row.append(rows[1 - event.player].pop(index))
                signs[row[-1]] = Glyph.HEART
            case events.Summoned():
                row.append(None)
            case events.Revealed(index=index):
                signs[row[index]] = Glyph.EYE
            case events.Readied(index=index):
                signs[row[index]] = Glyph.DUEL
            case events.Healed(index=index):
                signs[row[index]] = Glyph.PLUS

    def forecast(spot: Spot) -> SpotForecast:
        if spot in damage:
            return _wound(*damage[spot], False)._replace(sign=signs.get(spot))
        return SpotForecast(f"+{growth[spot]}/+{growth[spot]}" if spot in growth else "", "", signs.get(spot))

    return {spot: found for spot in (*own, *other) if any(found := forecast(spot))}
