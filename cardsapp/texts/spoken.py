"""A duel in words for a listener: what decides a move comes first, and no signs stand for words."""

from collections.abc import Iterable, Sequence

from cardsapp.system.language import translate
from cardsapp.texts.board import idle_effect_note
from cardsapp.texts.cards import card_name, elements_name, keyword_name
from cardsapp.texts.duel import log_line, round_title, turn_title
from cardsapp.texts.effects import effect_name, effect_sentence, waiting_sentence
from cardsapp.texts.traits import trait_name
from engine.cards.card import Card
from engine.duel import events
from engine.duel.combat import Edge, Fight
from engine.duel.commands import Attack, Command, Discard, Fuse, PlayCard
from engine.duel.events import Event
from engine.duel.intent import is_legend_due
from engine.duel.rules import DISCARD_MANA, card_at
from engine.duel.state import Player
from engine.duel.view import UNKNOWN, Shown, View, show_card


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(
        part if part.endswith((".", "!", "?", "…", ":", "”", "“")) else f"{part}." for part in parts if part
    )


def _values(shown: Shown) -> str:
    line = translate("Spoken", "{attack} attack, {life} life")
    return line.format(attack=shown.attack, life=shown.life)


def _mana(cost: int) -> str:
    return translate("Spoken", "{cost} mana").format(cost=cost)


def _kind(shown: Shown, card: Card) -> str:
    return _listed(
        elements_name(card.elements), *map(keyword_name, shown.keywords), *map(effect_name, card.effects)
    )


def spoken_card(shown: Shown) -> str:
    """A card in a hand or a pile."""
    if shown.card is None:
        return translate("Log", "Hidden card")
    playable = translate("Spoken", "playable") if shown.ready else ""
    return _listed(
        card_name(shown.card), _mana(shown.cost), playable, _values(shown), _kind(shown, shown.card)
    )


def spoken_creature(shown: Shown) -> str:
    if shown.card is None:
        paid = translate("Spoken", "played for {cost} mana").format(cost=shown.paid)
        return _listed(translate("Spoken", "Face-down creature"), "" if shown.paid is None else paid)
    return _listed(
        card_name(shown.card),
        _values(shown),
        translate("Spoken", "can attack") if shown.ready else "",
        translate("Spoken", "face down") if shown.face_down else "",
        _kind(shown, shown.card),
        translate("Spoken", "damaged") if shown.damaged else "",
    )


def spoken_hero(view: View, own: bool) -> str:
    if own:
        line = translate("Spoken", "You: {life} life, {mana} mana")
        return line.format(life=max(0, view.own.life), mana=view.own.mana)
    line = translate("Spoken", "Enemy hero: {life} life, %n card(s) in hand", "", len(view.other.hand))
    return line.format(life=max(0, view.other.life))


def spoken_pile(player: Player, own: bool) -> str:
    name = translate("Spoken", "Your draw pile") if own else translate("Spoken", "Enemy draw pile")
    if player.next_fatigue:
        state = translate("Spoken", "empty, the next turn costs {damage} life").format(
            damage=player.next_fatigue
        )
    else:
        state = translate("Spoken", "%n card(s)", "", len(player.deck))
    price = translate("Spoken", "drawing costs {cost} mana").format(cost=player.draw_cost)
    return _listed(name, state, price if own and player.deck else "")


def spoken_waiting(view: View) -> str:
    """The opponent's waiting legend, if there is one."""
    waiting = view.other.waiting
    if waiting is None:
        return ""
    name = translate("Spoken", "Waiting legend: {card}").format(card=_creature(view.other, waiting.card))
    due = translate("Board", "Comes next turn!") if is_legend_due(view) else waiting_sentence(waiting)
    return sentences(name, due, *map(effect_sentence, waiting.card.effects))


def spoken_status(view: View) -> str:
    turn = _listed(turn_title(view.is_own_turn), round_title(view.position.mover.turn))
    piles = spoken_pile(view.own, True), spoken_pile(view.other, False)
    return sentences(spoken_hero(view, True), spoken_hero(view, False), turn, spoken_waiting(view), *piles)


def spoken_moves(happened: Iterable[Event], view: View) -> str:
    """What has happened, and then the life of each hero that it has hurt. `view` is the position after it."""
    lines, hurt = [], set()
    for event in happened:
        lines.append(_spoken_event(event, view))
        if isinstance(event, events.HeroHit | events.ExcessHit):
            hurt.add(1 - event.player)
        elif isinstance(event, events.Fatigued):
            hurt.add(event.player)
    for seat in sorted(hurt) if view.position.winner is None else ():
        own = seat == view.seat
        line = (
            translate("Spoken", "You have {life} life")
            if own
            else translate("Spoken", "The enemy has {life} life")
        )
        lines.append(line.format(life=view.position.players[seat].life))
    return sentences(*lines)


