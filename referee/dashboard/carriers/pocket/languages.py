"""What a build holds of each language. A device fetches one only once it is asked for."""

import json
from typing import NamedTuple

from referee.text import catalogues
from referee.text.wording import SCRIPTS


class Ready(NamedTuple):
    catalogue: bytes
    scripts: dict[str, str]
    """The scripts' few words, which the page needs before it has fetched anything."""


def ready(code: str) -> Ready:
    plural, rows = catalogues.read(code, without="paper")
    catalogue = json.dumps([plural, rows], ensure_ascii=False, separators=(",", ":")).encode()
    return Ready(catalogue, {english: own for english, of, own in rows if of == SCRIPTS})


def name_plates() -> dict[str, bytes]:
    """Each language's folder with only its own name in it, so that the switch offers them all."""
    entry = f'msgctxt "{catalogues.OWN_NAME.context}"\nmsgid "{catalogues.OWN_NAME.template}"'
    return {
        f"referee/text/languages/{code}/common.po": f'{entry}\nmsgstr "{name}"\n'.encode()
        for code, name in [*catalogues.own_names().items()][1:]
    }
