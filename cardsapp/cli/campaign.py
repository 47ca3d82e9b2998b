"""List the campaign's 100 stages, at challenge 0."""

import json
from argparse import ArgumentParser, Namespace

from cardsapp.storage.campaign import shipped_campaign
from engine.cards.notation import format_card
from engine.modes.campaign.challenges import stage_challenges
from engine.modes.opponent import Challenge
from engine.progress.campaign import Chapter, Stage


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print the stages as JSON, with the mage at each challenge"
    )


def run(arguments: Namespace) -> int:
    if arguments.json:
        print(json.dumps([_as_data(stage) for stage in shipped_campaign().stages]))
    else:
        print("\n\n".join(map(_as_table, shipped_campaign().chapters)))
    return 0


def _as_data(stage: Stage) -> dict[str, object]:
    challenges = list(map(_challenge_as_data, stage_challenges(stage)))
    return {
        "chapter": stage.chapter.number,
        "stage": stage.number,
        "name": stage.mage.name,
        **{key: challenges[0][key] for key in ("deck", "traits", "ai")},
        "reward": stage.reward,
        "stars": [challenges[each] for each in stage.star_challenges],
        "challenges": challenges,
    }


def _challenge_as_data(challenge: Challenge) -> dict[str, object]:
    opponent = challenge.opponent
    seat = opponent.seat()
    return {
        "deck": [format_card(card) for card in seat.deck],
        "skills": dict(seat.perks.skills),
        "traits": seat.perks.traits,
        "ai": opponent.ai,
        "life": seat.life,
        "starts": "mage" if opponent.starts else "player",
        "step": challenge.step,
        "waiting": seat.waiting and {"card": format_card(seat.waiting.card), "round": seat.waiting.round},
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
            "mage" if stage.starts else "you",
            stage.reward,
            ", ".join(stage.traits),
        ).rstrip()
        for stage in shipped_campaign().stages_of(chapter)
    )
    return "\n".join(lines)
