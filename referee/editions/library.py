"""The editions kept in the data folder, a sub-folder each. Nothing here is ever erased."""

import re
import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.names import clean_name
from referee.editions import for_game, load_content
from referee.editions.faults import EditionError, Fault, UnreadableError, quoted
from referee.editions.files import MANIFEST, is_manifest, open_path, open_zip
from referee.editions.pictures import SUFFIXES, clean_picture, media_type
from referee.editions.reader import Edition, built_in, read_files
from referee.editions.text import folded, tidy
from referee.editions.writer import Draft, write_file, write_folder, zipped
from referee.games import get_game

BIN, ORIGINALS = ".bin", ".originals"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)|built-in$|__|~", re.I)
_LONGEST_NAME = 60


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = threading.RLock()
        """Held across a read and the save that rests on it."""
        self._read: dict[str, tuple[Hashable, Edition]] = {}

    def all_names(self) -> list[str]:
        return _folders(self.folder)

    def binned(self) -> list[str]:
        return _folders(self.folder / BIN)

    def names(self, game_id: str) -> list[str]:
        """Those that can be played."""
        found = []
        for name in self.all_names():
            with suppress(FoodCourtError):
                edition = self.read(name)
                if edition.game.id == game_id and not edition.findings.problems:
                    found.append(name)
        return found

    def path(self, name: str) -> Path:
        if name not in self.all_names():
            raise FoodCourtError(f"There is no edition {quoted(name)}.")
        return self.folder / name

    def read(self, name: str) -> Edition:
        """As its files are now. The same object comes back for as long as they are unchanged."""
        with self.lock:
            try:
                files = open_path(self.path(name))
            except UnreadableError as error:
                raise EditionError(name, [Fault(str(error))]) from error
            stamp = tuple(file.stamp for file in files.values())
            if name not in self._read or self._read[name][0] != stamp:
                self._read[name] = (stamp, read_files(files, name))
            return self._read[name][1]

    def content(self, game_id: str, name: str) -> Content:
        """An empty name is the built-in edition."""
        if not name:
            content: Content = load_content(game_id)
            return content
        return for_game(get_game(game_id), self.read(name)).content

    def copy(self, game_id: str, name: str = "") -> str:
        """Gives the copy's name."""
        with self._writing():
            source = self.read(name) if name else built_in(game_id)
            new = _free(self.folder, f"{name} copy" if name else f"Our {source.game.title}")
            draft = _named(_draft(source), new)
            pictures = {file: source.files[file].fetch() for file in source.draft.pictures}
            write_folder(self.folder / new, pictures | draft.files())
            return new

    def upload(self, data: bytes, file_name: str) -> str:
        """Keeps a playable edition's own files as they came, and gives its name."""
        stem = file_name.removesuffix(".zip")
        try:
            edition = read_files(open_zip(data), stem)
        except UnreadableError as error:
            raise EditionError(stem, [Fault(str(error))]) from error
        manifest = next(filter(is_manifest, edition.files))
        used = [manifest, *edition.sources.values(), *edition.content.pictures]
        if odd := next((name for name in used if ":" in name), None):
            raise FoodCourtError(f"Rename {quoted(odd)}: a file’s name cannot hold a colon.")
        with self._writing():
            new = _free(self.folder, edition.name)
            write_folder(self.folder / new, {name: edition.files[name].fetch() for name in used})
            if new != edition.name:
                self.save(new, _named(Draft.of(edition), new))
            return new

    def download(self, name: str) -> bytes:
        """Every file as it is, and the built-in tables that it lacks, ready to edit."""
        with self.lock:
            edition = self.read(name)
            files = {path: file.fetch() for path, file in edition.files.items()}
            whole = Draft.of(edition).files(every_table=True)
            if files.get(MANIFEST) == whole[MANIFEST] and edition.draft is not None:
                held = {f"{table}.csv" for table in edition.sources}
                files |= {path: data for path, data in whole.items() if path not in held}
            return zipped(files)

    def save(self, name: str, draft: Draft) -> None:
        """A file that someone wrote in their own way is kept in a hidden folder."""
        with self._writing():
            edition = self.read(name)
            manifest = next(filter(is_manifest, edition.files))
            root = next(path for path in sorted(self.path(name).rglob(manifest), key=_depth)).parent
            ours, wanted = _draft(edition).files(), draft.files()
            held = {
                file: edition.files[file].fetch() for file in (manifest, *edition.sources.values())
            }
            for file, data in held.items():
                if data != ours.get(file):
                    write_file(root / ORIGINALS / _free(root / ORIGINALS, file, True), data)
            by_fold = {file.casefold(): file for file in wanted}
            for file in held:
                if by_fold.get(file.casefold(), file) != file:
                    (root / file).rename(root / by_fold[file.casefold()])
            for file, data in wanted.items():
                if data != held.get(file):
                    write_file(root / file, data)
            for file in held:
                if file.casefold() not in by_fold:
                    (root / file).unlink()
            del self._read[name]

    def add_picture(self, name: str, file_name: str, data: bytes) -> str:
        """Gives what a cell should call it."""
        try:
            data = clean_picture(data)
        except UnreadableError as error:
            raise FoodCourtError(f"{quoted(file_name)} cannot be used. {error}") from error
        with self._writing():
            manifest = next(filter(is_manifest, self.read(name).files))
            folder = min(self.path(name).rglob(manifest), key=_depth).parent / "pictures"
            stem = re.split(r"[/\\]", file_name)[-1].rsplit(".", 1)[0]
            file = _free(folder, stem + SUFFIXES[media_type(data)], True)
            write_file(folder / file, data)
            return f"pictures/{file}"

    def rename(self, name: str, wanted: str) -> str:
        with self._writing():
            new = _safe(clean_name(wanted, FoodCourtError))
            if folded(new) != folded(name) and _free(self.folder, new) != new:
                raise FoodCourtError(f"There is already an edition called {quoted(new)}.")
            self.save(name, _named(_draft(self.read(name)), new))
            self.path(name).rename(self.folder / new)
            return new

    def delete(self, name: str) -> None:
        with self._writing():
            path = self.path(name)
            (self.folder / BIN).mkdir(exist_ok=True)
            path.rename(self.folder / BIN / _free(self.folder / BIN, name))
            self._read.pop(name, None)

    def restore(self, name: str) -> str:
        with self._writing():
            if name not in self.binned():
                raise FoodCourtError(f"There is no edition {quoted(name)} in the bin.")
            new = _free(self.folder, name)
            (self.folder / BIN / name).rename(self.folder / new)
            return new

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self.lock:
            try:
                yield
            except OSError as error:
                raise FoodCourtError(f"The edition cannot be saved: {error.strerror}.") from error


def _folders(parent: Path) -> list[str]:
    found = [path.name for path in parent.glob("[!.]*") if path.is_dir()]
    return sorted(found, key=str.casefold)


def _depth(path: Path) -> int:
    return len(path.parts)


def _draft(edition: Edition) -> Draft:
    if edition.draft is None:
        raise EditionError(edition.name, edition.findings.problems)
    return Draft.of(edition)


def _named(draft: Draft, name: str) -> Draft:
    return replace(draft, settings={**draft.settings, "name": name})


def _safe(name: str) -> str:
    """A name that every system allows for a folder."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]+', " ", name)
    name = tidy(name)[:_LONGEST_NAME].strip(". ") or "Untitled"
    return f"Our {name}" if _RESERVED.match(name) else name


def _free(parent: Path, name: str, has_suffix: bool = False) -> str:
    stem, dot, suffix = name.rpartition(".") if has_suffix else (name, "", "")
    taken, stem = {folded(path.name) for path in parent.glob("*")}, _safe(stem)
    names = (f"{stem}{f' {n}' if n > 1 else ''}{dot}{suffix}" for n in count(1))
    return next(name for name in names if folded(name) not in taken)
