"""An SVG's CSS, worked out as a browser does and written on each shape as plain attributes.

resvg reads only some selectors, and no variables.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from referee.editions.faults import UnreadableError
from referee.editions.pictures.svg_values import COLOURED, plain_value

_MARKERS = ("marker-start", "marker-mid", "marker-end")
# Never `href`, which would let a style name a file.
_PROPERTY = re.compile(
    "--.+|(fill|stroke|stop|flood|font|marker|mask|clip|color|text|transform|background)(-[a-z-]+)?"
    "|opacity|display|visibility|overflow|filter|isolation|direction|mix-blend-mode|paint-order"
    "|(image|shape)-rendering|(letter|word)-spacing|(alignment|dominant)-baseline|baseline-shift"
    "|lighting-color|writing-mode|white-space|vector-effect|[cr]?[xy]|r|width|height"
)
_FONT = re.compile(r"(.*?)([\d.]+(?:p[xtc]|r?em|[cm]m|in|%))(?:\s*/\s*\S+)?\s+(.+)", re.S)
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_ON_SCREEN = re.compile(r"(^|,)\s*(only\s+)?(all|screen|\(prefers-color-scheme:\s*light\))\s*(,|$)")
_MOST_STEPS, _USUAL_STEPS = 1_000_000, 100
"""In all, and besides that for each shape."""
_TOO_MUCH = "Its style sheet takes too long to apply. Save it as plain SVG, or as a PNG."


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool


def apply_styles(root: Element) -> None:
    try:
        _Cascade(root).apply()
    except RecursionError as error:  # Brackets within brackets.
        raise UnreadableError(_TOO_MUCH) from error


class _Cascade:
    def __init__(self, root: Element) -> None:
        self._root, self._steps = root, 0
        self._matcher = cssselect2.Matcher()

    def apply(self) -> None:
        for sheet in self._root.iter("style"):
            self._add_rules(sheet.text or "")
        # All are matched before any is changed, since a selector may ask about attributes.
        matched = dict(self._matches()) if self._matcher.order else {}
        self._write(self._root, matched, {})

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise UnreadableError(_TOO_MUCH)

    def _add_rules(self, sheet: Any) -> None:
        for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                self._spend(20 * len(rule.prelude))
                declarations = list(_declarations(rule.content))
                with suppress(cssselect2.SelectorError, SyntaxError, MemoryError):
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self._matcher.add_selector(selector, declarations)
            elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
                on_screen = _ON_SCREEN.search(tinycss2.serialize(rule.prelude))
                self._add_rules(rule.content if on_screen and rule.content else "")

    def _matches(self) -> Iterator[tuple[Element, list[_Declaration]]]:
        spend = self._spend
        self._steps -= _USUAL_STEPS * sum(1 for _ in self._root.iter())

        class Counted(cssselect2.ElementWrapper):  # type: ignore[misc]
            """One short selector can take years to match, so every look at a shape is counted."""

            def __getattribute__(self, name: str) -> Any:
                spend(1)
                return object.__getattribute__(self, name)

        for each in Counted.from_xml_root(self._root).iter_subtree():
            rules = self._matcher.match(each)
            spend(sum(1 + len(rule) for *_, rule in rules))
            yield each.etree_element, [d for _, _, part, rule in rules if not part for d in rule]

    def _write(
        self, element: Element, matched: dict[Element, list[_Declaration]], known: dict[str, str]
    ) -> None:
        own = [*matched.get(element, ()), *_declarations(element.attrib.pop("style", ""))]
        own.sort(key=lambda declaration: declaration.important)
        if variables := {name: value for name, value, _ in own if name.startswith("--")}:
            self._spend(len(known) // 10)
            known = known | variables
        given = [
            (name, element.attrib.pop(name))
            for name, value in list(element.attrib.items())
            if name in COLOURED or "var(" in value
        ]
        for name, value in [*given, *(declaration[:2] for declaration in own)]:
            is_size = name in ("width", "height") and element is self._root
            if _PROPERTY.fullmatch(name) and not name.startswith("--") and not is_size:
                self._spend(len(value) // 20)
                # A value that cannot be used leaves the one before it, as in a browser.
                if plain := plain_value(name, self._filled_in(value, known)):
                    element.set(name, plain)
        element[:] = [child for child in element if child.tag != "style"]
        for child in element:
            self._write(child, matched, known)

    def _filled_in(self, value: str, known: dict[str, str]) -> str:
        def meant(found: re.Match[str]) -> str:
            text = known.get(found[1], found[2] or "")
            self._spend(10 + len(text))
            return text

        for _ in range(10):
            value = _VARIABLE.sub(meant, value) if "var(" in value else value
        return "" if "var(" in value else value.strip()


def _declarations(block: Any) -> Iterator[_Declaration]:
    for each in tinycss2.parse_blocks_contents(block, skip_comments=True) if block else ():
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            tokens = (token for token in each.value if token.type not in ("comment", "error"))
            for part, value in _longhand(name, tinycss2.serialize(tokens).strip()):
                yield _Declaration(part, value, each.important)


def _longhand(name: str, value: str) -> Iterable[tuple[str, str]]:
    if name == "marker":
        return [(place, value) for place in _MARKERS]
    if name == "font" and (font := _FONT.fullmatch(value[:300])):
        weight = re.search(r"bold(er)?|lighter|\d00", font[1])
        return [
            ("font-style", "italic" if re.search("italic|oblique", font[1]) else "normal"),
            ("font-weight", weight[0] if weight else "normal"),
            ("font-size", font[2]),
            ("font-family", font[3]),
        ]
    return [("background-color" if name == "background" else name, value)]
