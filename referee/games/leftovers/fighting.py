"""Attacks and splashes (ML12 to ML22), and what they earn (ML27, ML33)."""

from referee.core.dice import ask_die, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.games.leftovers import fridge
from referee.games.leftovers.couple import with_the_couple
from referee.games.leftovers.events import Fought
from referee.games.leftovers.exploring import has_explored
from referee.games.leftovers.rolls import (
    SIX,
    Totals,
    can_win,
    is_rolled,
    is_settled,
    thrown,
    totals,
    unrolled,
)
from referee.games.leftovers.state import FRESH, Fight, Food, Judged, Shown, Splash, State, Taint
from referee.games.leftovers.views import public
from referee.text import Message, Text, sentences

SPLASH, PASS = Move("splash"), Move("pass")
_SIXES_SHOWN = 12
_KEEPS_ITS_SIX = Message("Fresh food keeps its six and rolls again.")
_ROLLS_AGAIN = Message("Fresh food rolls its six again.")


def place_bonus(state: State, food: Food, target: Food) -> int:
    exempt = state.rules.high_ground and food.place == fridge.TOP_SHELF
    return 0 if exempt or food.place == target.place else state.rules.content.place_bonus


def attack_on(state: State, food: Food, target: Food) -> Fight:
    """The fight that this attack would be."""
    dice = food.strength.offence, target.strength.defence
    bonus = place_bonus(state, food, target)
    fresh, skips = target.owner == FRESH, state.rules.skips_dice
    return Fight(food.owner, food.id, target.id, *dice, food.tired, bonus, fresh, skips_dice=skips)


def splash_on(state: State, seat: int, food: Food, target: Food) -> Fight:
    dice = food.strength.offence, target.strength.defence
    splash, skips = food.strength.splash, state.rules.skips_dice
    return Fight(seat, food.id, target.id, *dice, 1, 0, False, splash, skips_dice=skips)


def attack(state: State, move: Move) -> Judged:
    food_id, target_id = move.numbers(2)
    food, target = fridge.own_food(state, food_id), fridge.food_at(state, target_id)
    if target.owner == food.owner:
        raise IllegalMoveError(Message("A food cannot attack its own side."))
    if not has_explored(food.owner, target):
        raise IllegalMoveError(
            Message("Explore {target} first.", target=fridge.label(state, target)), "ML8"
        )
    fight = attack_on(state, food, target)
    tired = food.tired + 1 if state.rules.halve_again else 1
    knowers = food.explored_by if fight.fresh else food.explored_by | {target.owner}
    if not food.attacked or food.tired != tired or food.explored_by != knowers:
        state = fridge.put(state, food._replace(tired=tired, attacked=True, explored_by=knowers))
    state = begin(state, fight)
    attacker, defender = _labels(state, fight)
    return state, Ruling(
        Message("{food} attacks {target}.", food=attacker, target=defender), ("ML12",)
    )


def _labels(state: State, fight: Fight | Splash) -> tuple[Text, Text]:
    food, target = state.foods[fight.food], state.foods[fight.target]
    return fridge.label(state, food, True, fight.seat), fridge.label(state, target)


def begin(state: State, fight: Fight) -> State:
    """With the fight next to be settled, and what it shows of secret foods shown."""
    if state.rules.secret:
        food, target = state.foods[fight.food], state.foods[fight.target]
        shown = (food.shown or Shown())._replace(offence=fight.offence)
        if fight.splash:
            shown = shown._replace(splash=fight.splash)
        guard = (
            Shown() if fight.fresh else (target.shown or Shown())._replace(defence=fight.defence)
        )
        state = fridge.put(state, food._replace(shown=shown), target._replace(shown=guard))
    return state._replace(steps=(fight, *state.steps))


def ask_fight(state: State, fight: Fight) -> Prompt:
    (splashes, attacks, guards), seat = unrolled(fight), fight.seat
    is_splashing = splashes and not (fight.skips_dice and (attacks or guards))
    if is_splashing or attacks:
        food = fridge.label(state, state.foods[fight.food], True, seat)
        if is_splashing:
            stakes = Message("{food} needs sixes to splash", food=food)
            return _ask("splash-dice", seat, stakes, splashes, fight.splash)
        dice = fight.offence.words
        stakes = (
            Message("{food} splashes with {dice}", food=food, dice=dice)
            if fight.splash
            else Message("{food} attacks with {dice}", food=food, dice=dice)
        )
        return _ask("offence", seat, stakes, attacks, fight.offence.dice)
    target = state.foods[fight.target]
    stakes = Message(
        "{food} defends with {dice}", food=fridge.label(state, target), dice=fight.defence.words
    )
    asked = _ask(
        "defence", seat if fight.fresh else target.owner, stakes, guards, fight.defence.dice
    )
    return with_the_couple(state, asked) if fight.fresh else asked


def _ask(kind: str, seat: int, stakes: Text, left: int, dice: int) -> Prompt:
    if dice == 1:
        return ask_die(kind, seat, Message("{stakes}: roll it.", stakes=stakes), "fight")
    text = Message(
        "{stakes}: roll die {nth} of {dice}.", stakes=stakes, nth=dice - left + 1, dice=dice
    )
    return ask_die(kind, seat, text, "fight")


