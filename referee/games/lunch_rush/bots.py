"""Two styles of bot. Each weighs the moves on offer in points, from its own hand alone."""

from dataclasses import dataclass
from random import Random

from referee.core.dice import FACES
from referee.core.moves import Move, Prompt
from referee.core.slips import Bot
from referee.games.lunch_rush.foils import foiled
from referee.games.lunch_rush.prospects import best_meal, chance_to_win, kept_worth
from referee.games.lunch_rush.rules import FIRST_FOIL
from referee.games.lunch_rush.scoring import joker_scores, points
from referee.games.lunch_rush.state import Customer, State
from referee.games.lunch_rush.tables import BIDS, FOODS, JOKER, STEAL


@dataclass(frozen=True)
class Style:
    thrift: float
    """How dearly it holds its cards, where 1 is `kept_worth`."""
    spite: float
    """What a point lost by a rival is worth, where 1 is a fair share of a point of its own."""

    def __call__(self, state: State, prompt: Prompt, seat: int, rng: Random) -> Move:
        if len(prompt.moves) == 1:
            return prompt.moves[0]
        weigh = _Weighing(self, state, seat)
        return max(prompt.moves, key=lambda move: weigh(move) + rng.random() * 1e-6)


class _Weighing:
    """What each move gains over passing."""

    def __init__(self, style: Style, state: State, seat: int) -> None:
        self.state, self.seat, self.rules = state, seat, state.rules
        self.hand, self.customer = state.hands[seat], state.customer
        self.spite = style.spite / (len(state.playing) - 1)
        # Cards are worth nothing once lunch is over.
        cards_left = min(state.left[self.rules.deck_of[other]] for other in state.playing)
        self.thrift = style.thrift * min(1.0, cards_left / 6, (state.to_come - 1) / 2)

    def __call__(self, move: Move) -> float:
        match move.kind:
            case "bid":
                value = int(move.args[0])
                odds = chance_to_win(self.state, self.seat, value)
                return odds * self.prize() - self.cost(value)
            case "discard":
                return 0.5 - self.missed(self.rules.card_ids.index(move.args[0])) / 10
            case "steal":
                return self.prize() - self.cost(STEAL)
            case "serve":
                meal = move.numbers(len(move.args))
                return self.worth(self.customer._replace(meal=meal)) - sum(map(self.cost, meal))
            case "no-food":
                return self.worth(self.customer._replace(meal=()))
            case "joker":
                average = sum(joker_scores(self.rules, self.customer)) / len(FACES)
                return self.swing(average) - self.cost(JOKER)
            case "foil":
                card = self.rules.card_ids.index(move.args[1])
                return self.foil(card, move) - self.cost(card)
        return 0.0

    def cost(self, card: int) -> float:
        """What is given up by playing a card. A glut of one sort only clogs the hand."""
        if card in FOODS:
            sort = sum(self.hand[1 : FOODS.stop]) - 2
        elif card in BIDS:
            sort = sum(self.hand[BIDS.start : BIDS.stop]) - 1
        else:
            sort = sum(self.hand[FIRST_FOIL:]) + self.hand[JOKER] + self.hand[STEAL] - 1
        return self.thrift * kept_worth(self.rules, card) - 0.6 * max(0, sort - 1)

    def missed(self, card: int) -> float:
        """For choosing a discard: the last food in a hand is the last thing to go."""
        only_food = card in FOODS and sum(self.hand[1 : FOODS.stop]) == 1
        return self.cost(card) + 2 * only_food

    def prize(self) -> float:
        """What having the customer is worth: the meal, and a rival going without."""
        denied = self.spite * 0.7 * self.customer.hunger
        return best_meal(self.rules, self.hand, self.customer.hunger) + denied

    def worth(self, customer: Customer) -> float:
        """What a meal would score, with the best of the foils in hand that could follow it."""
        best = float(points(self.rules, customer))
        for card in self.rules.foils_at["joker"]:
            if self.hand[card]:
                ways = ("up", "down") if self.rules.foils[card].effect == "nudge" else ("",)
                for way in ways:
                    mended = points(self.rules, foiled(self.rules, customer, card, way))
                    best = max(best, mended - self.cost(card))
        return best

    def swing(self, new_points: float) -> float:
        change = new_points - points(self.rules, self.customer)
        return change if self.customer.holder == self.seat else -change * self.spite

    def foil(self, card: int, move: Move) -> float:
        effect, customer = self.rules.foils[card].effect, self.customer
        if effect in ("win-tie", "block"):
            return self.prize()
        if effect == "wild-dish":
            return self.worth(customer._replace(meal=(customer.hunger,)))
        if effect == "mystery-dish":
            return sum(self.worth(customer._replace(meal=(size,))) for size in FACES) / len(FACES)
        return self.swing(points(self.rules, foiled(self.rules, customer, card, *move.args[2:])))


BOTS: dict[str, Bot[State]] = {
    "sensible": Style(thrift=1.0, spite=1.0),
    "bold": Style(thrift=0.3, spite=1.6),
}
