"""What a rematch carries over: the names that the chains were given."""

from collections.abc import Iterator, Sequence

from referee.core.moves import Move
from referee.games.takeover.state import State


def renamings(state: State, seats: Sequence[int]) -> Iterator[Move]:
    """What gives these seats' chains their names again in a new game. No two may ever match."""
    owners = [state.owners[seat] for seat in seats]
    names = [state.content.chain[owner.chain].name for owner in owners]
    wanted = [owner.chain_name for owner in owners]
    while todo := [seat for seat, name in enumerate(names) if name != wanted[seat]]:
        holder = {name.casefold(): seat for seat, name in enumerate(names)}
        free = [seat for seat in todo if holder.get(wanted[seat].casefold(), seat) == seat]
        if free:
            seat, name = free[0], wanted[free[0]]
        else:
            # Chains that swapped names: one steps aside.
            taken = {*holder, *(name.casefold() for name in wanted)}
            spares = (f"Chain {n}" for n in range(1, len(taken) + 2))
            seat = holder[wanted[todo[0]].casefold()]
            name = next(spare for spare in spares if spare.casefold() not in taken)
        names[seat] = name
        yield Move("fix-chain", (seat, name))
