"""Brings every language's catalogues up to date with the source. Name a language to begin it."""

import argparse
import ast
import re
from collections import defaultdict
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from referee.editions.reader import built_in
from referee.games import PACKAGES
from referee.text.catalogues import FOLDER, codes
from referee.text.wording import SCRIPTS, TABLES

ROOT = Path(__file__).parents[1]
_CALLS = ("_", "Message", "looked_up")


def catalogue_of(path):
    """A game has its own, for its rules, screens and kit alike."""
    parts = path.relative_to(ROOT).parts
    own = (game for game in PACKAGES if game.replace("-", "_") in parts)
    is_paper = "printables" in parts or "printing" in parts
    shared = "pocket" if "pocket" in parts else "paper" if is_paper else "common"
    return next(own, shared)


def in_source(path):
    """Each message's English and context. Only the text package may pass anything but a literal."""
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in _CALLS:
            if all(isinstance(arg, ast.Constant) for arg in call.args):
                english, context, *_ = *(arg.value for arg in call.args), ""
                yield call.lineno, (english, context)
            elif path.parent != FOLDER.parent:
                raise SystemExit(f"{path}:{call.lineno}: a template has to be written out.")


def messages():
    """By catalogue, and then by English and context, the files that have it."""
    found = defaultdict(lambda: defaultdict(dict))
    for path in sorted((*ROOT.glob("referee/**/*.py"), *ROOT.glob("printables/**/*.py"))):
        for _, key in sorted(in_source(path)):
            found[catalogue_of(path)][key][path.relative_to(ROOT).as_posix()] = None
    for path in sorted(ROOT.glob("referee/**/*.js")):
        for english in re.findall(r'\b_\("([^"]+)"', path.read_text("utf-8")):
            found[catalogue_of(path)][english, SCRIPTS][path.relative_to(ROOT).as_posix()] = None
    for game in PACKAGES:
        for version in range(built_in(game).based_on, 0, -1):
            for table, cell in built_in(game, version).content.terms():
                found[game][cell, TABLES][f"{table}.csv"] = None
    return found


def read(code):
    """By catalogue, its translations."""
    found = {}
    for path in sorted((FOLDER / code).glob("*.po")):
        with path.open("rb") as file:
            found[path.stem] = {(m.id, m.context or ""): m.string for m in read_po(file) if m.id}
    return found


def write(code, name, wanted, known):
    catalogue = Catalog(code.replace("-", "_"), fuzzy=False)
    for (english, context), files in wanted.items():
        message = catalogue.add(english, known.get((english, context), ""), context=context or None)
        message.locations, message.flags = [(file, None) for file in files], set()
    (FOLDER / code).mkdir(parents=True, exist_ok=True)
    with (FOLDER / code / f"{name}.po").open("wb") as file:
        file.write(_HEADER.format(code=code, plurals=catalogue.plural_forms).encode())
        write_po(file, catalogue, width=0, omit_header=True)


# Babel's own has dates in it, which would change every file at every run.
_HEADER = """msgid ""
msgstr ""
"Language: {code}\\n"
"Plural-Forms: {plurals}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="LANGUAGE", help="such as fr or pt-BR")
    parser.add_argument("--only", metavar="CATALOGUE", help="such as common or takeover")
    given, found = parser.parse_args(), messages()
    for code in dict.fromkeys((*codes()[1:], *given.new)):
        had = read(code)
        elsewhere = {key: words for each in had.values() for key, words in each.items() if words}
        for name in [given.only] if given.only else found:
            known = elsewhere | {key: words for key, words in had.get(name, {}).items() if words}
            write(code, name, found[name], known)
            print(f"{code}/{name}.po: {len(found[name].keys() - known.keys())} to translate")


if __name__ == "__main__":
    main()
