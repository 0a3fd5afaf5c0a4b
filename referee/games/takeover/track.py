"""Who starts, whose turn it is, and what each square does."""

from functools import lru_cache

from referee.core.dice import ask_die, face_of
from referee.core.moves import Move
from referee.games.takeover.contests import attack, pick_rival, rivals
from referee.games.takeover.moving import plants_at, roll, usual
from referee.games.takeover.restaurants import go_bankrupt, take_corner
from referee.games.takeover.state import Step
from referee.games.takeover.takeout import draw
from referee.games.takeover.turn import Turn
from referee.games.takeover.winning import end_at_round_limit
from referee.text import Message

_PLANTING_RULES = {"home": ("FT11", "FT15"), "plain": ("FT11",), "plant-two": ("FT12",)}


def roll_to_start(turn: Turn, step: Step) -> None:
    waiting = [seat for seat in step.rollers[len(step.dice) :] if turn.owners[seat].playing]
    rolled = {
        seat: face
        for seat, face in zip(step.rollers, step.dice, strict=False)
        if turn.owners[seat].playing
    }
    if waiting and len(waiting) + len(rolled) > 1:
        step = Step("first", waiting[0], dice=(*rolled.values(),), rollers=(*rolled, *waiting))
        text = Message("{name}, roll to see who starts.", name=turn.owners[step.seat].name)
        turn.ask(step, ask_die("first", step.seat, text, batch="first"))
        return
    best = waiting or [seat for seat, face in rolled.items() if face == max(rolled.values())]
    names = [turn.owners[seat].name for seat in best]
    if len(best) > 1:
        turn.say(Message("{names} tie, and roll again.", names=names), "FT4")
        turn.then(Step("first", best[0], rollers=tuple(best)))
    else:
        turn.say(Message("{name} starts.", name=names[0]), "FT3")
        give_turn(turn, best[0])


def start_rolled(turn: Turn, step: Step, move: Move) -> None:
    face = face_of(move)
    turn.say(Message("{name} rolls {face}.", name=turn.owners[step.seat].name, face=face), "FT3")
    turn.then(step._replace(dice=(*step.dice, face)))


def give_turn(turn: Turn, seat: int) -> None:
    if not turn.round:
        turn.first, turn.round = seat, 1
    turn.mover, turn.agenda = seat, [usual("roll", seat)]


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
            turn.mover = seat
            roll(turn, usual("roll", seat))
            return


def arrive(turn: Turn, step: Step) -> None:
    """The battle, if any, and then the square (FT10)."""
    mover = turn.owners[step.seat]
    for other in turn.owners:
        if other.at == mover.at and other is not mover:
            turn.then(usual("square", step.seat))
            return _meet(turn, step.seat)
    return square_acts(turn, step)


def _meet(turn: Turn, seat: int) -> None:
    mover = turn.owners[seat]
    for other in [o for o in turn.owners if o.at == mover.at and o is not mover]:
        if other.playing and other.immune:
            turn.say(Message("{name} is immune, and is not attacked.", name=other.name), "FT10")
        elif other.playing and not other.started:
            words = Message("{name} has yet to leave home, and is not attacked.", name=other.name)
            turn.say(words, "FT10")
    pick_rival(turn, usual("rival", seat, 1, "battle"))


def square_acts(turn: Turn, step: Step) -> None:
    seat, owner = step.seat, turn.owners[step.seat]
    square = turn.content.squares[owner.at]
    kind = square.kind
    if kind == "takeout":
        draw(turn, usual("draw", seat))
    elif kind == "bankrupt":
        go_bankrupt(turn, seat)
    elif kind == "europe":
        _corner(turn, seat)
    elif kind in ("lose", "cook-off"):
        rule, own = "FT13" if kind == "lose" else "FT14", square.chain == owner.chain
        if own:
            turn.say(_whose(owner.name, seat, own, acts=False), rule, "FT15")
        else:
            turn.say(_whose(owner.name, seat, own, acts=True), rule)
            turn.then(usual("lose", seat) if kind == "lose" else usual("rival", seat, 1, kind))
    elif amount := plants_at(turn, seat, owner.at):
        if square.chain == owner.chain:
            turn.say(_whose(owner.name, seat, True, acts=True), *_PLANTING_RULES[kind])
        else:
            turn.say(Message("Any emblem will do for the leader of the Plains."), "FT11", "FT28")
        turn.then(usual("plant", seat, amount))
    else:
        turn.say(_whose(owner.name, seat, False, acts=False), "FT15")


@lru_cache(maxsize=256, typed=True)
def _whose(name: str, _seat: int, own: bool, acts: bool) -> Message:
    if own and acts:
        return Message("The square has {name}’s emblem.", name=name)
    if own:
        return Message("The square has {name}’s emblem, so nothing happens.", name=name)
    if acts:
        return Message("The square does not have {name}’s emblem.", name=name)
    return Message("The square does not have {name}’s emblem, so nothing happens.", name=name)


def _corner(turn: Turn, seat: int) -> None:
    owner = turn.owners[seat]
    if owner.at in owner.corners:
        turn.say(Message("{name} already holds the corner.", name=owner.name), "FT19")
    elif holders := rivals(turn.owners, seat, "europe"):
        attack(turn, Step("contest", seat, cause="europe"), holders[0])
    else:
        take_corner(turn, seat, None)
