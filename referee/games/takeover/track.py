"""Who starts, moving a pawn, and what each square does."""

from functools import cache

from referee.core.dice import ask_die, face_of
from referee.core.moves import Move
from referee.core.words import listed
from referee.games.takeover.contests import attack, pick_rival, rivals
from referee.games.takeover.layout import square_label
from referee.games.takeover.restaurants import go_bankrupt, take_corner
from referee.games.takeover.state import Step
from referee.games.takeover.turn import Turn
from referee.games.takeover.winning import check_win, end_at_round_limit

_usual = cache(Step)
"""For the steps of every turn, each of which is made only once."""


def roll_to_start(turn: Turn, step: Step) -> None:
    waiting = [seat for seat in step.rollers[len(step.dice) :] if turn.owners[seat].playing]
    rolled = {
        seat: face
        for seat, face in zip(step.rollers, step.dice, strict=False)
        if turn.owners[seat].playing
    }
    if waiting and len(waiting) + len(rolled) > 1:
        step = Step("first", waiting[0], dice=(*rolled.values(),), rollers=(*rolled, *waiting))
        text = f"{turn.owners[step.seat].name}, roll to see who starts."
        turn.ask(step, ask_die("first", step.seat, text, batch="first"))
        return
    best = waiting or [seat for seat, face in rolled.items() if face == max(rolled.values())]
    names = listed([turn.owners[seat].name for seat in best])
    if len(best) > 1:
        turn.say(f"{names} tie, and roll again.", "FT4")
        turn.then(Step("first", best[0], rollers=tuple(best)))
    else:
        turn.say(f"{names} starts.", "FT3")
        give_turn(turn, best[0])


def start_rolled(turn: Turn, step: Step, move: Move) -> None:
    face = face_of(move)
    turn.say(f"{turn.owners[step.seat].name} rolls {face}.", "FT3")
    turn.then(step._replace(dice=(*step.dice, face)))


def give_turn(turn: Turn, seat: int) -> None:
    if not turn.round:
        turn.first, turn.round = seat, 1
    turn.mover, turn.agenda = seat, [_usual("roll", seat)]


def pass_turn(turn: Turn) -> None:
    seat = turn.mover
    while True:
        seat = (seat + 1) % len(turn.owners)
        if seat == turn.first:
            if turn.round == turn.rules.round_limit:
                end_at_round_limit(turn)
                return
            turn.round += 1
        if turn.owners[seat].playing:
            give_turn(turn, seat)
            return


def roll(turn: Turn, step: Step) -> None:
    owner = turn.owners[step.seat]
    free = owner.started or turn.rules.quick_start
    text = f"{owner.name}, roll to move." if free else f"{owner.name}, roll odd to leave home."
    turn.ask(step, ask_die("roll", step.seat, text))


def rolled(turn: Turn, step: Step, move: Move) -> None:
    face, owner = face_of(move), turn.owners[step.seat]
    turn.drawn, turn.before = None, tuple(turn.owners)
    if owner.started or face % 2 or turn.rules.quick_start:
        move_pawn(turn, step.seat, face, f"{owner.name} rolls {face} and moves", "FT5")
        turn.then(_usual("arrive", step.seat))
    else:
        turn.say(f"{owner.name} rolls {face}, and stays at home: it takes a 1, 3 or 5.", "FT5")


def move_pawn(turn: Turn, seat: int, steps: int, opening: str, rule: str) -> None:
    """Move a pawn, which stops at its home if that wins. `opening` begins the sentence."""
    owner, squares = turn.owners[seat], turn.content.squares
    overshoots = False
    if immune := owner.immune:
        to_home = (turn.content.homes[owner.chain] - owner.at) % len(squares)
        overshoots = steps > to_home and turn.rules.exact_home
        if not overshoots:
            steps = min(steps, to_home)
    at = (owner.at + steps) % len(squares)
    turn.owners[seat] = owner._replace(at=at, started=True)
    turn.say(f"{opening} to square {at + 1}, {square_label(squares[at])}.", rule)
    if overshoots:
        turn.say("That overshoots home, which needs an exact roll (house rule).", "FT21")
    if immune:
        check_win(turn, seat)


def arrive(turn: Turn, step: Step) -> None:
    """The battle, if any, and then the square (FT10)."""
    mover = turn.owners[step.seat]
    turn.then(_usual("square", step.seat))
    met = [o for o in turn.owners if o.at == mover.at and o is not mover]
    for other in met:
        if other.playing and (other.immune or not other.started):
            why = "is immune" if other.immune else "has yet to leave home"
            turn.say(f"{other.name} {why}, and is not attacked.", "FT10")
    if met:
        pick_rival(turn, Step("rival", step.seat, cause="battle"))


def square_acts(turn: Turn, step: Step) -> None:
    seat, owner = step.seat, turn.owners[step.seat]
    square = turn.content.squares[owner.at]
    kind, own, name = square.kind, square.chain == owner.chain, owner.name
    if kind == "takeout":
        turn.then(Step("draw", seat))
    elif kind == "bankrupt":
        go_bankrupt(turn, seat)
    elif kind == "europe":
        _corner(turn, seat)
    elif kind in ("lose", "cook-off"):
        rule = "FT13" if kind == "lose" else "FT14"
        if own:
            turn.say(f"The square is {name}’s colour, so nothing happens.", rule, "FT15")
        else:
            turn.say(f"The square is not {name}’s colour.", rule)
            turn.then(Step("lose", seat) if kind == "lose" else Step("rival", seat, 1, "cook-off"))
    elif own:
        rules = {"home": ("FT11", "FT15"), "plain": ("FT11",), "plant-two": ("FT12",)}[kind]
        turn.say(f"The square is {name}’s colour.", *rules)
        turn.then(Step("plant", seat, 2 if kind == "plant-two" else 1))
    else:
        turn.say(f"The square is not {name}’s colour, so nothing happens.", "FT15")


def _corner(turn: Turn, seat: int) -> None:
    owner = turn.owners[seat]
    if owner.at in owner.corners:
        turn.say(f"{owner.name} already holds the corner.", "FT19")
    elif holders := rivals(turn.owners, seat, "europe"):
        attack(turn, Step("contest", seat, cause="europe"), holders[0])
    else:
        take_corner(turn, seat, None)
