"""Draws pages into a PDF. The same input gives the same bytes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any, TypeAlias

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from printables.drawing.fonts import body_font_name
from printables.drawing.pen import Pen
from printables.errors import naming
from printables.kit import Job
from printables.lock import PDF_LOCK
from printables.parts import Page
from printables.plan import Plan
from referee.text import ENGLISH, Text, _, language

Progress: TypeAlias = Callable[[int, int], None]
"""Told how many steps are done, and of how many."""

# Text-safe streams are a quarter larger, and slow to write.
rl_config.useA85 = 0


def unwatched(done: int, total: int) -> None:
    pass


@contextmanager
def _new_canvas() -> Iterator[Canvas]:
    with PDF_LOCK:
        yield Canvas(
            BytesIO(),
            invariant=True,
            pageCompression=True,
            pdfVersion=(1, 7),
            initialFontName=body_font_name(),  # type: ignore[arg-type]
            lang="en-GB" if language() is ENGLISH else language().code,
        )


@contextmanager
def new_pen(job: Job[Any], pen_type: type[Pen] = Pen) -> Iterator[Pen]:
    with job.options.speaking(), _new_canvas() as canvas:
        yield pen_type(canvas, job.options.low_ink, job.content.pictures)


def page_pdf(page: Page, job: Job[Any]) -> bytes:
    """One page by itself, to be turned into pixels."""
    with new_pen(job) as pen:
        pen.start_page(page.size)
        page.draw(pen)
        pen.canvas.showPage()
        return _finished(pen.canvas)


def loose_pdf(title: str, pages: Iterable[Page], low_ink: bool) -> bytes:
    """One-sided pages that belong to no kit, in the language of whoever is asking."""
    with _new_canvas() as canvas:
        _describe(canvas, title, "Simplex")
        pen = Pen(canvas, low_ink, {})
        for page in pages:
            pen.start_page(page.size)
            page.draw(pen)
            canvas.showPage()
        return _finished(canvas)


def kit_pdf(plan: Plan, progress: Progress = unwatched) -> bytes:
    leaves = plan.leaves
    with new_pen(plan.job) as pen:
        canvas = pen.canvas
        _describe_kit(canvas, plan)
        marked: set[str] = set()
        for number, leaf in enumerate(leaves):
            pen.start_page(leaf.page.size)
            # Instructions that were moved to plain paper are not where their part begins.
            if leaf.page.to_read and not leaf.is_reverse:
                _bookmark(
                    canvas, _("{part}: instructions", part=leaf.title), f"page-{number}", level=0
                )
            for part in () if leaf.page.to_read else leaf.parts:
                if part.id not in marked:
                    marked.add(part.id)
                    _bookmark(canvas, part.title, f"part-{len(marked)}", level=0)
            if leaf.page.bookmark and not leaf.page.to_read:
                _bookmark(canvas, leaf.page.bookmark, f"page-{number}", level=1)
            with naming(leaf.title):
                leaf.page.draw(pen)
            canvas.showPage()
            progress(number + 1, len(leaves))
        return _finished(canvas)


def _finished(canvas: Any) -> bytes:
    return bytes(canvas.getpdfdata())


def _describe(canvas: Canvas, title: str, sides: str) -> None:
    canvas.setTitle(title)
    canvas.setAuthor("Food Court")
    canvas.setCreator("Food Court")
    canvas.setSubject("")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", sides)


def _describe_kit(canvas: Canvas, plan: Plan) -> None:
    what = plan.sections[0].part.title if len(plan.sections) == 1 else _("print and play")
    edge = "Short" if plan.job.options.backs == "short-edge" else "Long"
    sides = f"DuplexFlip{edge}Edge" if plan.duplex else "Simplex"
    _describe(canvas, f"{plan.kit.game.title}: {what}", sides)
    canvas.setSubject(str(plan.kit.game.tagline))
    canvas.showOutline()


def _bookmark(canvas: Canvas, title: Text, key: str, level: int) -> None:
    canvas.bookmarkPage(key, fit="Fit")
    canvas.addOutlineEntry(str(title), key, level)
