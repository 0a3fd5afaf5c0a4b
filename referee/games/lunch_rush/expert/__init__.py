"""The expert judges a lunch as one seat sees it. It looks ahead only through its own cards."""

from collections.abc import Iterable, Sequence

from referee.core.expert import Chances, Expert, shares
from referee.core.model import Features
from referee.core.moves import Move, Prompt
from referee.core.setup import FIRST_GAME
from referee.games.lunch_rush.chances import PASS
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.expert import words
from referee.games.lunch_rush.expert.features import from_cards, from_scores
from referee.games.lunch_rush.state import State
from referee.text import Message, Text

_DEEP = 4
_ONE_DECK = 90
"""The most cards in one, with jokers and foils."""


class LunchRushExpert(Expert[State]):
    comes_true_under = (
        "decks",
        "jokers",
        "two-decks",
        "neutral-foils",
        "any-meal",
        "unfed-zero",
        "die-left",
        FIRST_GAME,
    )

    def is_quiet(self, state: State) -> bool:
        if state.owed or not state.rules.full or state.phase in ("first", "hunger"):
            return True
        if state.phase in ("portion", "reroll"):
            return False
        seat = state.holder if state.phase == "serve" else state.waiting[0]
        return not state.hands or sum(state.hands[seat]) < state.held[seat]

    def features(self, state: State) -> tuple[str, Sequence[Features]]:
        return ("cards", from_cards(state)) if state.rules.full else ("scores", from_scores(state))

    def adjusted(self, state: State, chances: Chances) -> Chances:
        """The model is too sure of a lead in a long lunch, and too shy of one in a short."""
        rules = state.rules
        if rules.most_customers:
            return shares([chance**1.2 for chance in chances])
        is_long = rules.classic and sum(rules.decks[0]) > _ONE_DECK
        return shares([chance**0.75 for chance in chances]) if is_long else chances

    def can_weigh(self, view: State, prompt: Prompt) -> bool:
        return prompt.weights is None and view.rules.dealt

    def options(self, state: State, prompt: Prompt, depth: int) -> Sequence[Move]:
        # Passing comes last. Without a limit, a hand full of jokers would take seconds.
        return prompt.moves if depth < _DEEP - (state.phase == "joker") else prompt.moves[-1:]

    def charted(self, state: State) -> State:
        return self.game.view(state, None)

    def revealed(self, state: State, prompt: Prompt) -> State:
        return self.game.view(state, prompt.seats[0] if prompt.unseen else None)

    def plan(self, view: State, seat: int, move: Move) -> Text:
        said, state = self.describe(view, seat, move), self.game.play(view, move)[0]
        if move.kind != "serve":
            return said
        # The server's own chance comes last.
        while (prompt := self.game.prompt(state)) and prompt.kind == "joker":
            if prompt.seats == (seat,):
                then = self._best(state, prompt, seat)
                return said if then == PASS else words.serve_and_play(view, move, then)
            state = self.game.play(state, PASS)[0]
        return said

    def logs_decisions(self, state: State) -> bool:
        return state.rules.dealt

    def logs_dice(self, state: State) -> bool:
        return state.rules.full

    def blind_spots(self, state: State) -> Iterable[Text]:
        if not state.rules.full:
            yield (
                Message(
                    "The Scorekeeper hears of no bids or hands, so the chart goes by the scores "
                    "and the number of customers, and no decision is judged. It may not hear the "
                    "hunger of a customer who walks out, so the dice cannot be tested fairly."
                )
            )
        elif not state.rules.dealt:
            yield (
                Message(
                    "The referee never saw the hands, so it cannot say what else could have been "
                    "played. Let it deal, and it judges every decision."
                )
            )

    def describe(self, view: State, seat: int, move: Move) -> Text:
        return words.describe(view, move)

    def effect(self, view: State, seat: int, move: Move) -> Text:
        return words.effect(view, seat, move)

    def terms(self, content: LunchRushContent) -> object:
        cards = [(card.restaurant, card.value, card.copies) for card in content.cards]
        foils = [(foil.restaurant, foil.effect, foil.amount, foil.copies) for foil in content.foils]
        return sorted(cards), sorted(foils)


EXPERT_TYPE = LunchRushExpert
