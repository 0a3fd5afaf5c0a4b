"""Changes an edition's folder in place, without losing what someone wrote by hand."""

import re
from itertools import count
from pathlib import Path

from referee.editions.pictures import SUFFIXES, media_type
from referee.editions.reader import Edition
from referee.editions.text import folded, tidy
from referee.editions.writer import Draft, write_file

ORIGINALS = ".originals"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)|built-in$|__|~", re.I)
_LONGEST_NAME = 60


def save_draft(folder: Path, edition: Edition, draft: Draft) -> None:
    """`edition` is the folder as it stands. Files in any other form go to a hidden folder."""
    root, ours, wanted = _root(folder, edition), Draft.of(edition).files(), draft.files()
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
    found = [path.parent for path in folder.rglob(edition.manifest)]
    return min((path for path in found if path.name != ORIGINALS), key=lambda p: len(p.parts))
