"""A greedy turn: the most promising move, again and again, with no look ahead."""

from engine.ai.evaluation import Judge, is_free_kill, life_after_fatigue
from engine.ai.moves import attack_moves, take
from engine.ai.ranking import ranked_moves
from engine.ai.weights import Weights
from engine.duel.combat import fight
from engine.duel.commands import Attack, Command, Draw, End, Reveal
from engine.duel.legality import draw_refusal, reveal_refusal
from engine.duel.rules import try_out
from engine.duel.state import Duel, Player

DRAW, END = Draw(), End()


def may_draw(player: Player, weights: Weights) -> bool:
    """Whether a draw is allowed, and brings fatigue no nearer than it has to."""
    if draw_refusal(player) is not None:
        return False
    return not player.draws or life_after_fatigue(player, weights, drawn=1) == player.life


def has_free_draw(player: Player, weights: Weights) -> bool:
    return not player.draw_cost and may_draw(player, weights)


def reveal_all(duel: Duel) -> list[Command]:
    """Reveals the creatures that may attack, which are then better off with their keywords."""
    commands: list[Command] = []
    for index, each in enumerate(duel.mover.board):
        if each.face_down and reveal_refusal(each) is None:
            commands.append(Reveal(index))
            try_out(duel, commands[-1])
    return commands


def take_best_moves(duel: Duel, judge: Judge) -> list[Command]:
    """Plays on while a move gains something, and returns the commands."""
    commands: list[Command] = []
    while duel.winner is None and (moves := ranked_moves(duel, judge)):
        commands += take(duel, moves[0], judge)
    return commands


def take_free_attacks(duel: Duel, judge: Judge) -> list[Command]:
    """Strikes the hero and takes free kills. A turn that ends without them looks broken."""
    player, defender = duel.mover, duel.defender

    def is_free(attack: Command) -> bool:
        assert isinstance(attack, Attack)
        if attack.target is None:
            return True
        attacker, target = player.board[attack.attacker], defender.board[attack.target]
        outcome = fight(player, attacker, defender, target)
        return not target.face_down and is_free_kill(outcome, player.life_left(attacker))

    commands: list[Command] = []
    while duel.winner is None and (free := [m for m in attack_moves(duel, judge) if is_free(m.command)]):
        commands += take(duel, max(free, key=lambda move: move.rank), judge)
    return commands


def play_out_turn(duel: Duel, judge: Judge) -> None:
    """Plays a greedy turn but for its end, in a duel whose hidden cards are guessed."""
    player = duel.mover
    reveal_all(duel)
    while has_free_draw(player, judge.weights):
        try_out(duel, DRAW)
    take_best_moves(duel, judge)
    while duel.winner is None and may_draw(player, judge.weights):
        try_out(duel, DRAW)
        if player.mana:
            take_best_moves(duel, judge)
