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


def upload(library, data, file_name):
    """Gives the name under which it is kept."""
    return library.keep(library.examine(data, file_name))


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


def rezipped(data, change):
    """`change` is given each member's bytes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zip_of({name: change(archive.read(name)) for name in archive.namelist()})


def ods(**sheets):
    """Each sheet is rows. A row is its XML or its cells; a cell is its XML or its text."""

    def cell(text):
        typed = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p>'
        return text if text.startswith("<table:") else f"{typed}</table:table-cell>"

    def row(cells):
        if isinstance(cells, str):
            return cells
        return f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>"

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    tables = "".join(
        f'<table:table table:name="{title}">{"".join(map(row, rows))}</table:table>'
        for title, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zip_of(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
