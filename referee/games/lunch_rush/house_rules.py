"""The ways of playing that a table can choose."""

from collections.abc import Mapping

from referee.core.setup import HouseRule, Setting
from referee.games.lunch_rush.first_game import FIRST
from referee.games.lunch_rush.tables import CLASSIC

RESTAURANTS, SCOREKEEPER, FULL = "restaurants", "scorekeeper", "full"
MOST_RESTAURANTS = 4
DEALT_HANDS: Mapping[str, Setting] = {"level": FULL, "dealt": True}

_ONE_DECK = ("decks", CLASSIC)
_CLASSIC_ONLY = (
    HouseRule(
        "jokers",
        "Jokers in a classic deck",
        2,
        ((2, "2"), (3, "3"), (4, "4")),
        "Most ordinary decks come with 2. The whole printed kit has 4.",
        "LR1",
        only_with=_ONE_DECK,
    ),
    HouseRule(
        "two-decks",
        "Two classic decks shuffled together",
        help="A longer lunch. Suggested from four players up.",
        rule="LR1",
        only_with=_ONE_DECK,
    ),
    HouseRule(
        "neutral-foils",
        "Neutral foils in the classic deck",
        help="Shuffle one set of them into the printed classic deck.",
        rule="LR22",
        only_with=_ONE_DECK,
    ),
)
HOUSE_RULES = (
    HouseRule(
        "decks",
        "Cards",
        CLASSIC,
        ((CLASSIC, "Classic deck"), (RESTAURANTS, "Restaurant decks")),
        "One ordinary deck for 2 to 6 players, or a printed deck each for 2 to 4.",
        "LR19",
        headline=True,
        most_players=((RESTAURANTS, MOST_RESTAURANTS),),
    ),
    HouseRule(
        "level",
        "Referee",
        SCOREKEEPER,
        ((SCOREKEEPER, "Scorekeeper"), (FULL, "Full referee")),
        "The Scorekeeper takes two taps for a perfect meal, and three for any other. The Full "
        "referee hears every bid, and counts the cards.",
        headline=True,
        is_setting=True,
    ),
    HouseRule(
        "dealt",
        "Hands",
        choices=((False, "Real cards"), (True, "The referee deals")),
        help="A dealt hand shows on its player’s phone, or as the tablet is passed.",
        headline=True,
        only_with=("level", FULL),
        is_setting=True,
    ),
    *_CLASSIC_ONLY,
    HouseRule(
        "any-meal",
        "Any combination of food may be served",
        help="Several food cards need not add up to the hunger.",
        rule="LR12",
    ),
    HouseRule(
        "unfed-zero",
        "An unfed customer scores 0",
        help="A holder with no food loses nothing.",
        rule="LR12",
    ),
    HouseRule(
        "die-left",
        "The die goes to the roller’s left",
        help="Everyone rolls in turn, whoever served.",
        rule="LR15",
    ),
    FIRST.rule,
)


def classic_only(house_rules: Mapping[str, Setting]) -> list[HouseRule]:
    """The chosen house rules that mean nothing with restaurant decks."""
    return [r for r in _CLASSIC_ONLY if house_rules.get(r.id, r.default) != r.default]
