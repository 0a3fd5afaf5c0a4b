"""A card for each player, with the turn and the squares; and cards for any house rules."""

from art.palette import CRIMSON
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.drawing.text import Text, bold, marked_up
from printables.kits.takeover.tonight import Tonight, chosen_house_rules
from referee.games.takeover.layout import SQUARES
from referee.games.takeover.regions import LEAD, REGIONS
from referee.games.takeover.rules import Rules
from referee.games.takeover.tables import EXECUTIVE_WIN, US_LIMIT, SquareKind
from referee.text import Message, _

_SQUARES: dict[SquareKind, Message] = {
    "plain": Message("With your emblem, or on your home."),
    "plant-two": Message("With your emblem only."),
    "lose": Message("Unless it has your emblem."),
    "cook-off": Message("Unless it has your emblem, attack any rival for a US restaurant."),
    "takeout": Message("Draw a card."),
    "europe": Message("Take an empty corner, or attack its owner for it."),
    "bankrupt": Message("Lose them all, in Europe too."),
}
_FIGHTS = (
    ("symbols/sword", Message("**Win or tie** a battle: take one of their US restaurants.")),
    ("board/plant", Message("**They have none?** Roll 4 or more to plant.")),
    ("symbols/shield", Message("**With ten** in the US you are immune.")),
)
_EXECUTIVE = (
    ("common/logo", Message("**A house rule of ours.** All else is the designers’ game.")),
    ("1", Message("**Roll two dice,** and move by either one. Any number leaves home.")),
    (
        "2",
        Message(
            "**Lead a region** with at least {least} restaurants there, and more than anyone else. "
            "While you do, its benefit is yours.",
            least=LEAD,
        ),
    ),
    (
        "3",
        Message("**Europe needs {n}** in all. Ten in the US and home still wins.", n=EXECUTIVE_WIN),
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
        Reference(_("Your turn"), CRIMSON, _marked_up(*steps, *_FIGHTS)),
        Reference(_("The squares"), CRIMSON, key),
    )
    cards = [Card("reference", _("Reference"), turn, squares, two_faced=True)] * tonight.seats
    if tonight.anyone or rules.executive:
        cards.append(_executive_card())
    if chosen := chosen_house_rules(rules):
        entries = tuple(("symbols/star", (bold(f"{name}. "), what)) for name, what in chosen)
        front = Reference(_("House rules"), CRIMSON, entries)
        cards.append(Card("reference-house-rules", _("House rules"), front, squares))
    title = _("Reference cards")
    return Deck("reference", title, tuple(cards), "common/logo", boxed=False, size="poker")


def _marked_up(*entries: tuple[str, str | Message]) -> tuple[tuple[str, Text], ...]:
    return tuple((picture, marked_up(text)) for picture, text in entries)


def _turn(rules: Rules) -> tuple[str, ...]:
    if rules.executive:
        move = _("**Move:** roll two dice, and go clockwise by either.")
    elif rules.quick_start:
        move = _("**Move:** roll one die and go clockwise.")
    else:
        move = _("**Move:** roll one die and go clockwise. Your first move needs a 1, 3 or 5.")
    if rules.exact_home:
        win = Message(
            "**Win:** land exactly on your home with {n} US restaurants, or reach {goal} counting "
            "Europe."
        )
    else:
        win = Message("**Win:** get home with {n} US restaurants, or reach {goal} counting Europe.")
    return (
        move,
        _("**Battle:** if a rival’s pawn is there, roll one die against the higher of their two."),
        _("**Act:** do what the square says."),
        str(win.having(n=US_LIMIT, goal=rules.goal)),
    )


def _executive_card() -> Card:
    benefits = tuple((r.picture, (bold(f"{r.name}. "), r.benefit)) for r in REGIONS)
    front = Reference(_("Executive rules"), CRIMSON, _marked_up(*_EXECUTIVE))
    back = Reference(_("Lead a region"), CRIMSON, benefits)
    return Card("reference-executive", _("Executive rules"), front, back, two_faced=True)
