"""Finds the picture that a cell names: one of the edition's files, or a built-in one."""

import base64
import re
from collections.abc import Hashable, Iterator
from contextlib import suppress

from art.gallery import picture_names
from referee.core.words import listed
from referee.editions import limits
from referee.editions.faults import Fault, Findings, UnreadableError, nearest, quoted
from referee.editions.files import File, Files
from referee.editions.text import folded

SUFFIXES = {"image/svg+xml": ".svg", "image/png": ".png", "image/jpeg": ".jpg"}
_PICTURE = re.compile(r"\.(svg|png|jpe?g|jfif|hei[cf]|gif|webp|bmp|tiff?|avif)$", re.I)
_UNPRINTED = re.compile(rb"<(pattern|mask|filter|marker)\b")
_MOST_REMEMBERED = 300
_remembered: dict[Hashable, str] = {}
"""By file stamp, since the editor reads its edition again at every change."""


def media_type(data: bytes) -> str:
    """By what it holds, whatever it is called."""
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        return "image/png" if data.startswith(b"\x89") else "image/jpeg"
    if data[:500].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"<"):
        return "image/svg+xml"
    kind = "a HEIC or AVIF photo" if data[4:8] == b"ftyp" else "not an SVG, PNG or JPEG picture"
    raise UnreadableError(f"It is {kind}. Save it as a JPEG or a PNG.")


def clean_picture(data: bytes) -> bytes:
    # Imported here, so that the built-in editions never wait for Pillow.
    from referee.editions.bitmaps import clean_bitmap
    from referee.editions.svg import clean_svg

    File(len(data), bytes).read(limits.PICTURE_BYTES, "a picture")
    return clean_svg(data) if "svg" in media_type(data) else clean_bitmap(data)


def data_uri(data: bytes) -> str:
    return f"data:{media_type(data)};base64,{base64.b64encode(data).decode()}"


def uri_bytes(uri: str) -> bytes:
    return base64.b64decode(uri.partition(",")[2], validate=True)


class Album:
    def __init__(self, files: Files) -> None:
        self.files = {name: file for name, file in files.items() if _PICTURE.search(name)}
        self.used: set[str] = set()
        self._by_spelling: dict[str, list[str]] = {}
        for name in self.files:
            base = name.rpartition("/")[2]
            for spelling in {name, base, _PICTURE.sub("", name), _PICTURE.sub("", base)}:
                self._by_spelling.setdefault(folded(spelling), []).append(name)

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
        if len(found) > 1:
            options = listed([quoted(each) for each in found[:5]], "or")
            raise UnreadableError(f"{quoted(text)} could be {options}. Give its whole path.")
        if found:
            self.used.add(found[0])
            return found[0]
        if (built_in := name.lower().removesuffix(".svg")) in picture_names():
            return built_in
        own = nearest(name, list(self._by_spelling), 0.7)
        close = self._by_spelling[own][0] if own else nearest(name, sorted(picture_names()), 0.7)
        hint = f"Did you mean “{close}”?" if close else "Put its file in the edition’s folder."
        raise UnreadableError(f"There is no picture {quoted(text)}. {hint}")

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
            try:
                loaded[name] = uri = _uri(self.files[name])
            except UnreadableError as error:
                findings.problems.append(Fault(str(error), name))
                continue
            if uri.startswith("data:image/svg") and (found := _UNPRINTED.search(uri_bytes(uri))):
                message = f"It uses a {found[1].decode()}, which is not printed. A PNG would be."
                findings.warnings.append(Fault(message, name))
            if sum(map(len, loaded.values())) * 3 // 4 > limits.KEPT_PICTURE_BYTES:
                most = limits.megabytes(limits.KEPT_PICTURE_BYTES)
                message = f"Even reduced, the pictures come to more than {most}. Use fewer."
                findings.problems.append(Fault(message, name))
                break
        return loaded

    def _pixels(self) -> Iterator[int]:
        for file in (self.files[name] for name in self.used):
            if file.stamp not in _remembered:
                from referee.editions.bitmaps import pixels

                with suppress(UnreadableError):  # Reported when it is loaded.
                    yield pixels(file.read(limits.PICTURE_BYTES, "a picture"))


def _uri(file: File) -> str:
    uri = _remembered.get(file.stamp)
    uri = uri or data_uri(clean_picture(file.read(limits.PICTURE_BYTES, "a picture")))
    if file.stamp is not None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[file.stamp] = uri
    return uri
