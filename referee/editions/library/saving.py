"""Changes an edition's folder in place, without losing what someone wrote by hand."""

import glob
import re
from itertools import count
from pathlib import Path

import tomli_w

from referee.core.errors import FoodCourtError
from referee.editions.disk import write_file
from referee.editions.faults import quoted
from referee.editions.files import MANIFEST, is_manifest
from referee.editions.library.writer import WorkingCopy
from referee.editions.pictures.kinds import SUFFIXES, media_type
from referee.editions.reader import Edition
from referee.editions.tables.encodings import Encoding, decoded, encoding_called
from referee.editions.tables.manifest import encoding_hint, with_encoding
from referee.editions.tables.settings_sheet import manifest_in
from referee.editions.tables.workbooks import Workbooks
from referee.editions.text import folded, tidy

ORIGINALS = ".originals"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)|built-in$|__|~", re.I)
_LONGEST_NAME = 60


def save_draft(folder: Path, edition: Edition, edited: WorkingCopy) -> None:
    """`edition` is the folder as it stands. Files in any other form go to a hidden folder."""
    # An .ods file that gave way to a CSV file would be read again if that were dropped.
    spare = edition.files.keys() - edition.sources.values()
    every_table = any(name.lower().endswith(".ods") for name in spare)
    root, ours = _root(folder, edition), WorkingCopy.of(edition).files(every_table)
    wanted = edited.files(every_table)
    held = {
        name: edition.files[name].fetch() for name in (edition.manifest, *edition.sources.values())
    }
    for name, data in held.items():
        if data != ours.get(name):
            write_file(root / ORIGINALS / free_name(root / ORIGINALS, *_split(name)), data)
        # Some disks take Cards.csv and cards.csv for one file, and some for two.
        if name != name.lower() and name.lower() in wanted:
            (root / name).rename(root / name.lower())
    for name, data in wanted.items():
        if data != held.get(name):
            write_file(root / name, data)
    for name in held:
        if name.lower() not in wanted:
            (root / name).unlink(missing_ok=True)


def save_encoding(folder: Path, edition: Edition, name: str) -> Encoding:
    """Only the TOML file changes, so another can be chosen afterwards."""
    if not (encoding := encoding_called(name)):
        raise FoodCourtError(f"There is no encoding {quoted(name)}. {encoding_hint(name)}")
    for file, data in edition.decoder.unmarked.items():
        if decoded(data, encoding) is None:
            raise FoodCourtError(f"{quoted(file)} cannot be read as {encoding.title}.")
    root = _root(folder, edition)
    if is_manifest(edition.manifest):
        toml = edition.files[edition.manifest].fetch()
        write_file(root / edition.manifest, with_encoding(toml, encoding))
    else:
        sheet = manifest_in(edition.manifest, Workbooks(edition.files).open(edition.manifest))
        write_file(root / MANIFEST, with_encoding(tomli_w.dumps(sheet.values).encode(), encoding))
    return encoding


def save_picture(folder: Path, edition: Edition, file_name: str, data: bytes) -> str:
    """Gives what a cell should call it."""
    pictures = _root(folder, edition) / "pictures"
    stem, _ = _split(re.split(r"[/\\]", file_name)[-1])
    name = free_name(pictures, stem, SUFFIXES[media_type(data)])
    write_file(pictures / name, data)
    return f"pictures/{name}"


def safe_name(name: str) -> str:
    """As every system allows for a file or a folder."""
    name = tidy(re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]+', " ", name))
    name = name[:_LONGEST_NAME].encode()[:180].decode(errors="ignore").strip(". ") or "Untitled"
    return f"Our {name}" if _RESERVED.match(name) else name


def free_name(parent: Path, name: str, suffix: str = "", prefix: str = "") -> str:
    """With a number after it if need be."""
    taken, stem = {folded(path.name) for path in parent.glob("*")}, prefix + safe_name(name)
    names = (f"{stem} {n}{suffix}" if n > 1 else stem + suffix for n in count(1))
    return next(name for name in names if folded(name) not in taken)


def _split(name: str) -> tuple[str, str]:
    stem, dot, suffix = name.rpartition(".")
    return (stem, dot + suffix) if dot else (name, "")


def _root(folder: Path, edition: Edition) -> Path:
    """Inside any wrapping folder."""
    found = [path.parent for path in folder.rglob(glob.escape(edition.manifest))]
    return min((path for path in found if path.name != ORIGINALS), key=lambda p: len(p.parts))
