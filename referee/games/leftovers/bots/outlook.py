"""How one seat stands: how far it is from each win, and what each conquest would bring."""

from referee.games.leftovers import fridge
from referee.games.leftovers.bots.style import RESTLESS_FROM, Style, odds, punch, restless
from referee.games.leftovers.state import FRESH, Food, State
from referee.games.leftovers.strength import Dice, Strength
from referee.games.leftovers.tables import LEAST_SPEND
from referee.games.leftovers.turns import FOODS_PER_ACTION, reach
from referee.games.leftovers.winning import PLACES_TO_WIN

_NEW_ACTION, _NEW_FOOD = 14, 4
_KNOCKOUT = 1.05
"""A step towards the last army counts for more than its share: the rivals weaken as it goes."""
_NEAREST = 20
"""Banked points may be hard to spend, so a win on points never seems nearer than this."""
_LEAST_MENACE = Dice(1, 2)
_PER_PUNCH, _IF_ARMOURED, _ARMOUR = 1.5, 7, 4
"""An attacker costs its owner more than its value, above all one that splashes cannot take."""


class Outlook:
    """Made from that seat's view, so it holds nothing that the seat may not know."""

    def __init__(self, view: State, seat: int, style: Style) -> None:
        self.view, self.seat = view, seat
        self.style = style if view.round < RESTLESS_FROM else restless(style)
        self.me, self.content = view.players[seat], view.rules.content
        self.reach = reach(view, seat)
        self.distance = max(view.rules.target - self.me.active - self.me.bank, _NEAREST)
        self.rivals = [p for at, p in enumerate(view.players) if at != seat and p.foods]
        self.spite = style.spite / max(1, len(self.rivals))
        self.strongest = sorted(self.reach.mine, key=lambda food: -punch(food.strength.offence))
        self.control = fridge.controllers(view)
        self.own_items = [0] * len(fridge.places(view))
        self.other_items = self.own_items.copy()
        for food in view.foods:
            (self.own_items if food.owner == seat else self.other_items)[food.place] += 1
        # An empty place takes one shuffle; any other, a conquest of each item that is not ours.
        steps = [n or int(not own) for n, own in zip(self.other_items, self.own_items, strict=True)]
        nearest = sorted(range(len(steps)), key=lambda at: (steps[at], self.other_items[at]))
        self.sought = nearest[:PLACES_TO_WIN]
        to_go = max(1, sum(steps[place] for place in self.sought))
        self.step_to_places = style.territory * self.distance / to_go
        theirs = [food.strength for food in view.foods if food.owner not in (seat, FRESH)]
        # The rival food that is likeliest to attack, and so to be splashed.
        self.raider = max(theirs, key=lambda strength: punch(strength.offence), default=Strength())
        self.menace = max(_LEAST_MENACE, self.raider.offence, key=punch)

    def appraised(self, food: Food) -> tuple[float, float, Dice]:
        """A food's value, the chance of keeping it once conquered, and its defence."""
        if not food.veiled:
            risk = 0 if food.safe_quality else min(len(food.qualities) + 1, 6) / 6
            return food.strength.value, 1 - risk, food.strength.defence
        owner = self.view.players[food.owner]
        guard = food.strength.defence
        if food.shown is None or food.shown.defence is None:
            guard = guard._replace(points=1)
        return (owner.active / owner.foods + food.strength.value) / 2, 0.6, guard

    def prize(self, place: int, owner: int, value: float, keep: float) -> float:
        """What conquering such a food would be worth."""
        fresh = owner == FRESH
        earnings = self.content.fresh_earnings if fresh else self.content.rival_earnings
        extra = _NEW_FOOD if self.me.foods % FOODS_PER_ACTION else _NEW_ACTION
        points = earnings - LEAST_SPEND + keep * (value + LEAST_SPEND + extra)
        best = min(points, self.distance)
        if place in self.sought and self.step_to_places > best:
            best = self.step_to_places
        elif place in self.sought:
            best += self.step_to_places / 4
        if fresh:
            return best
        best = max(best, _KNOCKOUT * self.distance / sum(rival.foods for rival in self.rivals))
        rival = self.view.players[owner]
        lead = (rival.active + rival.bank) / self.view.rules.target
        if self.control.get(place) == owner:
            best += 8 * list(self.control.values()).count(owner) ** 2
        return best + self.spite * value * (0.5 + lead)

    def disarming(self, offence: Dice, defence: Dice) -> float:
        """What it is worth to take such a fighter from a rival, beyond its points."""
        armour = min(punch(defence) / _ARMOUR, 1)
        return self.spite * punch(offence) * (_PER_PUNCH + _IF_ARMOURED * armour)

    def loss(self, food: Food) -> float:
        """What it would cost to have this food captured."""
        last = 100 if self.me.foods == 1 else 0
        taken = food.strength.value + self.content.rival_earnings
        return self.style.caution * (food.strength.value + self.spite * taken + last)

    def threat(self, defence: Dice) -> float:
        """How often this defence falls to the best offence that a rival is known to have."""
        return odds(self.menace, defence, 0, self.content.place_bonus)

    def sting(self, offence: Dice, splash: int) -> float:
        """What a splash like this would win, on average, from an attack by the raider."""
        if not splash:
            return 0
        prize = self.raider.value + self.content.rival_earnings
        return prize * odds(offence, self.raider.defence, 1, 0, False, False, splash)

    def exposed(self, food: Food) -> bool:
        """Whether a rival could attack this food without exploring it first."""
        return any(seat != self.seat for seat in food.explored_by)
