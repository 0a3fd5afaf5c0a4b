"""An SVG is drawn as it is loaded. It prints true, or is refused by name and stops no game."""

import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables import proofs
from printables.errors import PrintError
from referee import check
from referee.core.errors import FoodCourtError
from referee.editions import limits
from referee.editions.cache import FOLDER_VARIABLE
from referee.editions.faults import UnreadableError
from referee.editions.pictures.album import clean_picture
from referee.editions.pictures.drawing import UNDRAWN
from referee.editions.pictures.kinds import data_uri, uri_bytes
from referee.editions.pictures.svg import clean_svg, clean_tree
from referee.editions.pictures.svg_styles import apply_styles
from referee.editions.stored import imported_content, stored_content
from referee.games import get_game
from tests.editions.drawings import DISC, FEATURES, NOISE, PAGE, VAST
from tests.editions.making import folder_of, read, svg, toml, with_mascot
from tests.editions.test_commands import edition as command
from tests.tabs import Referee


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)


def on_a_card(data):
    return {"cards.csv": "number,picture\n1,a.svg", "a.svg": data}


def test_a_picture_that_takes_too_long_is_refused_by_name_and_its_edition_plays(brief, tmp_path):
    referee = Referee(tmp_path)
    library = referee.room.library
    files = {"edition.toml": toml("takeover")} | on_a_card(NOISE)
    folder = folder_of(library.folder / "Ours", files)
    with pytest.raises(FoodCourtError, match=r"“b\.svg” cannot be used\. It takes too long"):
        library.add_picture("Ours", "b.svg", NOISE)
    with pytest.raises(FoodCourtError, match=r"row 2, column “picture”: “a\.svg” cannot be used"):
        command("check", folder)

    content = library.content("takeover", "Ours")
    assert uri_bytes(content.pictures["a.svg"]) == UNDRAWN
    for each in (content, stored_content(get_game("takeover"), content.model_dump())):
        with pytest.raises(PrintError, match=r"“a\.svg” cannot be printed\. It takes too long"):
            proofs.preview("takeover", each, "cards", 0)
    assert "Play Ours" in {label for label, _ in referee.open("page=editions").buttons()}
    assert library.names("takeover") == ["Ours"]
    assert library.read(library.copy("takeover", "Ours")).files["a.svg"].fetch() == NOISE
    referee.room.store.close()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process's memory.")
def test_a_drawing_that_fills_its_memory_harms_nothing():
    with pytest.raises(UnreadableError, match="too much memory"):
        clean_picture(VAST)


@pytest.mark.skipif(sys.platform == "win32", reason="A timeout by the clock is not kept.")
@pytest.mark.parametrize("data", [NOISE, svg()], ids=["a failure", "a drawing"])
def test_it_is_drawn_once_for_every_reading_and_printing(data, brief, monkeypatch, tmp_path):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    runs, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *a, **k: runs.append(a) or run(*a, **k))
    for _ in range(2):
        content = read("takeover", on_a_card(data)).content
        assert proofs.proofread("takeover", content, "cards", 0).prints == (data != NOISE)
    assert len(runs) == 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (
            '<path style="clip-path:circle(40%)"/>',
            "style “clip-path: circle” cannot be printed",
        ),
        ('<path vector-effect="non-scaling-stroke"/>', "“vector-effect: non-scaling-stroke”"),
        ('<path style="transform-box:fill-box;transform:scale(2)"/>', "“transform-box: fill-box”"),
        ('<text y="9">a 🍕</text>', "fonts lack a letter of its text"),
    ],
)
def test_what_would_print_otherwise_is_refused_but_still_shown_in_a_game(body, cause):
    edition = read("takeover", on_a_card(svg(body)))
    (only,) = check.problems(edition)
    assert "“a.svg” cannot be used" in only.message and cause in only.message
    assert uri_bytes(edition.content.pictures["a.svg"]) == clean_svg(svg(body))
    with pytest.raises(PrintError, match=cause):
        proofs.preview("takeover", edition.content, "cards", 0)


@pytest.mark.parametrize("words", ["Żurek", "Борщ", "寿司の店", "김밥 饺子 Café"])
def test_text_in_each_alphabet_of_the_kit_prints(words):
    assert check.problems(read("takeover", on_a_card(svg(f'<text y="9">{words}</text>')))) == []


def test_masks_and_filters_are_kept_however_many():
    effects = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><mask id="m"/>'
    data = svg(effects + '<circle r="3" filter="url(#f)" mask="url(#m)"/>' * 500, PAGE)
    assert clean_picture(data) == clean_svg(data)


def test_a_saved_game_keeps_a_picture_however_heavy():
    pictures = {"a.svg": data_uri(clean_svg(NOISE))}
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


def test_a_style_cannot_name_a_file():
    style = "href:a.png;xlink:href:a.png;fill:red"
    apply_styles(root := clean_tree(svg(f'<image style="{style}"/>')))
    assert root[0].attrib == {"fill": "#ff0000"}


ODD = ["", "0", "-1", "1e999", "1e-320", "9e29 9e29", "NaN", "50%", "none", "url(#f)", "(", "1 2 3"]


@pytest.mark.slow
@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data())
def test_odd_values_are_taken_or_refused_but_never_crash(data):
    parts = data.draw(st.sampled_from([*FEATURES.values(), svg(DISC)])).split(b'"')
    for at in data.draw(st.lists(st.sampled_from(range(5, len(parts), 2)), max_size=4)):
        parts[at] = data.draw(st.sampled_from(ODD)).encode()
    with suppress(UnreadableError):
        kept = clean_picture(b'"'.join(parts))
        assert clean_picture(kept) == kept