def spoken_preview(command: Command, view: View) -> str:
    """What a legal command would do."""
    match command:
        case Attack():
            return _attack_preview(command, view)
        case Fuse(_, partner):
            line = translate("Spoken", "Fuse with {partner} into {result}")
            result = spoken_card(view.preview_fusion(command))
            return line.format(partner=card_name(card_at(view.own, partner)), result=result)
        case PlayCard(index):
            card = view.own.hand[index]
            line = translate("Spoken", "Play {card} for {cost} mana")
            price = line.format(card=card_name(card), cost=view.own.perks.cost(card))
            happened = view.preview_play(command)
            return sentences(
                price, idle_effect_note(happened), *(_spoken_event(each, view) for each in happened)
            )
        case Discard(index):
            line = translate("Spoken", "Discard {card} for {mana} mana")
            return line.format(card=card_name(view.own.hand[index]), mana=DISCARD_MANA)
    return ""


def spoken_row(title: str, names: Sequence[str]) -> str:
    count = len(names) or translate("Spoken", "none")
    return sentences(f"{title}: {count}", *names)


def _attack_preview(attack: Attack, view: View) -> str:
    fight = view.preview_attack(attack)
    if attack.target is None:
        target = translate("Spoken", "Attack the hero, {life} life").format(life=view.other.life)
    else:
        shown = view.board(1 - view.seat)[attack.target]
        name = card_name(shown.card) if shown.card else spoken_creature(shown)
        target = translate("Spoken", "Attack {target}").format(target=name)
    if fight is None:
        return sentences(target, translate("Spoken", "The outcome is unknown"))
    if attack.target is None:
        fate = translate("Board", "That wins the duel.") if fight.target_dies else ""
    else:
        fate = translate("Spoken", "It dies") if fight.target_dies else translate("Spoken", "It survives")
    if fight.attacker_dies:
        fate = sentences(fate, translate("Spoken", "Yours dies"))
    elif fight.taken or attack.target is not None:
        fate = sentences(fate, translate("Spoken", "Yours survives"))
    return sentences(target, fate, _blows(fight))


def _blows(fight: Fight) -> str:
    dealt = translate("Spoken", "Deals {damage}").format(damage=fight.dealt)
    taken = translate("Spoken", "takes {damage}").format(damage=fight.taken)
    return _listed(dealt, _edge(fight.edge), taken if fight.taken else "")


def _edge(edge: Edge) -> str:
    words = {Edge.ADVANTAGE: translate("Spoken", "doubled"), Edge.DISADVANTAGE: translate("Spoken", "halved")}
    return words.get(edge, "")


def _creature(owner: Player, card: Card) -> str:
    return spoken_creature(show_card(owner, card))


def _spoken_event(event: Event, view: View) -> str:
    """The log's line, unless a listener needs another: one who cannot see a card must hear its values."""
    own, player = event.player == view.seat, view.position.players[event.player]
    match event:
        case events.TurnStarted() if own:
            return _listed(turn_title(own), round_title(event.turn), _mana(event.mana))
        case events.TurnStarted():
            return turn_title(own)
        case events.Drew(card=Card() as card):
            return translate("Spoken", "You draw {card}").format(card=spoken_card(show_card(player, card)))
        case events.Drew():
            return translate("Spoken", "The opponent draws") if event.cost else ""
        case events.Played(card=Card() as card) if own:
            line = (
                translate("Log", "{card} played face down")
                if event.face_down
                else translate("Log", "{card} played")
            )
            return line.format(card=card_name(card))
        case events.Played(card=card):
            shown = show_card(player, card) if card else Shown(None, paid=event.cost)
            return translate("Spoken", "The opponent plays: {card}").format(card=spoken_creature(shown))
        case events.Discarded():
            line = (
                translate("Log", "{card} discarded")
                if own
                else translate("Spoken", "The opponent discards {card}")
            )
            return line.format(card=card_name(event.card))
        case events.Revealed() if event.card is UNKNOWN:
            return translate("Spoken", "A face-down creature is revealed")
        case events.Revealed() if not own:
            return translate("Spoken", "Revealed: {card}").format(card=_creature(player, event.card))
        case events.LegendArrived():
            return translate("Spoken", "The legend arrives: {card}").format(
                card=_creature(player, event.card)
            )
        case events.Fought():
            line = translate("Spoken", "{attacker} attacks {target}")
            if not own:
                line = translate("Spoken", "Enemy {attacker} attacks your {target}")
            names = line.format(attacker=card_name(event.attacker_card), target=card_name(event.target_card))
            return sentences(names, _blows(event.fight))
        case events.EffectHit():
            line = translate("Log", "{card} takes {damage} damage")
            return line.format(card=card_name(event.card), damage=event.damage)
        case events.Grew():
            line = translate("Spoken", "{card} gains {amount} attack and life")
            name = card_name(event.card) if event.card else translate("Spoken", "Face-down creature")
            return line.format(card=name, amount=event.amount)
        case events.Fused(card=Card() as card):
            line = translate("Spoken", "{first} and {second} fuse into {card}")
            first, second = (card_name(each.card) for each in event.parents if each.card)
            return line.format(first=first, second=second, card=spoken_card(show_card(player, card)))
        case events.TraitActed():
            line = (
                translate("Spoken", "Your trait {trait} acts")
                if own
                else translate("Spoken", "Enemy trait {trait} acts")
            )
            return line.format(trait=trait_name(event.trait))
    return log_line(event, view.seat)
