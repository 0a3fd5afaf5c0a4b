"""A card for each player: the turn on one side, the cards and the score on the other."""

from dataclasses import replace

from art.palette import GREEN
from printables.booklet.blocks import led
from printables.cards.deck import Card, Deck
from printables.cards.reference import Reference
from printables.company import Company
from printables.drawing.text import Text, bold
from referee.games.lunch_rush.house_rules import RESTAURANTS
from referee.games.lunch_rush.rulebook import rulebook
from referee.text import _

_SERVE, _SCORE = 4, 6
"""Their places among the steps of a turn."""


def reference_cards(who: Company) -> Deck:
    rules, steps = who.house_rules, [*rulebook().turn]
    if rules["any-meal"]:
        steps[_SERVE] = _("Serve: any of your food cards, added together.")
    if rules["die-left"]:
        steps[_SCORE] = _("Score: the hunger, less the gap. The die goes to the roller’s left.")
    numbered = tuple((str(n), led(step)) for n, step in enumerate(steps, 1))
    turn = Reference(_("Each customer"), GREEN, numbered)
    cards = Reference(_("The cards"), GREEN, _key(bool(rules["unfed-zero"])))
    copies = (Card("reference", _("Reference"), turn, cards, two_faced=True),) * who.players
    deck = Deck("reference", _("Reference cards"), copies, "common/logo", boxed=False, size="poker")
    # Restaurant decks and the first game's fill their last sheet, and the rules that come with
    # them say the same as these, which would take a sheet more.
    spared = who.first_game or rules["decks"] == RESTAURANTS
    return replace(deck, usual=who.anyone or not spared)


def _key(unfed_zero: bool) -> tuple[tuple[str, Text], ...]:
    unfed = (
        _("**No food?** Score nothing.")
        if unfed_zero
        else _("**No food?** Lose the hunger in points.")
    )
    lines = {
        "food": _("**Food, 1 to 6.** An ace is 1. With food in hand you must serve."),
        "steal": _("**Steal, 7.** Takes the customer, whether or not you bid."),
        "bid": _("**Bid, 8 to King.** With none, you may discard one and draw one."),
        "joker": _("**Joker.** Rolls the hunger again."),
        "foil": _("**Foil.** Says when it is played."),
        "tray": unfed,
        "star": _("**Lunch ends** when a deck runs out. The highest score wins."),
    }
    return tuple((f"symbols/{symbol}", _marked(line)) for symbol, line in lines.items())


def _marked(line: str) -> Text:
    return tuple(bold(part) if at % 2 else part for at, part in enumerate(line.split("**")) if part)
