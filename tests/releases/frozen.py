"""The releases' archives, and whether today's rules still judge their games alike."""

import json
import sys
import tarfile
from pathlib import Path

from referee.core.errors import FoodCourtError
from referee.store.exports import import_game
from tests.releases.facts import facts

ARCHIVES = sorted((Path(__file__).parents[1] / "fixtures").glob("release-*.tar.xz"))


def unpack(archive, folder):
    with tarfile.open(archive) as opened:
        opened.extractall(folder, filter="data")
    return folder


def expected(folder):
    return json.loads((folder / "expected.json").read_text("utf-8"))


def changed_exports(folder, game_id=None):
    """The names of those that are refused, or are judged differently at any entry."""
    for name, then in expected(folder)["exports"].items():
        if game_id in (None, then["game"]):
            try:
                saved = import_game((folder / f"exports/{name}.json").read_bytes())
            except FoodCourtError:
                yield name
            else:
                if facts(saved.match, saved.undone) != then:
                    yield name


if __name__ == "__main__":
    print(next(changed_exports(Path(sys.argv[1]), sys.argv[2]), "unchanged"))
