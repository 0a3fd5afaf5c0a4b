"""All that an attack risks, as far as the attacker can tell."""

from fractions import Fraction
from typing import NamedTuple

from referee.games.leftovers.fighting import attack_on, splash_on
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.spending import new_qualities, throw_out_chance
from referee.games.leftovers.state import FRESH, Food, State


class Risks(NamedTuple):
    """None is a secret."""

    win: Fraction
    keep: Fraction | None
    """Of both winning it and getting it past the couple."""
    lose: Fraction | None
    """Of losing the attacker, if the target's owner splashes back."""

    @property
    def appeal(self) -> Fraction:
        return self.win + (self.win / 2 if self.keep is None else self.keep) - (self.lose or 0)


def risks(view: State, food: Food, target: Food) -> Risks:
    """Against a secret food they rest on what has been seen of it."""
    content, is_fresh = view.rules.content, target.owner == FRESH
    win, lose = win_chance(attack_on(view, food, target), view.rules.kept_sixes), Fraction(0)
    if target.strength.splash:
        lose = win_chance(splash_on(view, target.owner, target, food))
    if target.veiled:
        return Risks(win, None, lose if target.strength.splash or view.rules.first_game else None)
    earnings = content.fresh_earnings if is_fresh else content.rival_earnings
    can_pay = bool(new_qualities(view, target, view.players[food.owner].bank + earnings))
    return Risks(win, win * can_pay * (1 - throw_out_chance(target)), lose)
