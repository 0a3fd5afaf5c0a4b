"""Files from every released format open whole. A fixture is never edited or made again."""

import io
import json
import shutil
import zipfile
from pathlib import Path
from random import Random

import pytest

from referee.core.autoplay import draw
from referee.games import PACKAGES
from referee.store import exports, schema
from referee.store.restore_backup import restore
from tests.store.saving import save_entry

FIXTURES = Path(__file__).parents[1] / "fixtures"
DATABASES = sorted(FIXTURES.glob("database-*"))
EXPORTS = sorted(FIXTURES.glob("export-*/*-*.json"))


def facts(saved):
    match = saved.match
    return {
        "game": match.game.id,
        "entries": match.number,
        "undone": match.replay(saved.undone).number - match.number,
        "guided": saved.guided,
        "edition": [match.setup.content.name, *match.setup.content.pictures],
        "scores": {player.name: player.score for player in match.standings},
        "outcome": match.outcome and [match.outcome.ending, *match.outcome.winners],
        "next": match.prompt and [match.prompt.kind, *match.prompt.seats],
    }


def expected(folder):
    return json.loads((folder / "expected.json").read_text("utf-8"))


def everything_in(store):
    shelves = ("playing", "finished", "deleted")
    listed = [(shelf, game) for shelf in shelves for game in store.history.shelf(shelf)]
    assert all(game.summary for _, game in listed)
    return {game.id: facts(store.games.load(game.id)) | {"shelf": shelf} for shelf, game in listed}


def test_every_format_and_every_game_has_a_fixture():
    assert {path.name for path in FIXTURES.glob("*-[0-9]*")} >= {
        *(f"database-{version + 1}" for version in range(len(schema.STEPS))),
        *(f"export-{version + 1}" for version in range(exports.VERSION)),
    }
    assert {path.stem for path in EXPORTS} >= {
        f"{game}-{stage}" for game in PACKAGES for stage in ("finished", "unfinished")
    }


@pytest.mark.parametrize("fixture", DATABASES, ids=lambda path: path.name)
def test_a_database_opens_whole_and_its_games_can_be_played_on(fixture, folder, reopen):
    shutil.copytree(fixture, folder)
    store = reopen()
    assert everything_in(store) == expected(fixture)
    assert store.guests.find("a-phone").seat == 1
    assert store.preference("example") == {"paper": "letter"}
    for game in store.history.shelf("playing"):
        saved = store.games.load(game.id)
        save_entry(store, game.id, saved.revision, (draw(saved.match.prompt, Random(0)),))
        assert reopen().games.load(game.id).match.number == game.played + 1


@pytest.mark.parametrize("fixture", DATABASES, ids=lambda path: path.name)
def test_a_backup_restores_whole(fixture, store):
    backup = io.BytesIO()
    with zipfile.ZipFile(backup, "w") as archive:
        archive.write(fixture / "games.sqlite", "games.sqlite")
    restore(store, backup)
    assert everything_in(store) == expected(fixture)


@pytest.mark.parametrize("file", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_export_opens_whole(file):
    assert facts(exports.import_game(file.read_bytes())) == expected(file.parent)[file.stem]
