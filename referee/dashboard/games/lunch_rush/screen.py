"""Joins the parts of the screen."""

from collections.abc import Iterable, Mapping, Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.events import Event
from referee.core.setup import Setting
from referee.core.tabletop import Tabletop
from referee.dashboard.games.lunch_rush import (
    bids,
    calculator,
    chart,
    controls,
    floor,
    hand,
    moments,
    outlook,
    reviews,
    signs,
    stalls,
)
from referee.dashboard.games.lunch_rush.pieces import LunchScene, pantry
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.regions import region
from referee.dashboard.parts.screen import Pick, Screen
from referee.dashboard.parts.taps import act
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.house_rules import FULL, MOST_RESTAURANTS, RESTAURANTS
from referee.games.lunch_rush.state import State
from referee.text import Message, _, per_language

_WITH_ONE_DECK = {2: 13, 3: 9, 4: 8, 5: 6, 6: 4}
_WITH_RESTAURANTS = {2: 12, 3: 14, 4: 16}
_WITH_TWO_DECKS = {2: 28, 3: 21, 4: 19, 5: 17, 6: 16}
_WORK = {
    Tabletop.SCREEN: Message("The referee deals, rolls and washes up."),
    Tabletop.DICE: Message(
        "You bring a die and an ordinary deck of cards. The referee keeps the score."
    ),
    Tabletop.KIT: Message("You hold the printed cards. The referee keeps the score."),
}


@per_language
def _closer() -> Markup:
    """Only a phone shows it."""
    return Markup(button(_("Odds and chart"), act("closer"), "closer"))


class LunchRushScreen(Screen[State, LunchRushContent]):
    work = _WORK
    ending_title = Message("Read the reviews")

    def board(self, scene: LunchScene) -> Node:
        rules = scene.state.rules
        # The sheet of bids takes the place of the other two, so the hall never changes size.
        is_tall = rules.full and len(rules.sides) > MOST_RESTAURANTS
        return h.div(class_=["court", {"tall": is_tall}])[
            region("pantry", pantry, rules),
            h.div(".hall")[stalls.stalls(scene), floor.floor(scene), signs.signs(scene.state)],
            bids.sheet(scene)
            if bids.has_sheet(scene)
            else h.div(".figures", data_closer=True)[
                _closer(), outlook.outlook(scene), chart.chart(scene)
            ],
        ]

    def controls(self, scene: LunchScene) -> Node:
        return controls.controls(scene)

    def heading(self, scene: LunchScene) -> str:
        if controls.choosing_a_foil(scene):
            return _("Which foil was played?")
        return bids.heading(scene.state) if bids.has_sheet(scene) else super().heading(scene)

    def moments(self, scene: LunchScene, events: Sequence[Event]) -> Iterable[Node]:
        return moments.moments(scene, events)

    def ending(self, scene: LunchScene) -> Node:
        return reviews.reviews(scene)

    def under_way(self, scene: LunchScene) -> Node:
        if not (cards := hand.hand(scene)) or scene.viewer is None:
            return None
        # The heading above is about someone else.
        whose = h.b(".clip")[_("{name}’s hand", name=scene.standings[scene.viewer].name)]
        return [whose, cards, hand.foils_held(scene)]

    def player(self, scene: LunchScene, seat: int) -> Node:
        return stalls.summary(scene, seat)

    def calculator(self, content: LunchRushContent, pick: Pick) -> Node:
        return calculator.calculator(content, pick)

    def usual_length(self, players: int, house_rules: Mapping[str, Setting]) -> int | None:
        if house_rules.get("decks") == RESTAURANTS:
            return _WITH_RESTAURANTS.get(players)
        return (_WITH_TWO_DECKS if house_rules.get("two-decks") else _WITH_ONE_DECK).get(players)

    def advice(self, players: int, house_rules: Mapping[str, Setting]) -> str:
        if house_rules.get("decks") == RESTAURANTS:
            is_full = players >= MOST_RESTAURANTS
            return _("For a fifth player, choose the classic deck.") if is_full else ""
        hints = []
        if players >= 4 and not house_rules.get("two-decks"):
            hints.append(
                _(
                    "One deck makes a short lunch for {n}. Try two decks shuffled together, "
                    "under house rules.",
                    n=players,
                )
            )
        if house_rules.get("level") == FULL and not house_rules.get("dealt"):
            jokers = house_rules.get("jokers", 2)
            hints.append(
                _("The referee counts the cards, and expects {n} jokers in each deck.", n=jokers)
            )
        return " ".join(hints)
