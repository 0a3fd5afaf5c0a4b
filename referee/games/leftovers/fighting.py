"""Attacks and splashes (ML12 to ML22), and what they earn (ML27, ML33)."""

from functools import lru_cache
from typing import NamedTuple

from referee.core.dice import ask_die, face_of
from referee.core.errors import IllegalMoveError
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.core.words import count
from referee.games.leftovers import fridge
from referee.games.leftovers.events import Fought
from referee.games.leftovers.exploring import has_explored
from referee.games.leftovers.state import FRESH, Fight, Food, Judged, Shown, Splash, State, Taint
from referee.games.leftovers.strength import Dice
from referee.games.leftovers.views import public

SPLASH, PASS = Move("splash"), Move("pass")
SIX = 6
_SIXES_SHOWN = 12


class Totals(NamedTuple):
    offence: int
    defence: int
    offence_sum: str
    defence_sum: str


def place_bonus(state: State, food: Food, target: Food) -> int:
    exempt = state.rules.high_ground and food.place == fridge.TOP_SHELF
    return 0 if exempt or food.place == target.place else state.rules.content.place_bonus


def attack_on(state: State, food: Food, target: Food) -> Fight:
    """The fight that this attack would be."""
    dice = food.strength.offence, target.strength.defence
    bonus = place_bonus(state, food, target)
    return Fight(food.owner, food.id, target.id, *dice, food.tired, bonus, target.owner == FRESH)


def splash_on(seat: int, food: Food, target: Food) -> Fight:
    dice = food.strength.offence, target.strength.defence
    return Fight(seat, food.id, target.id, *dice, 1, 0, False, food.strength.splash)


def attack(state: State, move: Move) -> Judged:
    food_id, target_id = move.numbers(2)
    food, target = fridge.own_food(state, food_id), fridge.food_at(state, target_id)
    if target.owner == food.owner:
        raise IllegalMoveError("A food cannot attack its own side.")
    if not has_explored(food.owner, target):
        raise IllegalMoveError(f"Explore {fridge.label(state, target)} first.", "ML8")
    fight = attack_on(state, food, target)
    tired = food.tired + 1 if state.rules.halve_again else 1
    knowers = food.explored_by if fight.fresh else food.explored_by | {target.owner}
    if not food.attacked or food.tired != tired or food.explored_by != knowers:
        state = fridge.put(state, food._replace(tired=tired, attacked=True, explored_by=knowers))
    return _declared(begin(state, fight), fight, "attacks", "ML12")


def _declared(state: State, fight: Fight, does: str, rule: str) -> Judged:
    food, target = _labels(state, fight)
    return state, Ruling(f"{food} {does} {target}.", (rule,))


def _labels(state: State, fight: Fight | Splash) -> tuple[str, str]:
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


def defence_faces(fight: Fight) -> tuple[int, ...]:
    return fight.faces[fight.splash + fight.offence.dice :]


def _defence_rolled(fight: Fight) -> int:
    """Below zero while the attacker has dice to roll."""
    rolled = len(fight.faces) - fight.splash - fight.offence.dice
    return rolled - fight.faces[-rolled:].count(SIX) if fight.fresh and rolled > 0 else rolled


def is_rolled(fight: Fight) -> bool:
    dice = fight.defence.dice
    return len(fight.faces) >= fight.offence.dice + dice and _defence_rolled(fight) == dice


def ask_fight(state: State, fight: Fight) -> Prompt:
    rolled, seat, splash = len(fight.faces), fight.seat, fight.splash
    if rolled < splash + fight.offence.dice:
        food = fridge.label(state, state.foods[fight.food], True, seat)
        return _ask_offence(seat, food, fight.offence, splash, rolled)
    target = state.foods[fight.target]
    seat, food = seat if fight.fresh else target.owner, fridge.label(state, target)
    return _ask_defence(seat, food, fight.defence, _defence_rolled(fight))


@lru_cache(maxsize=1024)
def _ask_offence(seat: int, food: str, offence: Dice, splash: int, rolled: int) -> Prompt:
    if rolled < splash:
        return _ask("splash-dice", seat, f"{food} needs sixes to splash", rolled, splash)
    does = f"{food} {'splashes' if splash else 'attacks'} with {offence}"
    return _ask("offence", seat, does, rolled - splash, offence.dice)


@lru_cache(maxsize=1024)
def _ask_defence(seat: int, food: str, defence: Dice, rolled: int) -> Prompt:
    return _ask("defence", seat, f"{food} defends with {defence}", rolled, defence.dice)


def _ask(kind: str, seat: int, does: str, rolled: int, dice: int) -> Prompt:
    which = f"die {rolled + 1} of {dice}" if dice > 1 else "it"
    return ask_die(kind, seat, f"{does}: roll {which}.", "fight")


