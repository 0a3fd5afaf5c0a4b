"""Buying qualities and VERY, and the throw-out roll (ML23 to ML26)."""

from fractions import Fraction
from functools import lru_cache

from referee.core.dice import FACES, ask_die, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move, Prompt, Ruling
from referee.games.leftovers import couple, fridge
from referee.games.leftovers.events import Sniffed
from referee.games.leftovers.state import Food, Judged, Sniff, State, Taint
from referee.games.leftovers.strength import Strength, very_cost
from referee.games.leftovers.tables import Quality
from referee.games.leftovers.views import confided, public
from referee.games.leftovers.wording import FIGURES, quality_words
from referee.text import Message, Text, sentences, term


def throw_out_chance(food: Food) -> Fraction:
    """If the food were given one more quality."""
    return Fraction(0 if food.safe_quality else min(len(food.qualities) + 1, 6), len(FACES))


def price(quality: Quality, very: bool) -> int:
    return very_cost(quality) if very else quality.cost


def improved(state: State, food: Food, quality: str, very: bool) -> Food:
    """The food after a purchase, if it is kept."""
    if very:
        return fridge.rated(state, food._replace(very=(*food.very, quality)))
    better = food._replace(qualities=(*food.qualities, quality), safe_quality=False)
    return fridge.rated(state, better)


@lru_cache(maxsize=4096)
def _for_sale(prices: tuple[tuple[str, int], ...], food: int, bank: int) -> dict[str, Move]:
    return {name: Move("buy", (food, name)) for name, cost in prices if cost <= bank}


def new_qualities(state: State, food: Food, bank: int) -> list[Move]:
    for_sale = _for_sale(state.rules.prices, food.id, bank)
    return [move for name, move in for_sale.items() if name not in food.qualities]


def purchases(state: State, food: Food, bank: int) -> list[Move]:
    """Every new quality and every VERY that the bank can pay for."""
    moves, quality = new_qualities(state, food, bank), state.rules.content.quality
    for name in () if state.rules.first_game else food.qualities:
        if name not in food.very and very_cost(quality[name]) <= bank:
            moves.append(Move("very", (food.id, name)))
    return moves


def changes(before: Strength, after: Strength) -> list[tuple[Text, Text, Text]]:
    """What a purchase alters: ("offence", "1 die + 4", "2 dice")."""
    found: list[tuple[Text, Text, Text]] = []
    if before.offence != after.offence:
        found.append((FIGURES["offence"], before.offence.words, after.offence.words))
    if before.defence != after.defence:
        found.append((FIGURES["defence"], before.defence.words, after.defence.words))
    if before.splash != after.splash:
        found.append((FIGURES["splash"], str(before.splash), str(after.splash)))
    return found


@lru_cache(maxsize=4096)
def effects(before: Strength, after: Strength, value: Text) -> Message:
    """ "offence 1 die + 4 → 2 dice, value 25"."""
    words = Message("value {value}", value=value)
    for what, old, new in reversed(changes(before, after)):
        words = Message("{what} {old} → {new}, {rest}", what=what, old=old, new=new, rest=words)
    return words


def spend(state: State, move: Move) -> Judged:
    move.expect(int, str)
    return _buy(state, fridge.own_food(state, int(move.args[0])), move)


