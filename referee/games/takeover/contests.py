"""Battles, cook offs and fights for Europe: picking a rival, the dice, and what is won."""

from collections.abc import Sequence
from functools import lru_cache

from referee.core.dice import ask_die, face_of
from referee.core.moves import Move, Prompt
from referee.games.takeover.events import Contested, WalkedOver
from referee.games.takeover.odds import Edge, is_settled, is_won, verdict
from referee.games.takeover.regions import MIDWEST, to_lead
from referee.games.takeover.restaurants import take_corner
from referee.games.takeover.state import Cause, Owner, Step
from referee.games.takeover.turn import Turn
from referee.text import Message, term

WALKOVER_ROLL = 4
"""The least that plants, against a rival with nothing to fight over (FT9)."""
_RULE: dict[Cause, str] = {"battle": "FT8", "cook-off": "FT14", "europe": "FT18", "us": "FT10"}
_PICK: dict[Cause, Message] = {
    "battle": Message("{name}, pick a rival to battle."),
    "cook-off": Message("{name}, pick a rival for the cook off."),
    "close": Message("{name}, pick the rival who loses out."),
}
_DICE = (
    Message("{name}, attack with one die."),
    Message("{name}, defend: your first die."),
    Message("{name}, defend: your second die."),
)


def rivals(owners: Sequence[Owner], seat: int, cause: Cause, at: int | None = None) -> list[int]:
    """Whom this player may attack, from where the pawn is or from `at`."""
    at = owners[seat].at if at is None else at
    if cause == "battle":
        found = [n for n, o in enumerate(owners) if o.at == at and o.started and not o.immune]
    elif cause == "europe":
        found = [n for n, o in enumerate(owners) if at in o.corners]
    else:
        found = [n for n, o in enumerate(owners) if o.exposed]
    return [n for n in found if n != seat and owners[n].playing]


def pick_rival(turn: Turn, step: Step) -> None:
    found = rivals(turn.owners, step.seat, step.cause)
    if len(found) > 1:
        text = _PICK[step.cause].having(name=turn.owners[step.seat].name)
        turn.offer(step, text, tuple(Move("rival", (seat,)) for seat in found))
    elif found:
        attack(turn, step, found[0])
    elif step.cause != "battle":
        turn.say(Message("No rival has a US restaurant at risk, so nothing happens."), "FT15")


def rival_chosen(turn: Turn, step: Step, move: Move) -> None:
    attack(turn, step, int(move.args[0]))


def attack(turn: Turn, step: Step, seat: int) -> None:
    name, rival = turn.owners[step.seat].name, turn.owners[seat]
    step = step._replace(kind="contest", rival=seat)
    if step.cause in ("steal", "close"):
        turn.say(Message("{name} picks on {rival}.", name=name, rival=rival.name), "FT25")
        collect(turn, step)
    elif step.cause == "battle" and not rival.states:
        turn.say(
            Message("{rival} is there, with no US restaurant to fight over.", rival=rival.name),
            "FT9",
            "FT10",
        )
        turn.then(step._replace(kind="walkover"))
    else:
        if step.cause == "battle":
            turn.say(Message("{rival} is there: battle!", rival=rival.name), "FT8")
        elif step.cause == "europe":
            turn.say(
                Message("{rival} holds the corner, and must defend it.", rival=rival.name), "FT18"
            )
        else:
            turn.say(
                Message("{name} challenges {rival}.", name=name, rival=rival.name),
                _RULE[step.cause],
            )
        turn.then(step)


def _stands(turn: Turn, step: Step) -> bool:
    """Whether a fight is still on. A correction may have changed it; if so it is set up again."""
    assert step.rival is not None
    empty = step.cause == "battle" and not turn.owners[step.rival].states
    if step.rival in rivals(turn.owners, step.seat, step.cause) and empty == (
        step.kind == "walkover"
    ):
        return True
    turn.then(Step("square" if step.cause == "europe" else "rival", *step[1:4]))
    return False


def contest(turn: Turn, step: Step) -> None:
    if _stands(turn, step):
        _roll_on(turn, step)


