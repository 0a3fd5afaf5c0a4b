"""The ways in which a game ends (FT20 to FT23)."""

from collections.abc import Sequence

from referee.core.corrections import Standing, on_score
from referee.core.moves import Outcome
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.state import Owner
from referee.games.takeover.turn import Turn
from referee.text import Message


def standings(content: TakeoverContent, owners: Sequence[Owner]) -> tuple[Standing, ...]:
    chains = [content.chain[owner.chain] for owner in owners]
    return tuple(
        Standing(o.name, o.chain_name, o.restaurants, chain.colour, chain.emblem, o.playing)
        for o, chain in zip(owners, chains, strict=True)
    )


def restaurants(number: int) -> Message:
    return Message("{n:# restaurant|# restaurants}", n=number)


def check_win(turn: Turn, seat: int) -> bool:
    """End the game if this chain has won. Called after every change that could help it."""
    owner = turn.owners[seat]
    if owner.restaurants >= owner.goal:
        reason = Message(
            "{winners} wins with {n:# restaurant|# restaurants} in the US and {corners} in Europe.",
            n=len(owner.states),
            corners=len(owner.corners),
        )
        _win(turn, seat, "Europe", reason, "FT29" if turn.rules.executive else "FT22", "FT23")
    elif owner.immune and owner.at == turn.content.homes[owner.chain]:
        reason = Message("{winners} is home with ten US restaurants, and wins.")
        _win(turn, seat, "home", reason, "FT20", "FT21")
    return turn.outcome is not None


def end_at_round_limit(turn: Turn) -> None:
    why = Message("Round {round} was the last (house rule).", round=turn.round)
    _end(turn, on_score(standings(turn.content, turn.owners), restaurants, "round limit", why))


def _win(turn: Turn, seat: int, ending: str, reason: Message, *rules: str) -> None:
    names = [owner.name for owner in turn.owners]
    _end(turn, Outcome.won((seat,), names, ending, reason, *rules))


def _end(turn: Turn, outcome: Outcome) -> None:
    turn.outcome = outcome
    turn.say(outcome.words, *outcome.rules)
