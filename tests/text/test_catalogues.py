"""Every language has every message, no others, and the right placeholders."""

import re
from functools import cache

import pytest

from referee.text.catalogues import codes
from referee.text.wording import TABLES, fields
from tools import catalogues

messages, read = cache(catalogues.messages), cache(catalogues.read)
each_catalogue = pytest.mark.parametrize(
    ("code", "name"), [(code, name) for code in codes()[1:] for name in read(code)]
)


def placeholders(template):
    """Those that are named at all, and those that are shown."""
    named, shown = set(), {*re.findall(r"\{content\.\w+\}", template)}
    for field in (each for each in fields(template) if each.name):
        named.add(field.name)
        shown |= {field.name} if not field.forms else set()
        for form in field.forms:
            inner = placeholders(form.replace("#", f"{{{field.name}}}"))
            named, shown = named | inner[0], shown | inner[1]
    return named, shown


def agrees(english, words):
    (named, shown), (its_named, its_shown) = placeholders(english), placeholders(words)
    is_marked_alike = all(english.count(mark) == words.count(mark) for mark in ("**", "\n"))
    return its_named <= named and shown <= its_shown <= shown | named and is_marked_alike


def test_a_wrong_placeholder_is_noticed():
    english = "{name} draws {n:# card|# cards}."
    assert agrees(english, "{name} zieht {n:eine Karte|# Karten}.")
    for wrong in ("{nome} zieht {n}.", "{name} zieht {n:Karte|Karten}.", "**{name}** zieht {n}."):
        assert not agrees(english, wrong)


@pytest.mark.parametrize("code", codes()[1:])
def test_a_language_has_every_catalogue_and_they_agree_where_they_overlap(code):
    assert read(code).keys() == messages().keys()
    merged = {key: words for each in read(code).values() for key, words in each.items()}
    assert {
        key for each in read(code).values() for key in each if each[key] != merged[key]
    } == set()


@each_catalogue
def test_no_message_is_missing_or_stale(code, name):
    """`python -m tools.catalogues` adds the missing ones, to be translated, and drops the rest."""
    assert {key for key, words in read(code)[name].items() if words} == {*messages()[name]}


@each_catalogue
def test_every_translation_has_the_right_placeholders(code, name):
    templates = ((key[0], words) for key, words in read(code)[name].items() if key[1] != TABLES)
    assert [english for english, words in templates if words and not agrees(english, words)] == []
