"""A short game that teaches the rules. Its dice are chosen to suit the built-in track."""

from referee.core.dice import die
from referee.core.moves import Move
from referee.core.rulebook import GuidedGame, Lesson
from referee.core.setup import Player
from referee.text import _, per_language

_ANN, _BO = 0, 1


def _roll(text: str, *faces: int) -> Lesson:
    return Lesson(text, tuple(map(die, faces)))


_SKIP_AHEAD = (
    Move("fix-count", (_ANN, 9)),
    Move("fix-count", (_BO, 10)),
    Move("fix-pawn", (_ANN, 26)),
    Move("fix-pawn", (_BO, 12)),
    Move("fix-turn", (_BO,)),
)


@per_language
def guided_game() -> GuidedGame:
    return GuidedGame(
        players=(Player("Ann", "orange"), Player("Bo", "red")),
        house_rules={},
        lessons=(
            _roll(
                _(
                    "Ann and Bo race to plant ten restaurants. The highest roll starts. Tap 5 for "
                    "Ann."
                ),
                5,
            ),
            _roll(_("Tap 2 for Bo."), 2),
            _roll(_("A pawn needs an odd roll to leave home. Tap 4, and Ann stays put."), 4),
            _roll(_("Tap 5. Bo gets away, and lands on a Plant 2 with his own emblem."), 5),
            _roll(
                _(
                    "Bo has two states on the map. Tap 1, and Ann plants on a square with her "
                    "emblem."
                ),
                1,
            ),
            _roll(_("Landing on a rival’s pawn starts a battle. Tap 5 to send Bo after Ann."), 5),
            _roll(_("In every fight the attacker rolls one die. Tap 4 for Bo."), 4),
            _roll(_("The defender rolls two and keeps the higher. Tap 4 for Ann’s first."), 4),
            _roll(_("A tie goes to the attacker, so Ann needs a 5 or a 6. Tap 2."), 2),
            _roll(_("Bo has taken Texas. Tap 1 to move Ann to Order Takeout."), 1),
            Lesson(
                _("Draw a real card, and tap the number on it. Ann draws 8."), (Move("card", (8,)),)
            ),
            _roll(_("The four corners are Europe. Tap 4, and Bo plants in France."), 4),
            _roll(_("Tap 2 to bring Ann to her own Plant 2."), 2),
            _roll(
                _(
                    "On a Cook off with another emblem, you attack any rival. Tap 2 to put Bo on "
                    "one."
                ),
                2,
            ),
            _roll(
                _("Losing costs an attacker nothing. Tap 2 for Bo; Ann answers with 1 and 5."),
                2,
                1,
                5,
            ),
            _roll(_("A rival’s corner can be won too. Tap 1 to bring Ann to France."), 1),
            _roll(_("Tap 5 for Ann; Bo answers with 3 and 4."), 5, 3, 4),
            _roll(_("Some squares hurt unless they have your emblem. Tap 4, and Bo loses one."), 4),
            Lesson(
                _("Now let’s skip a few laps, to see how a game ends. Tap “Show me”."), _SKIP_AHEAD
            ),
            _roll(_("Bo has ten: rivals cannot touch him, and he wins if he gets home. Tap 4."), 4),
            _roll(
                _(
                    "Eleven counting Europe wins at once, and Ann has nine and France. A 1 is "
                    "Bankrupt, and would cost her the lot. Tap 3."
                ),
                3,
            ),
        ),
    )
