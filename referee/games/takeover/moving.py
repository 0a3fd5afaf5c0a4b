"""The roll that moves a pawn: one die, or the better of two under the executive rules."""

from collections.abc import Sequence
from functools import cache, lru_cache

from referee.core.dice import FACES, ask_die, face_of
from referee.core.moves import Move, Prompt
from referee.games.takeover.contests import rivals
from referee.games.takeover.events import Moved
from referee.games.takeover.regions import PLAINS, SOUTH, WEST, Region
from referee.games.takeover.restaurants import empty_in
from referee.games.takeover.state import State, Step
from referee.games.takeover.turn import Turn
from referee.games.takeover.winning import check_win
from referee.text import Message

usual = cache(Step)
"""For the steps of every turn, each of which is made only once."""
_moved = cache(Moved)
_PLANTS = {"home": 1, "plain": 1, "plant-two": 2}
_ROLLS_AND_MOVES = Message("{name} rolls {steps} and moves to {square}.")


def roll(turn: Turn, step: Step) -> None:
    owner = turn.owners[step.seat]
    if owner.immune and turn.rules.skips_dice and _home_for_certain(turn, step):
        return
    is_free = owner.started or turn.rules.quick_start
    turn.ask(step, _prompt(owner.name, step.seat, turn.rules.executive, is_free, not step.dice))


# Players of one name may sit in different seats, so the seat is part of each such cache's key.
@lru_cache(maxsize=256, typed=True)
def _prompt(name: str, seat: int, executive: bool, is_free: bool, is_first: bool) -> Prompt:
    if not is_first:
        words = Message("{name}, tap your other die.", name=name)
    elif executive:
        words = Message("{name}, roll two dice.", name=name)
    elif is_free:
        words = Message("{name}, roll to move.", name=name)
    else:
        words = Message("{name}, roll odd to leave home.", name=name)
    return ask_die("roll", seat, words, f"roll {seat}" if executive else "", "", is_first)


def _home_for_certain(turn: Turn, step: Step) -> bool:
    """Win at once, if the dice still to be rolled cannot prevent it."""
    rolls = [step.dice]
    for _ in range(1 + turn.rules.executive - len(step.dice)):
        rolls = [(*dice, face) for dice in rolls for face in FACES]
    seat = step.seat
    if not all(any(wins(turn, seat, n) for n in distances(turn, seat, dice)) for dice in rolls):
        return False
    if step.dice:
        words = Message(
            "{name} rolls {face}, needs no other die, and moves to {square}.", face=step.dice[0]
        )
    else:
        words = Message(
            "{name} is {steps:# step|# steps} from home, so needs no roll, and moves to {square}."
        )
    turn.begin_move()
    move_pawn(turn, seat, _to_home(turn, seat), words, "FT21")
    return True


def rolled(turn: Turn, step: Step, move: Move) -> None:
    face, seat = face_of(move), step.seat
    owner = turn.owners[seat]
    if not step.dice:
        turn.begin_move()
    if turn.rules.executive:
        _one_of_two(turn, seat, (*step.dice, face))
    elif owner.started or face % 2 or turn.rules.quick_start:
        move_pawn(turn, seat, face, _ROLLS_AND_MOVES, "FT5")
        turn.then(usual("arrive", seat))
    else:
        stays = Message("{name} rolls {face}, and stays at home: it takes a 1, 3 or 5.")
        turn.say(stays.having(name=owner.name, face=face), "FT5")


def _one_of_two(turn: Turn, seat: int, dice: tuple[int, ...]) -> None:
    name = turn.owners[seat].name
    if not dice[1:]:
        turn.then(Step("roll", seat, dice=dice))
    else:
        turn.say(
            Message("{name} rolls {face} and {other}.", name=name, face=dice[0], other=dice[1]),
            "FT27",
        )
        turn.then(Step("move", seat, dice=dice))
        if dice[0] == dice[1] and turn.leads(seat, SOUTH) and not turn.owners[seat].immune:
            turn.say(Message("A double plants for the leader of the South."), "FT28")
            turn.then(Step("plant", seat))


def distances(table: Turn | State, seat: int, dice: Sequence[int]) -> list[int]:
    """How far these dice could move this pawn."""
    found = list(dict.fromkeys(dice))
    if dice[1:] and table.leaders.get(WEST.id) == seat:
        found.append(sum(dice))
    return found


def _to_home(table: Turn | State, seat: int) -> int:
    owner = table.owners[seat]
    return (table.content.homes[owner.chain] - owner.at) % len(table.content.squares)


def wins(table: Turn | State, seat: int, steps: int) -> bool:
    """Whether moving so far forward ends the run home."""
    if not table.owners[seat].immune:
        return False
    to_home = _to_home(table, seat)
    return steps == to_home or (steps > to_home and not table.rules.exact_home)


def landing(table: Turn | State, seat: int, steps: int) -> int:
    """Where a move ends: at home, if that wins."""
    steps = _to_home(table, seat) if wins(table, seat, steps) else steps
    return (table.owners[seat].at + steps) % len(table.content.squares)


def plants_at(table: Turn | State, seat: int, at: int) -> int:
    """How many restaurants this square plants for this player."""
    square = table.content.squares[at]
    own = square.chain == table.owners[seat].chain
    own = own or (square.kind == "plain" and table.leaders.get(PLAINS.id) == seat)
    return _PLANTS.get(square.kind, 0) if own else 0


def plants_at_once(table: Turn | State, seat: int, steps: int) -> int:
    """How many this move plants with no battle first, so that one tap can also say where."""
    at = landing(table, seat, steps)
    if rivals(table.owners, seat, "battle", at):
        return 0
    return min(plants_at(table, seat, at), table.owners[seat].short_by)


def choose(turn: Turn, step: Step) -> None:
    seat, name = step.seat, turn.owners[step.seat].name
    moves = tuple(Move("move", (steps,)) for steps in distances(turn, seat, step.dice))
    if len(moves) == 1:
        chosen(turn, step, moves[0])
    else:
        turn.offer(step, Message("{name}, where do you move?", name=name), moves)


def move_and_plant(state: State, steps: int, region: Region) -> tuple[Move, ...]:
    """The moves that go so far and plant there. None, if that takes a battle or has no room."""
    seat = state.step.seat
    amount, empty = plants_at_once(state, seat, steps), empty_in(state, seat, region)
    if not (amount and empty):
        return ()
    plant = Move("plant-all", (region.id,)) if amount > 1 else Move("plant", (empty[0],))
    return Move("move", (steps,)), plant


def chosen(turn: Turn, step: Step, move: Move) -> None:
    seat, steps = step.seat, int(move.args[0])
    rule = "FT27" if steps in step.dice else "FT28"
    move_pawn(turn, seat, steps, Message("{name} moves {steps} to {square}."), rule)
    turn.then(usual("arrive", seat))


def move_pawn(turn: Turn, seat: int, steps: int, words: Message, rule: str) -> None:
    """It stops at its home if that wins. `words` is given its name, steps and square."""
    owner, squares = turn.owners[seat], turn.content.squares
    immune, start = owner.immune, owner.at
    overshoots = immune and turn.rules.exact_home and steps > _to_home(turn, seat)
    at = landing(turn, seat, steps) if immune else (start + steps) % len(squares)
    turn.owners[seat] = owner._replace(at=at, started=True)
    if at != start:
        turn.show(_moved(seat, start, at))
    turn.say(words.having(name=owner.name, steps=steps, square=turn.content.called[at]), rule)
    if overshoots:
        turn.say(Message("That overshoots home, which needs an exact roll (house rule)."), "FT21")
    if immune:
        check_win(turn, seat)
