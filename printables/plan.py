"""Puts the chosen parts in page order, before anything is drawn."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from printables.booklet.contents import Entry, contents
from printables.catalogue import CALIBRATION, CONTENTS, chosen_parts
from printables.company import company, mark
from printables.errors import naming
from printables.imposition import Leaf, Section, impose
from printables.kit import Job, Kit
from printables.options import PAPER_NAMES, Options
from printables.parts import Page, Part
from referee.text import Message, Text, _, sentences

_STOCKS = {
    "card": Message("of card"),
    "paper": Message("of plain paper"),
    "copy shop": Message("at a copy shop"),
}
_STOCK_NAMES = {
    "paper": Message("Plain paper"),
    "card": Message("Card", "to print on"),
    "copy shop": Message("Large paper, at a copy shop"),
}
_FOLDED = Message("{stock}, folded")
_FLIPS = {
    "long-edge": Message("Print it all two-sided, flipping on the long edge."),
    "short-edge": Message("Print it all two-sided, flipping on the short edge."),
}
_FLIPS_OF_FILES = {
    "long-edge": Message("Print the two-sided files, flipping on the long edge."),
    "short-edge": Message("Print the two-sided files, flipping on the short edge."),
}


class Plan(NamedTuple):
    kit: Kit[Any]
    job: Job[Any]
    sections: Sequence[Section]
    leaves: Sequence[Leaf]
    duplex: bool
    """Whether the file is printed two-sided."""

    @property
    def sheets(self) -> int:
        return ceil(len(self.leaves) / (2 if self.duplex else 1))

    @property
    def pieces(self) -> int:
        return sum(part.pieces for part, _, _ in self.sections)

    @property
    def mark(self) -> str:
        """Empty unless it prints the pieces of a kit."""
        is_kit = self.pieces and self.job.view is None and not self.job.options.cards
        return mark(self.kit.game, self.job.content, self.job.options) if is_kit else ""

    @property
    def stocks(self) -> str:
        """To follow the number of sheets: "of card", or "(4 of plain paper and 6 of card)"."""
        fronts = [leaf.stock for leaf in self.leaves[:: 2 if self.duplex else 1]]
        if len(set(fronts)) == 1:
            return str(_STOCKS[fronts[0]])
        return _(
            "({stocks})", stocks=[f"{fronts.count(s)} {_STOCKS[s]}" for s in dict.fromkeys(fronts)]
        )

    @property
    def how(self) -> str:
        """How to print it, and which pages to fold."""
        options = self.job.options
        folded = [n for n, leaf in enumerate(self.leaves, 1) if _folds(leaf.parts[0], options)]
        if self.duplex:
            return _how(options, _FLIPS.get(options.backs, _FLIPS["long-edge"]))
        fold = _(
            "On {n:page|pages} {pages}, and no others: fold, glue, then cut.",
            n=len(folded),
            pages=_spans(folded),
        )
        return _how(options, folds=fold if folded else "")

    @property
    def work(self) -> list[str]:
        """What there is to cut, and how many copies of each form: a sentence for each."""
        forms = [f"{s.part.title}: {copies_note(s)}." for s in self.sections if copies_note(s)]
        return [_("{n:# piece|# pieces} to cut out.", n=self.pieces)] * bool(self.pieces) + forms


def plan(kit: Kit[Any], job: Job[Any], one_file: bool = True) -> Plan:
    with job.options.speaking():
        return _planned(kit, job, one_file)


def _planned(kit: Kit[Any], job: Job[Any], one_file: bool) -> Plan:
    who, sections = company(kit.game, job.content, job.options), []
    for part in chosen_parts(kit, job):
        for_each = part.one_for_each == "player" and not (who.anyone or part.filled_in)
        with naming(part.title):
            sections.append(Section(part, part.pages(), who.players if for_each else 1))
    laid = laid_out(kit, job, sections)
    # The contents give page numbers that their own length changes; the third pass is steady.
    for _pass in range(3 if sections[0].part.id == CONTENTS else 0):
        first = sections[0]._replace(pages=_contents(laid, one_file))
        laid = laid_out(kit, job, [first, *sections[1:]])
    return laid


def laid_out(kit: Kit[Any], job: Job[Any], sections: Sequence[Section]) -> Plan:
    duplex = _is_duplex(sections, job.options)
    return Plan(kit, job, sections, impose(sections, kit.game.title, job.options, duplex), duplex)


def copies_note(section: Section) -> str:
    part, copies = section.part, section.copies
    if part.one_for_each is None or part.filled_in:
        return ""
    if copies > 1:
        return _("{n} copies, one for each player", n=copies)
    if part.one_for_each == "game":
        return _("1 copy, enough for one game")
    return _("1 copy; print one for each player")


def file_name(part: Part) -> str:
    return f"{safe_name(part.id)}.pdf"


def safe_name(name: str) -> str:
    """An edition's ids are free text, and must not steer a path."""
    return "".join(c if c.isalnum() or c == "_" else "-" for c in name)


