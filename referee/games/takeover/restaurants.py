"""Planting, losing and taking over restaurants.

Unless the table taps the map, each chain spreads outwards from its region and shrinks back to it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse, islice

from referee.core.moves import Move, Value
from referee.games.takeover.events import Closed, Planted, ReachedTen, TakenOver, WentBankrupt
from referee.games.takeover.regions import REGION, REGION_OF, Region
from referee.games.takeover.state import Owner, State, Step
from referee.games.takeover.states import STATES, outwards_from
from referee.games.takeover.tables import US_LIMIT
from referee.games.takeover.turn import Turn, without
from referee.games.takeover.winning import check_win
from referee.text import Message, term

_planted = lru_cache(maxsize=1024)(Planted)
_PLANT = {code: Move("plant", (code,)) for code in STATES}
_TAKE = {code: Move("take", (code,)) for code in STATES}


def empty_states(turn: Turn | State, owner: Owner, most: int) -> list[str]:
    """The nearest to the chain's region."""
    taken = {code for other in turn.owners for code in other.states}
    nearest = outwards_from(turn.content.chain[owner.chain].region)
    return list(islice(filterfalse(taken.__contains__, nearest), most))


def empty_in(table: Turn | State, seat: int, region: Region) -> list[str]:
    everywhere = empty_states(table, table.owners[seat], len(STATES))
    return [code for code in everywhere if code in region.states]


def nearest_first(turn: Turn, owner: Owner, codes: Sequence[str]) -> list[str]:
    return sorted(codes, key=outwards_from(turn.content.chain[owner.chain].region).__getitem__)


def plant(turn: Turn, step: Step) -> None:
    owner = turn.owners[step.seat]
    if owner.immune:
        turn.say(
            Message("{name} already has ten in the US, and can plant no more.", name=owner.name),
            "FT6",
        )
    elif turn.rules.tap_map:
        left = min(step.amount, owner.short_by)
        codes = empty_states(turn, owner, len(STATES))
        moves = [_PLANT[code] for code in codes]
        if turn.rules.executive:
            text = Message(
                "{name}, plant {left}: tap a region or a state.", name=owner.name, left=left
            )
            if left > 1:
                regions = dict.fromkeys(REGION_OF[code].id for code in codes)
                moves += [Move("plant-all", (region,)) for region in regions]
        elif left > 1:
            text = Message(
                "{name}, tap an empty state to plant in ({left} to plant).",
                name=owner.name,
                left=left,
            )
        else:
            text = Message("{name}, tap an empty state to plant in.", name=owner.name)
        turn.offer(step, text, tuple(moves))
    else:
        _plant_in(turn, step, empty_states(turn, owner, min(step.amount, owner.short_by)))


def plant_chosen(turn: Turn, step: Step, move: Move) -> None:
    if move.kind == "plant-all":
        # As many as there is room for. The rest are asked about again.
        codes = empty_in(turn, step.seat, REGION[str(move.args[0])])
        _plant_in(turn, step, codes[: min(step.amount, turn.owners[step.seat].short_by)])
    else:
        _plant_in(turn, step, [str(move.args[0])])


def _plant_in(turn: Turn, step: Step, codes: list[str]) -> None:
    owner = turn.owners[step.seat]
    turn.owners[step.seat] = owner._replace(states=(*owner.states, *codes))
    turn.show(_planted(step.seat, tuple(codes)))
    states = [STATES[code].name for code in codes]
    total = len(owner.states) + len(codes)
    turn.say(
        Message(
            "{name} plants in {states}, making {total} in the US.",
            name=owner.name,
            states=states,
            total=total,
        ),
        "FT6",
    )
    after_gain(turn, step.seat)
    if step.amount > len(codes):
        turn.then(step._replace(amount=step.amount - len(codes)))


def after_gain(turn: Turn, seat: int) -> None:
    if not check_win(turn, seat) and turn.owners[seat].immune:
        turn.say(
            Message("{name} is immune, and wins by getting home!", name=turn.owners[seat].name),
            "FT20",
        )
        turn.show(ReachedTen(seat))
        turn.note("a run for home")


def lose(turn: Turn, step: Step) -> None:
    """A loss of the player's own choosing. After a battle, Europe is not at stake."""
    owner = turn.owners[step.seat]
    if turn.shielded(step.seat, by_rival=step.cause == "battle"):
        return
    codes = nearest_first(turn, owner, owner.states)[::-1]
    places: list[Value] = [*(codes if turn.rules.tap_map else codes[:1])]
    if step.cause != "battle":
        places += [corner + 1 for corner in owner.corners]
    moves = tuple(Move("lose", (place,)) for place in places)
    if not moves:
        turn.say(Message("{name} has none to lose.", name=owner.name))
    elif len(moves) == 1:
        lose_chosen(turn, step, moves[0])
    else:
        turn.offer(step, Message("{name}, which restaurant do you lose?", name=owner.name), moves)


