"""Positions for the board, written as in a record."""

from attrs import evolve

from cardsapp.art.portraits import Portrait
from cardsapp.board.spots import Area, Spot
from cardsapp.models.heroes import Cast, Hero, with_cast
from cardsapp.models.match import Match, against_computer
from cardsapp.shell import routes
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.storage.legends import shipped_legends
from cardsapp.texts.mages import boss_lines, mage_title
from engine.cards.card import all_base_cards
from engine.cards.elements import Element
from engine.cards.notation import format_card
from engine.duel.ai_level import AiLevel
from engine.duel.record_format import record_from_data
from tests.support.game import settle

CAST = Cast(
    (
        Hero("Mira", "Level 12", Portrait(Element.WATER, 115)),
        Hero("Ignar the Horned", "Boss", Portrait(Element.FIRE, 19, boss=True)),
    ),
    Element.FIRE,
)
_IGNAR = shipped_campaign().mages["ignar"]
IGNAR = evolve(CAST.heroes[1], title=mage_title(_IGNAR), lines=boss_lines(_IGNAR))


def position(own=(), other=(), active=0, commands=()):
    """Each player's fields as in a record. A creature may be just its card. The free card is drawn."""

    def player(fields):
        fields = {"turn": 5, "mana": 5, "draws": 1, "deck": ["neutral 1/1"] * 10, **dict(fields)}
        board = [{"card": each} if isinstance(each, str) else each for each in fields.get("board", ())]
        return {**fields, "board": board}

    players = [player(own), player(other)]
    data = {
        "format": "cards-duel",
        "version": 3,
        "active": active,
        "players": players,
        "commands": list(commands),
    }
    return with_cast(record_from_data(data), CAST)


def open_duel(game, record, **options):
    game.navigator.open(
        routes.DuelRoute(evolve(Match(record, against_computer(level=AiLevel.EASY)), **options))
    )
    settle()
    return game.navigator.screen.board


class _BossMatch(Match):
    cast = evolve(CAST, heroes=(CAST.heroes[0], IGNAR))


def open_boss_duel(game, record, **options):
    game.navigator.open(routes.DuelRoute(_BossMatch(record, **options)))
    settle()
    return game.navigator.screen.board


def legend(name):
    return format_card(shipped_legends()[name])


def many_cards(count, offset=0):
    return [format_card(card) for card in (all_base_cards() * 2)[offset::9][:count]]


def foiled(count, offset):
    """Cards of which each has a finish."""
    rarities = ("rare", "super", "ultra", "ultimate")
    return [
        f"{card} {rarities[index % 4]}" for index, card in enumerate(many_cards(60, offset)[5::5][:count])
    ]


def mid_duel(commands=()):
    own = {
        "turn": 9,
        "deck": many_cards(14),
        "hand": ["neutral 2/2", "water 7/3", "earth 7/8 ultra", "air 1/3", "fire 7/6", "water 4/10 ultimate"],
        "board": [
            "earth 3/10",
            {"card": "earth 1/2 rare", "new": True},
            "air 5/5 super",
            {"card": "air 3/6", "damage": 2},
            {"card": "fire 4/4", "face_down": True, "new": True},
            {"card": "neutral 1/6", "attacks": 1},
            "water 8/6",
        ],
        "skills": {"thrifty": 1},
    }
    other = {
        "turn": 9,
        "mana": 0,
        "life": 23,
        "deck": many_cards(16),
        "hand": many_cards(5, 3),
        "board": [
            "fire 1/4",
            "fire 7/2",
            {"card": "fire 7/9", "damage": 3},
            {"card": "fire 2/2", "face_down": True},
            "fire 4/5",
        ],
        "traits": ["wellspring"],
    }
    return position(own, other, commands=commands)


def crowded_duel():
    own = {"turn": 30, "mana": 30, "hand": many_cards(60), "board": many_cards(60, 4), "deck": []}
    return position(own, {"turn": 30, "hand": many_cards(60), "board": many_cards(60, 7)})


def given(board):
    return list(board.session.match.record.commands)


def hand(position):
    return Spot(Area.HAND, position)


def creature(position):
    return Spot(Area.ROW, position)


def enemy(position):
    return Spot(Area.ENEMY_ROW, position)


def skirmish():
    own = {
        "hand": ["fire 2/2", "water 1/3", "earth 9/9"],
        "board": ["water 3/4", {"card": "air 1/1", "new": True}],
    }
    return position(own, {"board": ["fire 5/6", {"card": "air 1/1", "face_down": True}, "earth 1/9"]})
