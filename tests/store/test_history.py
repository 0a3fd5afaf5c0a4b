"""Lists of games, and names."""

from referee.core.corrections import LEAVE, RENAME
from referee.core.moves import Move
from tests.store.saving import game, play_on, save_entry


def won_by_first(*players, kind="takeover"):
    return game(12, kind, players).play(Move(LEAVE, (1,)))


def test_games_move_between_shelves_and_the_latest_is_first(store):
    def shelves():
        names = ("playing", "finished", "deleted")
        return [[listing.id for listing in store.history.shelf(name)] for name in names]

    a, b, c = (store.games.create(game(12)).id for _ in range(3))
    play_on(store, a, game(13))
    assert shelves() == [[a, c, b], [], []]
    assert [listing.id for listing in store.history.shelf("playing", 1, 1)] == [c]
    won = play_on(store, b, won_by_first("Ann", "Bo"))
    store.bin.put(a)
    store.bin.put(c)
    assert shelves() == [[], [b], [c, a]]
    store.games.undo(b, won.revision)
    assert shelves() == [[b], [], [c, a]]


def test_the_home_pages_list_reads_an_index_and_sorts_nothing(store, monkeypatch):
    rows, plans = store.database.rows, []
    explain = "EXPLAIN QUERY PLAN {}".format
    monkeypatch.setattr(
        store.database, "rows", lambda q, *v: plans.extend(rows(explain(q), *v)) or []
    )
    store.history.names()
    assert [plan["detail"].split(" (")[0] for plan in plans] == [
        "SEARCH games USING INDEX games_by_shelf"
    ] * 2


def test_names_are_remembered_once_each_as_last_spelt(store):
    store.games.create(won_by_first("ann", "Player 2"))
    store.games.create(game(0, players=("Guide", "Pupil")), guided=True)
    store.bin.put(store.games.create(game(0, players=("Tset", "Oops"))).id)
    table = store.games.create(game(0, players=("Ann", "Boo"))).id
    save_entry(store, table, 1, (Move(RENAME, (1, "Bo")),))
    assert store.history.names() == ["Ann", "Bo"]
