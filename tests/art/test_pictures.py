"""Every picture keeps to what paper, screen and low ink can all draw."""

import re

import pytest
from defusedxml.ElementTree import fromstring

from art.gallery import picture_names, picture_svg
from art.low_ink import is_tagged, low_ink_svg

NAMES = sorted(picture_names())
# What `printables.drawing.house_svg` can put on paper.
TAGS = {"svg", "defs", "g", "clipPath", "path", "circle"}
ATTRIBUTES = {
    *("viewBox", "width", "height", "id", "class", "d", "cx", "cy", "r", "transform", "clip-path"),
    *("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}
ROLES = {None, "base", "shade", "hi", "ink", "dark", "sil", "ground"}


def shapes(element, inherited=None):
    """What is drawn, each with the attributes that apply to it."""
    style = (inherited or {}) | element.attrib
    if element.tag.endswith(("path", "circle")):
        yield style
    for child in element:
        if not child.tag.endswith(("defs", "clipPath")):
            yield from shapes(child, style)


def test_pictures_are_flat_tagged_and_square():
    for name in NAMES:
        root = fromstring(svg := picture_svg(name))
        assert root.get("viewBox") == "0 0 200 200", name
        assert {element.tag.partition("}")[2] for element in root.iter()} <= TAGS, name
        assert {element.get("class") for element in root.iter()} <= ROLES, name
        assert {key for element in root.iter() for key in element.attrib} <= ATTRIBUTES, name
        assert set(re.findall(rb"url\(#(.*?)\)", svg)) <= set(re.findall(rb' id="(.*?)"', svg)), (
            name
        )
        assert is_tagged(svg) or name.startswith("symbols/"), name


def test_no_two_pictures_are_the_same():
    drawn = {str([shape.get("d") for shape in shapes(fromstring(picture_svg(n)))]) for n in NAMES}
    assert len(drawn) == len(NAMES)


def test_low_ink_is_grey_and_leaves_outlines_unfilled():
    for name in NAMES:
        before = [s for s in shapes(fromstring(picture_svg(name))) if s.get("class") != "ground"]
        after = list(shapes(fromstring(low_ink_svg(picture_svg(name)))))
        for was, now in zip(before, after, strict=True):
            for paint in ("fill", "stroke"):
                assert (was.get(paint) == "none") == (now.get(paint) == "none"), name
                assert re.fullmatch(r"none|#(..)\1\1", now.get(paint, "none")), name


def test_a_name_cannot_reach_outside_the_gallery():
    with pytest.raises(KeyError):
        picture_svg("symbols/../symbols/hearts")
