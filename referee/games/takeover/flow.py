"""Judges a move, then works through the turn until the table is needed again."""

from collections.abc import Callable

from referee.core.errors import BadSetupError, did_you_mean
from referee.core.moves import Move
from referee.core.setup import Setup
from referee.games.takeover import contests, moving, restaurants, scorekeeper, takeout, track
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.refusals import refusal
from referee.games.takeover.rules import Rules
from referee.games.takeover.state import UNKNOWN, Judged, Owner, State, Step, StepKind
from referee.games.takeover.turn import Turn
from referee.text import Message, sentences

# Each either does its step or asks about it. A correction makes the step in hand ask again.
_DO: dict[StepKind, Callable[[Turn, Step], None]] = {
    "first": track.roll_to_start,
    "roll": moving.roll,
    "move": moving.choose,
    "arrive": track.arrive,
    "square": track.square_acts,
    "rival": contests.pick_rival,
    "contest": contests.contest,
    "walkover": contests.walkover,
    "draw": takeout.draw,
    "plant-or-steal": takeout.plant_or_steal,
    "plant": restaurants.plant,
    "lose": restaurants.lose,
    "take": restaurants.take,
}
_ANSWER: dict[StepKind, Callable[[Turn, Step, Move], None]] = {
    "first": track.start_rolled,
    "roll": moving.rolled,
    "move": moving.chosen,
    "rival": contests.rival_chosen,
    "contest": contests.contest_rolled,
    "walkover": contests.walkover_rolled,
    "draw": takeout.drawn,
    "plant-or-steal": takeout.option_chosen,
    "plant": restaurants.plant_chosen,
    "lose": restaurants.lose_chosen,
    "take": restaurants.take_chosen,
}


def start(setup: Setup[TakeoverContent]) -> State:
    content, seats = setup.content, tuple(range(len(setup.players)))
    rules = Rules.of(setup)
    owners = tuple(
        Owner(player.name, chain, content.chain[chain].name, content.homes[chain], goal=rules.goal)
        for player, chain in zip(setup.players, _chains(setup), strict=True)
    )
    agenda = (Step("first", 0, rollers=seats),)
    state = State(rules, owners, pile=tuple(content.card), agenda=agenda)
    if not rules.full:
        # It counts rounds only where they are limited.
        unplaced = tuple(owner._replace(at=UNKNOWN) for owner in owners)
        state = state._replace(owners=unplaced, agenda=(), round=int(rules.round_limit > 0))
    return settle(Turn(state))[0]


def _chains(setup: Setup[TakeoverContent]) -> list[str]:
    """Each player's chain. Any who named none take the first that is free, as ever."""
    known, named = setup.content.chain, [player.side for player in setup.players]
    if len(named) > len(known):
        raise BadSetupError(
            Message(
                "This board has {n} chains, too few for {players}.",
                n=len(known),
                players=len(named),
            )
        )
    for side in filter(None, named):
        if side not in known:
            raise BadSetupError(
                sentences(
                    Message("There is no chain “{side}”.", side=side), did_you_mean(side, known)
                )
            )
        if named.count(side) > 1:
            raise BadSetupError(Message("Only one player can run {chain}.", chain=known[side].name))
    free = (chain for chain in known if chain not in named)
    return [side or next(free) for side in named]


def play(state: State, move: Move) -> Judged:
    assert state.prompt is not None
    if move not in state.prompt.moves:
        raise refusal(state, move)
    turn = Turn(state)
    step = turn.agenda.pop()
    (_ANSWER if state.rules.full else scorekeeper.ANSWER)[step.kind](turn, step, move)
    return settle(turn)


def settle(turn: Turn) -> Judged:
    executive, do = turn.rules.executive, _DO if turn.rules.full else scorekeeper.DO
    while True:
        if executive:
            turn.review_leads()
        if turn.prompt is not None or turn.outcome is not None:
            return turn.result()
        if turn.agenda:
            step = turn.agenda.pop()
            do[step.kind](turn, step)
        elif turn.rules.full:
            track.pass_turn(turn)
        else:
            turn.then(Step("news", turn.clockwise(0)[0]))
