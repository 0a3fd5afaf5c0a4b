"""An SVG that would take too long to draw is refused without drawing it."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.editions.faults import UnreadableError
from referee.editions.pictures.album import clean_picture, data_uri, uri_bytes
from referee.editions.pictures.drawings import drawing
from referee.editions.pictures.svg import clean_svg
from referee.editions.stored import imported_content, stored_content
from referee.games import get_game
from tests.editions.drawings import DISC, FEATURES, HEAVY_EFFECTS, HEAVY_SHAPES, PAGE, zigzag
from tests.editions.making import problems, read, svg, warnings, with_mascot


@pytest.mark.parametrize("cause", HEAVY_SHAPES)
def test_too_much_drawing_is_a_problem(cause):
    assert problems("takeover", with_mascot("a.svg", svg(HEAVY_SHAPES[cause], PAGE))) == [
        f"a.svg: Its {cause} would take too long to draw. Simplify it, or save it as a PNG."
    ]


@pytest.mark.parametrize("case", HEAVY_EFFECTS)
def test_heavy_effects_are_refused_but_lock_no_edition_of_release_1(case):
    data = svg(HEAVY_EFFECTS[case] + '<ellipse rx="3" ry="2"/>', PAGE)
    refusal = f"Its {case.split()[1]} would take too long to draw."
    with pytest.raises(UnreadableError, match=refusal):
        clean_picture(data)
    edition = read("takeover", with_mascot("a.svg", data))
    (only,) = warnings(edition)
    assert refusal in only and "shown and printed without" in only
    kept = uri_bytes(edition.content.pictures["a.svg"])
    assert b"<ellipse" in kept and b"url(" not in kept


def test_a_saved_game_keeps_a_picture_however_heavy():
    pictures = {"a.svg": data_uri(clean_svg(svg(HEAVY_SHAPES["dashes"], PAGE)))}
    data = read("takeover", with_mascot("a.svg", svg())).content.model_dump()
    for opened in (stored_content, imported_content):
        assert opened(get_game("takeover"), data | {"pictures": pictures}).pictures == pictures


@pytest.mark.parametrize(
    "body",
    [
        "<style>a g g g g g g g g g g{fill:red}</style>" + "<g>" * 50 + "</g>" * 50,
        "<style>svg{" + "".join(f"--v{n}:{f'var(--v{n + 1})' * 30};" for n in range(9))
        + "fill:var(--v0)}</style>",
        "<style>g{fill:" + "(" * 5000 + "}</style>",
    ],
    ids=["a selector", "variables", "brackets"],
)  # fmt: skip
def test_a_style_sheet_that_would_take_too_long(body):
    with pytest.raises(UnreadableError, match="style sheet takes too long"):
        clean_picture(svg(body))


@pytest.mark.parametrize(
    "body",
    [
        zigzag('id="p" transform="scale(.1)"', 200) + '<use href="#p"/>' * 500,
        '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
        + '<circle cx="9" cy="9" r="3" filter="url(#f)"/>' * 500,
        f'<g display="none">{HEAVY_SHAPES["dashes"]}</g>',
    ],
    ids=["many small repeats", "many small blurs", "a hidden layer"],
)
def test_a_rich_drawing_is_within_the_bound(body):
    assert drawing(svg(body, PAGE)).simplified is None


def test_a_style_cannot_name_a_file():
    style = "href:a.png;xlink:href:a.png;fill:red"
    (image,) = drawing(svg(f'<image style="{style}"/>')).root
    assert image.attrib == {"fill": "#ff0000"}


ODD = ["", "0", "-1", "1e999", "1e-320", "9e29 9e29", "NaN", "50%", "none", "url(#f)", "(", "1 2 3"]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data())
def test_odd_values_are_taken_or_refused_but_never_crash(data):
    parts = data.draw(st.sampled_from([*FEATURES.values(), svg(DISC)])).split(b'"')
    for at in data.draw(st.lists(st.sampled_from(range(5, len(parts), 2)), max_size=4)):
        parts[at] = data.draw(st.sampled_from(ODD)).encode()
    with suppress(UnreadableError):
        kept = clean_picture(b'"'.join(parts))
        assert clean_picture(kept) == kept
