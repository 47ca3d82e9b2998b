"""List the campaign's 100 stages."""

import json
from argparse import ArgumentParser, Namespace

from engine.cards.notation import format_card
from engine.modes.campaign.encounter import mage_seat
from engine.modes.campaign.stages import STAGES, Stage, stages_of
from engine.modes.encounter import PLAYER
from engine.progress.chapters import CHAPTERS, Chapter


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the stages as JSON, with their decks")


def run(arguments: Namespace) -> int:
    if arguments.json:
        print(json.dumps([_as_data(stage) for stage in STAGES]))
    else:
        print("\n\n".join(map(_as_table, CHAPTERS)))
    return 0


def _as_data(stage: Stage) -> dict[str, object]:
    return {
        "chapter": stage.chapter.number,
        "stage": stage.number,
        "name": stage.mage.name,
        "deck": [format_card(card) for card in mage_seat(stage).deck],
        "traits": stage.plan.traits,
        "ai": stage.plan.ai,
        "reward": stage.reward,
    }


def _as_table(chapter: Chapter) -> str:
    row = "  {:<6} {:<10} {:>8}  {:<7} {:<7} {:>6}  {}"
    keywords = ("", ", one keyword a card", ", two keywords a card")[chapter.keywords_per_card]
    lines = [
        f"Chapter {chapter.number}: {chapter.element}, {chapter.rarity.word}{keywords}",
        row.format("Stage", "Mage", "Cost cap", "AI", "Starts", "Reward", "Traits"),
    ]
    lines += (
        row.format(
            f"{chapter.number}-{stage.number}",
            stage.mage.name,
            stage.cost_cap,
            stage.plan.ai,
            "you" if stage.plan.first == PLAYER else "mage",
            stage.reward,
            ", ".join(stage.plan.traits),
        ).rstrip()
        for stage in stages_of(chapter)
    )
    return "\n".join(lines)
