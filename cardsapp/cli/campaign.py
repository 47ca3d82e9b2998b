"""List the campaign's 100 stages, at one star."""

import json
from argparse import ArgumentParser, Namespace

from cardsapp.storage.campaign import shipped_campaign
from engine.cards.notation import format_card
from engine.modes.campaign.encounter import first_seat, mage_level, mage_seat
from engine.modes.campaign.stars import Stars
from engine.modes.encounter import PLAYER
from engine.progress.campaign import Chapter, Stage


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print the stages as JSON, with the mage at each number of stars"
    )


def run(arguments: Namespace) -> int:
    if arguments.json:
        print(json.dumps([_as_data(stage) for stage in shipped_campaign().stages]))
    else:
        print("\n\n".join(map(_as_table, shipped_campaign().chapters)))
    return 0


def _as_data(stage: Stage) -> dict[str, object]:
    by_stars = [_mage_as_data(stage, stars) for stars in Stars]
    return {
        "chapter": stage.chapter.number,
        "stage": stage.number,
        "name": stage.mage.name,
        **{key: by_stars[0][key] for key in ("deck", "traits", "ai")},
        "reward": stage.reward,
        "stars": by_stars,
    }


def _mage_as_data(stage: Stage, stars: Stars) -> dict[str, object]:
    seat = mage_seat(stage, stars)
    return {
        "deck": [format_card(card) for card in seat.deck],
        "skills": dict(seat.perks.skills),
        "traits": seat.perks.traits,
        "ai": mage_level(stage, stars),
        "life": seat.life,
        "starts": "player" if first_seat(stage, stars) == PLAYER else "mage",
    }


def _as_table(chapter: Chapter) -> str:
    row = "  {:<6} {:<10} {:>8}  {:<7} {:<7} {:>6}  {}"
    keywords = ("", ", one keyword a card", ", two keywords a card")[chapter.keywords_per_card]
    lines = [
        f"Chapter {chapter.number}: {chapter.element}, {chapter.rarity.word}{keywords}, {chapter.life} life",
        row.format("Stage", "Mage", "Cost cap", "AI", "Starts", "Reward", "Traits"),
    ]
    lines += (
        row.format(
            f"{chapter.number}-{stage.number}",
            stage.mage.name,
            stage.deck.cost_cap,
            stage.ai,
            "you" if first_seat(stage, Stars.ONE) == PLAYER else "mage",
            stage.reward,
            ", ".join(mage_seat(stage).perks.traits),
        ).rstrip()
        for stage in shipped_campaign().stages_of(chapter)
    )
    return "\n".join(lines)
