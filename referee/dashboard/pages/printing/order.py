"""What one device has chosen to print."""

from dataclasses import dataclass, field, replace
from typing import Any

from printables.catalogue import all_parts, spares
from printables.kit import Job, Kit
from referee.core.setup import FIRST_GAME
from referee.dashboard.pages.printing.printer import Printer
from referee.dashboard.pages.printing.reprints import Reprints
from referee.dashboard.pages.printing.tonight import Tonight
from referee.dashboard.parts.taps import Tap
from referee.text import catalogues, language


@dataclass
class Order:
    """It outlives changes to its edition, so whatever it names is looked for afresh each time."""

    printer: Printer = field(default_factory=Printer)
    tonight: Tonight = field(default_factory=Tonight)
    from_scratch: bool = False
    """Whether the usual parts were cleared away."""
    switched: dict[str, bool] = field(default_factory=dict)
    """The parts that were turned on or off. The rest follow who is playing."""
    reprints: Reprints = field(default_factory=Reprints)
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
        usual = {p.id for p in parts if p.filled_in} or {p.id for p in parts if p.usual}
        if self.from_scratch:
            usual = set()
        elif self.tonight.kit == "sheet":
            usual = {FIRST_GAME}
        return {p.id for p in parts if self.switched.get(p.id, p.id in usual)}

    def job(self, kit: Kit[Any], whole: Job[Any]) -> Job[Any] | None:
        """None while nothing is chosen."""
        if self.reprints.copies:
            self.reprints.follow(spares(kit, whole))
        cards = tuple(self.reprints.copies.elements())
        parts = () if cards else tuple(sorted(self.chosen(kit, whole)))
        options = replace(whole.options, parts=parts, cards=cards)
        return replace(whole, options=options) if parts or cards else None

    def update(self, tap: Tap, kit: Kit[Any], subject: Job[Any]) -> None:
        self.reprints.gone.clear()
        match tap.action, *tap.args:
            case "part", str(part):
                self.switched[part] = part not in self.chosen(kit, self.whole(kit, subject))
            case "parts", str(which):
                self.from_scratch, self.switched, self.sheet = which != "usual", {}, 0
            case "card", str(card), int(copies):
                offered = spares(kit, self.whole(kit, subject))
                self.reprints.add(card, max(-1, min(copies, 1)), offered)
            case ("no-cards",):
                self.reprints = Reprints()
            case "print-in", str(code) if code in catalogues.codes():
                self.language = "" if code == language().code else code
            case "sheet", int(sheet):
                self.sheet = sheet
            case action, *_ if self.tonight.update(tap, kit.game, subject.content):
                self.sheet = 0
                if action == "kit":
                    self.from_scratch, self.switched = False, {}
