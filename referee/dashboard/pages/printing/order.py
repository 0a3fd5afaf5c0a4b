"""What one device has chosen to print."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from printables.catalogue import all_parts, every_deck
from printables.kit import Job, Kit
from referee.core.setup import FIRST_GAME
from referee.dashboard.pages.printing.printer import Printer
from referee.dashboard.pages.printing.tonight import Tonight
from referee.dashboard.parts.taps import Tap
from referee.text import catalogues, language


@dataclass
class Order:
    """It outlives changes to its edition, so whatever it names is looked for afresh each time."""

    printer: Printer = field(default_factory=Printer)
    tonight: Tonight = field(default_factory=Tonight)
    parts: set[str] | None = None
    """None until the usual ones are changed."""
    cards: Counter[str] = field(default_factory=Counter)
    """While there are any, they are printed in place of the parts."""
    sheet: int = 0
    """The one in the preview."""
    language: str = ""
    """Empty while it follows the device's."""

    def whole(self, kit: Kit[Any], subject: Job[Any]) -> Job[Any]:
        """With every choice but the parts and cards. A game in progress says who is playing."""
        who = subject.options
        if subject.view is None:
            who = self.tonight.options(kit.game, subject.content)
        options = replace(who, language=self.language or language().code, **self.printer.settings)
        return replace(subject, options=options)

    def chosen(self, kit: Kit[Any], whole: Job[Any]) -> set[str]:
        parts = all_parts(kit, whole)
        if self.parts is not None:
            return self.parts & {part.id for part in parts}
        if self.tonight.kit == "sheet":
            return {FIRST_GAME}
        return {p.id for p in parts if p.filled_in} or {p.id for p in parts if p.usual}

    def job(self, kit: Kit[Any], whole: Job[Any]) -> Job[Any] | None:
        """None while nothing is chosen."""
        if self.cards:
            known = {card.id for deck in every_deck(kit, whole) for card in deck.cards}
            self.cards = Counter({name: n for name, n in self.cards.items() if name in known})
        cards = tuple(self.cards.elements())
        parts = () if cards else tuple(sorted(self.chosen(kit, whole)))
        options = replace(whole.options, parts=parts, cards=cards)
        return replace(whole, options=options) if parts or cards else None

    def update(self, tap: Tap, kit: Kit[Any], subject: Job[Any]) -> None:
        match tap.action, *tap.args:
            case "part", str(part):
                self.parts = self.chosen(kit, self.whole(kit, subject)) ^ {part}
            case "parts", str(which):
                self.parts, self.sheet = None if which == "usual" else set(), 0
            case "card", str(card), int(copies):
                self.cards += Counter({card: max(-1, min(copies, 1))})
            case ("no-cards",):
                self.cards.clear()
            case "print-in", str(code) if code in catalogues.codes():
                self.language = "" if code == language().code else code
            case "sheet", int(sheet):
                self.sheet = sheet
            case _ if self.tonight.update(tap, kit.game, subject.content):
                self.parts, self.cards, self.sheet = None, Counter(), 0
