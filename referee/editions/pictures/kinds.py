"""What kind of picture a file is, by what it holds and whatever it is called; and its data URI."""

import base64
import re

from referee.editions.faults import UnreadableError

NOT_A_PICTURE = "It is not a JPEG, HEIC, PNG, WebP, AVIF, GIF or SVG picture."
SUFFIXES = {"image/svg+xml": ".svg", "image/png": ".png", "image/jpeg": ".jpg"}
_KEPT_AS = {"SVG": "image/svg+xml", "PNG": "image/png", "JPEG": "image/jpeg"}
_STARTS = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1(....){1,6}avi[fs])",
    "HEIC": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "SVG": rb"[\xef\xbb\xbf\xff\xfe\x00 \t\r\n]*<",
}
_OTHERS = {
    "a PDF or an Illustrator file": rb"%PDF",
    "an EPS file": rb"%!PS|\xc5\xd0\xd3\xc6",
    "a Photoshop file": rb"8BPS",
    "a TIFF or a camera’s raw file": rb"II\*\x00|MM\x00\*|....ftypcrx",
    "a BMP": rb"BM....\x00\x00",
    "a JPEG XL": rb"\xff\x0a|....JXL ",
    "a video": rb"....ftyp|\x1a\x45\xdf\xa3",
    "compressed, as an SVGZ is": rb"\x1f\x8b",
}


def kind_of(data: bytes) -> str:
    if re.match(rb"\s*<(!doctype )?html", data[:500], re.I):
        raise UnreadableError("It is a web page. Open it, and save the picture itself.")
    if kind := _first(_STARTS, data):
        return kind
    if other := _first(_OTHERS, data):
        raise UnreadableError(f"It is {other}. Save it as a PNG, a JPEG or a plain SVG.")
    raise UnreadableError(NOT_A_PICTURE)


def _first(starts: dict[str, bytes], data: bytes) -> str | None:
    return next((kind for kind, start in starts.items() if re.match(start, data[:500], re.S)), None)


def media_type(data: bytes) -> str:
    """Of a picture as a game keeps it, in one of the three forms that every browser shows."""
    if (kind := kind_of(data)) not in _KEPT_AS:
        raise UnreadableError(f"It is {kind}, and a game keeps only SVG, PNG and JPEG.")
    return _KEPT_AS[kind]


def data_uri(data: bytes) -> str:
    return f"data:{media_type(data)};base64,{base64.b64encode(data).decode()}"


def uri_bytes(uri: str) -> bytes:
    return base64.b64decode(uri.partition(",")[2], validate=True)
