"""One game as a file."""

import json
from dataclasses import replace

import pytest

from referee.api import FoodCourtError, Move
from referee.store import exports
from referee.store.errors import BadFileError
from referee.store.exports import import_game
from referee.store.json_file import MOST_BYTES, MOST_MOVES
from tests.store.saving import AWKWARD, KINDS, called, export_of, exported, game


def edited(**changes):
    return json.dumps(json.loads(exported(game())) | changes).encode()


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_comes_back_the_same(kind):
    match = called(game(60, kind, AWKWARD[:2]))
    back = import_game(exported(match)).match
    assert (back.setup, back.entries(), back.state) == (match.setup, match.entries(), match.state)
    assert exported(back) == exported(match) != exported(replace(match, setup=game(0, kind).setup))


def test_redo_dates_and_being_an_example_come_back_too(store):
    table = store.games.create(game(9), guided=True).id
    sent = store.games.undo(table, 1)
    back = import_game(export_of(store, table))
    assert (back.undone, back.guided) == ((game(9).entry,), True)
    assert (back.started, back.updated) == (int(sent.started), int(sent.updated))


def test_no_export_is_written_that_import_would_refuse(monkeypatch):
    one_entry = game(0).play(*(Move("fix-name", (0, f"Ann {n}")) for n in range(1500)))
    assert import_game(exported(one_entry)).match.state == one_entry.state
    monkeypatch.setattr(exports, "MOST_MOVES", 1499)
    with pytest.raises(FoodCourtError, match="A backup will hold it"):
        exported(one_entry)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_reformat_the_file(encoding):
    match = game(players=AWKWARD[4:7])
    text = json.dumps(json.loads(exported(match)), indent=4, ensure_ascii=False, sort_keys=True)
    assert import_game(text.replace("\n", "\r\n").encode(encoding)).match.state == match.state


REFUSALS = {
    "It is empty": lambda: b" \n",
    "it is not JSON": lambda: b"name,score\nAnn,3",
    "not a Food Court game, or": lambda: b"\x89PNG\r\n\x1a\n\xff",
    "restore it instead": lambda: b"PK\x03\x04\x14\x00",
    "It is not a Food Court game.$": lambda: b'{"name": "left-pad"}',
    "cut short or damaged, at line": lambda: exported(game())[:300],
    "not valid JSON, at line 5": lambda: exported(game()).replace(b'"game":', b"game:"),
    "newer Food Court": lambda: edited(version=99, entries="in a new shape"),
    "newer rules": lambda: edited(rules_version=99, content={"new": "table"}),
    "Did you mean “takeover”": lambda: edited(game="takover"),
    r"Entry 1 \(die 7\) is illegal": lambda: edited(entries=[[["die", 7]]]),
    r"Entry 21 \(dance\) is illegal": lambda: edited(undone=[[["dance"]]]),
    "not valid at entry 2": lambda: edited(entries=[[["die", 1]], [["die", 1.5]]]),
    "not valid at entry 1": lambda: edited(entries=[[["die", True]]]),
    "not valid at “started”": lambda: edited(started="9999-12-31T23:59:59+00:00"),
    "not valid at “colour”": lambda: edited(colour="red"),
    "no house rule “cheat”": lambda: edited(house_rules={"cheat": True}),
    "players, not 0": lambda: edited(players=[]),
    "tables": lambda: edited(content={}),
    "edited since it was exported": lambda: exported(game()).replace(b"Ann", b"Cy"),
    "larger than 50 MB": lambda: b" " * (MOST_BYTES + 1),
    "nested more than 12 deep": lambda: b"[" * 1_000_000,
    "more than 50,000 moves.$": lambda: edited(entries=[[["die", 1]]] * (MOST_MOVES + 1)),
    "worth of data": lambda: b"[" + b"1," * 20_000_000,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadFileError, match=f"^This file is refused. .*{cause}"):
        import_game(REFUSALS[cause]())


def test_a_refusal_is_one_short_printable_line_whatever_the_file_says():
    with pytest.raises(BadFileError) as refusal:
        import_game(edited(game="\x1b[2J\n" + "x" * 1900))
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 500
