"""What the print shop makes for the pocket: finished kits, and the app's icon."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from importlib.metadata import version
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from babel.languages import get_official_languages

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
from referee.dashboard.parts.visit import LETTER_COUNTRIES
from referee.text import ENGLISH, catalogues

_PRINT_SHOP = (
    "printables",
    "art",
    *(f"referee.{p}" for p in ("core", "editions", "games", "text")),
)


class Order(NamedTuple):
    game: str
    edition: str
    content: Content
    language: str
    choices: Mapping[str, str]

    def made(self) -> tuple[bytes, dict[str, Any]]:
        """The PDF, and what the Print page says of it."""
        kit, paper, ink, sides = self.choices.values()
        backs = "long-edge" if sides == "two-sided" else "none"
        options = Options(paper=paper, low_ink=ink == "low-ink", backs=backs)  # type: ignore[arg-type]
        parts = (FIRST_GAME,) * (kit == "sheet")
        options = replace(options, language=self.language, first_game=kit != "whole", parts=parts)
        with options.speaking():
            sheets = plan(get_kit(self.game), Job(self.content, options))
            work = " ".join(map(str, sheets.work))
        pdf = kit_pdf(sheets)
        language = [self.language] * (self.language != ENGLISH.code)
        name = "-".join((self.game, *language, *[kit] * (kit != "whole"), paper, ink, sides))
        about = {
            "game": self.game,
            "edition": self.edition,
            "language": self.language,
            "name": f"{name}.pdf",
            "mark": sheets.mark,
        }
        size = {"sheets": sheets.sheets, "work": work, "bytes": len(pdf)}
        return pdf, {**about, **self.choices, **size}


def orders(game: str, edition: str, content: Content) -> Iterator[Order]:
    for code in catalogues.codes():
        offered = {name: [*values] for name, (_, values) in CHOICES.items()} | _fewer(code)
        for values in product(*offered.values()):
            yield Order(game, edition, content, code, dict(zip(offered, values, strict=True)))


def _fewer(code: str) -> dict[str, list[str]]:
    """Printing is most of a build, so a translation gets colour, on the paper of its countries."""
    if code == ENGLISH.code:
        return {}
    on_letter = (get_official_languages(country, de_facto=True) for country in LETTER_COUNTRIES)
    needs_letter = any(code.partition("-")[0] in spoken for spoken in on_letter)
    return {"ink": ["colour"], "paper": ["a4", *["letter"] * needs_letter]}


def print_shop_digest(code: str = ENGLISH.code) -> str:
    """Differs whenever anything that this language's kits are made from does, its content apart."""
    digest = hashlib.sha256(f"{version('reportlab')} {version('svglib')} {code}".encode())
    for package in _PRINT_SHOP:
        for path in sorted(Path(str(files(package))).rglob("*")):
            if path.suffix in (".py", ".svg") or path.match(f"{code}/*.po"):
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
