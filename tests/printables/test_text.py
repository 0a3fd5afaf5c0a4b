"""Fitting text into boxes, and pouring blocks into columns."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.booklet.bands import piece, placed
from printables.booklet.blocks import table
from printables.booklet.flow import Block, flow, groups
from printables.drawing.geometry import Box, Size
from printables.drawing.text import Style, fit
from printables.errors import PrintError

COLUMNS = Box(0, 0, 100, 60).columns(2)


def lines(layout):
    return ["".join(text for text, _ in line.runs) for line in layout.lines]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text("aW ëЖ明-\n", max_size=80), st.floats(3, 80), st.floats(3, 40), st.floats(5, 30))
def test_text_fits_whole_or_is_refused(text, width, height, size):
    try:
        layout = fit(text, Style(size), Size(width, height))
    except PrintError as error:
        assert "does not fit, even at 7 pt" in str(error)
        return
    assert layout.style.size >= 7
    assert layout.width <= width + 1e-5 and layout.height <= height + 1e-5
    assert "".join("".join(lines(layout)).split()) == "".join(text.split())


def test_text_shrinks_before_it_splits_a_word():
    assert lines(fit("Unspeakable", Style(20), Size(20, 50))) == ["Unspeakable"]


def test_an_accent_typed_apart_joins_its_letter():
    assert lines(fit("Zoe\u0308", Style(font="display"), Size(50, 10))) == ["Zoë"]


@pytest.mark.parametrize("text", ["مريم", "प्रिया", "🙂"])
def test_what_would_print_wrongly_is_refused(text):
    with pytest.raises(PrintError, match="cannot be printed"):
        fit(text, Style(), Size(50, 10))


def test_a_heading_is_never_left_at_the_foot_of_a_column():
    blocks = [Block(45, print), Block(10, print, sticks=True), Block(10, print)]
    (page,) = flow(blocks, COLUMNS, COLUMNS)
    assert [(box.x, box.y) for _, box in page] == [(0, 0), (50, 0), (50, 10)]


def test_a_table_repeats_its_header_once_in_each_column():
    header, *rows = table(("A",), [("row",)] * 12, (1,), 50)
    (page,) = flow([header, *rows], COLUMNS, COLUMNS)
    even = placed([piece(None, list(groups([header, *rows])), 2)], Box(0, 0, 93, 100))
    for blocks in (page, even):
        assert [(box.x, box.y) for block, box in blocks if block is header] == [(0, 0), (50, 0)]
        assert [block for block, _ in blocks if block is not header] == rows
    assert [sum(box.x == x for _, box in even) for x in (0, 50)] == [7, 7]
