"""A card for each player, with the turn and the squares; and cards for any house rules."""

from art.palette import CRIMSON
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.drawing.text import Text, bold
from printables.kits.takeover.tonight import Tonight, chosen_house_rules
from referee.games.takeover.layout import SQUARES
from referee.games.takeover.regions import LEAD, REGIONS
from referee.games.takeover.rules import Rules
from referee.games.takeover.tables import EXECUTIVE_WIN, US_LIMIT, SquareKind

_SQUARES: dict[SquareKind, str] = {
    "plain": "In your colour, or on your home.",
    "plant-two": "In your colour only.",
    "lose": "Unless it is your colour.",
    "cook-off": "Unless it is your colour, attack any rival for a US restaurant.",
    "takeout": "Draw a card.",
    "europe": "Take an empty corner, or attack its owner for it.",
    "bankrupt": "Lose them all, in Europe too.",
}
_FIGHTS: tuple[tuple[str, Text], ...] = (
    (
        "symbols/sword",
        (bold("Win or tie"), " a battle: take one of their US restaurants."),
    ),
    ("board/plant", (bold("They have none?"), " Roll 4 or more to plant.")),
    ("symbols/shield", (bold("With ten"), " in the US you are immune.")),
)
_EXECUTIVE: tuple[tuple[str, Text], ...] = (
    ("common/logo", (bold("A house rule of ours."), " All else is the designers’ game.")),
    (
        "1",
        (bold("Roll two dice,"), " and move by either one. Any number leaves home."),
    ),
    (
        "2",
        (
            bold("Lead a region"),
            f" with at least {LEAD} restaurants there, and more than anyone else. While you "
            "do, its benefit is yours.",
        ),
    ),
    (
        "3",
        (bold(f"Europe needs {EXECUTIVE_WIN}"), " in all. Ten in the US and home still wins."),
    ),
)


def reference_cards(tonight: Tonight) -> Deck:
    rules = tonight.rules
    steps = [(str(number), step) for number, step in enumerate(_turn(rules), 1)]
    key = tuple(
        (SQUARES[kind].picture, (bold(f"{SQUARES[kind].label}. "), words))
        for kind, words in _SQUARES.items()
    )
    turn, squares = (
        Reference("Your turn", CRIMSON, (*steps, *_FIGHTS)),
        Reference("The squares", CRIMSON, key),
    )
    cards = [Card("reference", "Reference", turn, squares, two_faced=True)] * tonight.seats
    if tonight.anyone or rules.executive:
        cards.append(_executive_card())
    if chosen := chosen_house_rules(rules):
        entries = tuple(("symbols/star", (bold(f"{name}. "), what)) for name, what in chosen)
        front = Reference("House rules", CRIMSON, entries)
        cards.append(Card("reference-house-rules", "House rules", front, squares))
    title = "Reference cards"
    return Deck("reference", title, tuple(cards), "common/logo", boxed=False, size="poker")


def _turn(rules: Rules) -> tuple[Text, ...]:
    dice = (
        "two dice, and go clockwise by either." if rules.executive else "one die and go clockwise."
    )
    start = "" if rules.quick_start else " Your first move needs a 1, 3 or 5."
    home = "land exactly on your home" if rules.exact_home else "get home"
    return (
        (bold("Move:"), f" roll {dice}{start}"),
        (
            bold("Battle:"),
            " if a rival’s pawn is there, roll one die against the higher of their two.",
        ),
        (bold("Act:"), " do what the square says."),
        (
            bold("Win:"),
            f" {home} with {US_LIMIT} US restaurants, or reach {rules.goal} counting Europe.",
        ),
    )


def _executive_card() -> Card:
    benefits = tuple((r.picture, (bold(f"{r.name}. "), str(r.benefit))) for r in REGIONS)
    front = Reference("Executive rules", CRIMSON, _EXECUTIVE)
    back = Reference("Lead a region", CRIMSON, benefits)
    return Card("reference-executive", "Executive rules", front, back, two_faced=True)
