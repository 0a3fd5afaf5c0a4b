"""How long cards take beside a bare ReportLab script, and how heavy each kit is."""

import argparse
import subprocess
import sys
import time
from ast import literal_eval
from dataclasses import replace
from io import BytesIO
from statistics import median

# Each measurement is a fresh process that imports only what it needs: nothing is cached.
DECK = 56


def classic_cards():
    from printables.catalogue import decks
    from printables.kit import Job
    from printables.kits import get_kit
    from referee.editions import load_content

    job = Job(load_content("lunch-rush"))
    return next(deck for deck in decks(get_kit("lunch-rush"), job) if deck.id == "classic").cards


def ours(times):
    """Every card differs from every other, so none is a free copy."""
    from tests.printables.samples import printed

    cards = [
        card._replace(face=replace(card.face, title=f"{card.name} {copy}" if copy else card.name))
        for copy in range(times)
        for card in classic_cards()
    ]
    assert len(cards) == DECK * times
    started = time.perf_counter()
    printed(cards)
    return time.perf_counter() - started


def bare():
    """The same pictures, each a form, nine cards to a page with backs. No text, no frames."""
    from reportlab.graphics import renderPDF
    from reportlab.pdfgen.canvas import Canvas
    from svglib.svglib import svg2rlg

    from art.gallery import picture_svg

    cards = classic_cards()
    faces = [(f.picture, f.suit, f.kind_symbol, f.emblem) for f in (card.face for card in cards)]
    backs = [(card.back.picture, card.back.symbol) for card in cards]
    started = time.perf_counter()
    canvas = Canvas(BytesIO())
    for name in {name for side in faces + backs for name in side if name}:
        canvas.beginForm(name.replace("/", "-"))
        renderPDF.draw(svg2rlg(BytesIO(picture_svg(name))), canvas, 0, 0)
        canvas.endForm()
    for page in (sides[n : n + 9] for n in range(0, DECK, 9) for sides in (faces, backs)):
        for slot, side in enumerate(page):
            for name in filter(None, side):
                canvas.saveState()
                canvas.translate(28 + slot % 3 * 180, 43 + slot // 3 * 252)
                canvas.doForm(name.replace("/", "-"))
                canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return time.perf_counter() - started


def kit(game_id):
    import resource

    from printables.formats import make
    from printables.kit import Job
    from printables.kits import get_kit
    from referee.editions import load_content

    started = time.perf_counter()
    pdf = make(get_kit(game_id), Job(load_content(game_id)), "pdf")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.perf_counter() - started, len(pdf), peak * (1 if sys.platform == "darwin" else 1024)


def ink_share(game_id):
    from tests.printables.checks import ink, kit_file

    return ink(kit_file(game_id, low_ink=True)) / ink(kit_file(game_id))


def fresh(call):
    code = f"from tests.benchmarks.printing import *; print({call})"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True)
    return literal_eval(said.stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="of the deck timings")
    parser.add_argument("--games", nargs="*", default=["leftovers", "lunch-rush", "takeover"])
    arguments = parser.parse_args()
    calls = ("bare()", "ours(1)", "ours(10)")
    rounds = [[fresh(call) for call in calls] for _ in range(arguments.rounds)]
    floor, one, ten = map(median, zip(*rounds, strict=True))
    print(f"Bare ReportLab, the pictures of {DECK} cards: {floor:.2f} s")
    print(f"{DECK} cards with backs: {one:.2f} s, {one / floor:.2f} times that (target: at most 2)")
    print(f"{DECK * 10} different cards: {ten:.2f} s, {ten / one:.2f} times that (target: under 3)")
    for game_id in arguments.games:
        seconds, size, peak = fresh(f"kit({game_id!r})")
        print(
            f"{game_id}: {seconds:.1f} s, {size / 1e6:.1f} MB (target: under 5), "
            f"{peak / 1e6:.0f} MB of memory (target: under 300), "
            f"low ink {fresh(f'ink_share({game_id!r})'):.0%} of colour (target: at most 40%)"
        )


if __name__ == "__main__":
    main()
