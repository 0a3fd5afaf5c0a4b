"""edition.toml: the format, the game, the name, settings, and which tables are replaced whole."""

import re
import tomllib
from dataclasses import dataclass
from typing import Any

from referee.core.errors import did_you_mean
from referee.editions import limits
from referee.editions.faults import Fault, Findings, UnreadableError, quoted
from referee.editions.files import File
from referee.editions.tables.cells import parse, written
from referee.editions.tables.columns import Column, Schema
from referee.editions.tables.decoding import Decoder, UnnamedEncodingError
from referee.editions.tables.encodings import ENCODINGS, UTF8, Encoding, decoded, encoding_called
from referee.editions.text import label, tidy
from referee.games import PACKAGES

FORMAT = 1
BASED_ON = "based_on"
ENCODING = "encoding"
_ENCODING_LINE = re.compile(r"(?i)(?<![^\r\n])[ \t]*encoding[ \t]*=([^#\r\n]*)[^\r\n]*")
_CURLY = re.compile(r'(?m)([=\[,][ \t]*)[“”„"]([^"“”\n]*)[“”"](?=[ \t]*(?:$|[,\]#]))')


@dataclass
class Manifest:
    file: str
    values: dict[str, Any]
    rows: dict[str, int]
    """Where each setting is, by its label."""

    @classmethod
    def read(cls, name: str, file: File, decoder: Decoder, findings: Findings) -> "Manifest":
        """Tells the decoder the encoding that it names, which may be its own."""
        data = file.read(limits.TOML_BYTES, "this file")
        if line := _ENCODING_LINE.search(data.decode("latin-1")):
            decoder.encoding = encoding_called(line[1].encode("ascii", "ignore").decode())
        try:
            text = decoder.text(name, data)
        except UnnamedEncodingError as error:
            findings.problems.append(Fault(str(error), name, error.row))
            # Its ASCII still tells the game. A backslash may be half of a Japanese letter.
            text = re.sub(rb"(?<=[\x80-\xff])\\", b"", data).decode("windows-1252", "replace")
        manifest = cls(name, {}, {})
        for number, each in enumerate(text.split("\n"), 1):
            manifest.rows.setdefault(label(each.partition("=")[0]), number)
        for key, value in _parsed(text).items():
            if any(label(key) == label(other) for other in manifest.values):
                raise UnreadableError(f"{quoted(key)} is set twice.", manifest.fault("", key).row)
            if str(value).isascii() or not decoder.is_unsure:
                manifest.values[key] = value
        return manifest

    def fault(self, message: str, key: str) -> Fault:
        return Fault(message, self.file, self.rows.get(label(key)), key)

    def get(self, key: str) -> Any:
        return next((v for name, v in self.values.items() if label(name) == label(key)), None)

    def game_id(self, findings: Findings) -> str | None:
        """None if the rest cannot be understood."""
        version, game = self.get("format"), self.get("game")
        try:
            newer = int(parse(Column("format", "number", least=1), str(version))) > FORMAT
        except UnreadableError:
            findings.problems.append(self.fault(f"It needs the line: format = {FORMAT}", "format"))
            newer = False
        if newer:
            message = f"It is in format {version}, and this Food Court reads format {FORMAT}."
            findings.problems.append(self.fault(f"{message} Update Food Court.", "format"))
            return None
        for known in PACKAGES:
            if label(known) == label(str(game)):
                return known
        message = f"There is no game {quoted(str(game))}." if game else "It must name its game."
        hint = did_you_mean(str(game or "")[:100], PACKAGES)
        findings.problems.append(self.fault(f"{message} {hint}", "game"))
        return None

    def based_on(self, latest: int, findings: Findings) -> int | None:
        """The version of the built-in tables under it: the first, unless it names another."""
        try:
            version = int(parse(Column(BASED_ON, "number", least=1), str(self.get(BASED_ON) or 1)))
            if version <= latest:
                return version
            message = (
                f"It is based on version {version} of the built-in tables, and this Food Court "
                f"has up to {latest}. Update Food Court."
            )
        except UnreadableError as error:
            message = str(error)
        findings.problems.append(self.fault(message, BASED_ON))
        return None

    def encoding(self, findings: Findings) -> Encoding | None:
        """Of its files that are not Unicode. Those that are need no name, so one is ignored."""
        name = str(self.get(ENCODING) or "")[:100]
        if not name or label(name).startswith(("utf", "unicode")):
            return None
        if not (found := encoding_called(name)):
            message = f"There is no encoding {quoted(name)}. {encoding_hint(name)}"
            findings.problems.append(self.fault(message, ENCODING))
        return found

    def settings(self, schema: Schema, findings: Findings) -> dict[str, str]:
        """As text, to be read as cells are."""
        names = ("format", "game", BASED_ON, ENCODING, "replace", *schema.settings)
        known = {label(name): name for name in names}
        found = {}
        for key, value in self.values.items():
            name = known.get(label(key), "")
            if not name and label(key) not in ("notes", "author", "description"):
                hint = did_you_mean(key[:100], known.values())
                if isinstance(value, dict):
                    hint = "Settings go at the top, under no [heading]."
                findings.problems.append(self.fault(f"There is no such setting. {hint}", key))
            elif name in schema.settings and isinstance(value, list | dict):
                findings.problems.append(self.fault("It takes one value, not a list.", key))
            elif name in schema.settings:
                found[name] = tidy(written(value))
        return found

    def replaced(self, schema: Schema, findings: Findings) -> set[str]:
        given = self.get("replace") or []
        known, found = {label(name): name for name in schema.tables}, set()
        for name in map(str, given if isinstance(given, list) else [given]):
            if table := known.get(label(name.rsplit(".", 1)[0])):
                found.add(table)
            else:
                hint = did_you_mean(name[:100], schema.tables)
                message = f"There is no table {quoted(name)}. {hint}"
                findings.problems.append(self.fault(message, "replace"))
        return found


def encoding_hint(name: str) -> str:
    return did_you_mean(name, [word for each in ENCODINGS for word in (each.name, each.title)])


def with_encoding(data: bytes, encoding: Encoding) -> bytes:
    """The TOML file with that one line set. The rest stays as its author wrote it."""
    # Latin-1 gives back every byte, so a file that is itself in doubt can be read another way.
    text, codec = decoded(data, UTF8), "utf-8"
    if text is None:
        text, codec = data.decode("latin-1"), "latin-1"
    line, text = f'{ENCODING} = "{encoding.name}"', text.lstrip("\ufeff")
    text, replaced = _ENCODING_LINE.subn(line, text, 1)
    end = "\r\n" if "\r\n" in text else "\n"
    return (text if replaced else line + end + text).encode(codec)


def _parsed(text: str) -> dict[str, Any]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Word processors curl quotes, web pages leave no-break spaces, and chats add a fence.
            text = re.sub("(?m)^```.*", "", text.replace("\xa0", " "))
            return tomllib.loads(_CURLY.sub(r'\1"\2"', text))
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        reason = re.sub(r" \(at .*", "", str(error))[:80]
        raise UnreadableError(
            f'It is not TOML ({reason}). Set each thing once, with text in quotes: name = "Ours"',
            int(line[1]) if line else text.rstrip().count("\n") + 1,
        ) from error
