"""An edition as a file to take away."""

from functools import partial
from urllib.parse import quote

import htpy as h
from htpy import Node

from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.previews import stamp
from referee.dashboard.parts.offers import offer
from referee.dashboard.parts.parts import BLOCKED_DOWNLOADS, dialog, download

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def downloads(editor: Editor) -> Node:
    name, library, key = editor.name, editor.library, stamp(editor.edition)
    book = offer(key, quote(f"{name}.xlsx"), _XLSX, partial(library.workbook, name))
    whole = offer(key, quote(f"{name}.zip"), "application/zip", partial(library.download, name))
    sheets = "For Excel, LibreOffice or Google Sheets, with a sheet for each table."
    if editor.edition.unchecked.pictures:
        sheets += " Your pictures stay here, and join it again when you upload it."
    return dialog(
        "Download",
        h.ul(".listing.brief")[
            h.li[h.div[sheets], download("Workbook", book)],
            h.li[
                h.div["For another laptop, with every table and picture."], download("Zip", whole)
            ],
        ],
        h.p(".soft")["“Upload an edition” takes either back."],
        BLOCKED_DOWNLOADS,
    )
