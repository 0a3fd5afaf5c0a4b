"""Computer players' turns: when one is due, what it plays, and how far an undo goes back."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from random import Random
from typing import Any

from referee.core.autoplay import draw, needs_nobody
from referee.core.computers import SEATING
from referee.core.corrections import FIX
from referee.core.match import Entry, Match
from referee.core.moves import Move, Prompt
from referee.experts import bot_at

# With every person out of the game, one skip still has to end.
_LONGEST_ENTRY = 400


def is_due(match: Match[Any]) -> bool:
    prompt = match.prompt if match.computers else None
    return prompt is not None and _answers(match, prompt)


def _answers(match: Match[Any], prompt: Prompt) -> bool:
    """People go first where several are asked, so that no tap of theirs is overtaken."""
    computers = [match.computers.get(seat) for seat in prompt.seats]
    if not (computers[0] and all(computers)):
        return False
    return not (computers[0].real_dice and is_real_roll(prompt))


def is_real_roll(prompt: Prompt) -> bool:
    return prompt.weights is not None and not needs_nobody(prompt)


def lone_person(match: Match[Any]) -> int | None:
    """The one person at a table of computers, who has nobody to hide anything from."""
    people = [seat for seat in range(len(match.setup.players)) if seat not in match.computers]
    return people[0] if len(people) == 1 else None


def has_no_choice(match: Match[Any], prompt: Prompt) -> bool:
    """Whether it would be asked only for show, with nobody there to be fooled."""
    is_unwatched = lone_person(match) is not None
    return is_unwatched and prompt.discreet and len(prompt.moves) == 1


def next_entry(
    match: Match[Any], dice: Callable[[Prompt], Random], rng: Random, skips: bool
) -> Entry:
    """As far as something to say or, if it `skips`, until a person is needed.

    So a pass is never waited for, and a pause gives no card away.
    """
    game, state, entry, has_spoken = match.game, match.state, list[Move](), False
    while (prompt := game.prompt(state)) and len(entry) < _LONGEST_ENTRY:
        is_own = _answers(match, prompt)
        if needs_nobody(prompt) or (has_no_choice(match, prompt) and not is_own):
            move = draw(prompt, dice(prompt))
        elif not is_own or (has_spoken and not skips):
            break
        else:
            move = (
                draw(prompt, dice(prompt)) if prompt.weights else _decide(match, state, prompt, rng)
            )
        state, ruling = game.apply(state, move)
        entry.append(move)
        has_spoken |= bool(ruling.text)
    return tuple(entry)


def _decide(match: Match[Any], state: object, prompt: Prompt, rng: Random) -> Move:
    game, seat = match.game, prompt.seats[0]
    move = bot_at(game, match.computers[seat].level)(game.view(state, seat), prompt, seat, rng)
    # In the lab a bot may call a game off. At a table, that is for the people.
    return draw(prompt, rng) if move.kind.startswith(FIX) else move


def was_computers(step: Match[Any]) -> bool:
    """Whether a computer made this match's last entry."""
    if step.previous is None or step.entry[0].kind.startswith(FIX):
        return False
    return is_due(step.previous)


def since_a_person(match: Match[Any]) -> list[Match[Any]]:
    """What one undo takes back, the latest first: nothing, if no person has moved yet."""
    run = list(takewhile(was_computers, match.backwards()))
    own = run[-1].previous if run else match
    if own is None or own.previous is None or (own.number == 1 and own.entry[0].kind == SEATING):
        return []
    return [*run, own]


def redone(match: Match[Any], undone: Iterable[Entry]) -> Iterator[Match[Any]]:
    """What one redo plays again."""
    for nth, entry in enumerate(undone):
        if nth and (not is_due(match) or entry[0].kind.startswith(FIX)):
            return
        yield (match := match.play(*entry))


def reason(step: Match[Any]) -> str:
    """For the last decision in a computer's entry. It is worded from what everyone can see."""
    if step.previous is None or not was_computers(step):
        return ""
    game, state, found = step.game, step.previous.state, ""
    for move in step.entry:
        prompt = game.prompt(state)
        assert prompt is not None
        seat, (after, ruling) = prompt.seats[0], game.apply(state, move)
        is_decision = seat in step.computers and prompt.weights is None and bool(ruling.text)
        if is_decision and (why := game.reason(game.view(state, None), seat, move)):
            found = f"{step.standings[seat].name}: “{why}”"
        state = after
    return found
