"""What one device has chosen to print."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from printables.catalogue import all_parts
from printables.kit import Job, Kit
from printables.options import (
    LARGEST_OFFSET,
    THICKEST_CARD,
    THINNEST_CARD,
    Backs,
    CardSize,
    Options,
    Paper,
)
from referee.core.errors import FoodCourtError
from referee.dashboard.frame.taps import Tap
from referee.dashboard.frame.visit import Visit

CHOICES: dict[str, tuple[Any, ...]] = {
    "paper": get_args(Paper),
    "backs": get_args(Backs),
    "low_ink": (False, True),
    "card_size": get_args(CardSize),
    "bleed": (False, True),
}
STEPS = {
    "offset_x": (-LARGEST_OFFSET, LARGEST_OFFSET, 0.5),
    "offset_y": (-LARGEST_OFFSET, LARGEST_OFFSET, 0.5),
    "card_thickness": (THINNEST_CARD, THICKEST_CARD, 0.02),
}
"""The least, the most and one step."""
_PREFERENCE = "printer"
_OF_THE_PRINTER = ("paper", "backs", "offset_x", "offset_y")


@dataclass
class Order:
    options: Options
    parts: set[str] | None = None
    """None until the usual ones are changed."""
    cards: Counter[str] = field(default_factory=Counter)
    """While there are any, they are printed in place of the parts."""
    sheet: int = 0
    """The one in the preview."""

    def chosen(self, kit: Kit[Any], job: Job[Any]) -> set[str]:
        parts = all_parts(kit, job)
        if self.parts is not None:
            return self.parts & {part.id for part in parts}
        return {p.id for p in parts if p.filled_in} or {p.id for p in parts if p.usual}

    def job(self, kit: Kit[Any], whole: Job[Any]) -> Job[Any] | None:
        """None while nothing is chosen."""
        cards = tuple(self.cards.elements())
        parts = () if cards else tuple(sorted(self.chosen(kit, whole)))
        options = replace(self.options, parts=parts, cards=cards)
        return replace(whole, options=options) if parts or cards else None

    def update(self, tap: Tap, kit: Kit[Any], whole: Job[Any]) -> None:
        match tap.action, *tap.args:
            case "set", str(name), int(index) if name in CHOICES:
                self._set(name, CHOICES[name][index % len(CHOICES[name])])
            case "step", str(name), int(steps) if name in STEPS:
                least, most, step = STEPS[name]
                value = round(getattr(self.options, name) + steps * step, 2)
                self._set(name, min(most, max(least, value)))
            case "part", str(part):
                self.parts = self.chosen(kit, whole) ^ {part}
            case "parts", str(which):
                self.parts, self.sheet = None if which == "usual" else set(), 0
            case "card", str(card), int(copies):
                self.cards += Counter({card: copies})
            case ("no-cards",):
                self.cards.clear()
            case "sheet", int(sheet):
                self.sheet = sheet

    def _set(self, name: str, value: Any) -> None:
        self.options = replace(self.options, **{name: value})


def printer_settings(visit: Visit) -> dict[str, Any]:
    """As last set from any device; at first, the paper of the browser's country."""
    settings = {"paper": visit.usual_paper}
    # A kit can be printed while the saved games cannot be read.
    with suppress(FoodCourtError):
        kept = visit.store.preference(_PREFERENCE, {})
        settings |= {name: kept[name] for name in _OF_THE_PRINTER if name in kept}
    return settings


def remember_printer(visit: Visit, options: Options) -> None:
    visit.store.prefer(_PREFERENCE, {name: getattr(options, name) for name in _OF_THE_PRINTER})
