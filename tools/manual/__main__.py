"""Makes the manual's pictures and rules pages from the product itself."""

import io
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

from referee.api import new_game
from referee.games import all_games
from tests.chromium import Device, launch
from tests.matches import played
from tests.server import Server
from tools.manual.rules_pages import rules_page

DOCS = Path(__file__).parents[2] / "docs"
NAMES = ("Ann", "Bo", "Cy", "Di")
HOUSE_RULES = {"lunch-rush": {"decks": "restaurants"}}
PARTS = {"leftovers": "board-poster", "lunch-rush": "ribs", "takeover": "board-poster"}


def save(image, name):
    """In 256 colours, which flat art bears well, to keep the repository small."""
    small = image.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
    small.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def screens(folder):
    with Server(folder / "data") as server, sync_playwright() as playwright:
        tablet = Device(launch(playwright), server.host_link())
        for game in all_games():
            over = played(new_game(game.id, NAMES, house_rules=HOUSE_RULES.get(game.id)))
            table = server.save(over.after(over.number * 2 // 3))
            tablet.open(server.host_link(page="table", table=table))
            tablet.shot(picture := folder / "screen.png", animations="disabled")
            save(Image.open(io.BytesIO(picture.read_bytes())), game.id)


def sheets(folder):
    command = (sys.executable, "-c", "from printables.cli import main; main()")
    shown = []
    for game, part in PARTS.items():
        subprocess.run([*command, game, "--parts", part, "--out", folder / game], check=True)
        page = pypdfium2.PdfDocument(next((folder / game).glob("*.pdf")))[0]
        shown.append(page.render(scale=560 / page.get_height()).to_pil())
    gap = 12
    width = sum(page.width + gap for page in shown) + gap
    strip, left = Image.new("RGB", (width, 560 + 2 * gap), "#26122e"), gap
    for page in shown:
        strip.paste(page, (left, gap))
        left += page.width + gap
    save(strip, "sheets")


def main():
    for game in all_games():
        (DOCS / "rules" / f"{game.id}.md").write_text(rules_page(game), "utf-8")
    with tempfile.TemporaryDirectory() as folder:
        screens(Path(folder))
        sheets(Path(folder))


if __name__ == "__main__":
    main()
