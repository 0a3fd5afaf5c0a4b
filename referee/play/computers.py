"""Computer players' turns: when one is due, what it plays, and how far an undo goes back."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from random import Random
from typing import Any

from referee.core.autoplay import completed, draw, needs_nobody
from referee.core.challenges import CHALLENGE
from referee.core.computers import SEATING
from referee.core.corrections import FIX
from referee.core.match import Entry, Match
from referee.core.moves import Move, Prompt
from referee.core.right_of_way import give_way
from referee.core.tabletop import LAYING
from referee.experts import bot_at

_OPENINGS = (CHALLENGE, LAYING, SEATING)
"""Set-up makes these, as the first entry."""


def is_due(match: Match[Any]) -> bool:
    prompt = match.prompt if match.computers else None
    return prompt is not None and answers(match, prompt)


def answers(match: Match[Any], prompt: Prompt) -> bool:
    """People go first where several are asked, so that no tap of theirs is overtaken."""
    computers = [match.computers.get(seat) for seat in prompt.seats]
    if not (computers[0] and all(computers)):
        return False
    is_referees = needs_nobody(prompt) or match.tabletop.lacks(prompt)
    return is_referees or not (computers[0].real_dice and prompt.weights)


def needs_no_tap(match: Match[Any], prompt: Prompt) -> bool:
    """It is the referee's roll, or would be asked only for show, with nobody there to be fooled."""
    if match.tabletop.lacks(prompt):
        return not prompt.opens_a_turn
    is_unwatched = len(match.computers) + 1 == len(match.setup.players)
    return is_unwatched and prompt.discreet and len(prompt.moves) == 1


def next_entry(match: Match[Any], dice: Callable[[Match[Any]], Random], rng: Random) -> Match[Any]:
    """After one decision or roll of the computer that is due, and what follows by itself."""
    prompt = match.prompt
    assert prompt is not None

    def goes_on(then: Prompt) -> bool:
        if not answers(match, then) or match.tabletop.lacks(then):
            return needs_no_tap(match, then)
        return bool(then.batch) and (then.batch, then.seats) == (prompt.batch, prompt.seats)

    move = draw(prompt, dice(match)) if prompt.weights else _decide(match, prompt, rng)
    return completed(match, [move], dice, goes_on)


def _decide(match: Match[Any], prompt: Prompt, rng: Random) -> Move:
    game, seat = match.game, prompt.seats[0]
    move = bot_at(game, match.computers[seat].level)(
        game.view(match.state, seat), prompt, seat, rng
    )
    # In the lab a bot may call a game off. At a table, that is for the people.
    return draw(prompt, rng) if move.kind.startswith(FIX) else move


def was_computers(step: Match[Any]) -> bool:
    """Whether a computer made this match's last entry."""
    give_way()  # With no person left, this is asked of thousands.
    if step.previous is None or step.entry[0].kind.startswith(FIX):
        return False
    return is_due(step.previous)


def since_a_person(match: Match[Any]) -> list[Match[Any]]:
    """What one undo takes back, the latest first: nothing, if no person has moved yet."""
    run = list(takewhile(was_computers, match.backwards()))
    own = run[-1].previous if run else match
    if own is None or own.previous is None or (own.number == 1 and own.entry[0].kind in _OPENINGS):
        return []
    return [*run, own]


def redone(match: Match[Any], undone: Iterable[Entry]) -> Iterator[Match[Any]]:
    """What one redo plays again."""
    for nth, entry in enumerate(undone):
        if nth and (not is_due(match) or entry[0].kind.startswith(FIX)):
            return
        yield (match := match.play(*entry))
