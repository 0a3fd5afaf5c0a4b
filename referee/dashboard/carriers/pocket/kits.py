"""What the print shop makes for the pocket: finished kits, and the app's icon."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from importlib.metadata import version
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from art.palette import CREAM
from printables.drawing.geometry import Size
from printables.drawing.pen import Pen
from printables.kit import Job
from printables.kits import get_kit
from printables.options import Options
from printables.parts import Page
from printables.pdf import kit_pdf, page_pdf
from printables.plan import plan
from printables.raster import page_image, png
from referee.core.content import Content
from referee.core.setup import FIRST_GAME
from referee.dashboard.carriers.pocket.line_ends import read_source
from referee.dashboard.carriers.pocket.print_page import CHOICES


class Order(NamedTuple):
    game: str
    edition: str
    content: Content
    choices: Mapping[str, str]

    def made(self) -> tuple[bytes, dict[str, Any]]:
        """The PDF, and what the Print page says of it."""
        kit, paper, ink, sides = self.choices.values()
        backs = "long-edge" if sides == "two-sided" else "none"
        options = Options(paper=paper, low_ink=ink == "low-ink", backs=backs)  # type: ignore[arg-type]
        parts = (FIRST_GAME,) * (kit == "sheet")
        job = Job(self.content, replace(options, first_game=kit != "whole", parts=parts))
        sheets = plan(get_kit(self.game), job)
        pdf = kit_pdf(sheets)
        name = "-".join((self.game, *[kit] * (kit != "whole"), paper, ink, sides))
        about = {
            "game": self.game,
            "edition": self.edition,
            "name": f"{name}.pdf",
            "mark": sheets.mark,
        }
        size = {"sheets": sheets.sheets, "work": " ".join(sheets.work), "bytes": len(pdf)}
        return pdf, {**about, **self.choices, **size}


def orders(game: str, edition: str, content: Content) -> Iterator[Order]:
    for values in product(*(values for _, values in CHOICES.values())):
        yield Order(game, edition, content, dict(zip(CHOICES, values, strict=True)))


def print_shop_digest() -> str:
    """Differs whenever anything that a kit is made from does, its content apart."""
    digest = hashlib.sha256(f"{version('reportlab')} {version('svglib')}".encode())
    for package in ("printables", "art", "referee.core", "referee.games", "referee.editions"):
        for path in sorted(Path(str(files(package))).rglob("*")):
            if path.suffix in (".py", ".svg"):
                digest.update(read_source(path))
    return hashlib.sha256(digest.digest() + read_source(Path(__file__))).hexdigest()


def icon(pixels: int, content: Content) -> bytes:
    """With room round the logo, since a home screen may crop it to a circle."""
    size = Size(254, 254)

    def draw(pen: Pen) -> None:
        pen.rect(size.box, fill=CREAM)
        pen.picture("common/logo", size.box.inset(34))

    image = page_image(page_pdf(Page(size, draw), Job(content)), dpi=102.4)
    return png(image.resize((pixels, pixels)))
