"""How long printing takes beside release 2 and bare ReportLab, and how heavy a kit is."""

import argparse
import os
import subprocess
import sys
import tarfile
import time
from ast import literal_eval
from dataclasses import replace
from io import BytesIO
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

# Each measurement is a fresh process that imports only what it needs. Its cache is a
# temporary folder: empty for a first use, and kept for a later one.
DECK = 56
ROOT = Path(__file__).parents[2]
RELEASE_2 = "1c291cb"
COMMAND = ("-c", "from printables.cli import main; main()")


def classic_cards():
    from printables.catalogue import decks
    from printables.kit import Job
    from printables.kits import get_kit
    from referee.editions import load_content

    job = Job(load_content("lunch-rush"))
    return next(deck for deck in decks(get_kit("lunch-rush"), job) if deck.id == "classic").cards


def ours(times, every_picture=False):
    """No card is a free copy: each has its own title, and the next picture if that is asked."""
    from art.gallery import picture_names
    from tests.printables.samples import printed

    cards = [
        card._replace(face=replace(card.face, title=f"{card.name} {copy}" if copy else card.name))
        for copy in range(times)
        for card in classic_cards()
    ]
    if every_picture:
        pictured = zip(cards, cycle(sorted(picture_names())))
        cards = [card._replace(face=replace(card.face, picture=name)) for card, name in pictured]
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


def fresh(call, cache=None):
    code = f"from tools.benchmarks.printing import *; print({call})"
    with TemporaryDirectory() as empty:
        environment = os.environ | {"FOOD_COURT_CACHE": cache or empty}
        said = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    return literal_eval(said)


def command(source, job, scratch, cache):
    """From start to exit, with bytecode as an installed copy has: the times, and the file."""
    environment = os.environ | {
        "PYTHONPATH": str(source),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        "FOOD_COURT_CACHE": str(scratch / cache),
    }
    line = [sys.executable, *COMMAND, *job.split(), "--out", scratch / "out"]
    started, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(line, cwd=source, env=environment, capture_output=True, check=True)
    times = time.perf_counter() - started, sum(os.times()[2:4]) - used
    return times, (scratch / "out" / f"{job.split()[0]}.pdf").read_bytes()


def against_release_2(job, rounds):
    """The two take turns, so that a busy machine slows both alike."""
    packed = subprocess.check_output(["git", "archive", RELEASE_2], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(packed)) as archive:
        scratch = Path(folder)
        archive.extractall(old := scratch / "release", filter="data")
        for source in (old, ROOT):
            command(source, job, scratch, f"{source.name}-for-bytecode")
        runs = [
            [command(source, job, scratch, f"{source.name}-{n}") for source in (old, ROOT) * 2]
            for n in range(rounds)
        ]
    assert len({pdf for each in runs for _, pdf in each[1::2]}) == 1, "The cache changed the bytes."
    for index, clock in enumerate(("elapsed", "processor")):
        times = [median(t[index] for t, _ in each) for each in zip(*runs, strict=True)]
        if all(times):  # Windows does not give a child's processor time.
            print(f"printables {job}, {clock} time")
            for use, was, now in (("first", *times[:2]), ("later", *times[2:])):
                print(
                    f"  {use} use: release 2 {was:.2f} s, now {now:.2f} s, "
                    f"{was / now:.2f} times as fast (target: 2)"
                )


def against_the_floor(rounds):
    from art.gallery import picture_names

    calls = ("bare()", "ours(1)", "ours(10)", "ours(10, True)")
    with TemporaryDirectory() as kept:
        fresh(calls[-1], kept)
        runs = [[*map(fresh, calls), fresh(calls[-1], kept)] for _ in range(rounds)]
    floor, one, ten, first, later = map(median, zip(*runs, strict=True))
    print(f"Bare ReportLab, the pictures of {DECK} cards: {floor:.2f} s")
    print(f"{DECK} cards with backs: {one:.2f} s, {one / floor:.2f} times that (target: at most 2)")
    print(f"The same, retitled as 560: {ten:.2f} s, {ten / one:.2f} times that (target: under 3)")
    print(
        f"560 cards with all {len(picture_names())} built-in pictures: "
        f"{first:.2f} s at first use, {later:.2f} s later"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="of the timings")
    parser.add_argument("--games", nargs="*", default=["leftovers", "lunch-rush", "takeover"])
    arguments = parser.parse_args()
    against_release_2("leftovers", arguments.rounds)
    against_the_floor(arguments.rounds)
    for game_id in arguments.games:
        seconds, size, peak = fresh(f"kit({game_id!r})")
        print(
            f"{game_id}: {seconds:.1f} s, {size / 1e6:.1f} MB (target: under 5), "
            f"{peak / 1e6:.0f} MB of memory (target: under 300), "
            f"low ink {fresh(f'ink_share({game_id!r})'):.0%} of colour (target: at most 40%)"
        )


if __name__ == "__main__":
    main()
