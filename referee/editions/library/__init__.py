"""The editions kept in the data folder, a sub-folder each. Nothing here is ever erased."""

import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.names import clean_name
from referee.core.words import listed
from referee.editions import for_game
from referee.editions.disk import reason
from referee.editions.faults import EditionError, Fault, UnreadableError, quoted
from referee.editions.files import MANIFEST, WORKBOOKS, is_manifest, open_path, open_zip
from referee.editions.library.saving import (
    free_name,
    safe_name,
    save_draft,
    save_encoding,
    save_picture,
)
from referee.editions.library.writer import WorkingCopy, write_folder, zipped
from referee.editions.pictures.album import clean_picture
from referee.editions.reader import Edition, built_in, name_from, read_files
from referee.editions.text import folded
from referee.games import get_game

_BINNED = ".bin-"
"""Starts the name of a deleted edition's folder."""
_NO_PICTURES = (".toml", ".csv", ".tsv", ".txt", *WORKBOOKS)


def earlier_printings(game_id: str) -> dict[str, int]:
    """The built-in tables that older kits show, by names that no edition's folder can have."""
    latest = built_in(game_id).based_on
    return {f"Built-in / version {version}": version for version in range(1, latest)}


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = threading.RLock()
        """Hold it across a read and the save that rests on it."""
        self._read: dict[str, tuple[Hashable, Edition]] = {}

    def all_names(self) -> list[str]:
        return self._folders("[!.]*")

    def binned(self) -> list[str]:
        return [name.removeprefix(_BINNED) for name in self._folders(f"{_BINNED}*")]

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
        with self.lock, _naming(name):
            files = open_path(self.path(name))
            stamp = tuple(file.stamp for file in files.values())
            if name not in self._read or self._read[name][0] != stamp:
                self._read[name] = (stamp, read_files(files, name))
            return self._read[name][1]

    def content(self, game_id: str, name: str) -> Content:
        """An empty name is the built-in edition."""
        if version := earlier_printings(game_id).get(name):
            return built_in(game_id, version).content
        return for_game(get_game(game_id), self.read(name) if name else built_in(game_id)).content

    def copy(self, game_id: str, name: str = "") -> str:
        """Gives the copy's name."""
        with self._writing():
            source = self.read(name) if name else built_in(game_id)
            new = free_name(self.folder, f"{name} copy" if name else f"Our {source.game.title}")
            files = WorkingCopy.of(source).named(new).files()
            pictures = {file: source.files[file].fetch() for file in source.unchecked.pictures}
            write_folder(self.folder / new, pictures | files)
            return new

    def left_out(self) -> list[str]:
        """A sentence for each edition that is sound, but that this device cannot read."""
        return []

    def examine(self, data: bytes, file_name: str) -> Edition:
        """An upload. A lone workbook takes its pictures from the edition that it came from."""
        name = safe_name(name_from(file_name))
        with _naming(file_name):
            files = open_zip(data, name)
            edition = read_files(files, name)
        if edition.findings.problems and len(files) == 1 and not is_manifest(edition.manifest):
            return self._with_pictures(edition, name)
        return edition

    def _with_pictures(self, book: Edition, name: str) -> Edition:
        """From the edition of its name, or else from any that has them, as after a renaming."""
        found: dict[str, Edition] = {}
        for folder in [*self.all_names(), *(_BINNED + each for each in self.binned())]:
            with suppress(UnreadableError):
                files = open_path(self.folder / folder).items()
                if pictures := {n: f for n, f in files if not n.lower().endswith(_NO_PICTURES)}:
                    found[folder] = read_files(book.files | pictures, name)
        fewest = min(len(each.findings.problems) for each in (book, *found.values()))
        if fewest == len(book.findings.problems):
            return book
        best = {n: each for n, each in found.items() if len(each.findings.problems) == fewest}
        if own := best.get(safe_name(book.name)) or best.get(name):
            return own
        first, *others = best.values()
        if not fewest and any(each.content.pictures != first.content.pictures for each in others):
            names = listed([quoted(each.removeprefix(_BINNED)) for each in best])
            message = (
                f"{names} have different pictures under the names that it uses. On its sheet "
                "“edition”, give it the name of the one that you mean."
            )
            raise EditionError(book.name, [Fault(message)])
        return first

    def keep(self, edition: Edition) -> str:
        """Keeps the files that a playable edition uses, as they came, and gives its name.

        Until its encoding is chosen, nobody knows which those are, or whether it is playable.
        """
        is_unsure = edition.decoder.is_unsure
        others = edition.files if is_unsure else edition.content.pictures
        used = [edition.manifest, *edition.sources.values(), *others]
        if odd := next((name for name in used if ":" in name), None):
            raise FoodCourtError(f"Rename {quoted(odd)}: a file’s name cannot hold a colon.")
        with self._writing():
            new = free_name(self.folder, edition.name)
            write_folder(self.folder / new, {name: edition.files[name].fetch() for name in used})
            if new != edition.name and not is_unsure:
                self.save(new, WorkingCopy.of(edition).named(new))
            return new

    def choose_encoding(self, name: str, encoding: str) -> None:
        with self._writing():
            save_encoding(self.path(name), self.read(name), encoding)
            del self._read[name]

    def workbook(self, name: str) -> bytes:
        """Every table and setting, without the pictures."""
        from referee.editions.library.workbook_writer import workbook  # openpyxl is slow to import.

        return workbook(WorkingCopy.of(self.read(name)).named(name))

    def download(self, name: str) -> bytes:
        """Its files as they are. One made here also gets the tables that it lacks, to edit."""
        with self.lock:
            edition = self.read(name)
            files = {path: file.fetch() for path, file in edition.files.items()}
            if edition.unchecked is not None:
                whole = WorkingCopy.of(edition).files(every_table=True)
                if files.get(MANIFEST) == whole[MANIFEST]:
                    lacking = (f"{t}.csv" for t in edition.tables if t not in edition.sources)
                    files |= {path: whole[path] for path in lacking}
            return zipped(files)

    def save(self, name: str, edited: WorkingCopy) -> None:
        with self._writing():
            save_draft(self.path(name), self.read(name), edited)
            del self._read[name]

    def add_picture(self, name: str, file_name: str, data: bytes) -> str:
        """Gives what a cell should call it."""
        try:
            data = clean_picture(data)
        except UnreadableError as error:
            raise FoodCourtError(f"{quoted(file_name)} cannot be used. {error}") from error
        with self._writing():
            return save_picture(self.path(name), self.read(name), file_name, data)

    def rename(self, name: str, wanted: str) -> str:
        with self._writing():
            new = safe_name(clean_name(wanted, FoodCourtError))
            if folded(new) != folded(name) and free_name(self.folder, new) != new:
                raise FoodCourtError(f"There is already an edition called {quoted(new)}.")
            self.save(name, WorkingCopy.of(self.read(name)).named(new))
            self.path(name).rename(self.folder / new)
            return new

    def delete(self, name: str) -> None:
        with self._writing():
            self.path(name).rename(self.folder / free_name(self.folder, name, prefix=_BINNED))
            self._read.pop(name, None)

    def restore(self, name: str) -> str:
        with self._writing():
            if name not in self.binned():
                raise FoodCourtError(f"There is no edition {quoted(name)} in the bin.")
            new = free_name(self.folder, name)
            (self.folder / f"{_BINNED}{name}").rename(self.folder / new)
            return new

    def _folders(self, pattern: str) -> list[str]:
        return sorted((p.name for p in self.folder.glob(pattern) if p.is_dir()), key=str.casefold)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self.lock:
            try:
                yield
            except OSError as error:
                raise FoodCourtError(f"The edition cannot be saved: {reason(error)}") from error


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise EditionError(name, [Fault(str(error))]) from error
