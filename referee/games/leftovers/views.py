"""What a seat may know of secret armies (ML11)."""

from referee.core.moves import Ruling
from referee.games.leftovers.state import GONE, Build, Fight, Food, Shown, Splash, State
from referee.games.leftovers.strength import Strength, strength_of
from referee.text import Text


def view(state: State, seat: int | None) -> State:
    if not state.rules.secret or state.outcome is not None:
        return state
    players = tuple(
        # Rivals may know that an army is chosen, but not whether it is a preset.
        player
        if at == seat
        else player._replace(side="", army=(), ready=player.ready or bool(player.side))
        for at, player in enumerate(state.players)
    )
    foods = state.foods.put(_seen(state, food, seat) for food in state.foods if food.owner >= 0)
    steps = tuple(
        Splash(step.seat, step.food, step.target)
        if isinstance(step, Splash) and step.seat != seat
        else step
        for step in state.steps
    )
    return state._replace(players=players, foods=foods, steps=steps, binned=())


def public(state: State, food: Food) -> Food:
    """As an onlooker knows it, for an event."""
    return _seen(state, food, None) if state.rules.secret and food.owner >= 0 else food


def confided(state: State, seat: int, full: Text, public: Text, *rules: str) -> Ruling:
    """The full text for all in an open fridge; with secret armies, for this seat alone."""
    return Ruling(public, rules, (seat, full)) if state.rules.secret else Ruling(full, rules)


def reveals(before: State, after: State) -> bool:
    if not before.rules.secret or before.outcome is not None:
        return False
    return (
        (_is_building(before) and not _is_building(after))
        or after.outcome is not None
        or after.rival_captures > before.rival_captures
        # A rival fight starts by showing today's dice, and ends by showing if there is a splash.
        or _rival_fight(before) != _rival_fight(after)
        or (_offers_splash(after) and not _offers_splash(before))
        or any(_exposed(food, after.foods[food.id]) for food in before.foods if food.owner >= 0)
    )


def _rival_fight(state: State) -> tuple[int, int] | None:
    fights = (step for step in state.steps if isinstance(step, Fight) and not step.fresh)
    return next(((fight.food, fight.target) for fight in fights), None)


def _exposed(was: Food, now: Food) -> bool:
    return (
        now.owner not in (was.owner, GONE)
        or now.shown not in (was.shown, None)
        or len(now.told) > len(was.told)
    )


def _offers_splash(state: State) -> bool:
    return any(isinstance(step, Splash) for step in state.steps)


def _is_building(state: State) -> bool:
    return any(isinstance(step, Build) for step in state.steps)


def _seen(state: State, food: Food, seat: int | None) -> Food:
    if food.owner == seat:
        # Not even its owner learns whether a bluff worked.
        return food._replace(told=())
    told = tuple(claim for claim in food.told if claim[0] == seat)
    group = food.group if food.shown is not None else told[-1][1] if told else ""
    # Built up from public fields, so that a new field is secret until it is listed here.
    return Food(
        food.id,
        food.place,
        food.number,
        food.owner,
        group=group,
        strength=_guessed(state, group, food.shown or Shown()) if group else Strength(),
        tired=food.tired,
        attacked=food.attacked,
        explored_by=food.explored_by,
        told=told,
        shown=food.shown,
        veiled=True,
    )


def _guessed(state: State, group: str, shown: Shown) -> Strength:
    """As it was last seen to fight, or else a plain food of its group."""
    plain = strength_of(state.rules.content, group)
    offence, defence = shown.offence or plain.offence, shown.defence or plain.defence
    return Strength(plain.value, offence, defence, shown.splash)
