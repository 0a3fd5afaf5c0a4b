from itertools import pairwise

import pytest
from pytest import approx

from printables.errors import PrintError
from tests.printables.checks import faults
from tests.printables.reading import read
from tests.printables.samples import card, printed


def box_for(cards, **options):
    return printed([card("One")] * cards, parts=("deck-box",), **options)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("cards", "thickness", "size", "width", "height"),
    [
        (36, 0.32, "poker", 63.5, 88.9),
        (65, 0.45, "bridge", 57.15, 88.9),
        (90, 0.3, "mini", 44.45, 63.5),
    ],
)
def test_the_folds_leave_room_for_the_deck_and_little_more(
    paper, cards, thickness, size, width, height
):
    pdf = box_for(cards, paper=paper, card_size=size, card_thickness=thickness)
    (sheet,) = read(pdf)
    folds = sorted((m.box for m in sheet.of("stroke") if m.box.width == 0), key=lambda box: box.x)
    side, back, other_side = (b.x - a.x for a, b in pairwise(folds))
    assert side == approx(other_side, abs=0.01)
    assert 0.5 < side - cards * thickness < 2
    assert 0.5 < back - width < 2
    assert 0.5 < folds[0].height - height < 2
    assert faults(pdf) == []


def test_a_box_that_cannot_fit_the_paper_is_refused_with_its_size():
    with pytest.raises(PrintError, match=r"Deck: a box for 200 cards .* 270 × 249 mm.* not fit A4"):
        box_for(200)
