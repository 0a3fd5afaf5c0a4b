"""The expert looks to the end of an action: the fight, any splash, and the throw-out roll."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from referee.core.corrections import CALL
from referee.core.dice import die
from referee.core.expert import Chances, Expert, average, change
from referee.core.model import Features
from referee.core.moves import NO_RULING, Move, Prompt
from referee.core.setup import FIRST_GAME
from referee.games.leftovers.bots import gives_up
from referee.games.leftovers.bots.style import odds
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.expert import words
from referee.games.leftovers.expert.features import features
from referee.games.leftovers.expert.options import obvious, shortlist
from referee.games.leftovers.flow import play, settled
from referee.games.leftovers.state import Cover, Explore, Fight, Food, Sniff, Splash, State
from referee.games.leftovers.strength import strength_of
from referee.games.leftovers.turns import actions_for
from referee.text import Message, Text

_SURE = 0.99
"""A fight that is this lopsided is followed only one way."""
_CRUSHING = 10_000
_HOPELESS = 0.05


class LeftoversExpert(Expert[State]):
    comes_true_under = (
        "secret-armies",
        "target",
        "even-shelves",
        "round-down",
        "kept-sixes",
        "halve-again",
        "high-ground",
        FIRST_GAME,
    )

    def __call__(self, view: State, prompt: Prompt, seat: int, rng: Random) -> Move:
        move = super().__call__(view, prompt, seat, rng)
        return Move(CALL, ("now",)) if gives_up(view, move) else move

    def is_decision(self, move: Move) -> bool:
        return move.kind != "cover"

    def is_hopeless(self, view: State, seat: int) -> bool:
        me = view.players[seat]
        is_opening = not view.steps and view.actions == actions_for(me.foods, view.rules.round_down)
        return is_opening and self.chances(self.imagined(view))[seat] < _HOPELESS

    def has_begun(self, state: State) -> bool:
        return state.round > 0

    def is_quiet(self, state: State) -> bool:
        return not state.steps

    def features(self, state: State) -> tuple[str, Sequence[Features]]:
        return "fridge", features(state)

    def options(self, state: State, prompt: Prompt, depth: int) -> Sequence[Move]:
        return [obvious(state, prompt)] if depth else shortlist(state, prompt)

    def results(self, state: State, prompt: Prompt) -> Iterable[tuple[float, State]]:
        step = state.steps[0]
        if isinstance(step, Fight):
            wins = _odds(state, step)
            if not 1 - _SURE < wins < _SURE:
                return [(1, _fought(state, step, wins > _SURE / 2))]
            return (wins, _fought(state, step, True)), (1 - wins, _fought(state, step, False))
        if isinstance(step, Sniff):
            risk = min(len(state.foods[step.food].qualities), 6) / 6
            return (risk, play(state, die(1))[0]), (1 - risk, play(state, die(6))[0])
        if isinstance(step, Cover) or (isinstance(step, Explore) and prompt.unseen):
            return [(1, play(state, prompt.moves[-1])[0])]
        faces = defaultdict[object, list[int]](list)
        for face, group in state.rules.content.group_by_roll.items():
            faces[group.cost, group.offence_dice, group.defence_dice].append(face)
        return [(len(alike) / 6, play(state, die(alike[0]))[0]) for alike in faces.values()]

    def luck(self, state: State, prompt: Prompt, move: Move) -> Chances:
        """A fight's dice count as one roll, which the last of them settles."""
        if not isinstance(fight := state.step, Fight):
            return super().luck(state, prompt, move)
        if isinstance((after := play(state, move)[0]).step, Fight):
            return [0.0 for _ in state.players]
        wins = _odds(state, fight)
        won, lost = (self.chances(_fought(state, fight, way)) for way in (True, False))
        return change(average([(wins, won), (1 - wins, lost)]), self.chances(after))

    def imagined(self, view: State) -> State:
        """An open fridge, in which a rival's unseen food is an average one of theirs."""
        if not view.rules.secret:
            return view
        foods = view.foods.put(_guessed(view, food) for food in view.foods if food.veiled)
        if isinstance(step := view.step, Splash):
            # A food that has just been lost is veiled, but its old owner knows what it can do.
            foods = foods.put([foods[step.food]._replace(strength=step.remembered)])
        return view._replace(rules=replace(view.rules, secret=False), foods=foods)

    def blind_spots(self, state: State) -> Iterable[Text]:
        yield Message(
            "The chart starts once the armies are in the fridge, and their design is not judged."
        )

    def describe(self, view: State, seat: int, move: Move) -> Text:
        return words.describe(view, move)

    def effect(self, view: State, seat: int, move: Move) -> Text:
        return words.effect(view, seat, move)

    def terms(self, content: LeftoversContent) -> object:
        qualities = sorted((q.cost, q.offence, q.defence, q.splash) for q in content.qualities)
        groups = sorted((g.roll, g.cost, g.offence_dice, g.defence_dice) for g in content.groups)
        earnings = content.fresh_earnings, content.rival_earnings
        return qualities, groups, earnings, content.place_bonus


def _odds(state: State, fight: Fight) -> float:
    """As they were before any die."""
    dice = fight.offence, fight.defence, fight.halvings, fight.bonus, fight.fresh
    return odds(*dice, state.rules.kept_sixes, fight.splash)


def _fought(state: State, fight: Fight, wins: bool) -> State:
    """The fight settled one way, whatever dice it has had."""
    faces = (1,) * (fight.splash + fight.offence.dice + fight.defence.dice)
    rigged = fight._replace(faces=faces, bonus=-_CRUSHING if wins else _CRUSHING)
    return settled(state._replace(steps=(rigged, *state.steps[1:])), NO_RULING)[0]


def _guessed(view: State, food: Food) -> Food:
    content, owner = view.rules.content, view.players[food.owner]
    value = owner.active // owner.foods
    group = food.group or min(content.groups, key=lambda g: abs(2 * g.cost - value)).name
    strength = food.strength if food.group else strength_of(content, group)
    if food.shown is None or food.shown.defence is None:
        strength = strength._replace(defence=strength.defence._replace(points=1))
    if strength.splash:
        # A capture works its strength out afresh, and it must still be able to splash.
        wet = (quality for quality in content.qualities if quality.splash)
        nearest = min(wet, key=lambda quality: abs(quality.splash - strength.splash))
        food = food._replace(qualities=(nearest.name,))
    return food._replace(group=group, strength=strength._replace(value=value), veiled=False)


EXPERT_TYPE = LeftoversExpert
