"""What the prompt bar offers at each point of a move."""

from cardsapp.board.controller import Controller
from cardsapp.board.spots import ATTACK_ALL, DECK, Area
from cardsapp.input.actions import Action, Prompt
from cardsapp.system.language import translate


def board_prompts(controller: Controller) -> list[Prompt]:
    selection = controller.selection
    card = selection.source or selection.focus
    area = card.area if card else None
    verb = translate("Board", "Play") if area is Area.HAND else translate("Board", "Attack")
    cancel = Prompt(Action.BACK, translate("Dialog", "Cancel"))
    face_down = Prompt(Action.FACE_DOWN, translate("Board", "Play face down"))
    menu = Prompt(Action.OPTIONS, translate("Board", "Card menu"))
    draw = Prompt(Action.DRAW, translate("Board", "Draw"))
    end_turn = Prompt(Action.END_TURN, translate("Board", "End turn"))
    pause = Prompt(Action.PAUSE, translate("Board", "Pause"))
    if selection.fusing:
        confirming = selection.partner or not controller.by_mouse
        label = translate("Board", "Confirm fusion") if confirming else translate("Prompt", "Select")
        return [Prompt(Action.SELECT, label), cancel]
    if selection.source:
        return [Prompt(Action.SELECT, verb), *[face_down] * (area is Area.HAND), cancel]
    if controller.by_mouse:
        return [
            Prompt(Action.SELECT, translate("Board", "Drag or click")),
            menu,
            face_down,
            draw,
            end_turn,
            pause,
        ]
    enlarge = Prompt(Action.INSPECT, translate("Board", "Enlarge"))
    if card and card.is_own_card:
        discard = [Prompt(Action.DISCARD, translate("Board", "Discard"))] * (area is Area.HAND)
        return [Prompt(Action.SELECT, verb), menu, enlarge, draw, *discard, end_turn]
    if card == DECK:
        piles = Prompt(Action.OPTIONS, translate("Piles", "Cards left and spent"))
        return [draw._replace(action=Action.SELECT), piles, enlarge, end_turn, pause]
    if card == ATTACK_ALL:
        return [Prompt(Action.SELECT, translate("Board", "Attack with all")), draw, end_turn, pause]
    return [draw, enlarge, end_turn, pause]
