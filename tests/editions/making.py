"""Editions written as people write them."""

import io
import zipfile

import pytest
from openpyxl import Workbook
from PIL import Image

from referee.editions.faults import EditionError
from referee.editions.files import open_zip
from referee.editions.reader import read_files

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}</svg>'


def toml(game, *lines):
    return "\n".join(["format = 1", f'game = "{game}"', 'name = "Ours"', *lines, ""])


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def folder_of(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def read(game, files, *settings):
    return read_files(open_zip(zip_of({"edition.toml": toml(game, *settings)} | files)), "ours")


def problems(game, files, *settings):
    """Each line of the refusal."""
    with pytest.raises(EditionError) as refused:
        _ = read(game, files, *settings).content
    return [str(problem) for problem in refused.value.problems]


def warnings(edition):
    return [str(warning) for warning in edition.findings.warnings]


def workbook(*sheets, change=lambda sheet: None):
    """Each sheet is its rows, or its title and rows. `change` is given the last."""
    book = Workbook()
    book.remove(book.active)
    for each in sheets:
        title, rows = each if isinstance(each, tuple) else (None, each)
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(sheet)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def svg(body='<circle cx="5" cy="5" r="4" fill="#d00"/>', attributes='viewBox="0 0 10 10"'):
    return SVG.format(f"{attributes}>{body}").encode()


def bitmap(kind="PNG", size=(600, 400), mode="RGB", **options):
    """Red, with a blue top left quarter."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (0, 0, size[0] // 2, size[1] // 2))
    file = io.BytesIO()
    image.convert(mode).save(file, kind, **options)
    return file.getvalue()


def with_mascot(name, data):
    """The files of a Takeover edition whose red chain has this picture."""
    return {"chains.csv": f"id,mascot\nred,{name}\n", name: data}
