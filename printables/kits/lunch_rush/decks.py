"""Dresses the game's cards in the shared face and back."""

from art.palette import BLUE, CRIMSON, GREEN, INK
from printables.cards.back import Back
from printables.cards.deck import Card, Deck
from printables.cards.face import Face
from referee.games.lunch_rush import decks as printed
from referee.games.lunch_rush.content import LunchRushContent
from referee.games.lunch_rush.tables import CLASSIC, NEUTRAL
from referee.text import Message

_GAME = "Lunch Rush"
_OF_SUIT = {
    "spades": Message("{rank} of spades"),
    "hearts": Message("{rank} of hearts"),
    "diamonds": Message("{rank} of diamonds"),
    "clubs": Message("{rank} of clubs"),
}
_LETTERS = {11: "j", 12: "q", 13: "k"}
"""For ids, which are the same in every language."""
_RED_SUITS = ("hearts", "diamonds")
# A hand sorts itself at a glance when each kind has rays of its own.
_RAYS = {"food": "#f5a300", "bid": BLUE, "steal": "#e0305a", "joker": GREEN, "foil": "#8a4fe0"}


def decks(content: LunchRushContent) -> list[Deck]:
    """The neutral foils have no box: they live in the classic deck's."""
    foils = len(printed.neutral_foils(content).cards)
    return [
        Deck(
            deck.id,
            deck.name,
            _cards(deck),
            deck.picture,
            boxed=deck.id != NEUTRAL,
            spare_room=foils if deck.id == CLASSIC else 0,
        )
        for deck in printed.all_decks(content)
    ]


def back(deck: printed.Deck) -> Back:
    if deck.id in (CLASSIC, NEUTRAL):
        return Back(_GAME, deck.picture, deck.colour, deck.symbol, "Food Court")
    return Back(deck.name, deck.picture, deck.colour, deck.symbol, _GAME)


def _cards(deck: printed.Deck) -> tuple[Card, ...]:
    made = {face: card(face, deck) for face in set(deck.cards)}
    return tuple(made[face] for face in deck.cards)


def card(face: printed.Face, deck: printed.Deck) -> Card:
    shared, kind = deck.id in (CLASSIC, NEUTRAL), str(printed.KINDS[face.kind])
    design = Face(
        title=face.name,
        picture=face.picture,
        colour=deck.colour,
        value=face.rank or face.corner.sign,
        unit=face.corner.word,
        suit=face.symbol if face.suit else "",
        kind_symbol="" if face.suit else f"symbols/{face.kind}",
        kind=kind,
        lead=f"{face.when}:",
        rule=face.what,
        flavour=face.flavour,
        emblem=f"symbols/{face.kind}" if face.suit else "" if shared else face.symbol,
        value_colour=CRIMSON if face.suit in _RED_SUITS else INK,
        backdrop=_RAYS[face.kind],
    )
    note = (
        str(_OF_SUIT[face.suit].having(rank=face.rank))
        if face.suit
        else f"{kind} {face.rank}".strip()
    )
    made = Card(f"{deck.id}-{_short_id(face, deck)}", face.name, design, back(deck), note)
    return made._replace(gist=design) if face.kind == "joker" and deck.id == CLASSIC else made


def row_card(content: LunchRushContent, table: str, row: int) -> Card:
    """A card's or foil's face, even if the deck holds none; a restaurant's back."""
    if table not in ("cards", "foils"):
        owner = content.restaurants[row if table == "restaurants" else 0]
        design = back(printed.restaurant_deck(content, owner.id))
        return Card(owner.id, owner.name, design, design)
    single = getattr(content, table)[row].model_copy(update={"copies": 1})
    alone = LunchRushContent.model_validate(
        {"restaurants": content.restaurants, "cards": (), table: (single,)}
    )
    owner_id = single.restaurant
    deck = printed.restaurant_deck(alone, owner_id) if owner_id else printed.neutral_foils(alone)
    return card(deck.cards[0], deck)


def _short_id(face: printed.Face, deck: printed.Deck) -> str:
    rank = _LETTERS.get(face.value, face.value)
    if face.suit:
        return f"{'a' if rank == 1 else rank}-{face.suit}"
    if face.foil:
        return face.foil
    if face.kind == "joker" and deck.id == CLASSIC:
        jokers = [other for other in deck.cards if other.kind == "joker"]
        return f"joker-{jokers.index(face) + 1}"
    return face.kind if face.kind in ("joker", "steal") else f"{face.kind}-{rank}"
