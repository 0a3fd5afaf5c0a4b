"""An evening's certificate, seating slips and table signs, read back."""

from io import BytesIO

import pytest
import segno
from pypdf import PdfReader

from printables.drawing.geometry import Box
from printables.evening import Slip, Standing, TableSign, certificate, seating_slips
from printables.options import PAPERS
from printables.raster import page_image
from referee.core.names import LONGEST_NAME
from tests.printables.checks import faults, ink
from tests.printables.reading import page_texts, read

LINK = "http://192.168.1.23:8501/join/kitchen-table"
STANDINGS = [Standing(n + 1, f"Diner{n}", f"{20 - n}½") for n in range(8)]
AWKWARD = ["田" * LONGEST_NAME, "W" * LONGEST_NAME, "Zoë 🍔", "Дмитрий", "مريم", "<b>Al</b> (&)"]
PRINTERS = [{"paper": "a4", "low_ink": False}, {"paper": "letter", "low_ink": True}]


def test_the_champion_is_the_largest_thing_written():
    pdf = certificate("Games night", "3 May 2027", ["Priya"], STANDINGS)
    (text,), (sheet,) = page_texts(pdf), read(pdf)
    assert max(sheet.of("text"), key=lambda run: run.size).text == "Priya"
    for words in ("Champion of the Food Court", "Games night", "3 May 2027", "5 Diner4 16½"):
        assert words in text
    assert "Diner5" not in text


def test_those_who_share_the_title_have_a_page_each():
    first, second = page_texts(certificate("Cup", "Today", ["Ann", "Bo"], STANDINGS))
    assert "Ann" in first and "Bo" not in first
    assert "Bo" in second and "Ann" not in second
    assert "Joint champion" in first and "Joint champion" in second


def test_a_full_room_has_a_slip_for_each_person_and_then_a_sign_for_each_table():
    slips = [
        Slip(f"Diner{n}x", [(1, "Lunch Rush", f"Booth{n // 2}x"), (2, "Takeover", "Bar")])
        for n in range(40)
    ]
    signs = [TableSign(f"Booth{n}x", LINK) for n in range(20)]
    texts = page_texts(seating_slips("Cup", slips, signs))
    printed = " ".join(texts[:7]).split("Guest check")[1:]
    for n, text in zip(range(40), printed, strict=True):
        assert f"Diner{n}x" in text
        assert f"1 Lunch Rush Booth{n // 2}x 2 Takeover Bar" in text
    assert [t.count(s.name) for t, s in zip(texts[7:], signs, strict=True)] == [2] * 20


@pytest.mark.parametrize(("rounds", "first"), [(0, None), (9, 1), (25, 1), (40, 16)])
def test_a_slip_grows_with_the_rounds_and_at_last_keeps_the_latest(rounds, first):
    seats = [(n, "Lunch Rush", f"T{n}") for n in range(1, rounds + 1)]
    pdf = seating_slips("Cup", [Slip("Ann", seats)], [], paper="letter")
    tables = [run.text for run in read(pdf)[0].of("text") if run.text[1:].isdigit()]
    assert [t for t in tables if t[0] == "T"] == [f"T{n}" for n in range(first or 1, rounds + 1)]
    assert faults(pdf) == []


@pytest.mark.parametrize("printer", PRINTERS)
def test_both_faces_of_a_sign_stand_upright_and_show_the_code_of_its_link(printer):
    pdf = seating_slips("Cup", [], [TableSign("Bar", LINK)], **printer)
    (sheet,) = read(pdf)
    ridge, dots = sheet.size.height / 2, 8
    names = sorted((run.box.y > ridge, run.up) for run in sheet.of("text") if run.text == "Bar")
    assert names == [(False, (0, 1)), (True, (0, -1))]
    wanted = [list(row) for row in segno.make_qr(LINK, error="m").matrix]
    image = page_image(pdf, dpi=dots * 25.4).convert("L")
    for is_front in (True, False):
        bars = [m.box for m in sheet.of("fill") if 1 < m.box.height < 2]
        code = Box.enclosing([c for b in bars if (b.y > ridge) == is_front for c in b.corners])
        seen = [
            [
                image.getpixel([round(n * dots) for n in cell.centre]) < 128
                for cell in row.columns(len(wanted))
            ]
            for row in code.rows(len(wanted))
        ]
        assert (seen if is_front else [row[::-1] for row in seen[::-1]]) == wanted


def test_a_sign_with_no_link_has_no_code():
    pdf = seating_slips("Cup", [], [TableSign("Bar", "")])
    assert "Scan" not in page_texts(pdf)[0]
    assert not [mark for mark in read(pdf)[0].of("fill") if mark.box.height < 2]


@pytest.mark.parametrize("printer", PRINTERS)
def test_any_name_prints_inside_the_page(printer):
    standings = [Standing(n + 1, name, "10") for n, name in enumerate(AWKWARD)]
    slips = [Slip(name, [(1, "Marauding Leftovers", name)]) for name in AWKWARD]
    signs = [TableSign(name, LINK) for name in AWKWARD]
    award = certificate(AWKWARD[0], "Today", AWKWARD, standings, **printer)
    for pdf in (award, seating_slips(AWKWARD[0], slips, signs, **printer)):
        assert faults(pdf) == []
        assert read(pdf)[0].size == pytest.approx(PAPERS[printer["paper"]], abs=0.01)
        text = " ".join(page_texts(pdf))
        for words in ("Дмитрий", "<b>Al</b> (&)", "Zoë ?", "cannot be printed"):
            assert words in text


def test_low_ink_saves_most_of_it():
    def both(low_ink):
        slips, signs = [Slip("Ann", [])] * 6, [TableSign("Bar", LINK)]
        award = certificate("Cup", "Today", ["Ann"], STANDINGS, low_ink=low_ink)
        return ink(award, 150) + ink(seating_slips("Cup", slips, signs, low_ink=low_ink), 150)

    assert both(True) < 0.5 * both(False)


def test_each_file_is_named_for_its_evening():
    award = certificate("Zoë’s cup", "Today", ["Ann"], STANDINGS)
    seating = seating_slips("Zoë’s cup", [Slip("Ann", [])], [])
    titles = [PdfReader(BytesIO(pdf)).metadata.title for pdf in (award, seating)]
    assert titles == ["Zoë’s cup: champion’s certificate", "Zoë’s cup: seating"]
