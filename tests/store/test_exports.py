"""One game as a file."""

import json

import pytest

from referee.store.errors import BadFileError
from referee.store.exports import MOST_BYTES, MOST_MOVES, Exported, export_game, import_game
from tests.store.saving import AWKWARD, KINDS, called, exported, game


def edited(**changes):
    return json.dumps(json.loads(exported(game())) | changes).encode()


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_comes_back_the_same(kind):
    match = called(game(60, kind, AWKWARD[:2]))
    back = import_game(exported(match)).match
    assert (back.setup, back.entries(), back.state) == (match.setup, match.entries(), match.state)
    assert exported(back) == exported(match)


def test_redo_dates_and_being_an_example_come_back_too():
    sent = Exported(game(8), tuple(game(10).entries()[8:]), 1_700_000_000, 1_700_003_600, True)
    assert import_game(export_game(sent))[1:] == sent[1:]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_reformat_the_file(encoding):
    match = game(players=AWKWARD[4:7])
    text = json.dumps(json.loads(exported(match)), indent=4, ensure_ascii=False, sort_keys=True)
    assert import_game(text.replace("\n", "\r\n").encode(encoding)).match.state == match.state


def test_importing_twice_does_not_count_a_win_twice(store):
    raw = exported(called(game()))
    first = store.games.adopt(import_game(raw))
    assert store.games.adopt(import_game(raw)).id == first.id
    assert store.games.adopt(import_game(exported(called(game(seed=1))))).id != first.id
    assert [listing.updated for listing in store.history.shelf("finished")] == [1_700_000_000] * 2


def test_importing_an_earlier_export_leaves_the_game_here_alone(store):
    here = store.games.create(game(20))
    earlier = store.games.adopt(import_game(export_game(Exported(game(5), (), here.started))))
    assert (earlier.match.number, store.games.load(here.id).match.number) == (5, 20)


REFUSALS = {
    "It is empty": lambda: b" \n",
    "it is not JSON": lambda: b"name,score\nAnn,3",
    "not a Food Court game, or": lambda: b"\x89PNG\r\n\x1a\n\xff",
    "restore it instead": lambda: b"PK\x03\x04\x14\x00",
    "It is not a Food Court game.$": lambda: b'{"name": "left-pad"}',
    "cut short or damaged, at line": lambda: exported(game())[:300],
    "not valid JSON, at line 4": lambda: exported(game()).replace(b'"game":', b"game:"),
    "newer Food Court": lambda: edited(version=2, entries="in a new shape"),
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