def _buy(state: State, food: Food, move: Move) -> Judged:
    name, very, player = str(move.args[1]), move.kind == "very", state.players[food.owner]
    quality = state.rules.content.quality.get(name)
    if quality is None:
        raise IllegalMoveError(Message("There is no quality “{quality}”.", quality=name), "ML32")
    if state.rules.first_game and (very or quality not in state.rules.for_sale):
        raise IllegalMoveError(Message("A first game sells no VERY, and nothing that splashes."))
    if very and name not in food.qualities:
        raise IllegalMoveError(
            Message(
                "{food} has to be {quality} before it is VERY {quality}.",
                food=fridge.name_of(state, food),
                quality=term(name),
            ),
            "ML25",
        )
    what, cost = quality_words(name, very), price(quality, very)
    if name in (food.very if very else food.qualities):
        raise IllegalMoveError(
            Message("{food} is already {quality}.", food=fridge.name_of(state, food), quality=what),
            "ML26" if very else "ML5",
        )
    if cost > player.bank:
        raise IllegalMoveError(
            Message(
                "That costs {cost}, and {name} has {bank} banked.",
                cost=cost,
                name=player.name,
                bank=player.bank,
            )
        )
    better = improved(state, food, name, very)
    gains = effects(food.strength, better.strength, str(better.strength.value))
    full = Message(
        "{name} pays {cost} to make {food} {quality}: {effects}.",
        name=player.name,
        cost=cost,
        food=fridge.name_of(state, food),
        quality=what,
        effects=gains,
    )
    told = Message(
        "{name} spends {cost} on a food ({slot}).",
        name=player.name,
        cost=cost,
        slot=fridge.where(state, food),
    )
    state = fridge.put(fridge.with_player(state, food.owner, bank=player.bank - cost), better)
    if very or food.safe_quality:
        safe = Message("No throw-out roll is needed.")
        return state, confided(
            state, food.owner, sentences(full, safe), sentences(told, safe), "ML25", "ML26"
        )
    state = state._replace(steps=(Sniff(food.owner, food.id), *state.steps))
    return state, confided(state, food.owner, full, told, "ML23", "ML32")


def taints(state: State, step: Taint) -> list[Move]:
    return new_qualities(state, state.foods[step.food], state.players[step.seat].bank)


def can_taint(state: State, step: Taint) -> bool:
    for_sale = _for_sale(state.rules.prices, step.food, state.players[step.seat].bank)
    qualities = state.foods[step.food].qualities
    return len(for_sale) > len(qualities) or not for_sale.keys() <= set(qualities)


def ask_taint(state: State, step: Taint) -> Prompt:
    name, food = state.players[step.seat].name, fridge.label(state, state.foods[step.food])
    moves, text = (
        tuple(taints(state, step)),
        Message("{name} must give {food} a new quality.", name=name, food=food),
    )
    return Prompt("taint", (step.seat,), text, moves, private=state.rules.secret)


def taint(state: State, step: Taint, move: Move) -> Judged:
    food = state.foods[step.food]
    if move.kind != "buy" or move.args[:1] != (food.id,):
        label = fridge.label(state, food)
        raise IllegalMoveError(
            Message("{food} has to be given a new quality first.", food=label), "ML23", "ML24"
        )
    move.expect(int, str)
    return _buy(state._replace(steps=state.steps[1:]), food, move)


def cannot_taint(state: State, step: Taint) -> Judged:
    food, name = state.foods[step.food], state.players[step.seat].name
    text = Message(
        "{name} can afford no new quality, so {food} is thrown out.",
        name=name,
        food=fridge.label(state, food),
    )
    return couple.throw_out(
        state._replace(steps=state.steps[1:]), food, None, Ruling(text, ("ML24",))
    )


def ask_sniff(state: State, step: Sniff) -> Prompt:
    food = state.foods[step.food]
    label, n = fridge.label(state, food), len(food.qualities)
    if state.rules.secret:
        text = Message(
            "Do the couple smell {food}? Roll more than its qualities to keep it.", food=label
        )
    else:
        text = Message(
            "Do the couple smell {food}? Roll more than {n} to keep it.", food=label, n=n
        )
    return couple.with_the_couple(state, ask_die("throw-out", step.seat, text))


def sniff(state: State, step: Sniff, move: Move) -> Judged:
    face, food = face_of(move), state.foods[step.food]
    state, kept = state._replace(steps=state.steps[1:]), face > len(food.qualities)
    label, name, n = fridge.label(state, food), fridge.name_of(state, food), len(food.qualities)
    if kept:
        told = Message("{food} goes unnoticed on a {face}.", food=label, face=face)
        full = Message(
            "{food} goes unnoticed: it needed more than {n}, and got {face}.",
            food=name,
            n=n,
            face=face,
        )
    else:
        told = Message("{food} is sniffed out and binned on a {face}.", food=label, face=face)
        full = Message(
            "{food} is sniffed out and binned: it needed more than {n}, and got {face}.",
            food=name,
            n=n,
            face=face,
        )
    ruling = confided(state, step.seat, full, told, "ML23")
    if kept:
        return state, ruling.with_events(Sniffed(public(state, food), face, kept))
    return couple.throw_out(state, food, face, ruling)