def lose_chosen(turn: Turn, step: Step, move: Move) -> None:
    owner, place = turn.owners[step.seat], move.args[0]
    turn.show(Closed(step.seat, (place - 1 if isinstance(place, int) else place,)))
    if isinstance(place, int):
        turn.owners[step.seat] = owner._replace(corners=without(owner.corners, place - 1))
        turn.say(
            Message(
                "{name} loses {country}.",
                name=owner.name,
                country=term(turn.content.squares[place - 1].name),
            ),
            "FT15",
        )
    else:
        turn.owners[step.seat] = owner._replace(states=without(owner.states, place))
        left = len(owner.states) - 1
        turn.say(
            Message(
                "{name} loses {state}, leaving {left} in the US.",
                name=owner.name,
                state=STATES[place].name,
                left=left,
            ),
            "FT15",
        )
        if owner.immune:
            turn.say(
                Message("{name} is no longer immune or running for home.", name=owner.name), "FT21"
            )
    if step.amount > 1 and turn.owners[step.seat].restaurants:
        turn.then(step._replace(amount=step.amount - 1))


def go_bankrupt(turn: Turn, seat: int) -> None:
    owner = turn.owners[seat]
    if not owner.restaurants:
        turn.say(Message("{name} has nothing to lose.", name=owner.name), "FT17")
    elif turn.shielded(seat):
        return
    elif card := turn.spend(seat, "cancel-bankrupt"):
        turn.say(
            Message(
                "{name} discards {card}, and loses nothing.", name=owner.name, card=term(card.title)
            ),
            "FT17",
            "FT25",
        )
    else:
        turn.owners[seat] = owner._replace(states=(), corners=())
        if owner.corners:
            words = Message("{name} loses every restaurant: {n} in the US and {corners} in Europe.")
        else:
            words = Message("{name} loses every restaurant: {n} in the US.")
        lost = words.having(name=owner.name, n=len(owner.states), corners=len(owner.corners))
        turn.say(lost, "FT17", "FT19")
        turn.show(WentBankrupt(seat, owner.places))
        turn.note("a bankruptcy")


def take_corner(turn: Turn, seat: int, holder: int | None) -> None:
    """The corner on which this pawn stands."""
    owner = turn.owners[seat]
    country = term(turn.content.squares[owner.at].name)
    turn.owners[seat] = owner._replace(corners=(*owner.corners, owner.at))
    if holder is None:
        turn.say(
            Message(
                "The corner is empty, so {name} plants in {country}.",
                name=owner.name,
                country=country,
            ),
            "FT19",
        )
        turn.show(Planted(seat, (owner.at,)))
    else:
        loser = turn.owners[holder]
        turn.owners[holder] = loser._replace(corners=without(loser.corners, owner.at))
        turn.say(
            Message(
                "{name} takes {country} from {rival}.",
                name=owner.name,
                country=country,
                rival=loser.name,
            ),
            "FT18",
        )
        turn.show(TakenOver(seat, holder, owner.at))
        turn.note("a takeover in Europe")
    check_win(turn, seat)


def take(turn: Turn, step: Step) -> None:
    """One of a rival's US restaurants, taken over or just closed."""
    assert step.rival is not None
    owner, rival = turn.owners[step.seat], turn.owners[step.rival]
    if not rival.exposed:
        return
    moves = tuple([_TAKE[code] for code in nearest_first(turn, owner, rival.states)])
    if turn.rules.tap_map and len(moves) > 1:
        if _only_closes(owner, step):
            text = Message("{name}, tap one of {rival}’s states to close.")
        else:
            text = Message("{name}, tap one of {rival}’s states to take over.")
        turn.offer(step, text.having(name=owner.name, rival=rival.name), moves)
    else:
        take_chosen(turn, step, moves[0])


def _only_closes(owner: Owner, step: Step) -> bool:
    return step.cause == "close" or len(owner.states) >= US_LIMIT


def take_chosen(turn: Turn, step: Step, move: Move) -> None:
    assert step.rival is not None
    owner, rival, code = turn.owners[step.seat], turn.owners[step.rival], str(move.args[0])
    turn.owners[step.rival] = rival._replace(states=without(rival.states, code))
    state, left = STATES[code].name, len(rival.states) - 1
    if _only_closes(owner, step):
        turn.say(
            Message(
                "{name} loses {state}, leaving {left} in the US.",
                name=rival.name,
                state=state,
                left=left,
            )
        )
        turn.show(Closed(step.rival, (code,)))
        if step.cause != "close":
            turn.say(
                Message("{name} already has ten, so it stays empty.", name=owner.name),
                "FT6",
                "FT10",
            )
    else:
        turn.owners[step.seat] = owner._replace(states=(*owner.states, code))
        total = len(owner.states) + 1
        turn.say(
            Message(
                "{name} takes {state} from {rival}, making {total} in the US.",
                name=owner.name,
                state=state,
                rival=rival.name,
                total=total,
            )
        )
        turn.show(TakenOver(step.seat, step.rival, code))
        turn.note("a takeover in the US")
        after_gain(turn, step.seat)
    if step.amount > 1:
        turn.then(step._replace(amount=step.amount - 1))
