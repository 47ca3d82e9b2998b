"""`cards legends`: the legends, in the order in which the campaign gives them."""

import json
from argparse import ArgumentParser, Namespace

from cardsapp.storage.campaign import shipped_campaign
from cardsapp.storage.legends import legend_names
from engine.cards.notation import format_card


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as JSON")


def run(arguments: Namespace) -> int:
    legends = [
        {
            "id": card.legend,
            "name": legend_names()[card.legend],
            "card": format_card(card),
            "effect": card.effects[0].kind,
            "stage": f"{stage.chapter.number}-{stage.number}",
        }
        for stage in shipped_campaign().stages
        if (card := stage.legend) and card.legend
    ]
    if arguments.json:
        print(json.dumps(legends))
    else:
        row = "{stage:<5}  {name:<15}  {card}"
        print(row.format(stage="Stage", name="Legend", card="Card"))
        print("\n".join(row.format(**each) for each in legends))
    return 0
