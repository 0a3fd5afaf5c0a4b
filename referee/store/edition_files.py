"""The editions' files: which belong in a backup, and how they come back from one."""

import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path

from referee.text import Message, Text

EDITIONS = "editions"
MOST_UNPACKED_BYTES = 2_000_000_000
MOST_FILES = 20_000
MOST_DEPTH = 20
_LONGEST_PATH = 700

Warn = Callable[[Text], None]


def unheard(_: Text) -> None:
    """For a caller that need not know what was left out."""


def is_wanted(name: str) -> bool:
    """Of hidden things, only the editor's own: its bin, and tables as they were before it saved."""
    _, *parts = name.split("/")
    return not any(_is_hidden(part, depth) for depth, part in enumerate(parts))


def _is_hidden(part: str, depth: int) -> bool:
    is_ours = part.startswith(".bin") if depth == 0 else part == ".originals"
    return part.startswith(".") and not is_ours


def files_under(folder: Path, warn: Warn) -> dict[str, Path]:
    """By the name that each has in a backup, where `folder` stands for the editions' folder."""
    found: dict[str, Path] = {}
    for path in _walk(folder, 0, warn):
        name = readable(f"{EDITIONS}/{path.relative_to(folder).as_posix()}")
        while name in found:
            name += "_"
        found[name] = path
    return found


def readable(name: str) -> str:
    """With a stand-in for each byte that is not UTF-8, which a zip cannot name."""
    return name.encode(errors="replace").decode().replace("?", "_") if _is_odd(name) else name


def unreadable(path: Path, error: OSError) -> Message:
    name = readable(str(path))
    return Message("The backup leaves out {path}: {cause}.", path=name, cause=error.strerror)


def _is_odd(name: str) -> bool:
    return any("\ud800" <= letter <= "\udfff" for letter in name)


def _walk(folder: Path, depth: int, warn: Warn) -> Iterator[Path]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except FileNotFoundError:
        return
    except OSError as error:
        warn(unreadable(folder, error))
        return
    for entry in entries:
        path = Path(entry.path)
        if _is_hidden(entry.name, depth):
            continue
        # An edition may be a link. Inside one, the reader follows links only to files.
        if os.path.isdir(path) and (depth == 0 or not entry.is_symlink()):  # noqa: PTH112
            if depth <= MOST_DEPTH:
                yield from _walk(path, depth + 1, warn)
            else:
                warn(
                    Message(
                        "The backup leaves out folders nested more than {n} deep.", n=MOST_DEPTH
                    )
                )
        elif os.path.isfile(path) and not _leads_out(path, depth):  # noqa: PTH113
            yield path


def _leads_out(path: Path, depth: int) -> bool:
    edition = path.parents[max(0, depth - 1)]
    return path.is_symlink() and not path.resolve().is_relative_to(edition.resolve())


def fitting(sizes: Mapping[str, int], taken: int, warn: Warn) -> list[str]:
    """The files of as many whole editions as fit beside `taken` bytes, the smallest first."""
    editions = defaultdict[str, list[str]](list)
    for name in sizes:
        editions[name.split("/")[1]].append(name)
    kept: list[str] = []
    for edition, names in sorted(editions.items(), key=lambda pair: len(pair[1])):
        size = sum(sizes[name] for name in names)
        if any(n.count("/") > MOST_DEPTH + 2 or len(n.encode()) > _LONGEST_PATH for n in names):
            why = Message("The edition “{name}” is left out: its folders are nested too deep.")
            warn(why.having(name=edition[:80]))
        elif len(kept) + len(names) >= MOST_FILES or taken + size > MOST_UNPACKED_BYTES:
            why = Message(
                "The edition “{name}” is left out: a backup holds 2 GB and {n:,} files at most."
            )
            warn(why.having(name=edition, n=MOST_FILES))
        else:
            kept, taken = kept + names, taken + size
    return kept


def merge_editions(source: Path, library: Path) -> int:
    """An edition that differs from today's of the same name comes back beside it."""
    restored = 0
    for edition in sorted(path for path in source.glob("*") if path.is_dir()):
        if edition.name == ".bin":  # It holds editions itself.
            restored += merge_editions(edition, library / edition.name)
            continue
        for number in count():
            target = library / (f"{edition.name}-restored-{number}" if number else edition.name)
            if not (target.is_symlink() or target.exists()):
                library.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryDirectory(prefix="scratch-", dir=library.parent) as scratch:
                    shutil.copytree(edition, Path(scratch) / "edition").rename(target)
                restored += 1
                break
            if _files(target) == _files(edition):
                break
    return restored


def _files(edition: Path) -> dict[str, bytes]:
    """As a backup would hold them."""
    prefix = f"{EDITIONS}/{edition.name}/"
    found = files_under(edition.parent, unheard).items()
    return {
        name.removeprefix(prefix): p.read_bytes() for name, p in found if name.startswith(prefix)
    }