def roll_fight(state: State, fight: Fight, move: Move) -> Judged:
    face = face_of(move)
    if face == SIX and fight.fresh and thrown(fight).defence.count(SIX) >= _SIXES_SHOWN:
        fight = fight._replace(more_sixes=fight.more_sixes + 1)
    else:
        fight = fight._replace(faces=(*fight.faces, face))
    if is_settled(fight, state.rules.kept_sixes):
        return settle_fight(state, fight)
    state = state._replace(steps=(fight, *state.steps[1:]))
    if face == SIX and fight.fresh and thrown(fight).defence:
        return state, Ruling(
            _KEEPS_ITS_SIX if state.rules.kept_sixes else _ROLLS_AGAIN, ("ML15", "ML16")
        )
    return state, NO_RULING


def rules_of(fight: Fight) -> tuple[str, ...]:
    if fight.splash:
        return "ML21", "ML22"
    rules = ("ML12", "ML17", "ML18") if fight.halvings else ("ML12",)
    return (*rules, "ML34") if fight.bonus else rules


def settle_fight(state: State, fight: Fight) -> Judged:
    food, target = state.foods[fight.food], state.foods[fight.target]
    sums, rules = totals(fight, state.rules.kept_sixes), rules_of(fight)
    won = sums.offence > sums.defence
    text = _verdict(state, fight, sums)
    fought = Fought(fight, public(state, food), public(state, target), sums.offence, sums.defence)
    steps = state.steps[1:]
    if target.strength.splash and not (fight.splash or fight.fresh):
        steps = (Splash(target.owner, target.id, food.id, target.strength), *steps)
    if not won:
        return state._replace(steps=steps), Ruling(text, rules, events=(fought,))
    content, player = state.rules.content, state.players[fight.seat]
    earnings = content.fresh_earnings if fight.fresh else content.rival_earnings
    state = state._replace(
        steps=(*steps, Taint(fight.seat, target.id)),
        rival_captures=state.rival_captures + (not fight.fresh),
    )
    state = fridge.with_player(state, fight.seat, bank=player.bank + earnings)
    if fight.fresh:
        gain = Message(
            "{name} corrupts it and earns {earnings}.", name=player.name, earnings=earnings
        )
    else:
        gain = Message(
            "{name} captures it and earns {earnings}.", name=player.name, earnings=earnings
        )
    ruling = Ruling(sentences(text, gain), (*rules, "ML27", "ML33"), events=(fought,))
    return fridge.handed_over(state, target, fight.seat), ruling


def _verdict(state: State, fight: Fight, sums: Totals) -> Message:
    # A secret food's row number would run into the sums, and the attack has just given it.
    food, total = fridge.label(state, state.foods[fight.food], False, fight.seat), sums.offence_sum
    if fight.splash:
        attack = Message("{food} splashes back: {total}", food=food, total=total)
    elif fight.halvings:
        attack = Message("{food}, tired, {total}", food=food, total=total)
    else:
        attack = Message("{food} {total}", food=food, total=total)
    target = fridge.label(state, state.foods[fight.target], False)
    guard = Message("{food} {total}", food=target, total=sums.defence_sum)
    if sums.offence > sums.defence:
        return Message("{attack} beats {guard}.", attack=attack, guard=guard)
    if not is_rolled(fight):
        return Message("{attack} cannot beat {guard}.", attack=attack, guard=guard)
    if sums.offence == sums.defence:
        return Message("{attack} only ties with {guard}.", attack=attack, guard=guard)
    return Message("{attack} loses to {guard}.", attack=attack, guard=guard)


def ask_splash(state: State, step: Splash) -> Prompt:
    food, name = _labels(state, step)[0], state.players[step.seat].name
    text = Message("{name} may splash back with {food}.", name=name, food=food)
    return Prompt("splash", (step.seat,), text, (SPLASH, PASS), private=state.rules.secret)


def skip_splash(state: State, step: Splash) -> Judged | None:
    """One that cannot win is not asked about, unless that would tell of a secret food."""
    if state.rules.secret or not state.rules.skips_dice:
        return None
    fight = splash_on(state, step.seat, state.foods[step.food], state.foods[step.target])
    if can_win(fight, state.rules.kept_sixes):
        return None
    text = Message("Its splash cannot hurt {target}.", target=_labels(state, step)[1])
    return state._replace(steps=state.steps[1:]), Ruling(text, ("ML21",))


def choose_splash(state: State, step: Splash, move: Move) -> Judged:
    state, name = state._replace(steps=state.steps[1:]), state.players[step.seat].name
    if move == PASS:
        return state, Ruling(Message("{name} does not splash.", name=name), ("ML21",))
    if move != SPLASH:
        raise IllegalMoveError(
            Message("{name} has to say first whether to splash.", name=name), "ML21"
        )
    fight = splash_on(state, step.seat, state.foods[step.food], state.foods[step.target])
    state = begin(state, fight)
    food, target = _labels(state, fight)
    return state, Ruling(
        Message("{food} strikes back at {target}.", food=food, target=target), ("ML21",)
    )
