"""Puts the chosen parts in page order, before anything is drawn."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from printables.booklet.contents import Entry, contents
from printables.catalogue import CALIBRATION, CONTENTS, chosen_parts
from printables.company import company, mark
from printables.errors import naming
from printables.imposition import Leaf, Section, impose
from printables.kit import Job, Kit
from printables.options import Options
from printables.parts import Page, Part
from referee.core.words import count, listed

_STOCKS = {"card": "of card", "paper": "of plain paper", "copy shop": "at a copy shop"}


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
            return _STOCKS[fronts[0]]
        return f"({listed([f'{fronts.count(s)} {_STOCKS[s]}' for s in dict.fromkeys(fronts)])})"

    @property
    def work(self) -> list[str]:
        """What there is to cut, and how many copies of each form: a sentence for each."""
        forms = [f"{s.part.title}: {copies_note(s)}." for s in self.sections if copies_note(s)]
        return [f"{count(self.pieces, 'piece')} to cut out."] * bool(self.pieces) + forms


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
    for _ in range(3 if sections[0].part.id == CONTENTS else 0):
        first = sections[0]._replace(pages=_contents(laid, one_file))
        laid = laid_out(kit, job, [first, *sections[1:]])
    return laid


def laid_out(kit: Kit[Any], job: Job[Any], sections: Sequence[Section]) -> Plan:
    duplex = _is_duplex(sections, job.options)
    return Plan(kit, job, sections, impose(sections, kit.game.title, job.options, duplex), duplex)


def copies_note(section: Section) -> str:
    part, _, copies = section
    if part.one_for_each is None or part.filled_in:
        return ""
    if copies > 1:
        return f"{copies} copies, one for each player"
    if part.one_for_each == "game":
        return "1 copy, enough for one game"
    return "1 copy; print one for each player"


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
    ends = {part.id: n for n, leaf in enumerate(laid.leaves) for part in leaf.parts}
    entries = [
        Entry(s.part, _span(s.part, laid) if one_file else file_name(s.part), copies_note(s))
        for s in sorted(laid.sections[1:], key=lambda s: ends.get(s.part.id, 0) * one_file)
    ]
    sheets = [f"{count(laid.sheets, 'sheet')} {laid.stocks}."] if one_file and entries else []
    totals = " ".join(sheets + laid.work[: bool(laid.pieces)])
    two_sided = laid.job.options.duplex and (laid.duplex or not one_file)
    return contents(laid.kit, laid.job, entries, totals, one_file, two_sided)


def _span(part: Part, laid: Plan) -> str:
    """ "2, 9–15": the back of a sheet counts only between that part's own pages."""
    spans: list[list[int]] = []
    follows = False
    for number, leaf in enumerate(laid.leaves, 1):
        is_own = any(other is part for other in leaf.parts)
        if is_own and not leaf.is_reverse:
            if not follows:
                spans.append([])
            spans[-1].append(number)
        follows = is_own
    return ", ".join(f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans)
