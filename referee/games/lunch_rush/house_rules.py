"""The ways of playing that a table can choose."""

from collections.abc import Mapping

from referee.core.setup import HouseRule, Setting
from referee.games.lunch_rush.first_game import first_game
from referee.games.lunch_rush.tables import CLASSIC
from referee.text import _, per_language

RESTAURANTS, SCOREKEEPER, FULL = "restaurants", "scorekeeper", "full"
MOST_RESTAURANTS = 4
DEALT_HANDS: Mapping[str, Setting] = {"level": FULL, "dealt": True}

_ONE_DECK = ("decks", CLASSIC)


@per_language
def _classic_rules() -> tuple[HouseRule, ...]:
    return (
        HouseRule(
            "jokers",
            _("Jokers in a classic deck"),
            2,
            ((2, "2"), (3, "3"), (4, "4")),
            _("Most ordinary decks come with 2. The whole printed kit has 4."),
            "LR1",
            only_with=_ONE_DECK,
        ),
        HouseRule(
            "two-decks",
            _("Two classic decks shuffled together"),
            help=_("A longer lunch. Suggested from four players up."),
            rule="LR1",
            only_with=_ONE_DECK,
        ),
        HouseRule(
            "neutral-foils",
            _("Neutral foils in the classic deck"),
            help=_("Shuffle one set of them into the printed classic deck."),
            rule="LR22",
            only_with=_ONE_DECK,
        ),
    )


@per_language
def house_rules() -> tuple[HouseRule, ...]:
    return (
        HouseRule(
            "decks",
            _("Cards"),
            CLASSIC,
            ((CLASSIC, _("Classic deck")), (RESTAURANTS, _("Restaurant decks"))),
            _("One ordinary deck for 2 to 6 players, or a printed deck each for 2 to 4."),
            "LR19",
            headline=True,
            most_players=((RESTAURANTS, MOST_RESTAURANTS),),
        ),
        HouseRule(
            "level",
            _("Referee"),
            SCOREKEEPER,
            ((SCOREKEEPER, _("Scorekeeper")), (FULL, _("Full referee"))),
            _(
                "The Scorekeeper takes two taps for a perfect meal, and three for any other. The "
                "Full referee hears every bid, and counts the cards."
            ),
            headline=True,
            is_setting=True,
        ),
        HouseRule(
            "dealt",
            _("Hands"),
            choices=((False, _("Real cards")), (True, _("The referee deals"))),
            help=_("A dealt hand shows on its player’s phone, or as the tablet is passed."),
            headline=True,
            only_with=("level", FULL),
            is_setting=True,
        ),
        *_classic_rules(),
        HouseRule(
            "any-meal",
            _("Any combination of food may be served"),
            help=_("Several food cards need not add up to the hunger."),
            rule="LR12",
        ),
        HouseRule(
            "unfed-zero",
            _("An unfed customer scores 0"),
            help=_("A holder with no food loses nothing."),
            rule="LR12",
        ),
        HouseRule(
            "die-left",
            _("The die goes to the roller’s left"),
            help=_("Everyone rolls in turn, whoever served."),
            rule="LR15",
        ),
        first_game().rule,
    )


def classic_only(chosen: Mapping[str, Setting]) -> list[HouseRule]:
    """The chosen house rules that mean nothing with restaurant decks."""
    return [r for r in _classic_rules() if chosen.get(r.id, r.default) != r.default]
