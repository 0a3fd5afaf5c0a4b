"""The files of a folder or a zip. A zip is never unpacked onto the disk."""

import io
import os
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from referee.editions import limits
from referee.editions.disk import reason
from referee.editions.faults import UnreadableError, quoted
from referee.editions.limits import megabytes

MANIFEST = "edition.toml"
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
NOTES = re.compile("notes?|read ?me", re.I)
"""Starts the name of a file or a sheet that is to be left alone."""
NUMBERS = "It is a Numbers document, which cannot be read. Use File › Export To › Excel."
_PACKAGE = re.compile(r".*?\.numbers/", re.I)
_LITTER = re.compile(r"\.|~\$|(__macosx|__pycache__|thumbs\.db|desktop\.ini|icon\r)$", re.I)
_LEAVES = re.compile(r"^/|^[a-zA-Z]:|(^|/)\.\.(/|$)")


class File(NamedTuple):
    size: int
    fetch: Callable[[], bytes]
    stamp: Hashable = None
    """Changes whenever a file on disk does. None in a zip."""

    def read(self, most: int, kind: str) -> bytes:
        if self.size > most:
            raise UnreadableError(
                f"It is {megabytes(self.size)}, and {kind} may be {megabytes(most)} at most."
            )
        return self.fetch()


Files: TypeAlias = dict[str, File]
"""By path from the folder that holds the settings, with forward slashes."""


def open_path(path: Path) -> Files:
    """A folder, the TOML file in one, a zip or a workbook."""
    try:
        if path.is_dir():
            if path.suffix.lower() == ".numbers" and not (path / MANIFEST).exists():
                raise UnreadableError(NUMBERS)
            return _rooted(dict(_walk(path)))
        if not path.is_file():
            raise UnreadableError(f"There is no folder, zip or workbook at {path}.")
        is_part = path.suffix.lower() in WORKBOOKS and (path.parent / MANIFEST).exists()
        if path.suffix.lower() == ".toml" or is_part:
            return open_path(path.parent)
        data = File(path.stat().st_size, path.read_bytes).read(limits.ZIP_BYTES, "a zip")
        return open_zip(data, path.stem)
    except OSError as error:
        raise UnreadableError(f"{error.filename} cannot be read: {reason(error)}") from error


def open_zip(data: bytes, stem: str = "tables") -> Files:
    """A workbook is a zip too. It is then the only file, and `stem` names it."""
    File(len(data), bytes).read(limits.ZIP_BYTES, "a zip")
    if not data.startswith(b"PK"):
        raise UnreadableError(
            f"This is not a zip or a workbook. An edition is a folder that holds {MANIFEST}, a zip "
            "of one, or an .xlsx or .ods workbook with a sheet for each table."
        )
    archive = checked_zip(data, limits.UNPACKED_BYTES)
    names = set(archive.namelist())
    if not any(is_manifest(name.rpartition("/")[2]) for name in names):
        if is_numbers(names):
            raise UnreadableError(NUMBERS)
        if {name.lower() for name in names} & {"[content_types].xml", "content.xml"}:
            suffix = ".ods" if "content.xml" in names else ".xlsx"
            return {stem + suffix: File(len(data), lambda: data)}
    found: Files = {}
    for member in archive.infolist():
        name = _member_name(member)
        if _LEAVES.search(name):
            raise UnreadableError(f"The path {quoted(name)} leads out of the edition’s folder.")
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if name.endswith("/") or not parts or any(map(_LITTER.match, parts)):
            continue
        if stat.S_ISLNK(member.external_attr >> 16):
            raise UnreadableError(f"{quoted(name)} is a link. Put the file itself in the zip.")
        if (name := "/".join(parts)) in found:
            raise UnreadableError(f"The zip holds {quoted(name)} twice. Zip the folder afresh.")
        found[name] = File(member.file_size, partial(unpack, archive, member))
    return _rooted(found)


