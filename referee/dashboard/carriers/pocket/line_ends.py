"""A clone made on Windows may have CRLF line ends. It must build the same bytes as any other."""

from pathlib import Path


def unix(text: bytes) -> bytes:
    return text.replace(b"\r\n", b"\n")


def read_source(path: Path) -> bytes:
    return unix(path.read_bytes())
