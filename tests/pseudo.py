"""A made-up language, 40% longer than English, in which every vowel has an accent."""

import re
from functools import cache
from itertools import cycle, islice
from string import Formatter

from referee.games import all_games
from referee.text import Language, catalogues
from referee.text.wording import TABLES
from tests.server import REFEREE
from tools.catalogues import messages

CODE = "xx"
_ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_AS_THEY_ARE = "Food Court", *(g.title for g in all_games()), *catalogues.own_names().values()
SERVER = (*REFEREE[:-1], f"from tests.pseudo import install; install(); {REFEREE[-1]}")
"""The command for a real server that offers it."""


def _stretched(words):
    letters = [*words.translate(_ACCENTS)]
    vowels = [at for at, letter in enumerate(letters) if letter in "áéíóúÁÉÍÓÚ"]
    for at in islice(cycle(vowels), round(0.4 * len(words))):
        letters[at] += letters[at][-1].lower()
    return "".join(letters)


def _template(english):
    parts = []
    for before, name, spec, conversion in Formatter().parse(english):
        spec = _template(spec) if spec and ("|" in spec or "#" in spec) else spec
        field = f"{{{name}{f'!{conversion}' * bool(conversion)}{f':{spec}' * bool(spec)}}}"
        parts += _stretched(before).replace("{", "{{").replace("}", "}}"), field if name else ""
    return "".join(parts)


@cache
def pseudo():
    keys = (key for catalogue in messages().values() for key in catalogue)
    return Language(CODE, {k: (_stretched if k[1] == TABLES else _template)(k[0]) for k in keys})


def install(patch=setattr):
    """Offer it beside the real ones. In a test, pass `monkeypatch.setattr`."""
    codes, load = [*catalogues.codes(), CODE], catalogues.load
    patch(catalogues, "codes", lambda: codes)
    patch(catalogues, "load", lambda code: pseudo() if code == CODE else load(code))


def untranslated(text, *names):
    """Each word that still has a plain vowel, but for these names, the games' and languages'."""
    for name in sorted((*_AS_THEY_ARE, *names), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?![^\W\d])", " ", text)
    return sorted({*re.findall(r"\w*[aeiouAEIOU]\w*", text)})
