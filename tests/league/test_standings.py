"""Which games count, who is placed where, and the ratings."""

import json

import pytest

from referee.core.computers import Computer, seating
from referee.core.corrections import LEAVE, RENAME
from referee.core.moves import Move
from referee.league.results import Entrant, results
from referee.league.standings import standings
from referee.store.summary import Summary
from tests.league.games import finish, seat
from tests.matches import played
from tests.server import new_match
from tests.store.saving import adopt, called, exported, game, tamper

TRIO = ("Ann", "Bo", "Cy")


def places(store):
    return [(each.name, each.place) for each in results(store.history)[-1].placings]


def table(store):
    return {line.label: line for line in standings(results(store.history)).lines.values()}


def test_winners_come_first_and_those_who_left_last_whatever_their_points(store):
    others = seat("Cy", 9), seat("Di", 9), seat("Ed", 2), seat("Flo", 1, won=True)
    finish(store, seat("Ann", 20, left=True), seat("Bo", 3, won=True), *others)
    assert places(store) == [("Bo", 1), ("Flo", 1), ("Cy", 3), ("Di", 3), ("Ed", 5), ("Ann", 6)]
    rating = {name: line.rating for name, line in table(store).items()}
    assert (
        rating["Bo"] == rating["Flo"] > rating["Cy"] == rating["Di"] > rating["Ed"] > rating["Ann"]
    )
    assert [line.rank for line in table(store).values()] == [1, 1, 3, 3, 5, 6]


def test_a_draw_is_no_win(store):
    finish(store, seat("Ann"), seat("Bo"))
    assert places(store) == [("Ann", 1), ("Bo", 1)]
    assert [line.wins for line in table(store).values()] == [0, 0]


@pytest.mark.parametrize("kind", ["leftovers", "lunch-rush", "takeover"])
def test_the_leader_who_leaves_is_last_in_every_game_and_after_an_export(store, kind):
    match = game(60, kind, TRIO)
    leader = max(range(3), key=lambda n: match.standings[n].score)
    adopt(store, exported(called(match.play(Move(LEAVE, (leader,))))))
    assert places(store)[-1] == (TRIO[leader], 3)


def test_being_knocked_out_is_not_leaving():
    games = (played(new_match("leftovers"), seed=seed) for seed in range(50))
    over = next(each for each in games if not all(player.playing for player in each.standings))
    assert [player.left for player in Summary.of(over).players] == [False, False]


def test_a_computer_that_handed_its_seat_back_still_marks_the_game(store):
    stood_in = game(30).play(seating(1, Computer("easy"))).play(seating(1, None))
    for match in (game(30), stood_in):
        store.games.create(called(match))
    assert [result.with_bots for result in results(store.history)] == [False, True]
    assert set(table(store)) == {"Ann", "Bo"}


def test_a_summary_from_before_the_league_counts(store):
    finish(store, "Ann", "Bo")
    players = [{"name": n, "side": "", "score": 1, "won": n == "Bo"} for n in ("Ann", "Bo")]
    old = {"players": players, "length": 3, "ending": "called early"}
    tamper(store.folder, "UPDATE games SET summary = ?", json.dumps(old))
    assert places(store) == [("Bo", 1), ("Ann", 2)] and not results(store.history)[0].with_bots


def test_guided_binned_set_aside_unfinished_and_unreadable_games_never_count(store):
    finish(store, "Guide", "Pupil", guided=True)
    store.bin.put(finish(store, "Binned", "Too"))
    store.games.create(game(6))
    tamper(store.folder, "UPDATE games SET summary = '{' WHERE id = ?", finish(store, "A", "B"))
    saved = store.games.create(called(game(30)))
    store.games.rewrite(saved.id, saved.revision, called(game(30).play(Move(RENAME, (0, "Di")))))
    assert [result.id for result in results(store.history)] == [saved.id]
    assert set(table(store)) == {"Di", "Bo"}


def test_a_computer_is_never_the_person_of_its_name(store):
    finish(store, seat("Ann", 5, won=True, computer=True), seat("Bo"))
    finish(store, "Bo", "ann", "Ann (computer)")
    store.history.merges.add("Ann", "Cy")
    lines = table(store)
    assert {label: (line.rank, line.wins, len(line.steps)) for label, line in lines.items()} == {
        "Bo": (1, 1, 2),
        "Cy": (2, 0, 1),
        "Ann (computer)": (3, 0, 1),
        "Ann (computer) (computer)": (None, 1, 1),
    }
    assert [result.with_bots for result in results(store.history)] == [True, False]


def test_ratings_follow_the_days_of_the_games_and_an_upset_earns_most(store):
    finish(store, "Bo", "Ann", on="2026-03-04")
    for day in "123":
        finish(store, "Ann", "Bo", on=f"2026-03-0{day}")
    ann, bo = table(store).values()
    # openskill's first win is mu 27.635 and sigma 8.066, and its first loss mu 22.365.
    assert (ann.steps[0].rating, bo.steps[0].rating) == (1069, 963)
    assert [step.place for step in bo.steps] == [2, 2, 2, 1]
    assert bo.change > 69 and ann.change < 0
    assert (ann.places, ann.average_place) == ({1: 3, 2: 1}, 1.25)


def test_head_to_head_counts_every_pair_at_the_table(store):
    finish(store, "Cy", "Ann", "Bo")
    finish(store, seat("Cy", 3, won=True), seat("Ann", 1), seat("Bo", 1))
    finish(store, "Bo", "Ann")
    finish(store, "Di", "Cy")
    rivals = standings(results(store.history)).rivals(Entrant("ann"))
    assert [(line.name, *met, met.share) for line, met in rivals] == [
        ("Bo", 1, 1, 1, 0.5),
        ("Cy", 0, 0, 2, 0),
    ]