def checked_zip(data: bytes, most_unpacked: int) -> zipfile.ZipFile:
    """An archive that is safe to read from: an edition, or a workbook."""
    too_many = UnreadableError(f"It holds more than {limits.FILES:,} files.")
    # Counted roughly first, since merely listing a million members takes seconds.
    if data.count(b"PK\x01\x02") > 10 * limits.FILES:
        raise too_many
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise UnreadableError("It is damaged or cut short, and cannot be unzipped.") from error
    members = archive.infolist()
    if len(members) > limits.FILES:
        raise too_many
    if (size := sum(member.file_size for member in members)) > most_unpacked:
        raise UnreadableError(
            f"It unpacks to {megabytes(size)}, and the limit is {megabytes(most_unpacked)}."
        )
    if any(member.flag_bits & 1 for member in members):
        raise UnreadableError("It is locked with a password. Save it again without one.")
    # The other methods unpack a whole block before its size can be checked.
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise UnreadableError("It uses an unusual compression. Zip it the usual way (Deflate).")
    return archive


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception as error:  # zipfile and zlib have many ways to fail on a damaged member.
        raise UnreadableError("It is damaged, and cannot be unzipped.") from error


def _walk(root: Path) -> Iterator[tuple[str, File]]:
    inside, waiting, seen, size = root.resolve(), [root], 0, 0
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in (entry for entry in entries if not _LITTER.match(entry.name)):
                path, seen = Path(entry.path), seen + 1
                name = unicodedata.normalize("NFC", path.relative_to(root).as_posix())
                if entry.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(inside):
                    raise UnreadableError(
                        f"{quoted(name)} is a link that leads out of the edition’s folder. "
                        "Put the file itself there."
                    )
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(path)
                elif entry.is_file():
                    info = entry.stat()
                    size += info.st_size
                    stamp = (str(inside), name, info.st_ino, info.st_mtime_ns, info.st_size)
                    yield name, File(info.st_size, partial(_read, path), stamp)
                if seen > limits.FILES:
                    raise UnreadableError(f"It holds more than {limits.FILES:,} files.")
                if size > limits.UNPACKED_BYTES:
                    raise UnreadableError(f"It holds more than {megabytes(limits.UNPACKED_BYTES)}.")


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"It cannot be read: {reason(error)}") from error


def is_manifest(name: str) -> bool:
    """Notepad and TextEdit add .txt unasked."""
    return name.casefold() in (MANIFEST, f"{MANIFEST}.txt")


def is_numbers(parts: Iterable[str]) -> bool:
    """Whether a zip with these members is a document of Apple's Numbers."""
    return any(part in ("Index/Document.iwa", "Index.zip") for part in parts)


def package_of(name: str) -> str:
    """The Numbers document that a file is part of, if any. A Mac shows such a folder as a file."""
    return found[0] if (found := _PACKAGE.match(name)) else ""


def settings_file(files: Files) -> str:
    """The TOML file, or else the workbook that stands in for it."""
    return next(filter(is_manifest, files), "") or _lone_workbook(files)


def _lone_workbook(files: Files) -> str:
    books = [name for name in files if name.lower().endswith(WORKBOOKS)]
    books = [name for name in books if not NOTES.match(name.rpartition("/")[2])] or books
    depth = min((name.count("/") for name in books), default=0)
    books = [name for name in books if name.count("/") == depth]
    return books[0] if len(books) == 1 else ""


def _rooted(found: Files) -> Files:
    """Look inside any wrapping folders."""
    manifests = sorted(name for name in found if is_manifest(name.rpartition("/")[2]))
    if not manifests:
        other = next((name for name in found if ".toml" in name.casefold()), None)
        if other or not (book := _lone_workbook(found)):
            advice = f"Rename {quoted(other)}." if other else "`referee edition new` writes one."
            if numbers := next((name for name in found if ".numbers" in name.lower()), None):
                advice += f" {quoted(package_of(numbers)[:-1] or numbers)}: {NUMBERS}"
            raise UnreadableError(f"It has no {MANIFEST}, which says what game it is for. {advice}")
        manifests = [book]
    top, *others = sorted(manifests, key=lambda name: name.count("/"))
    if others and others[0].count("/") == top.count("/"):
        raise UnreadableError(
            f"It holds more than one edition: {quoted(top)} and {quoted(others[0])}. Give just one."
        )
    root = top[: top.rfind("/") + 1]
    return {name[len(root) :]: found[name] for name in sorted(found) if name.startswith(root)}
