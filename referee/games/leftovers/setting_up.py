"""From the first roll to the armies on their shelves (ML1 to ML5)."""

from referee.core.dice import ask_die, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.rulings import joined
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import Design, army_fault, army_in, cost_of, preset
from referee.games.leftovers.first_game import FRESH_ITEMS
from referee.games.leftovers.names import distinct
from referee.games.leftovers.state import Build, Commander, Cover, Judged, RollOff, State, Stock
from referee.games.leftovers.tables import ARMY_POINTS, INEDIBLE_FROM
from referee.games.leftovers.views import confided
from referee.text import Message, term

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
    name, nth = player.name, len(player.rolls) % 2 + 1
    if player.rank or len(player.rolls) == 2:
        text = Message("{name} rolls again, after a tie: die {nth} of 2.", name=name, nth=nth)
    else:
        text = Message("{name} rolls for a shelf: die {nth} of 2.", name=name, nth=nth)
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
    return state, Ruling(
        Message(
            "{name} rolls {first} + {second} = {total}.",
            name=player.name,
            first=first,
            second=face,
            total=first + face,
        ),
        ("ML1",),
    )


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
    taken = [
        Message(
            "{name} takes the {place}",
            name=players[seat].name,
            place=fridge.place_name(state, shelf),
        )
        for shelf, seat in enumerate(order)
        if not players[seat].left
    ]
    state = state._replace(order=tuple(order), turn=order[0], steps=state.steps[1:])
    return state, Ruling(Message("{shelves_taken}.", shelves_taken=taken), ("ML1",))


def _stocked(state: State, step: Stock) -> range:
    """The places that this roll is for."""
    if state.rules.even_shelves and step.place == fridge.TOP_SHELF:
        return range(len(state.players))
    return range(step.place, step.place + 1)


def ask_stock(state: State, step: Stock) -> Prompt:
    staying = [seat for seat in state.order if not state.players[seat].left]
    owner = state.order[step.place] if step.place < len(state.order) else None
    place = fridge.place_name(state, step.place)
    if owner is None:
        text = Message("Roll for the fresh food in the {place}.", place=place)
    elif _stocked(state, step)[1:]:
        text = Message("Roll for the fresh food on every shelf.")
    else:
        text = Message("Roll for the fresh food on the {place}.", place=place)
    return ask_die("stock", owner if owner in staying else staying[0], text, BATCH)


def stock(state: State, step: Stock, move: Move) -> Judged:
    face, place, places = face_of(move), fridge.place_name(state, step.place), _stocked(state, step)
    items = face + SHELF_EXTRA if step.place < len(state.players) else face
    if places[1:]:
        text = Message(
            "Every shelf gets {face} + {extra} = {items} fresh items.",
            face=face,
            extra=SHELF_EXTRA,
            items=items,
        )
    elif step.place < len(state.players):
        text = Message(
            "The {place} gets {face} + {extra} = {items} fresh items.",
            place=place,
            face=face,
            extra=SHELF_EXTRA,
            items=items,
        )
    elif fridge.places(state)[step.place] == fridge.CRISPER and face < LEAST_IN_CRISPER:
        items = LEAST_IN_CRISPER
        text = Message("The {place} gets its least, {items} fresh items.", place=place, items=items)
    else:
        text = Message(
            "The {place} gets {items:# fresh item|# fresh items}.", place=place, items=items
        )
    for each in places:
        state = fridge.add(state, each, items)
    return state._replace(steps=state.steps[1:]), Ruling(text, ("ML2",))


def stock_unrolled(state: State, step: Stock) -> Judged | None:
    """The butter, and all of a first game's shopping."""
    is_butter = fridge.places(state)[step.place] == fridge.BUTTER_BIN
    if not (is_butter or state.rules.first_game):
        return None
    for each in _stocked(state, step):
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
    names = [state.players[seat].name for seat in seats]
    moves = tuple(Move("preset", (s, army)) for s in seats for army in state.rules.content.army)
    text = Message("{names}: choose an army, or build your own.", names=names)
    return Prompt("army", seats, text, moves, private=state.rules.secret, open_ended=True)


def build(state: State, _step: Build, move: Move) -> Judged:
    content, side = state.rules.content, ""
    if move.kind not in ("preset", "army"):
        raise IllegalMoveError(Message("Every army has to be built first."), "ML3")
    seat = move.args[0] if move.args else None
    if type(seat) is not int or seat not in builders(state):
        raise IllegalMoveError(Message("That player has no army to build."), "ML3")
    if move.kind == "preset":
        move.expect(int, str)
        if (side := str(move.args[1])) not in content.army:
            raise IllegalMoveError(
                Message(
                    "There is no preset army “{side}”. Choose {armies:or}.",
                    side=side,
                    armies=[*content.army],
                )
            )
        army = preset(content, side, room_for(state, seat))
    else:
        army = army_in(move)
    if fault := army_fault(content, army, room_for(state, seat)):
        raise IllegalMoveError(fault, "ML3", "ML5")
    name, cost = state.players[seat].name, cost_of(content, army)
    title = term(content.army[side].name) if side else Message("an army")
    full = Message(
        "{name} fields {army}: {foods:# food|# foods} for {cost} points.",
        name=name,
        army=title,
        foods=len(army),
        cost=cost,
    )
    ruling = confided(
        state, seat, full, Message("{name}’s army is ready.", name=name), "ML3", "ML5"
    )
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
                ruling = joined(
                    ruling,
                    Ruling(
                        Message("{name} banks {points} points.", name=player.name, points=bank),
                        ("ML5",),
                    ),
                )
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
