"""Which file holds which table."""

import re

from referee.core.errors import did_you_mean
from referee.editions.columns import Schema
from referee.editions.faults import Fault, Findings, nearest, quoted
from referee.editions.files import Files, is_manifest
from referee.editions.text import label

_SUFFIXES = re.compile(r"(\.(csv|tsv|txt|xlsx|xlsm|xls|ods|numbers))+$", re.I)
_UNREAD = (".xls", ".ods", ".numbers")


def table_files(files: Files, schema: Schema, findings: Findings) -> dict[str, str | None]:
    """Each table's file, or None where that is in doubt. A stray table is never passed over."""
    known = {label(name): name for name in schema.tables}
    found: dict[str, str | None] = {}
    strays = []
    for name in files:
        folder, _, base = name.rpartition("/")
        stem = _SUFFIXES.sub("", base)
        if stem == base or is_manifest(base) or re.match("notes?|readme", stem, re.I):
            continue
        # Google Sheets names a download “Workbook - sheet.csv”.
        table = known.get(label(stem.rpartition(" - ")[2]))
        if table is None or folder or name.lower().endswith(_UNREAD):
            strays.append((name, stem, table))
        elif table in found:
            other = quoted(found[table] or "another file")
            message = f"{other} is also the table “{table}”. Keep one, and move the other out."
            findings.problems.append(Fault(message, name))
            found[table] = None
        else:
            found[table] = name
    for name, stem, table in strays:
        if table in found or (table is None and "/" in name):
            findings.warnings.append(Fault("This file is not read.", name))
        elif table:
            advice = "Move it beside edition.toml." if "/" in name else "Save it as .xlsx or CSV."
            findings.problems.append(Fault(f"It cannot be read as it is. {advice}", name))
            found[table] = None
        elif (close := _meant(stem, schema)) or not name.lower().endswith(".txt"):
            hint = did_you_mean(close or stem, schema.tables)
            message = f"There is no table {quoted(stem)}. {hint} If it holds notes, start its name"
            findings.problems.append(Fault(f"{message} with “notes”.", name))
            if close:
                found.setdefault(close, None)
    return found


def _meant(stem: str, schema: Schema) -> str | None:
    within = (name for name in schema.tables if name in stem.lower())
    return nearest(stem, list(schema.tables)) or next(within, None)