def _is_duplex(sections: Sequence[Section], options: Options) -> bool:
    """Only if something in it goes back to back. Forms or a board alone are one-sided."""
    if [part.id for part, _, _ in sections] == [CALIBRATION]:
        return True
    return options.duplex and any(part.two_sided and len(pages) > 1 for part, pages, _ in sections)


def _contents(laid: Plan, one_file: bool) -> list[Page]:
    options, totals = laid.job.options, laid.work[: bool(laid.pieces)]
    if one_file:
        entries, how = _entries(laid), laid.how
        totals.insert(0, _("{n:# sheet|# sheets} {stocks}.", n=laid.sheets, stocks=laid.stocks))
    else:
        entries = [_file_entry(options, section) for section in laid.sections[1:]]
        fold = _("In the files marked “folded”, and no others: fold, glue, then cut.")
        folds = any(_folds(section.part, options) for section in laid.sections)
        how = _how(options, _FLIPS_OF_FILES.get(options.backs, ""), fold if folds else "")
    return contents(laid.kit, laid.job, entries, " ".join(totals), how, one_file)


def _entries(laid: Plan) -> list[Entry]:
    """Every page of the file, with its back, under the paper that it is printed on."""
    pages: dict[tuple[str, bool], list[int]] = {}
    for number, leaf in enumerate(laid.leaves, 1):
        for part in leaf.parts:
            pages.setdefault((part.id, leaf.page.to_read), []).append(number)
    sections = {section.part.id: section for section in laid.sections}
    entries = []
    for (name, to_read), numbers in pages.items():
        part = sections[name].part
        if to_read:
            title = _("{part}: instructions", part=part.title)
            part = Part(name, title, _("How it joins"), list, part.picture)
        stock = _STOCK_NAMES[part.stock]
        stock = _FOLDED.having(stock=stock) if _folds(part, laid.job.options) else stock
        entries.append(Entry(part, _spans(numbers), copies_note(sections[name]), stock))
    return entries


def _file_entry(options: Options, section: Section) -> Entry:
    part, pages = section.part, section.pages
    if _folds(part, options):
        sides = _FOLDED
    elif part.two_sided and options.duplex and pages[1:]:
        sides = Message("{stock}, both sides")
    else:
        sides = Message("{stock}, one side")
    stock = sides.having(stock=_STOCK_NAMES[part.stock])
    if pages[0].to_read:
        stock = Message("{stock}; page 1 on plain paper", stock=stock)
    return Entry(part, file_name(part), copies_note(section), stock)


def _folds(part: Part, options: Options) -> bool:
    return part.has_backs and options.backs == "fold"


def _how(options: Options, flips: Text = "", folds: Text = "") -> str:
    """Given how it flips, or else what is folded, if anything."""
    size = _(
        "Print on {paper} at actual size (100%), never “fit to page”.",
        paper=PAPER_NAMES[options.paper],
    )
    return str(sentences(size, flips or _("Print on one side only."), folds))


def _spans(numbers: Sequence[int]) -> str:
    """ "2, 9–15"."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda x: x[1] - x[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
