"""The languages that there are: each is a folder of gettext catalogues."""

import json
import re
from functools import cache
from gettext import c2py
from pathlib import Path

from referee.text.messages import Message, _
from referee.text.reader import ENGLISH, Language, language

FOLDER = Path(__file__).with_name("languages")
OWN_NAME = Message("English", "this language's own name")


@cache
def codes() -> list[str]:
    return [ENGLISH.code, *sorted({file.parent.name for file in FOLDER.glob("*/*.po")})]


def own_names() -> dict[str, str]:
    """What each calls itself, by its code. No catalogue is loaded for this."""
    return {ENGLISH.code: OWN_NAME.template} | {code: _own_name(code) for code in codes()[1:]}


@cache
def _own_name(code: str) -> str:
    entry = f'msgctxt "{OWN_NAME.context}"\nmsgid "{OWN_NAME.template}"\nmsgstr "(.+)"'
    found = (re.search(entry, file.read_text("utf-8")) for file in FOLDER.glob(f"{code}/common.po"))
    return next((each[1] for each in found if each), code)


def caveat() -> str:
    """Nothing, in English."""
    said = _("This translation is model-made, and no native speaker has checked it.")
    return "" if language() is ENGLISH else said


def best_for(*locales: str) -> Language:
    """For the first that has one, of such as "de-AT"."""
    wanted = (code for each in locales for code in (each, each.partition("-")[0].lower()))
    return load(next((code for code in wanted if code in codes()), ENGLISH.code))


@cache
def load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    ready = ready_read(code)
    plural, rows = json.loads(ready.read_bytes()) if ready.exists() else read(code)
    return Language(code, {(english, of): own for english, of, own in rows}, c2py(plural))


def ready_read(code: str) -> Path:
    """Where the pocket, which has no Babel, puts what `read` gave its build."""
    return FOLDER / f"{code}.json"


def read(code: str, without: str = "") -> tuple[str, list[tuple[str, str, str]]]:
    """The plural rule, and each message's English, context and translation."""
    from babel.messages.pofile import read_po

    rows = []
    for file in sorted(each for each in (FOLDER / code).glob("*.po") if each.stem != without):
        with file.open("rb") as opened:
            catalogue = read_po(opened)
        done = (each for each in catalogue if each.id and each.string and not each.fuzzy)
        rows += [(str(each.id), each.context or "", str(each.string)) for each in done]
    return catalogue.plural_expr, rows
