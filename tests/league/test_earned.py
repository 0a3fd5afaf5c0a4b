"""A result belongs to whoever earned it."""

import csv
import io

import pytest

from referee.core.computers import Computer, seating
from referee.core.corrections import CONCEDE, LEAVE
from referee.core.moves import Move
from referee.games import PACKAGES
from referee.league.results import results
from referee.league.spreadsheet import results_csv
from referee.league.standings import standings
from tests.matches import played, steps
from tests.server import new_match
from tests.store.saving import AWKWARD, adopt, called, exported, game, tamper
from tests.tabs import Referee

EASY, HARD = Computer("easy"), Computer("hard")
OVER = game(10**6)
(WINNER,) = OVER.outcome.winners
LOSER = 1 - WINNER


def record(store):
    lines = standings(results(store.history)).lines.values()
    return {line.label: (line.wins, len(line.steps)) for line in lines}


def with_seating(changes):
    """`OVER`, with each change of seats made before the entry that it is keyed by."""
    match = OVER.after(0)
    for number, entry in enumerate(OVER.entries(), 1):
        match = (match.play(changes[number]) if number in changes else match).play(*entry)
    return match


def name(seat):
    return OVER.standings[seat].name


@pytest.mark.parametrize("kind", PACKAGES)
@pytest.mark.parametrize("entries", [0, 1])
def test_a_game_that_is_called_off_counts_for_nobody_and_no_screen_says_otherwise(
    tmp_path, kind, entries
):
    referee = Referee(tmp_path)
    tablet = referee.tablet(referee.save(game(entries, kind)))
    assert "count for nobody" in tablet.press("Menu", "Fix the table", "Call the game").text
    assert "Called off" in tablet.press("End the game now").text
    for page in (tablet.text, tablet.frame["moment"], referee.open("page=history").text):
        assert not {"wins", "Wins!", "won:", "win", "win!"} & {*page.split()}
    assert record(referee.room.store) == {}
    referee.room.close()


def test_leaving_is_a_loss_once_anything_has_been_played(store):
    store.games.create(game(0).play(Move(CONCEDE, (0,))))
    assert record(store) == {}
    store.games.create(game(1).play(Move(LEAVE, (0,))))
    assert record(store) == {"Bo": (1, 1), "Ann": (0, 1)}


def test_a_scorekeepers_game_counts_once_someone_is_ahead(store):
    start = new_match("takeover", level="scorekeeper")
    store.games.create(called(start.play(Move("plant", (1, 2)))))
    assert record(store) == {"Bo": (1, 1), "Ann": (0, 1)}


def test_a_loser_who_hands_over_before_the_last_tap_still_loses(store):
    store.games.create(with_seating({OVER.number: seating(LOSER, HARD)}))
    assert record(store) == {name(WINNER): (1, 1), name(LOSER): (0, 1)}


def test_the_last_tap_does_not_take_the_computers_win(store):
    adopt(
        store,
        exported(with_seating({1: seating(WINNER, HARD), OVER.number: seating(WINNER, None)})),
    )
    assert record(store) == {name(LOSER): (0, 1), f"{name(WINNER)} (hard computer)": (1, 1)}


def test_whoever_leaves_most_of_a_game_to_the_computer_loses_though_it_wins(store):
    store.games.create(with_seating({12: seating(WINNER, EASY)}))
    (result,) = results(store.history)
    assert [(p.name, p.level, p.place, p.left) for p in result.placings] == [
        (name(WINNER), "easy", 1, False),
        (name(LOSER), "", 2, False),
        (name(WINNER), "", 3, True),
    ]


def test_each_level_has_its_own_rating(store):
    store.games.create(with_seating({1: seating(WINNER, HARD)}))
    store.games.create(with_seating({1: seating(WINNER, EASY)}))
    assert record(store) == {
        name(LOSER): (0, 2),
        f"{name(WINNER)} (hard computer)": (1, 1),
        f"{name(WINNER)} (easy computer)": (1, 1),
    }


def knocked_out_one_by_one():
    """A game of three, and its losers in the order that they went out."""
    for seed in range(200):
        out = {}
        for match in steps(new_match("leftovers", ("Ann", "Bo", "Cy")), seed, "bold"):
            out = {p.name: match.number for p in match.standings if not p.playing} | out
        if len({*out.values()}) == 2:
            return match, sorted(out, key=out.get)
    raise AssertionError("No game went that way.")


def test_whoever_lasts_longer_is_placed_higher_even_in_a_game_that_release_2_saved(tmp_path):
    match, (first_out, second_out) = knocked_out_one_by_one()
    referee = Referee(tmp_path)
    referee.save(match)
    paths = ", ".join(f"'$.players[{seat}].place'" for seat in range(3))
    tamper(tmp_path, f"UPDATE games SET summary = json_remove(summary, {paths})")
    assert [p.place for p in results(referee.room.store.history)[0].placings] == [1, 2, 2]
    assert f"2nd {second_out} · 3rd {first_out}" in referee.open("page=league&view=games").text
    referee.room.close()


def rows(store):
    raw = results_csv(store)
    assert raw.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))


def test_the_results_file_tells_a_computer_from_the_person_and_what_counts(store):
    for match in (called(game(0)), with_seating({1: seating(WINNER, HARD)}), OVER):
        store.games.create(match)
    columns = "finished game game_id player side score won ending length"
    assert " ".join(rows(store)[0]) == f"{columns} place computer left counts"
    own = [row for row in rows(store) if row["player"] == name(WINNER)]
    assert [(row["won"], row["computer"], row["counts"]) for row in own] == [
        ("1", "", "1"),
        ("1", "hard", "1"),
        ("0", "", "0"),
    ]


def test_names_stay_text_in_the_results_file(store):
    formulas = ("=1+1", "+1", "-1", "@SUM(A1)", "＝1")
    names = dict.fromkeys((*AWKWARD, *formulas, 'say "hi", then;=1'))
    for each in names:
        store.games.create(game(12, players=(each, "Loser")).play(Move(LEAVE, (1,))))
    found = rows(store)
    assert len(found) == 2 * len(names)
    winners = {row["player"] for row in found if row["won"] == "1"}
    assert winners == {f"'{each}" if each in formulas else each for each in names}
    assert not any(cell.startswith(("=", "+", "@")) for row in found for cell in row.values())


def test_a_lunch_is_as_long_as_its_customers_served_or_not():
    lunch = played(new_match("lunch-rush", level="full", dealt=True), style="random")
    came, served = len(lunch.state.visits), lunch.state.served
    assert (
        came > served
        and str(lunch.game.lasted(lunch.state)) == f"{came} customers, {served} served"
    )
