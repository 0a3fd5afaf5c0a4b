"""Cards on paper: their size, their marks, and where their backs fall."""

from itertools import combinations, product

import pytest
from pytest import approx

from art.palette import PURPLE, channels
from printables.errors import PrintError
from printables.raster import page_image
from tests.printables.checks import SAFE_MARGIN, faults
from tests.printables.reading import holds, page_texts, read
from tests.printables.samples import card, numbered, printed

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SIZES = {"poker": (63.5, 88.9), "bridge": (57.15, 88.9), "mini": (44.45, 63.5)}
LAYOUTS = list(product(PAPERS, SIZES, (False, True)))
PART_FILLED = 23
"""A prime, so that no layout fills its last sheet."""


def turned_over(mark, size, backs):
    """Where a mark on the back lies, and which way is its up, as seen through the front."""
    (x, y), (across, down) = mark.box.centre, mark.up
    if backs == "short-edge":
        return (x, size.height - y), (across, -down)
    return (size.width - x, y), (-across, down)


def pairs(sheets, backs):
    """Each face, the back that names it, and the size of their sheet."""
    both = (
        [(s, s) for s in sheets] if backs == "fold" else zip(sheets[::2], sheets[1::2], strict=True)
    )
    for front, back in both:
        behind = {m.text: m for m in back.cards if m.text.startswith("Behind")}
        for face in (m for m in front.cards if m.text.startswith("N")):
            yield face, behind.pop(f"Behind {face.text}"), front.size
        assert not behind


@pytest.mark.slow
@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize(("paper", "size", "bleed"), LAYOUTS)
def test_each_back_is_true_size_and_the_right_way_up_behind_its_own_front(
    paper, size, bleed, backs
):
    pdf = printed(numbered(PART_FILLED), paper=paper, card_size=size, bleed=bleed, backs=backs)
    found = list(pairs(read(pdf), backs))
    assert len(found) == PART_FILLED
    for face, back, page in found:
        assert page == approx(PAPERS[paper], abs=0.01)
        assert sorted(face.box.size) == approx(SIZES[size], abs=0.01)
        assert back.box.size == approx(face.box.size, abs=0.01)
        centre, up = turned_over(back, page, backs)
        assert centre == approx(face.box.centre, abs=0.01)
        assert up == approx(face.up)
    assert faults(pdf) == []


@pytest.mark.parametrize(("paper", "size", "bleed"), LAYOUTS)
def test_every_cut_has_crop_marks_and_no_line_crosses_a_card(paper, size, bleed):
    pdf = printed(numbered(PART_FILLED), paper=paper, card_size=size, bleed=bleed, backs="none")
    for sheet in read(pdf):
        lines = [mark.box for mark in sheet.of("stroke") if mark.depth == 0]
        cuts = [mark.box for mark in sheet.cards]
        outside = [line for line in lines if not any(line.overlaps(c.inset(-0.1)) for c in cuts)]
        for x, y in (corner for cut in cuts for corner in cut.corners):
            assert any(line.width == 0 and abs(line.x - x) < 0.01 for line in outside)
            assert any(line.height == 0 and abs(line.y - y) < 0.01 for line in outside)
        assert not any(line.overlaps(cut.inset(0.05)) for line in lines for cut in cuts)
        apart = 3.17 if bleed else -0.01
        assert not any(a.inset(-apart).overlaps(b.inset(-apart)) for a, b in combinations(cuts, 2))


@pytest.mark.parametrize(("paper", "size", "bleed"), LAYOUTS)
def test_every_fold_over_sheet_says_what_to_do_clear_of_the_cards(paper, size, bleed):
    pdf = printed(numbered(9), paper=paper, card_size=size, bleed=bleed, backs="fold")
    assert all("fold, glue, then cut" in text for text in page_texts(pdf))
    for sheet in read(pdf):
        (words,) = (run for run in sheet.of("text") if "then cut" in run.text)
        assert not any(words.box.overlaps(card.box.inset(-3.17)) for card in sheet.cards)


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_poker_cards_go_on_a_sheet(paper):
    sheets = read(printed(numbered(19), paper=paper, backs="none"))
    assert [len(sheet.cards) for sheet in sheets] == [9, 9, 1]


@pytest.mark.parametrize(("bleed", "extra"), [(False, 0), (True, 6.35)])
def test_the_ink_of_a_card_measures_true(bleed, extra):
    image = page_image(printed(numbered(1), backs="none", bleed=bleed), dpi=508).convert("RGB")
    red = channels(PURPLE)[0]
    cut = read(printed(numbered(1), backs="none", bleed=bleed))[0].cards[0].box
    x, y = (round(length * 20) for length in cut.centre)
    across = [n for n in range(image.width) if image.getpixel((n, y))[0] == red]
    down = [n for n in range(image.height) if image.getpixel((x, n)) == channels(PURPLE)]
    measured = [(run[-1] + 1 - run[0]) / 20 - extra for run in (across, down)]
    assert sorted(measured) == approx(SIZES["poker"], abs=0.1)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("x", "y"), [(1.5, -2), (-5, 5)])
def test_offsets_move_only_the_backs_and_keep_their_words_printable(backs, x, y):
    front, back = read(printed(numbered(9), paper="letter", backs=backs))
    moved = read(printed(numbered(9), paper="letter", backs=backs, offset_x=x, offset_y=y))
    assert moved[0] == front
    for was, now in zip(back.cards, moved[1].cards, strict=True):
        assert now.box == approx(was.box.shifted(x, y), abs=0.01)
    assert all(holds(back.size.box.inset(SAFE_MARGIN), run.box) for run in moved[1].of("text"))


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("drift", [(0, 0), (2, -1.5), (-3.5, 4)])
def test_the_calibration_sheet_reads_the_offsets_that_cancel_a_drift(paper, backs, drift):
    options = {"paper": paper, "backs": backs}
    front, back = read(printed([], parts=("calibration",), offset_x=1, **options))

    def through(mark):
        return turned_over(mark._replace(box=mark.box.shifted(*drift)), back.size, backs)[0]

    def reading(axis):
        line = next(mark for mark in back.of("stroke") if mark.box.size[axis] == 0)
        ticks = [m.box.centre for m in front.of("stroke") if m.box.size[axis] == 0]
        (tick,) = (at for at in ticks if abs(at[axis] - through(line)[axis]) < 0.1)
        beside = [
            run
            for run in front.of("text")
            if abs(run.box.centre[1 - axis] - tick[1 - axis]) < 1
            and 0 < run.box.centre[axis] - tick[axis] < 8
        ]
        # The minus sign is the only character here that is not ASCII.
        text = beside[0].text
        return float(text if text[0].isdigit() else f"-{text[1:]}")

    pdf = printed(numbered(4), offset_x=reading(0), offset_y=reading(1), **options)
    for face, behind, _ in pairs(read(pdf), backs):
        assert through(behind) == approx(face.box.centre, abs=0.01)


def test_long_text_shrinks_the_picture_before_it_stops_the_job():
    rule = "Take the customer and score the meal twice. " * 7
    pdf = printed([card("Wordy", rule=rule)], backs="none")
    assert faults(pdf) == []
    assert read(pdf)[0].cards[0].text.count("twice") == 7
    with pytest.raises(PrintError, match=r"The card “Wordy”: its text does not fit, even at 7 pt"):
        printed([card("Wordy", rule=rule * 4)])


def test_a_character_with_no_glyph_stops_the_job_and_is_named():
    with pytest.raises(PrintError, match=r"The card “Slice”.*U\+1F355, slice of pizza"):
        printed([card("Slice", rule="One 🍕")])
