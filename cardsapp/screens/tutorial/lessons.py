"""What the coach says. The duel itself is the record in resources/tutorial.json."""

from typing import NamedTuple

from cardsapp.board.spots import Area
from cardsapp.system.language import translate
from engine.duel.commands import Attack, Command, Discard, Draw, Fuse, PlayCard


class Lesson(NamedTuple):
    title: str
    text: str
    spotlight: Area | None = None
    is_free_draw: bool = False


def lessons() -> list[Lesson]:
    """A lesson for each of the player's commands in the record, and a last one for finishing the duel."""
    mana, drawing = translate("Tutorial", "Mana"), translate("Tutorial", "Drawing")
    attacking, pairs = translate("Tutorial", "Attacking"), translate("Tutorial", "Pairs")
    face_down, fusing = translate("Tutorial", "Face down"), translate("Tutorial", "Fusing")
    free_card = Lesson(
        drawing, translate("Tutorial", "The first card of each turn is free. Draw it."), is_free_draw=True
    )
    return [
        Lesson(
            mana,
            translate(
                "Tutorial", "The blue gem on a card is its cost. You have 1 mana: play the water creature."
            ),
            Area.MANA,
        ),
        Lesson(
            mana,
            translate(
                "Tutorial", "A new creature cannot attack yet. End your turn: each turn brings 1 more mana."
            ),
        ),
        free_card,
        Lesson(
            attacking,
            translate(
                "Tutorial",
                "No creature guards your opponent, so you can attack the hero. At 0 life, you win.",
            ),
        ),
        Lesson(
            drawing,
            translate(
                "Tutorial",
                "You have had this turn’s free card. Further ones cost 1, 2, 3 … mana. Draw one more.",
            ),
        ),
        Lesson(
            mana,
            translate(
                "Tutorial", "Now you are 1 mana short. Discarding a card gives 1 mana: discard the new one."
            ),
            Area.MANA,
        ),
        Lesson(mana, translate("Tutorial", "That makes 2 mana, enough for the air creature. Play it.")),
        Lesson(mana, translate("Tutorial", "Your mana is spent. End your turn.")),
        free_card,
        Lesson(
            translate("Tutorial", "Advantage"),
            translate(
                "Tutorial",
                "Water beats fire: it deals double damage and takes half. Attack the fire creature.",
            ),
            Area.WHEEL,
        ),
        Lesson(
            pairs,
            translate(
                "Tutorial", "Two face-up creatures of one element gain a keyword. Play a second air creature."
            ),
            Area.PAIRS,
        ),
        Lesson(
            pairs,
            translate(
                "Tutorial", "An air pair is Swift, so even the new creature can attack. Go for the hero."
            ),
            Area.PAIRS,
        ),
        Lesson(
            attacking, translate("Tutorial", "Each creature attacks once a turn. Send the other one too.")
        ),
        Lesson(attacking, translate("Tutorial", "Well struck. End your turn.")),
        free_card,
        Lesson(
            face_down,
            translate("Tutorial", "Set a trap: play the earth creature face down. Only you know what it is."),
        ),
        Lesson(
            face_down,
            translate(
                "Tutorial", "It is revealed when it fights. End your turn, and see if they take the bait."
            ),
        ),
        free_card,
        Lesson(
            attacking, translate("Tutorial", "Their creature is wounded. Finish it with your earth creature.")
        ),
        Lesson(
            fusing,
            translate(
                "Tutorial",
                "Your earth creature is spent and wounded. Any two of your cards fuse for free: fuse it with "
                "the air card.",
            ),
        ),
        Lesson(
            fusing,
            translate("Tutorial", "A 3/2 and a 5/6 became an unhurt 6/8, with both elements. Play it."),
        ),
        Lesson(
            translate("Tutorial", "Your turn to win"),
            translate(
                "Tutorial",
                "The fusion joins your air pair, so it is Swift and can attack at once. Attack the hero with "
                "all four.",
            ),
        ),
    ]


def instruction(command: Command, by_mouse: bool) -> str:
    """How to give the command. Names in braces stand for the keys or buttons of those actions."""
    match command:
        case PlayCard(face_down=True):
            mouse = translate(
                "Tutorial",
                "Click the card with the middle mouse button, or right-click it for the card menu.",
            )
            buttons = translate("Tutorial", "Open the card menu with {options}.")
        case PlayCard():
            mouse = translate("Tutorial", "Drag the card onto the board.")
            buttons = translate("Tutorial", "Press {select} twice on the card.")
        case Attack():
            mouse = translate("Tutorial", "Drag your creature onto its target.")
            buttons = translate("Tutorial", "Press {select} on your creature, then on its target.")
        case Fuse():
            mouse = translate("Tutorial", "Drag one onto the other, and confirm.")
            buttons = translate(
                "Tutorial", "Open the card menu with {options}, choose Fuse, and confirm with {select}."
            )
        case Discard():
            mouse = translate("Tutorial", "Drag the card to the bottom right corner.")
            buttons = translate("Tutorial", "Press {discard} on the card.")
        case Draw():
            mouse = translate("Tutorial", "Click your draw pile.")
            buttons = translate("Tutorial", "Press {draw}.")
        case _:
            mouse = translate("Tutorial", "Click the golden button.")
            buttons = translate("Tutorial", "Press {end_turn}.")
    return mouse if by_mouse else buttons