def _roll_on(turn: Turn, step: Step) -> None:
    assert step.rival is not None
    edge = Edge.of(turn.leaders, step.seat, step.rival)
    if len(step.dice) == 3 or (turn.rules.skips_dice and is_settled(step.dice, edge)):
        _decide(turn, step, edge)
    else:
        seat = step.rival if step.dice else step.seat
        turn.ask(step, _prompt(turn.owners[seat].name, seat, len(step.dice), step.cause))


@lru_cache(maxsize=256, typed=True)
def _prompt(name: str, seat: int, rolled: int, cause: Cause) -> Prompt:
    return ask_die("contest", seat, _DICE[rolled].having(name=name), batch=cause)


def contest_rolled(turn: Turn, step: Step, move: Move) -> None:
    _roll_on(turn, step._replace(dice=(*step.dice, face_of(move))))


def _decide(turn: Turn, step: Step, edge: Edge) -> None:
    assert step.rival is not None
    name, rival = turn.owners[step.seat].name, turn.owners[step.rival].name
    won = is_won(step.dice, edge)
    words, rules, event = _report(name, rival, step, edge, won)
    turn.say(words, *rules)
    turn.show(event)
    if won:
        collect(turn, step)
    elif step.cause == "battle" and turn.rules.risky_battles:
        turn.say(Message("The attacker pays for it (house rule)."), "FT10")
        turn.then(Step("lose", step.seat, cause="battle"))
    else:
        turn.say(Message("{rival} holds on, and nothing changes hands.", rival=rival))


@lru_cache(maxsize=4096, typed=True)
def _report(
    name: str, rival: str, step: Step, edge: Edge, won: bool
) -> tuple[Message, tuple[str, ...], Contested]:
    assert step.rival is not None
    rules = ("FT7", _RULE[step.cause], *("FT28",) * any(edge))
    event = Contested(step.seat, step.rival, step.cause, step.dice, edge, won)
    return verdict(name, rival, step.dice, edge), rules, event


def collect(turn: Turn, step: Step) -> None:
    assert step.rival is not None
    if card := turn.spend(step.rival, "cancel-takeover"):
        name = turn.owners[step.rival].name
        turn.say(
            Message("{name} discards {card}, and loses nothing.", name=name, card=term(card.title)),
            "FT25",
        )
    elif step.cause == "europe":
        take_corner(turn, step.seat, step.rival)
    else:
        turn.then(Step("take", step.seat, step.amount, step.cause, step.rival))


def walkover(turn: Turn, step: Step) -> None:
    owner = turn.owners[step.seat]
    if not _stands(turn, step):
        return
    if owner.immune:
        turn.say(
            Message("{name} already has ten, so there is nothing to roll for.", name=owner.name),
            "FT6",
        )
    elif turn.rules.skips_dice and _lost_at_once(turn, step.seat):
        turn.say(
            Message("The square would take whatever was planted, so there is no roll."), "FT10"
        )
    else:
        text = Message(
            "{name}, roll {least} or more to plant.", name=owner.name, least=WALKOVER_ROLL
        )
        turn.ask(step, ask_die("walkover", step.seat, text))


def _lost_at_once(turn: Turn, seat: int) -> bool:
    """Whether this square leaves the chain with nothing, whether or not it plants one first."""
    owner = turn.owners[seat]
    square = turn.content.squares[owner.at]
    if square.kind == "bankrupt":
        takes_all = all(turn.content.card[n].effect != "cancel-bankrupt" for n in owner.cards)
    else:
        takes_all = square.kind == "lose" and square.chain != owner.chain and not owner.restaurants
    empires = [other.states for other in turn.owners]
    could_save = (
        owner.restaurants + 1 >= owner.goal
        or (turn.rules.safe_ten and owner.short_by == 1)
        or (turn.rules.executive and to_lead(empires, seat, MIDWEST) <= 1)
    )
    return takes_all and not could_save


def walkover_rolled(turn: Turn, step: Step, move: Move) -> None:
    face, name = face_of(move), turn.owners[step.seat].name
    turn.show(WalkedOver(step.seat, face, face >= WALKOVER_ROLL))
    if face >= WALKOVER_ROLL:
        turn.say(Message("{name} rolls {face}, which is enough.", name=name, face=face), "FT9")
        turn.then(Step("plant", step.seat))
    else:
        turn.say(
            Message(
                "{name} rolls {face}, and needed {least} to plant.",
                name=name,
                face=face,
                least=WALKOVER_ROLL,
            ),
            "FT9",
        )
