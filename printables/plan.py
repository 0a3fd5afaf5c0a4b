"""Puts the chosen parts in page order, before anything is drawn."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from printables.booklet.contents import contents
from printables.catalogue import CALIBRATION, CONTENTS, chosen_parts
from printables.drawing.motifs import GREY, PAGE_MARGIN
from printables.drawing.pen import Pen
from printables.drawing.text import Style
from printables.errors import naming
from printables.kit import Job, Kit
from printables.parts import Page, Part


class Section(NamedTuple):
    part: Part
    pages: Sequence[Page]


class Leaf(NamedTuple):
    """A page of the finished file."""

    part: Part
    page: Page
    blank: bool = False


class Plan(NamedTuple):
    kit: Kit[Any]
    job: Job[Any]
    sections: Sequence[Section]

    @property
    def duplex(self) -> bool:
        """Whether the file is printed two-sided. Only backs are worth blank pages."""
        parts = [section.part for section in self.sections]
        needed = any(part.has_backs or part.id == CALIBRATION for part in parts)
        suits = needed or all(part.two_sided for part in parts)
        return suits and any(self._back_to_back(section) for section in self.sections)

    @property
    def leaves(self) -> list[Leaf]:
        """In a two-sided file, blank pages start each part, and each one-sided page, afresh."""
        leaves, duplex = [], self.duplex
        for section in self.sections:
            for number, page in enumerate(section.pages, 1):
                leaves.append(Leaf(section.part, page))
                alone = number == len(section.pages) or not self._back_to_back(section)
                if duplex and alone and len(leaves) % 2:
                    leaves.append(Leaf(section.part, Page(page.size, _draw_blank), blank=True))
        return leaves[:-1] if leaves and leaves[-1].blank else leaves

    @property
    def sheets(self) -> int:
        return ceil(len(self.leaves) / (2 if self.duplex else 1))

    def _back_to_back(self, section: Section) -> bool:
        part, pages = section
        possible = self.job.options.duplex or (part.id == CALIBRATION and len(self.sections) == 1)
        return possible and part.two_sided and len(pages) > 1


def plan(kit: Kit[Any], job: Job[Any], one_file: bool = True) -> Plan:
    sections = []
    for part in chosen_parts(kit, job):
        with naming(part.title):
            sections.append(Section(part, part.pages()))
    draft = Plan(kit, job, sections)
    # The contents give page numbers that their own length changes; the third pass is steady.
    for _ in range(3 if sections[0].part.id == CONTENTS else 0):
        leaves = draft.leaves
        listed = [(p, _span(p, leaves) if one_file else file_name(p)) for p, _ in sections[1:]]
        two_sided = job.options.duplex and (draft.duplex or not one_file)
        first = Section(sections[0].part, contents(kit, job, listed, one_file, two_sided))
        draft = Plan(kit, job, [first, *sections[1:]])
    return draft


def file_name(part: Part) -> str:
    return f"{safe_name(part.id)}.pdf"


def safe_name(name: str) -> str:
    """An edition's ids are free text, and must not steer a path."""
    return "".join(c if c.isalnum() or c == "_" else "-" for c in name)


def _span(part: Part, leaves: Sequence[Leaf]) -> str:
    numbers = [n for n, leaf in enumerate(leaves, 1) if leaf.part is part and not leaf.blank]
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _draw_blank(pen: Pen) -> None:
    foot, _ = pen.page.inset(PAGE_MARGIN).cut_bottom(3)
    note = "This side is blank, so that the whole file can be printed two-sided."
    pen.text(foot, note, Style(7, colour=GREY, align="centre"))
