"""From the first roll to the armies on their shelves (ML1 to ML5)."""

from referee.core.dice import ask_die, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.rulings import joined
from referee.core.words import count, listed
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import Design, army_fault, army_in, cost_of, preset
from referee.games.leftovers.first_game import FRESH_ITEMS
from referee.games.leftovers.names import distinct
from referee.games.leftovers.state import Build, Commander, Cover, Judged, RollOff, State, Stock
from referee.games.leftovers.tables import ARMY_POINTS, INEDIBLE_FROM
from referee.games.leftovers.views import confided

BATCH = "set-up"
SHELF_EXTRA, LEAST_IN_CRISPER = 2, 3


def _totals(player: Commander) -> list[int]:
    return [player.rank, sum(player.rolls)] if len(player.rolls) == 2 else [player.rank]


def next_roller(state: State) -> int | None:
    """Whoever is between dice, or else has rolled least among those not yet told apart."""
    for seat, player in enumerate(state.players):
        if len(player.rolls) == 1 and not player.left:
            return seat
    totals = {seat: _totals(p) for seat, p in enumerate(state.players) if not p.left}
    waiting = [
        (len(mine), seat)
        for seat, mine in totals.items()
        if any(other != seat and theirs[: len(mine)] == mine for other, theirs in totals.items())
    ]
    return min(waiting)[1] if waiting else None


def ask_roll_off(state: State, _step: RollOff) -> Prompt:
    seat = next_roller(state)
    assert seat is not None
    player = state.players[seat]
    why = "again, after a tie" if player.rank or len(player.rolls) == 2 else "for a shelf"
    text = f"{player.name} rolls {why}: die {len(player.rolls) % 2 + 1} of 2."
    return ask_die("shelf", seat, text, BATCH)


def roll_off(state: State, _step: RollOff, move: Move) -> Judged:
    face, seat = face_of(move), next_roller(state)
    assert seat is not None
    if len(state.players[seat].rolls) == 2:
        state = _ranked(state)
    player = state.players[seat]
    state = fridge.with_player(state, seat, rolls=(*player.rolls, face))
    if not player.rolls:
        return state, NO_RULING
    first = player.rolls[-1]
    return state, Ruling(f"{player.name} rolls {first} + {face} = {first + face}.", ("ML1",))


def _ranked(state: State) -> State:
    """Ready for those who tie to roll again. A rank stands for the past, as ties may never end."""
    totals = [_totals(player) for player in state.players]
    for seat, mine in enumerate(totals):
        rolls = () if totals.count(mine) > 1 else state.players[seat].rolls
        rank = 1 + sum(theirs < mine for theirs in totals)
        state = fridge.with_player(state, seat, rank=rank, rolls=rolls)
    return state


def deal_shelves(state: State) -> Judged:
    players = state.players
    order = sorted(range(len(players)), key=lambda s: (players[s].left, _totals(players[s])))
    shelves = zip(order, fridge.places(state), strict=False)
    taken = [f"{players[s].name} takes the {shelf}" for s, shelf in shelves if not players[s].left]
    state = state._replace(order=tuple(order), turn=order[0], steps=state.steps[1:])
    return state, Ruling(f"{listed(taken)}.", ("ML1",))


def _stocked(state: State, step: Stock) -> tuple[str, range]:
    """The places that this roll is for, and what they are called."""
    if state.rules.even_shelves and step.place == fridge.TOP_SHELF:
        return "every shelf", range(len(state.players))
    return f"the {fridge.places(state)[step.place]}", range(step.place, step.place + 1)


def ask_stock(state: State, step: Stock) -> Prompt:
    staying = [seat for seat in state.order if not state.players[seat].left]
    owner = state.order[step.place] if step.place < len(state.order) else None
    text = f"Roll for the fresh food {'in' if owner is None else 'on'} {_stocked(state, step)[0]}."
    return ask_die("stock", owner if owner in staying else staying[0], text, BATCH)


