"""A short game that teaches the rules, starring the designer's fruit salad."""

from referee.core.dice import die
from referee.core.moves import Move, Value
from referee.core.rulebook import GuidedGame, Lesson
from referee.core.setup import Player
from referee.games.leftovers.designs import Design, army_move
from referee.games.leftovers.fighting import SPLASH
from referee.games.leftovers.turns import END
from referee.text import _, per_language

_ANN, _BO = 0, 1
_BUTTER_BIN, _MEAT_DRAWER = 3, 4
# Foods are numbered as the fridge is stocked, and then army by army.
_CHEESE, _BUTTER, _HAM, _SALAD, _CRUST, _WURST, _GRAPES = 0, 12, 13, 14, 16, 19, 20

_ANNS_ARMY = (
    Design("Fruit salad", "fruit", ("gritty", "white", "limp", "gelatinous", "palpitating")),
    Design("Sir Curdsalot", "dairy", ("palpitating",)),
    *(Design(name, "bread") for name in ("Stale crust", "Rogue bagel", "Rock cake")),
)
_BOS_ARMY = (
    Design("Wurst Nightmare", "meat", ("gelatinous",)),
    Design("Grapes of Wrath", "fruit", ("oozing", "gritty", "green")),
    *(Design(name, "bread") for name in ("Stud muffin", "Old pretzel", "Last pancake")),
)


def _move(kind: str, *args: Value) -> Move:
    return Move(kind, args)


def _lesson(text: str, *moves: Move | int) -> Lesson:
    """A number is a die."""
    return Lesson(text, tuple(die(move) if isinstance(move, int) else move for move in moves))


def _lessons() -> tuple[Lesson, ...]:
    return (
        _lesson(
            _(
                "Ann and Bo command armies of spoiled food. The lower roll of two dice takes the "
                "top shelf and starts. Tap 2, and we will roll the rest."
            ),
            *(2, 1, 4, 5),
        ),
        _lesson(
            _(
                "Dice stock the fridge with fresh food, and each player buys an army with 100 "
                "points. Tap 1, and we will do the rest."
            ),
            *(1, 1, 6, 1),
            army_move(_ANN, _ANNS_ARMY),
            army_move(_BO, _BOS_ARMY),
        ),
        _lesson(
            _(
                "Five to eight foods give two actions. You can attack only what you have explored, "
                "so tap the first tub on the top shelf."
            ),
            _move("explore", _CHEESE),
        ),
        _lesson(_("One die says what is inside. Tap 3, for dairy."), 3),
        _lesson(
            _("Tap the Fruit salad to see its odds. Then tap the Cottage cheese, and Attack."),
            _move("attack", _SALAD, _CHEESE),
        ),
        _lesson(_("The salad rolls one die and adds its 3 offence points. Tap 5."), 5),
        _lesson(_("Fresh food defends with a die, but never keeps a six. Tap 6."), 6),
        _lesson(_("So it rolls again. Tap 3."), 3),
        _lesson(
            _(
                "The cheese is Ann’s, and has earned her points to spend. Every conquest must get "
                "a new quality. Tap sour."
            ),
            _move("buy", _CHEESE, "sour"),
        ),
        _lesson(_("Roll more than its number of qualities, or it is thrown out. Tap 4."), 4),
        _lesson(
            _(
                "Ann banked some of her 100 points. VERY doubles a quality with no such roll. Tap "
                "the Fruit salad, then VERY gelatinous."
            ),
            _move("very", _SALAD, "gelatinous"),
            END,
        ),
        _lesson(
            _(
                "Five of the salad’s defence points became a die. Now Bo, who can reach any place "
                "from his shelf. Tap the butter to explore it."
            ),
            _move("explore", _BUTTER),
        ),
        _lesson(
            _("Tap Wurst Nightmare, the Butter, and Attack."), _move("attack", _WURST, _BUTTER)
        ),
        _lesson(
            _(
                "A defender in another place gets a bonus, and wins a tie. Tap 2 for Bo’s first "
                "die, and we will roll the rest."
            ),
            *(2, 4, 4),
            END,
        ),
        _lesson(
            _("Now let’s thin out the fridge, to see how a game ends. Tap “Show me”."),
            *(_move("fix-remove", food, "now") for food in (1, 2, _BUTTER, _HAM)),
            _move("fix-place", _GRAPES, _MEAT_DRAWER),
        )._replace(
            told_as=_("Somebody has raided the fridge, and left the grapes in the meat drawer.")
        ),
        _lesson(
            _(
                "Controlling three places wins. Ann has one, and a shuffle can take an empty one. "
                "Tap Stale crust, Shuffle, then the butter bin."
            ),
            _move("shuffle", _CRUST, _BUTTER_BIN),
        ),
        _lesson(
            _(
                "That is two. A rival’s food has to be explored as well. Tap Grapes of Wrath in "
                "the meat drawer, and explore it."
            ),
            _move("explore", _GRAPES),
            END,
        ),
        _lesson(
            _(
                "A food that has attacked fights at half strength until it sits out a turn. Ann’s "
                "salad just has. Tap “End turn” to rest Bo’s Wurst."
            ),
            END,
        ),
        _lesson(
            _("Tap the Fruit salad, Grapes of Wrath, and Attack."), _move("attack", _SALAD, _GRAPES)
        ),
        _lesson(_("The grapes have no defence dice, just their points. Tap 4 for Ann."), 4),
        _lesson(_("Even a captured food with splash may strike back. Tap “Splash back”."), SPLASH),
        _lesson(
            _(
                "It attacks at half strength, plus one for each six on its splash dice. Tap 6, and "
                "we will roll the rest."
            ),
            *(6, 2, 5, 3),
        ),
        _lesson(
            _("The salad holds. Now the grapes need their new quality. Tap white."),
            _move("buy", _GRAPES, "white"),
        ),
        _lesson(
            _(
                "That makes four, so Ann needs a 5 or a 6 to keep her third place. (250 points of "
                "food also win, as does the last army.) Tap 5."
            ),
            5,
        ),
    )


@per_language
def guided_game() -> GuidedGame:
    return GuidedGame((Player("Ann"), Player("Bo")), {"roll-it-out": True}, _lessons())
