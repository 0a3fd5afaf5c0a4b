"""The cards that are chosen for a reprint, followed through any change to their edition."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from printables.cards.deck import Card, Spares
from referee.text import Text


@dataclass
class Reprints:
    copies: Counter[str] = field(default_factory=Counter)
    """By id."""
    gone: list[Text] = field(default_factory=list)
    """The names of those that were chosen and have left the edition."""
    _seen: dict[str, Card] = field(default_factory=dict)
    """What the ids meant when the page last showed them."""

    @property
    def chosen(self) -> list[tuple[Card, int]]:
        return [(self._seen[name], copies) for name, copies in self.copies.items()]

    def add(self, card_id: str, copies: int, offered: Sequence[Spares]) -> None:
        if card_id not in self._seen:
            self.follow(offered)
        if card_id in self._seen:
            self.copies += Counter({card_id: copies})

    def follow(self, offered: Sequence[Spares]) -> None:
        """Gives each the id that it has now."""
        now = {card.id: card for group in offered for card in group.cards}
        copies: Counter[str] = Counter()
        for card, number in self.chosen:
            if found := _successor(card, [*self._seen.values()], [*now.values()]):
                copies[found.id] += number
            else:
                self.gone.append(card.name)
        self.copies, self._seen = copies, now


def _successor(card: Card, before: Sequence[Card], now: Sequence[Card]) -> Card | None:
    in_place = next((other for other in now if other.id == card.id), None)
    if card.gist is None:
        return in_place
    if twins := [other for other in now if other.gist == card.gist]:
        rank = [other for other in before if other.gist == card.gist].index(card)
        return twins[min(rank, len(twins) - 1)]
    # It was edited, or deleted. No card that was there before can be it.
    known = {other.gist for other in before}
    edited = [other for other in now if other.gist not in known]
    if len(namesakes := [other for other in edited if other.name == card.name]) == 1:
        return namesakes[0]
    return in_place if in_place in edited and len(now) == len(before) else None
