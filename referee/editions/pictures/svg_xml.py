"""An SVG's XML. Entities may abbreviate, as Illustrator's do, but never fetch or multiply."""

import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml.ElementTree import DefusedXMLParser

from referee.editions import limits
from referee.editions.faults import UnreadableError, quoted

TOO_MANY_SHAPES = (
    f"It draws more than {limits.SVG_SHAPES:,} shapes. Simplify it, or save it as a PNG."
)
_TOO_LONG = (
    f"An SVG may be {limits.megabytes(limits.SVG_BYTES)} at most, with any XML entities written "
    "out. Save it as plain SVG, or as a PNG."
)
_REFERENCE = re.compile(r"&([^#;&][^;&]*);")


def parse(data: bytes) -> Element:
    try:
        parser = _Parser(data)
        parser.feed(data.lstrip())
        root: Element = parser.close()
    except (ParseError, ValueError, LookupError) as error:
        raise UnreadableError(f"It is not a well-formed SVG: {error}.") from error
    return root


class _Parser(DefusedXMLParser):
    def __init__(self, data: bytes) -> None:
        super().__init__(target=_Builder())
        self._references = data.count(b"&")
        self._lengths = dict.fromkeys(("amp", "lt", "gt", "quot", "apos"), 1)

    def defused_entity_decl(
        self, name: str, is_parameter_entity: bool, value: str | None, *_: Any, **__: Any
    ) -> None:
        if value is None or is_parameter_entity:
            raise UnreadableError(
                f"Its XML entity {quoted(name)} could reach outside it. Save it as plain SVG."
            )
        # One that is not defined yet could turn out to be of any length.
        within = (self._lengths.get(each, limits.SVG_BYTES) for each in _REFERENCE.findall(value))
        self._lengths[name] = length = len(value) + sum(within)
        # An attribute is written out whole before the builder can count it.
        if length > limits.SVG_BYTES or length * self._references > 20 * limits.SVG_BYTES:
            raise UnreadableError(_TOO_LONG)

    def defused_unparsed_entity_decl(self, name: str, *_: Any, **__: Any) -> None:
        self.defused_entity_decl(name, False, None)


class _Builder(TreeBuilder):
    """Counts what it is given, since entities and a DTD's default attributes add to the file."""

    _elements = _characters = 0

    def start(self, tag: Any, attributes: dict[Any, Any], /) -> Element:
        self._elements += 1
        if self._elements > limits.SVG_SHAPES:
            raise UnreadableError(TOO_MANY_SHAPES)
        self._count(sum(len(value) + 1 for value in attributes.values()))
        return super().start(tag, attributes)

    def data(self, text: str, /) -> None:
        self._count(len(text))
        super().data(text)

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > limits.SVG_BYTES:
            raise UnreadableError(_TOO_LONG)
