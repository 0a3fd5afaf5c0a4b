"""The Order Takeout deck."""

from dataclasses import replace

from art.palette import BLUE, CRIMSON, GREEN, PURPLE, TEAL
from printables.cards.back import Back
from printables.cards.deck import Card, Deck
from printables.cards.face import Face
from referee.games.takeover import GAME, tables
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import card_text
from referee.text import Message, _, term

_TITLE, _PICTURE = Message("Order Takeout"), "board/takeout"
BACK = Back(_TITLE, _PICTURE, TEAL, "symbols/tray", GAME.title)
# The rays and the word under the number tell good news from bad before the card is read.
_KINDS: dict[tables.Effect, tuple[Message, str]] = {
    **dict.fromkeys(
        ("plant", "everyone-plants", "last-plants", "underdog"),
        (Message("plant", "a kind of Takeout card"), GREEN),
    ),
    **dict.fromkeys(
        ("plant-or-steal", "rival-loses", "cook-off"),
        (Message("fight", "a kind of Takeout card"), "#f5a300"),
    ),
    **dict.fromkeys(tables.MOVING, (Message("move", "a kind of Takeout card"), BLUE)),
    **dict.fromkeys(tables.KEPT, (Message("keep", "a kind of Takeout card"), PURPLE)),
    "lose": (Message("lose", "a kind of Takeout card"), CRIMSON),
}


def takeout_deck(content: TakeoverContent) -> Deck:
    return Deck("takeout", _TITLE, tuple(map(takeout_card, content.card.values())), _PICTURE)


def takeout_card(card: tables.Card) -> Card:
    kind, backdrop = _KINDS[card.effect]
    face = Face(
        title=term(card.title),
        picture=card.picture,
        colour=TEAL,
        value=str(card.number),
        kind=kind,
        rule=card_text(card),
        flavour=str(term(card.joke)),
        backdrop=backdrop,
    )
    gist, note = replace(face, value=""), _("no. {number}", number=card.number)
    return Card(f"takeout-{card.number}", str(face.title), face, BACK, note, gist=gist)
