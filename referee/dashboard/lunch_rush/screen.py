"""Joins the parts of the screen."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from referee.core.setup import Setting
from referee.dashboard.frame.screen import Pick, Screen
from referee.dashboard.lunch_rush import calculator, chart, controls, floor, outlook, stalls
from referee.dashboard.lunch_rush.pieces import LunchScene
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.house_rules import FULL, MOST_RESTAURANTS, RESTAURANTS
from referee.games.lunch_rush.state import State

_WITH_ONE_DECK = {2: 13, 3: 9, 4: 8, 5: 6, 6: 4}
_WITH_RESTAURANTS = {2: 12, 3: 14, 4: 16}
_WITH_TWO_DECKS = {2: 28, 3: 21, 4: 19, 5: 17, 6: 16}


class LunchRushScreen(Screen[State, LunchRushContent]):
    def board(self, scene: LunchScene) -> Node:
        return h.div(".court")[
            h.div(".hall")[stalls.stalls(scene), floor.floor(scene)],
            outlook.outlook(scene.state),
            chart.chart(scene),
        ]

    def controls(self, scene: LunchScene) -> Node:
        return controls.controls(scene)

    def heading(self, scene: LunchScene) -> str:
        return (
            "Which foil was played?" if controls.choosing_a_foil(scene) else super().heading(scene)
        )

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
            return "For a fifth player, choose the classic deck." if is_full else ""
        hints = []
        if players >= 4 and not house_rules.get("two-decks"):
            hints.append(
                f"One deck makes a short lunch for {players}. Try two decks shuffled together, "
                "under house rules."
            )
        if house_rules.get("level") == FULL:
            jokers = house_rules.get("jokers", 2)
            hints.append(f"The referee counts the cards, and expects {jokers} jokers in each deck.")
        return " ".join(hints)
