"""A guided lunch: four customers with an ordinary deck, under the Full referee."""

from referee.core.dice import die
from referee.core.moves import Move
from referee.core.rulebook import GuidedGame, Lesson
from referee.core.setup import Player
from referee.games.lunch_rush.bidding import DISCARD
from referee.games.lunch_rush.chances import NOBODY, PASS
from referee.games.lunch_rush.corrections import CARDS
from referee.games.lunch_rush.house_rules import FULL
from referee.text import _, per_language

_ANN, _BO = 0, 1
_NO_STEAL, _NO_JOKER = NOBODY["steal"], NOBODY["joker"]


def _lesson(text: str, *moves: Move) -> Lesson:
    return Lesson(text, moves)


def _move(kind: str, *args: int) -> Move:
    return Move(kind, args)


@per_language
def guided_game() -> GuidedGame:
    lessons = (
        _lesson(
            _(
                "Ann and Bo run rival restaurants. Each holds six secret cards from an ordinary "
                "deck: Ace to 6 are food, 7 steals, and 8 to King are bids. Tap Ann to let her "
                "roll first."
            ),
            _move("first", _ANN),
        ),
        _lesson(_("The die is the customer’s hunger, and the most they can score. Tap 5."), die(5)),
        _lesson(
            _(
                "Each player may bid one card, the roller first. A hunger of 5 is worth a good "
                "one. Tap Ann’s Queen."
            ),
            _move("bid", 12),
        ),
        _lesson(_("Bo cannot beat it, and a losing bid is lost too. Tap “Bo passes”."), PASS),
        _lesson(_("Ann has the customer, unless a 7 steals them. Tap “Nobody steals”."), _NO_STEAL),
        _lesson(
            _("Ann has no 5, but several cards may be served if they add up exactly. Tap 3 + 2."),
            _move("serve", 3, 2),
        ),
        _lesson(
            _("A perfect meal scores the whole hunger. Tap “No jokers” to score it."), _NO_JOKER
        ),
        _lesson(
            _("Both draw back up to six, and the die goes to the server’s left. Bo rolls: tap 6."),
            die(6),
        ),
        _lesson(
            _("Bo bids a 10, and Ann will match it. Tap Bo’s 10."),
            _move("bid", 10),
            _move("bid", 10),
        ),
        _lesson(
            _(
                "Tied players bid again. Bo bids an 8, and Ann will beat it with a Jack. Tap Bo’s "
                "8."
            ),
            _move("bid", 8),
            _move("bid", 11),
        ),
        _lesson(
            _("Ann has won the bid, but Bo has a 7. Tap Bo’s steal."),
            _move("steal", _BO),
            _NO_STEAL,
        ),
        _lesson(_("Bo has just the thing. Tap 6."), _move("serve", 6)),
        _lesson(
            _(
                "Once the food is down, anyone may play a joker to roll the hunger again. The "
                "food stays. Tap Ann’s joker."
            ),
            _move("joker", _ANN),
        ),
        _lesson(
            _("You score the hunger less the gap, and too much is as bad as too little. Tap 2."),
            die(2),
            _NO_JOKER,
        ),
        _lesson(_("That cost Bo 2 points. Ann rolls the next customer: tap 1."), die(1)),
        _lesson(
            _(
                "Ann holds no bid card, so she may swap a card. Bo will pass, and with no bids the "
                "customer walks out. Tap her “Discard and draw”."
            ),
            DISCARD,
            PASS,
            _move(CARDS, 0, 0),
        ),
        _lesson(
            _(
                "We have skipped to the end of the deck. When it runs out, one last customer is "
                "played out. Tap 4."
            ),
            die(4),
        ),
        _lesson(
            _("Bo bids his King, and Ann will pass. Tap Bo’s King."),
            _move("bid", 13),
            PASS,
            _NO_STEAL,
        ),
        _lesson(
            _(
                "Whoever holds food must serve, and Bo’s nearest is a 3. The highest score then "
                "wins. Tap 3. (Once you know the game, the Scorekeeper takes a perfect meal in "
                "two taps.)"
            ),
            _move("serve", 3),
            _NO_JOKER,
        ),
    )
    return GuidedGame((Player("Ann"), Player("Bo")), {"level": FULL}, lessons)
