"""The Scorekeeper knows no pawns and no states. It is told what changes hands, in any order."""

from collections.abc import Callable, Iterator
from itertools import product

from referee.core.moves import Move, Prompt
from referee.games.takeover import contests, takeout
from referee.games.takeover.layout import card_text
from referee.games.takeover.regions import NORTHEAST, SOUTHWEST
from referee.games.takeover.restaurants import after_gain, go_bankrupt, lose_chosen, take_corner
from referee.games.takeover.state import Step, StepKind
from referee.games.takeover.tables import KEPT, US_LIMIT, Effect
from referee.games.takeover.turn import Turn
from referee.games.takeover.winning import check_win, end_at_round_limit
from referee.text import Message, sentences

NEXT_ROUND = Move("next-round")
EDGES = tuple(Move("edge", leads) for leads in product((0, 1), repeat=2))
"""Whether the attacker leads the Southwest, and whether the defender leads the Northeast."""
_PLANTING: tuple[Effect, ...] = ("plant", "everyone-plants", "last-plants", "underdog")


def ask(turn: Turn, step: Step) -> None:
    seats, limit = tuple(turn.clockwise(0)), turn.rules.round_limit
    moves = [move for seat in seats for move in _news_of(turn, seat)]
    text = Message("Play on the board. Tap when a restaurant changes hands.")
    if limit:
        moves.append(NEXT_ROUND)
        text = Message(
            "Round {round} of {limit}. Tap when a restaurant changes hands.",
            round=turn.round,
            limit=limit,
        )
    turn.leaders = {}
    turn.ask(step, Prompt("news", seats, text, tuple(moves)))


def _news_of(turn: Turn, seat: int) -> Iterator[Move]:
    """A corner goes by its square's number."""
    owner = turn.owners[seat]
    if owner.immune:
        yield Move("home", (seat,))
    else:
        yield from (Move("plant", (seat, amount)) for amount in (1, 2))
    if owner.restaurants and not (owner.immune and turn.rules.safe_ten):
        yield from [Move("lose", (seat,))] * bool(owner.states)
        yield from (Move("lose", (seat, at + 1)) for at in owner.corners)
        yield Move("bankrupt", (seat,))
    for rival in contests.rivals(turn.owners, seat, "us"):
        yield from (Move(kind, (seat, rival)) for kind in ("take", "contest"))
    for at in turn.content.corners:
        if at not in owner.corners:
            yield Move("corner", (seat, at + 1))
        if contests.rivals(turn.owners, seat, "europe", at):
            yield Move("contest-corner", (seat, at + 1))
    yield Move("draw", (seat,))


def _told(turn: Turn, _step: Step, move: Move) -> None:
    turn.begin_move()
    match move.kind, *move.numbers(len(move.args)):
        case "plant", int(seat), int(amount):
            turn.then(Step("plant", seat, amount))
        case "lose", int(seat):
            turn.then(Step("lose", seat))
        case "lose", int(seat), int(corner):
            lose_chosen(turn, Step("lose", seat), Move("lose", (corner,)))
        case "bankrupt", int(seat):
            go_bankrupt(turn, seat)
        case "take", int(seat), int(rival):
            contests.collect(turn, Step("take", seat, cause="us", rival=rival))
        case "contest", int(seat), int(rival):
            _challenge(turn, Step("contest", seat, cause="us", rival=rival))
        case "corner" | "contest-corner", int(seat), int(corner):
            _at_a_corner(turn, seat, corner - 1, rolls=move.kind != "corner")
        case "home", int(seat):
            owner = turn.owners[seat]
            turn.owners[seat] = owner._replace(at=turn.content.homes[owner.chain])
            check_win(turn, seat)
        case "draw", int(seat):
            turn.then(Step("draw", seat))
        case _ if turn.round == turn.rules.round_limit:
            end_at_round_limit(turn)
        case _:
            turn.round += 1
            turn.say(
                Message(
                    "Round {round} of {limit} begins.",
                    round=turn.round,
                    limit=turn.rules.round_limit,
                )
            )