def roll_fight(state: State, fight: Fight, move: Move) -> Judged:
    face = face_of(move)
    if face == SIX and fight.fresh and defence_faces(fight).count(SIX) >= _SIXES_SHOWN:
        fight = fight._replace(more_sixes=fight.more_sixes + 1)
    else:
        fight = fight._replace(faces=(*fight.faces, face))
    if is_rolled(fight):
        return settle_fight(state, fight)
    state = state._replace(steps=(fight, *state.steps[1:]))
    if face == SIX and fight.fresh and defence_faces(fight):
        does = "keeps its six and rolls" if state.rules.kept_sixes else "rolls its six"
        return state, Ruling(f"Fresh food {does} again.", ("ML15", "ML16"))
    return state, NO_RULING


def _terms(faces: tuple[int, ...], dice: Dice) -> list[str]:
    return [*map(str, faces), *([str(dice.points)] if dice.points or not faces else [])]


@lru_cache(maxsize=1024)
def _offence(faces: tuple[int, ...], dice: Dice, halvings: int, sixes: int) -> tuple[int, str]:
    total, terms = sum(faces) + dice.points, _terms(faces, dice)
    working = " + ".join(terms)
    if halvings:
        total >>= halvings
        working = f"{f'({working})' if len(terms) > 1 else working} ÷ {divisor(halvings)}"
    if sixes:
        total += sixes
        working += f" + {count(sixes, 'six', 'sixes')}"
    return total, _equals(working, total)


@lru_cache(maxsize=1024)
def _defence(
    faces: tuple[int, ...], dice: Dice, bonus: int, drops_sixes: bool, more_sixes: int
) -> tuple[int, str]:
    if drops_sixes:
        faces = tuple(face for face in faces if face != SIX)
    total, working = sum(faces) + dice.points + bonus, " + ".join(_terms(faces, dice))
    if more_sixes:
        total += SIX * more_sixes
        working += f" + {more_sixes} × {SIX}"
    working += f" + {bonus} for the place" if bonus else ""
    return total, _equals(working, total)


def totals(fight: Fight, kept_sixes: bool = False) -> Totals:
    """Both sides' totals, and the sums that give them, once every die is rolled."""
    faces, first = fight.faces, fight.splash
    last, sixes = first + fight.offence.dice, faces[:first].count(SIX)
    offence, attack = _offence(faces[first:last], fight.offence, fight.halvings, sixes)
    drops, more = fight.fresh and not kept_sixes, fight.more_sixes if kept_sixes else 0
    defence, guard = _defence(faces[last:], fight.defence, fight.bonus, drops, more)
    return Totals(offence, defence, attack, guard)


def divisor(halvings: int) -> str:
    """What a tired food's attack is divided by. Written out, it could run to any length."""
    return str(1 << halvings) if halvings <= 10 else f"2^{halvings}"


def _equals(working: str, total: int) -> str:
    return working if working == str(total) else f"{working} = {total}"


def rules_of(fight: Fight) -> tuple[str, ...]:
    if fight.splash:
        return "ML21", "ML22"
    rules = ("ML12", "ML17", "ML18") if fight.halvings else ("ML12",)
    return (*rules, "ML34") if fight.bonus else rules


def settle_fight(state: State, fight: Fight) -> Judged:
    food, target = state.foods[fight.food], state.foods[fight.target]
    sums, rules = totals(fight, state.rules.kept_sixes), rules_of(fight)
    won = sums.offence > sums.defence
    how = " splashes back:" if fight.splash else ", tired," if fight.halvings else ""
    verdict = "beats" if won else "only ties with" if sums.offence == sums.defence else "loses to"
    # A secret food's row number would run into the sums, and the attack has just given it.
    attacker = fridge.label(state, food, False, fight.seat)
    defender = fridge.label(state, target, False)
    text = f"{attacker}{how} {sums.offence_sum} {verdict} {defender} {sums.defence_sum}."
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
    text += f" {player.name} {'corrupts' if fight.fresh else 'captures'} it and earns {earnings}."
    ruling = Ruling(text, (*rules, "ML27", "ML33"), events=(fought,))
    return fridge.handed_over(state, target, fight.seat), ruling


def ask_splash(state: State, step: Splash) -> Prompt:
    food, name = _labels(state, step)[0], state.players[step.seat].name
    text = f"{name} may splash back with {food}."
    return Prompt("splash", (step.seat,), text, (SPLASH, PASS), private=state.rules.secret)


def choose_splash(state: State, step: Splash, move: Move) -> Judged:
    state, name = state._replace(steps=state.steps[1:]), state.players[step.seat].name
    if move == PASS:
        return state, Ruling(f"{name} does not splash.", ("ML21",))
    if move != SPLASH:
        raise IllegalMoveError(f"{name} has to say first whether to splash.", "ML21")
    fight = splash_on(step.seat, state.foods[step.food], state.foods[step.target])
    return _declared(begin(state, fight), fight, "strikes back at", "ML21")
