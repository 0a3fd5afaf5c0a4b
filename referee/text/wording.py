"""Filling in a template, in the reader's language."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple, Self

from referee.text.reader import READER, Name

TABLES = "table"
"""The context of the games' built-in tables."""
SCRIPTS = "script"
"""The context of the browser's scripts' own words."""
_KIND = re.compile(r"(.*)\[(\d)\]", re.DOTALL)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")


class _Noun(str):
    """A translation that ends in a digit in brackets: its gender, for others to agree with."""

    kind: int

    def __new__(cls, words: str, kind: int = 0) -> Self:
        made = super().__new__(cls, words)
        made.kind = kind
        return made


class Field(NamedTuple):
    before: str
    name: str = ""
    spec: str = ""
    forms: tuple[str, ...] = ()
    is_capital: bool = False


@lru_cache(maxsize=8192)
def fields(template: str) -> tuple[Field, ...]:
    """One with a dot in its name is left for the rulebook to fill in, from an edition."""
    return tuple(
        Field(f"{before}{{{name}}}")
        if name and "." in name
        else Field(before, name or "", spec or "", _forms(spec or ""), conversion == "c")
        for before, name, spec, conversion in Formatter().parse(template)
    )


def _forms(spec: str) -> tuple[str, ...]:
    """Split at the bars that are not inside a field of their own."""
    forms = re.split(r"\|(?![^{]*})", spec)
    return (*forms,) if forms[1:] or "#" in spec else ()


def looked_up(english: str, context: str) -> str:
    words = READER.get().language.translations.get((english, context))
    if words and (noun := _KIND.fullmatch(words)):
        return _Noun(noun[1], int(noun[2]))
    return words or english


def worded(english: str, context: str, values: Mapping[str, Any]) -> str:
    """A phrase about a noun is of that noun's kind."""
    if "{" not in (template := looked_up(english, context)):
        return template
    words = _filled(template, values, nouns := [template])
    for each in nouns:
        if isinstance(each, _Noun):
            return _Noun(words, each.kind)
    return words


def _filled(template: str, values: Mapping[str, Any], nouns: list[str]) -> str:
    parts = []
    for before, name, spec, forms, is_capital in fields(template):
        parts.append(before)
        if name:
            value = values[name]
            nouns.append(words := _shown(value, "" if forms else spec))
            if forms:
                form = forms[min(_kind(value, words), len(forms) - 1)]
                words = _filled(form.replace("#", f"{{{name}}}"), values, nouns)
            parts.append(words[:1].upper() + words[1:] if is_capital else words)
    return "".join(parts)


def _kind(value: object, words: str) -> int:
    if isinstance(value, int | list | tuple):
        return READER.get().language.plural(abs(value) if isinstance(value, int) else len(value))
    return words.kind if isinstance(words, _Noun) else 0


def _shown(value: object, spec: str) -> str:
    if isinstance(value, (list, tuple)):
        return _listed([_shown(each, "") for each in value], spec == "or")
    if isinstance(value, (int, float)):
        return _figure(format(value, spec))
    reader = READER.get()
    if isinstance(value, Name) and value.seat < len(reader.names):
        value = reader.names[value.seat]
    words = str(value)
    is_turned = reader.is_on_screen and not words.isascii() and _RIGHT_TO_LEFT.search(words)
    return f"\u2068{words}\u2069" if is_turned and "\u2068" not in words else words


def called(name: str) -> str:
    """A player's name as a message shows it, for where it is joined to anything outside one."""
    return _shown(name, "")


def _figure(digits: str) -> str:
    if digits.isdigit():
        return digits
    marks = looked_up(".", "decimal mark"), looked_up(",", "thousands mark")
    return digits.translate({ord("-"): "−", ord("."): marks[0], ord(","): marks[1]})


def _listed(items: Sequence[str], is_choice: bool) -> str:
    if not items[1:]:
        return items[0] if items else ""
    # Spanish changes its "and" before the sound of an i, and its "or" before that of an o.
    if is_choice and re.match("(?i)h?[oó]", items[-1]):
        both = looked_up("{some} or {last}", "before an o")
    elif is_choice:
        both = looked_up("{some} or {last}", "")
    elif re.match("(?i)h?[ií](?![aeo])", items[-1]):
        both = looked_up("{some} and {last}", "before an i")
    else:
        both = looked_up("{some} and {last}", "")
    return both.format(some=looked_up(", ", "between items").join(items[:-1]), last=items[-1])