def _at_a_corner(turn: Turn, seat: int, at: int, rolls: bool) -> None:
    # For once it knows where a pawn is, and the Full referee's rules for corners go by that.
    turn.owners[seat] = turn.owners[seat]._replace(at=at)
    holder = next(iter(contests.rivals(turn.owners, seat, "europe")), None)
    step = Step("contest", seat, cause="europe", rival=holder)
    if holder is None:
        take_corner(turn, seat, None)
    elif rolls:
        _challenge(turn, step)
    else:
        contests.collect(turn, step)


def _challenge(turn: Turn, step: Step) -> None:
    assert step.rival is not None
    contests.attack(turn, step, step.rival)
    if turn.rules.executive:
        turn.then(step._replace(kind="edge"))


def _ask_edge(turn: Turn, step: Step) -> None:
    turn.offer(step, Message("Does leading a region help in this contest?"), EDGES)


def _edge_told(turn: Turn, step: Step, move: Move) -> None:
    assert step.rival is not None
    leads = zip((SOUTHWEST.id, NORTHEAST.id), (step.seat, step.rival), move.args, strict=True)
    turn.leaders = {region: seat for region, seat, is_led in leads if is_led}


def set_count(turn: Turn, seat: int, number: int) -> None:
    turn.owners[seat] = turn.owners[seat]._replace(states=("",) * number)


def _plant(turn: Turn, step: Step) -> None:
    owner = turn.owners[step.seat]
    if amount := min(step.amount, owner.short_by):
        set_count(turn, step.seat, total := len(owner.states) + amount)
        turn.say(
            Message(
                "{name} plants {n}, making {total} in the US.",
                name=owner.name,
                n=amount,
                total=total,
            ),
            "FT6",
        )
        after_gain(turn, step.seat)


def _lose(turn: Turn, step: Step) -> None:
    owner = turn.owners[step.seat]
    set_count(turn, step.seat, left := len(owner.states) - 1)
    turn.say(
        Message("{name} loses a restaurant, leaving {left} in the US.", name=owner.name, left=left),
        "FT15",
    )
    if owner.immune:
        turn.say(
            Message("{name} is no longer immune or running for home.", name=owner.name), "FT21"
        )


def _take(turn: Turn, step: Step) -> None:
    assert step.rival is not None
    owner, rival = turn.owners[step.seat], turn.owners[step.rival]
    set_count(turn, step.rival, len(rival.states) - 1)
    set_count(turn, step.seat, total := min(len(owner.states) + 1, US_LIMIT))
    if owner.immune:
        turn.say(
            Message(
                "{rival} loses one, and {name} already has ten.", rival=rival.name, name=owner.name
            ),
            "FT6",
            "FT10",
        )
    else:
        turn.say(
            Message(
                "{name} takes one from {rival}, making {total} in the US.",
                name=owner.name,
                rival=rival.name,
                total=total,
            ),
            "FT10",
        )
        after_gain(turn, step.seat)


def _draw(turn: Turn, step: Step) -> None:
    takeout.draw(turn, step)
    turn.prompt = turn.prompt and turn.prompt._replace(unseen=f"draw {turn.draws}")


def _drawn(turn: Turn, step: Step, move: Move) -> None:
    card = takeout.turn_over(turn, step.seat, move)
    turn.draws += 1
    if card.effect in _PLANTING:
        turn.then(*takeout.steps_of(turn, step.seat, card))
    elif card.effect not in KEPT:
        turn.say(
            sentences(card_text(card), Message("Play that out, and tap whatever changes hands."))
        )


def _called_off(turn: Turn, _step: Step) -> None:
    """A correction has taken away what a contest was for."""
    turn.say(Message("The contest is off."))


DO: dict[StepKind, Callable[[Turn, Step], None]] = {
    "news": ask,
    "edge": _ask_edge,
    "contest": contests.contest,
    "rival": _called_off,
    "square": _called_off,
    "draw": _draw,
    "plant": _plant,
    "lose": _lose,
    "take": _take,
}
ANSWER: dict[StepKind, Callable[[Turn, Step, Move], None]] = {
    "news": _told,
    "edge": _edge_told,
    "contest": contests.contest_rolled,
    "draw": _drawn,
}
