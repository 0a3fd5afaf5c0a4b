"""The decks, card by card, with everything that is printed on them."""

from typing import Literal, NamedTuple

from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.corners import NO_CORNER, Corner, corner
from referee.games.lunch_rush.tables import CLASSIC, NEUTRAL, SUITS, Card, Foil, Kind, Restaurant
from referee.text import Message, Text, _, term

_COURT = {
    11: (Message("J", "a card’s corner"), Message("Jack", "a card")),
    12: (Message("Q", "a card’s corner"), Message("Queen", "a card")),
    13: (Message("K", "a card’s corner"), Message("King", "a card")),
}
_HOUSE_COLOUR, _HOUSE_PICTURE, _HOUSE_SYMBOL = "#2b62ad", "common/lunch-rush", "symbols/tray"
_RULE_TEXT: dict[Kind, tuple[Message, Message]] = {
    "food": (Message("Serve"), Message("Feeds a hunger of {value}.")),
    "steal": (Message("Once the bid is won"), Message("Steal the customer.")),
    "bid": (Message("Bid"), Message("The highest bid wins the customer.")),
    "joker": (Message("Once the food is down"), Message("Roll the hunger again.")),
}
KINDS = {
    "food": Message("food", "a kind of card"),
    "steal": Message("steal", "a kind of card"),
    "bid": Message("bid", "a kind of card"),
    "joker": Message("joker", "a kind of card"),
    "foil": Message("foil", "a kind of card"),
}
_SO_MANY = {
    "food": Message("{n} food"),
    "bid": Message("{n:# bid|# bids}"),
    "steal": Message("{n:# steal|# steals}"),
    "joker": Message("{n:# joker|# jokers}"),
    "foil": Message("{n:# foil|# foils}"),
}


class Face(NamedTuple):
    """The front of one card, in the reader's language."""

    kind: Kind | Literal["foil"]
    """Its symbol is the picture "symbols/KIND"."""
    value: int
    """0 for a joker or a foil."""
    rank: str
    """For the corner: "1" ("A" in the classic deck) to "10", "J", "Q", "K"; else empty."""
    name: str
    when: str
    """When it is played, with no full stop. It leads into `what`."""
    what: str
    flavour: str
    picture: str
    colour: str
    symbol: str
    """The restaurant's symbol; in the classic deck, the suit's."""
    suit: str = ""
    """Only in the classic deck, and not on its jokers."""
    foil: str = ""
    """A foil's id."""
    corner: Corner = NO_CORNER
    """A foil's, in place of a rank."""


class Deck(NamedTuple):
    """Its colour, picture and symbol are for the backs and the box."""

    id: str
    name: str
    blurb: str
    colour: str
    picture: str
    symbol: str
    cards: tuple[Face, ...]
    """One for each copy."""


def rank(value: int) -> str:
    """ "9", "Q"."""
    return str(_COURT[value][0] if value in _COURT else value)


def rank_name(value: int) -> Text:
    """ "9", "Queen"."""
    return _COURT[value][1] if value in _COURT else str(value)


def so_many(kind: str, cards: int) -> Message:
    """ "2 jokers"."""
    return _SO_MANY[kind].having(n=cards)


def restaurant_deck(content: LunchRushContent, restaurant: str) -> Deck:
    owner = content.restaurant[restaurant]
    faces = [_face(card, owner) for card in content.cards_of(owner.id) for _ in range(card.copies)]
    faces += _foil_faces(content.foils_of(owner.id), owner.mascot, owner.colour, owner.symbol)
    name, blurb = str(term(owner.name)), str(term(owner.blurb))
    return Deck(owner.id, name, blurb, owner.colour, owner.mascot, owner.symbol, tuple(faces))


def classic_deck(content: LunchRushContent) -> Deck:
    """52 cards and 4 jokers. Each suit borrows a restaurant's names and pictures."""
    lenders = {restaurant.suit: restaurant for restaurant in content.restaurants}
    faces, jokers = [], []
    for suit in SUITS:
        for card in content.cards_of(lenders[suit].id):
            face = _face(card, lenders[suit])
            if card.kind == "joker":
                jokers.append(face._replace(symbol=_HOUSE_SYMBOL))
            else:
                corner = _("A", "a card’s corner") if card.value == 1 else face.rank
                faces.append(face._replace(rank=corner, suit=suit, symbol=f"symbols/{suit}"))
    blurb = _("One deck for the whole table. It also serves as an ordinary deck of cards.")
    return _house_deck(CLASSIC, _("Classic deck"), blurb, faces + jokers)


def neutral_foils(content: LunchRushContent) -> Deck:
    """They are shuffled into the classic deck, so they need the very same backs."""
    faces = _foil_faces(content.foils_of(""), _HOUSE_PICTURE, _HOUSE_COLOUR, _HOUSE_SYMBOL)
    return _house_deck(NEUTRAL, _("Neutral foils"), _("Shuffle them into the classic deck."), faces)


def all_decks(content: LunchRushContent) -> tuple[Deck, ...]:
    """Each restaurant's, the classic deck, and the neutral foils if there are any."""
    decks = [restaurant_deck(content, restaurant.id) for restaurant in content.restaurants]
    decks += [classic_deck(content), neutral_foils(content)]
    return tuple(deck for deck in decks if deck.cards)


def _house_deck(deck_id: str, name: str, blurb: str, faces: list[Face]) -> Deck:
    return Deck(deck_id, name, blurb, _HOUSE_COLOUR, _HOUSE_PICTURE, _HOUSE_SYMBOL, tuple(faces))


def _face(card: Card, owner: Restaurant) -> Face:
    when, what = _RULE_TEXT[card.kind]
    return Face(
        kind=card.kind,
        value=card.value,
        rank=rank(card.value) if card.value else "",
        name=str(term(card.name)),
        when=str(when),
        what=str(what.having(value=card.value)),
        flavour=str(term(card.flavour)),
        picture=card.picture or owner.mascot,
        colour=owner.colour,
        symbol=owner.symbol,
    )


def _foil_faces(foils: list[Foil], mascot: str, colour: str, symbol: str) -> list[Face]:
    faces = []
    for foil in foils:
        words = (str(term(foil.name)), foil.when, foil.what, str(term(foil.flavour)))
        face = Face("foil", 0, "", *words, foil.picture or mascot, colour, symbol, foil=foil.id)
        faces += [face._replace(corner=corner(foil))] * foil.copies
    return faces