def stock(state: State, step: Stock, move: Move) -> Judged:
    face, place = face_of(move), fridge.places(state)[step.place]
    if step.place < len(state.players):
        items, sum_ = face + SHELF_EXTRA, f"{face} + {SHELF_EXTRA} = "
    elif place == fridge.CRISPER and face < LEAST_IN_CRISPER:
        items, sum_ = LEAST_IN_CRISPER, "its least, "
    else:
        items, sum_ = face, ""
    called, places = _stocked(state, step)
    for each in places:
        state = fridge.add(state, each, items)
    text = f"{called.capitalize()} gets {sum_}{count(items, 'fresh item')}."
    return state._replace(steps=state.steps[1:]), Ruling(text, ("ML2",))


def stock_unrolled(state: State, step: Stock) -> Judged | None:
    """The butter, and all of a first game's shopping."""
    is_butter = fridge.places(state)[step.place] == fridge.BUTTER_BIN
    if not (is_butter or state.rules.first_game):
        return None
    for each in _stocked(state, step)[1]:
        state = fridge.add(state, each, 1 if is_butter else FRESH_ITEMS)
    return state._replace(steps=state.steps[1:]), NO_RULING


def builders(state: State) -> tuple[int, ...]:
    """The seats that have still to choose. A side given at set-up has chosen already."""
    players = state.players
    return tuple(
        s for s in state.order if not (players[s].ready or players[s].left or players[s].side)
    )


def room_for(state: State, seat: int) -> int:
    return fridge.room_in(state, state.order.index(seat))


def ask_build(state: State, _step: Build) -> Prompt:
    seats = builders(state)
    names = listed([state.players[seat].name for seat in seats])
    moves = tuple(Move("preset", (s, army)) for s in seats for army in state.rules.content.army)
    text = f"{names}: choose an army, or build your own."
    return Prompt("army", seats, text, moves, private=state.rules.secret, open_ended=True)


def build(state: State, _step: Build, move: Move) -> Judged:
    content, side = state.rules.content, ""
    if move.kind not in ("preset", "army"):
        raise IllegalMoveError("Every army has to be built first.", "ML3")
    seat = move.args[0] if move.args else None
    if type(seat) is not int or seat not in builders(state):
        raise IllegalMoveError("That player has no army to build.", "ML3")
    if move.kind == "preset":
        move.expect(int, str)
        if (side := str(move.args[1])) not in content.army:
            known = listed(list(content.army), "or")
            raise IllegalMoveError(f"There is no preset army “{side}”. Choose {known}.")
        army = preset(content, side, room_for(state, seat))
    else:
        army = army_in(move)
    if fault := army_fault(content, army, room_for(state, seat)):
        raise IllegalMoveError(fault, "ML3", "ML5")
    name, cost = state.players[seat].name, cost_of(content, army)
    title = content.army[side].name if side else "an army"
    full = f"{name} fields {title}: {count(len(army), 'food')} for {cost} points."
    ruling = confided(state, seat, full, f"{name}’s army is ready.", "ML3", "ML5")
    return fridge.with_player(state, seat, side=side, ready=True, army=army), ruling


def deploy(state: State) -> Judged:
    """Every army goes on to its shelf at once, so no one builds against another's."""
    state = state._replace(steps=())
    content, ruling = state.rules.content, NO_RULING
    for shelf, seat in enumerate(state.order):
        player = state.players[seat]
        if not player.left:
            army = player.army or preset(content, player.side, room_for(state, seat))
            bank = ARMY_POINTS - cost_of(content, army)
            state = fridge.with_player(state, seat, ready=True, army=(), bank=bank)
            state = _shelved(state, seat, shelf, army)
            if bank:
                ruling = joined(ruling, Ruling(f"{player.name} banks {bank} points.", ("ML5",)))
    return state, ruling


def _shelved(state: State, seat: int, shelf: int, army: tuple[Design, ...]) -> State:
    first = state.foods.next_id
    state = fridge.add(state, shelf, len(army))
    for food_id, design in enumerate(army, first):
        food = fridge.rated(state, state.foods[food_id]._replace(owner=seat, **design._asdict()))
        is_lucky = food.strength.value >= INEDIBLE_FROM and not state.rules.first_game
        name = distinct(state, food, food.name)
        state = fridge.put(state, food._replace(name=name, safe_quality=is_lucky))
    # A food with a chosen cover draws one too, and ignores it: the moves show no difference.
    covers = (Cover(seat, food) for food in range(first, first + len(army)) if state.rules.secret)
    return state._replace(steps=(*state.steps, *covers))
