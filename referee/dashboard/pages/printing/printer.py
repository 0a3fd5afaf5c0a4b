"""The printer, and how cards are to come out of it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, get_args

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
from referee.dashboard.parts.taps import Action, Tap, act
from referee.dashboard.parts.visit import Visit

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
_USUAL = Options()


def setting(name: str, value: Any) -> Action:
    return act("set", name, CHOICES[name].index(value))


@dataclass
class Printer:
    settings: dict[str, Any] = field(default_factory=dict)
    """Fields of `Options`."""

    @property
    def is_known(self) -> bool:
        """Whether anyone has said if it is two-sided."""
        return "backs" in self.settings

    def recall(self, visit: Visit, game_id: str = "") -> None:
        """As last set from any device; at first, the paper of the browser's country."""
        self.settings.setdefault("paper", visit.usual_paper)
        # A kit can be printed while the saved games cannot be read.
        with suppress(FoodCourtError):
            for preference, names in _preferences(game_id).items():
                kept = visit.store.preference(preference)
                if not isinstance(kept, dict):
                    continue
                # The first releases stored the usual backs along with any other change, unasked.
                if kept.get("backs") == _USUAL.backs and not kept.get("asked"):
                    del kept["backs"]
                self.settings |= {n: kept[n] for n in names if _is_offered(n, kept.get(n))}

    def update(self, visit: Visit, game_id: str, tap: Tap) -> None:
        match tap.action, *tap.args:
            case "set", str(name), int(index) if name in CHOICES:
                self.settings[name] = CHOICES[name][index % len(CHOICES[name])]
            case "step", str(name), int(steps) if name in STEPS:
                least, most, step = STEPS[name]
                value = round(self.settings.get(name, getattr(_USUAL, name)) + steps * step, 2)
                self.settings[name] = min(most, max(least, value))
            case _:
                return
        for preference, names in _preferences(game_id).items():
            if name in names:
                kept = {n: self.settings[n] for n in names if n in self.settings}
                visit.store.prefer(preference, kept | {"asked": True} if "backs" in kept else kept)


def _preferences(game_id: str) -> dict[str, tuple[str, ...]]:
    """The printer's, and then the game's own, since a reprint must match its deck."""
    return {
        "printer": ("paper", "backs", "low_ink", "offset_x", "offset_y"),
        f"printing {game_id}": ("low_ink", "card_size", "bleed", "card_thickness"),
    }


def _is_offered(name: str, value: object) -> bool:
    if name in CHOICES:
        return value in CHOICES[name]
    least, most, _ = STEPS[name]
    return isinstance(value, int | float) and least <= value <= most
