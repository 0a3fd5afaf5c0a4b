"""The Order Takeout deck."""

from dataclasses import replace

from art.palette import BLUE, CRIMSON, GREEN, PURPLE, TEAL
from printables.cards.back import Back
from printables.cards.deck import Card, Deck
from printables.cards.face import Face
from referee.games.takeover import GAME, tables
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import card_text

_TITLE, _PICTURE = "Order Takeout", "board/takeout"
BACK = Back(_TITLE, _PICTURE, TEAL, "symbols/tray", GAME.title)
# The rays and the word under the number tell good news from bad before the card is read.
_KINDS: dict[tables.Effect, tuple[str, str]] = {
    **dict.fromkeys(("plant", "everyone-plants", "last-plants", "underdog"), ("plant", GREEN)),
    **dict.fromkeys(("plant-or-steal", "rival-loses", "cook-off"), ("fight", "#f5a300")),
    **dict.fromkeys(tables.MOVING, ("move", BLUE)),
    **dict.fromkeys(tables.KEPT, ("keep", PURPLE)),
    "lose": ("lose", CRIMSON),
}


def takeout_deck(content: TakeoverContent) -> Deck:
    return Deck("takeout", _TITLE, tuple(map(takeout_card, content.card.values())), _PICTURE)


def takeout_card(card: tables.Card) -> Card:
    kind, backdrop = _KINDS[card.effect]
    face = Face(
        title=card.title,
        picture=card.picture,
        colour=TEAL,
        value=str(card.number),
        kind=kind,
        rule=str(card_text(card)),
        flavour=card.joke,
        backdrop=backdrop,
    )
    gist = replace(face, value="")
    return Card(f"takeout-{card.number}", card.title, face, BACK, f"no. {card.number}", gist=gist)
