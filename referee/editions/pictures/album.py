"""Finds the picture that a cell names: one of the edition's files, or a built-in one."""

import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import NamedTuple

from art.gallery import picture_names
from referee.core.errors import nearest
from referee.core.words import listed
from referee.editions import limits
from referee.editions.faults import Fault, Findings, UnreadableError, quoted
from referee.editions.files import File, Files
from referee.editions.pictures.kinds import data_uri, kind_of, uri_bytes
from referee.editions.text import folded

_PICTURE = re.compile(r"\.(svg|png|jpe?g|jfif|hei[cf]|hif|gif|webp|bmp|tiff?|avif)$", re.I)
_MOST_REMEMBERED, _MOST_HINTS = 300, 20
_LETTERING = (
    "Its text prints in the kit’s fonts, which may differ from the screen’s. Turn the text into "
    "outlines to keep its look."
)


class _Loaded(NamedTuple):
    uri: str
    """Empty if it is refused."""
    fault: str = ""
    """Why it is refused, or else why it cannot be printed."""
    has_text: bool = False


_remembered: dict[Hashable, _Loaded] = {}
"""By file stamp, since the editor reads its edition again at every change."""


def clean_picture(data: bytes) -> bytes:
    """One that is being added to an edition, which is refused unless it prints."""
    loaded = _loaded(File(len(data), lambda: data))
    if loaded.fault:
        raise UnreadableError(loaded.fault)
    return uri_bytes(loaded.uri)


class Album:
    def __init__(self, files: Files) -> None:
        self.files = {name: file for name, file in files.items() if _PICTURE.search(name)}
        """Those that are named as pictures. A cell may name any other file too."""
        self._every_file = files
        self.used: set[str] = set()
        self._missed = 0
        self._by_spelling: dict[str, list[str]] = {}
        for name in self.files:
            base = name.rpartition("/")[2]
            for spelling in {name, base, _PICTURE.sub("", name), _PICTURE.sub("", base)}:
                self._by_spelling.setdefault(folded(spelling), []).append(name)
        # A download may be called anything, such as “image” or “photo.php”.
        self._by_other_name: dict[str, list[str]] = {}
        for name in sorted(files.keys() - self.files.keys()):
            for spelling in {name, name.rpartition("/")[2]}:
                self._by_other_name.setdefault(folded(spelling), []).append(name)

    def find(self, text: str) -> str:
        """The picture's proper name. Only listed files are ever opened, so no path can escape."""
        name = text.replace("\\", "/").removeprefix("./")
        if name in picture_names():
            return name
        if re.match(r"/|~/|[a-z][a-z0-9+]*:|(.*/)?\.\./", name, re.I):
            raise UnreadableError(
                f"{quoted(text)} is outside the edition. Copy the picture into its folder, "
                "and give its name there."
            )
        found = [name] if name in self.files else self._by_spelling.get(folded(name), [])
        built_in = name.lower().removesuffix(".svg")
        if not found and built_in not in picture_names():
            found = self._by_other_name.get(folded(name), [])
        if len(found) > 1:
            options = listed([quoted(each) for each in found[:5]], "or")
            raise UnreadableError(f"{quoted(text)} could be {options}. Give its whole path.")
        if found:
            self.used.add(found[0])
            return found[0]
        if built_in in picture_names():
            return built_in
        close = self._nearest(name)
        hint = f"Did you mean “{close}”?" if close else "Put its file in the edition’s folder."
        raise UnreadableError(f"There is no picture {quoted(text)}. {hint}")

    def _nearest(self, name: str) -> str | None:
        """For the first few only: with a whole folder misnamed, each search is slow."""
        self._missed += 1
        if self._missed > _MOST_HINTS:
            return None
        own = nearest(name, self._by_spelling, 0.7)
        return self._by_spelling[own][0] if own else nearest(name, picture_names(), 0.7)

    def load(self, findings: Findings) -> dict[str, str]:
        """Those that the tables name, as data URIs."""
        for name in sorted(self.files.keys() - self.used):
            findings.warnings.append(Fault("No table names this picture, so it is unused.", name))
        if sum(self._pixels()) > limits.PIXELS_IN_ALL:
            message = (
                f"Its pictures have more than {limits.PIXELS_IN_ALL // 10**6:,} million pixels"
            )
            findings.problems.append(Fault(f"{message} in all. Use smaller copies."))
            return {}
        loaded: dict[str, str] = {}
        for name in sorted(self.used):
            uri, fault, has_text = _loaded(self._every_file[name])
            if fault:
                (findings.unprintable if uri else findings.problems).append(Fault(fault, name))
            if has_text:
                findings.warnings.append(Fault(_LETTERING, name))
            if not uri:
                continue
            loaded[name] = uri
            if sum(map(len, loaded.values())) * 3 // 4 > limits.KEPT_PICTURE_BYTES:
                most = limits.megabytes(limits.KEPT_PICTURE_BYTES)
                message = f"Even reduced, the pictures come to more than {most}. Use fewer."
                findings.problems.append(Fault(message, name))
                break
        return loaded

    def _pixels(self) -> Iterator[int]:
        for file in (self._every_file[name] for name in self.used):
            if file.stamp not in _remembered:
                from referee.editions.pictures.bitmaps import pixels

                with suppress(UnreadableError):  # Reported when it is loaded.
                    yield pixels(file.read(limits.PICTURE_BYTES, "a picture"))


def _loaded(file: File) -> _Loaded:
    if (loaded := _remembered.get(file.stamp)) is not None:
        return loaded
    try:
        loaded = _load(file)
    except UnreadableError as error:
        loaded = _Loaded("", str(error))
        if isinstance(error.__cause__, PermissionError):  # Mending that leaves the stamp as it is.
            return loaded
    if file.stamp is not None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[file.stamp] = loaded
    return loaded


def _load(file: File) -> _Loaded:
    # Imported here, so that the built-in editions never wait for Pillow or the readers of CSS.
    from referee.editions.pictures.bitmaps import clean_bitmap
    from referee.editions.pictures.drawing import UNDRAWN, ScreenOnlyError, drawn
    from referee.editions.pictures.svg import clean_tree, svg_bytes

    data = file.read(limits.PICTURE_BYTES, "a picture")
    if kind_of(data) != "SVG":
        return _Loaded(data_uri(clean_bitmap(data)))
    root = clean_tree(file._replace(fetch=lambda: data).read(limits.SVG_BYTES, "an SVG"))
    try:
        drawn(svg := svg_bytes(root))
    except UnreadableError as error:
        return _Loaded(data_uri(svg if isinstance(error, ScreenOnlyError) else UNDRAWN), str(error))
    has_text = any("".join(text.itertext()).strip() for text in root.iter("text"))
    return _Loaded(data_uri(svg), has_text=has_text)
