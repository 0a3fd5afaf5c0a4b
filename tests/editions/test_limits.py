"""Uploads are data only: limits, and paths that stay inside."""

import os
import stat
import struct
import zipfile
import zlib

import pytest

from referee.core.errors import FoodCourtError
from referee.editions import limits, load_content
from referee.editions.files import open_zip
from referee.editions.pictures.kinds import data_uri
from tests.editions.making import (
    bitmap,
    folder_of,
    problems,
    read,
    svg,
    toml,
    with_mascot,
    workbook,
    zip_of,
)

MANIFEST = {"edition.toml": toml("takeover")}


def claiming(data, size):
    """A zip whose last member says that it unpacks to this size."""
    at = data.rindex(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def png_header(width, height):
    """Only the start of a picture: a limit must not need the rest."""
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    small = bitmap()
    return small[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + small[33:]


def test_a_zip_too_large_is_not_read(tmp_path):
    with (tmp_path / "big.zip").open("wb") as file:
        file.truncate(limits.ZIP_BYTES + limits.MB)
    with pytest.raises(FoodCourtError, match="It is 151 MB, and a zip may be 150 MB at most"):
        load_content("takeover", tmp_path / "big.zip")


def test_too_much_unpacked_in_a_zip_or_a_folder(tmp_path):
    with pytest.raises(FoodCourtError, match="unpacks to 900 MB, and the limit is 300 MB"):
        open_zip(claiming(zip_of(MANIFEST | {"a.png": "x"}), 900 * limits.MB))
    with (folder_of(tmp_path, MANIFEST) / "film.mov").open("wb") as file:
        file.truncate(limits.UNPACKED_BYTES + 1)
    with pytest.raises(FoodCourtError, match="more than 300 MB"):
        load_content("takeover", tmp_path)


def test_a_member_larger_than_it_claims_is_not_unpacked():
    files = open_zip(claiming(zip_of(MANIFEST | {"cards.csv": bytes(10**6)}), 10))
    with pytest.raises(FoodCourtError, match="damaged"):
        files["cards.csv"].fetch()


def test_too_many_files():
    with pytest.raises(FoodCourtError, match="more than 2,000 files"):
        open_zip(zip_of(MANIFEST | {f"{n}.png": "" for n in range(limits.FILES)}))


def test_other_compression_and_passwords():
    with pytest.raises(FoodCourtError, match="unusual compression"):
        open_zip(zip_of(MANIFEST, zipfile.ZIP_BZIP2))
    data = bytearray(zip_of(MANIFEST))
    data[data.rindex(b"PK\1\2") + 8] |= 1
    with pytest.raises(FoodCourtError, match="locked with a password"):
        open_zip(bytes(data))


def test_rows_up_to_the_limit_and_past_it():
    rows = [["group", "name"], *(["meat", f"Ham {n}"] for n in range(limits.ROWS))]
    text = "\n".join(map(",".join, rows))
    assert (
        f"Ham {limits.ROWS - 1}" in read("leftovers", {"names.csv": text}).content.names_of["meat"]
    )
    for data in (text + "\nmeat,One more", workbook([*rows, ["meat", "One more"]])):
        assert problems("leftovers", {"names.csv": data}) == [
            "names.csv: It has more than 2,000 rows."
        ]


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("cards.csv", lambda: "x" * (3 * limits.MB), "It is 3 MB, and a table may be 2 MB"),
        ("cards.csv", lambda: "number" + ",x" * 200, "more than 100 columns"),
        ("edition.toml", lambda: "#" * limits.MB, "may be 0.1 MB at most"),
        ("cards.xlsx", lambda: claiming(workbook([["number"]]), 10**9), "the limit is 10 MB"),
        ("cards.xlsx", lambda: zip_of({"a.xml": "<c/>" * 10**6}), "too many cells"),
        ("cards.xlsx", lambda: zip_of({"a": "b"}), "not a workbook that can be read"),
    ],
)
def test_a_file_past_its_limit(name, make, cause):
    (only,) = problems("takeover", {name: make()})
    assert only.startswith(name) and cause in only


def test_a_workbook_formatted_far_past_its_rows_is_read():
    def format_far_away(sheet):
        sheet["XFD50000"].number_format = "0.00"

    book = workbook([["number", "joke"], [1, "Near"]], change=format_far_away)
    assert read("takeover", {"cards.xlsx": book}).content.card[1].joke == "Near"


def test_too_many_pixels_in_one_picture_or_in_all():
    (only,) = problems("takeover", with_mascot("a.png", png_header(60_000, 60_000)))
    assert only == "a.png: It is 60,000 × 60,000 pixels, and a picture may have 80 million at most."
    pictures = {f"{n}.png": png_header(8900, 8900) for n in range(40, 99)}
    rows = "".join(f"{n},Card,plant,{n}.png\n" for n in range(40, 99))
    (only,) = problems("takeover", pictures | {"cards.csv": f"number,title,effect,picture\n{rows}"})
    assert "more than 4,000 million pixels in all" in only


def test_an_svg_cannot_hide_pixels():
    image = f'<image href="{data_uri(png_header(8000, 8000))}"/>'
    (only,) = problems("takeover", with_mascot("a.svg", svg(image * 2)))
    assert "embeds more than 80 million pixels" in only


def test_pictures_too_heavy_for_a_saved_game(monkeypatch):
    monkeypatch.setattr(limits, "KEPT_PICTURE_BYTES", 100)
    assert "Even reduced" in problems("takeover", with_mascot("a.png", bitmap()))[0]


def test_a_flood_of_problems_is_cut_short():
    rows = "".join(f"x{n}\n" for n in range(300))
    with pytest.raises(FoodCourtError, match=r"… and \d+ more\.$"):
        _ = read("takeover", {"cards.csv": f"number\n{rows}"}).content
    rows = "".join(f"x{n},Ham\n" for n in range(300))
    with pytest.raises(FoodCourtError, match=r"Checking stopped there, so there may be more\.$"):
        _ = read("leftovers", {"names.csv": f"group,name\n{rows}"}).content


@pytest.mark.parametrize("name", ["../a.png", "a/../../b.csv", "/a.png", "C:\\a.png", "..\\a.png"])
def test_no_path_in_a_zip_or_a_cell_leaves_the_folder(name):
    with pytest.raises(FoodCourtError, match="leads out of the edition’s folder"):
        open_zip(zip_of(MANIFEST | {name: "x"}))
    (only,) = problems("takeover", {"chains.csv": f"id,mascot\nred,{name}"})
    assert "is outside the edition" in only


def test_a_cell_cannot_name_an_address():
    (only,) = problems("takeover", {"chains.csv": "id,mascot\nred,https://example.invalid/a.png"})
    assert "is outside the edition" in only


@pytest.mark.skipif(os.name == "nt", reason="A link needs privileges on Windows.")
def test_links_are_not_followed_out(tmp_path):
    folder = folder_of(tmp_path / "ours", MANIFEST | {"chains.csv": "id,mascot\nred,a.png"})
    (tmp_path / "private.png").write_bytes(bitmap())
    (folder / "a.png").symlink_to(tmp_path / "private.png")
    with pytest.raises(FoodCourtError, match=r"“a\.png” is a link that leads out"):
        load_content("takeover", folder)
    link = zipfile.ZipInfo("a.png")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with pytest.raises(FoodCourtError, match="is a link"):
        open_zip(zip_of(MANIFEST | {link: "../private.png"}))


def test_a_files_name_cannot_command_a_terminal():
    assert "\x1b" not in problems("takeover", {"\x1b[2Jmine.csv": ""})[0]
