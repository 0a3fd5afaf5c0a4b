"""Names, descriptions, the couple, the honours and the shop, as a table meets them."""

import re
from random import Random

import pytest

from referee.core.computers import Computer, seating
from referee.core.dice import die
from referee.core.moves import Move
from referee.games.leftovers.designs import army_move
from referee.games.leftovers.fighting import SPLASH
from referee.play.computers import is_due, next_entry
from tests.games.leftovers.table import ANN, BO, CY, SALAD, TOP, SetUp, Table, army
from tests.matches import played, steps
from tests.server import new_match
from tests.tabs import moves_of, plain


def tablet_at(referee, table):
    return referee.tablet(referee.save(table.match))


def test_the_loser_describes_a_captive_and_play_does_not_wait(referee):
    table = Table(SALAD, "bread green runny; bread")
    table.scout("B1")
    table.attack("A1", "B1")
    tablet = tablet_at(referee, table).play(die(6))
    said = plain(tablet.frame["moment"])
    assert "Bo, describe it to Ann!" in said and "needs mowing and is also on the shelf" in said
    assert "may splash back: tap its roll" in tablet.text
    assert (SPLASH, die(4)) in [moves_of(action) for _, action in tablet.buttons()]


def test_a_secret_captives_qualities_are_not_read_out(referee):
    table = Table(SALAD, "bread green; bread", secret_armies=True)
    table.scout("B1")
    table.attack("A1", "B1")
    watcher = referee.phone(saved := referee.save(table.match), None)
    referee.tablet(saved).play(die(6))
    said = plain(watcher.follow().frame["moment"])
    assert "describe it" in said and "mowing" not in said


def test_the_explorer_may_name_a_find_even_once_the_turn_has_passed(referee):
    table = Table("bread", "bread", actions=1)
    ann, bo = (
        referee.phone(saved, seat) for saved in [referee.save(table.match)] for seat in (0, 1)
    )
    ann.play(Move("explore", (0,))).play(die(3))
    assert referee.match(ann.seen["table"]).state.turn == BO
    assert "may name it" not in bo.follow().text
    assert "tablet" in bo.play(Move("fix-food-name", (0, "Mine"))).notice
    assert len(re.findall("<button", re.search('class="names".*?</div>', ann.html)[0])) == 4
    ann.press("Gerald the")
    assert "Undo Cottage cheese is now called Gerald the cheese." in " ".join(ann.text.split())
    assert "may name it" in ann.press("Undo").text


def test_two_of_one_army_are_told_apart_unless_that_would_tell_a_secret():
    for secret, second in ((False, "A1 II"), (True, "A1")):
        table = SetUp(secret_armies=secret).stock()
        for seat in (ANN, BO):
            table.make(army_move(seat, army("bread")))
        assert [food.name for food in table.state.foods if food.name] == ["A1", second]


@pytest.mark.parametrize("seed", range(3))
def test_computers_take_different_presets_and_no_name_comes_twice(seed):
    rng, match = Random(seed), new_match("leftovers", ("Ann", "Bo", "Cy", "Di"))
    match = next(step for step in steps(match, seed) if step.prompt.kind == "army")
    match = match.play(*(seating(seat, Computer("easy")) for seat in (1, 2, 3)))
    match = match.play(Move("preset", (0, "meat")))
    while is_due(match) and not match.state.round:
        match = next_entry(match, lambda _: rng, rng)
    assert len({player.side for player in match.state.players}) == 4
    state = played(match, seed=seed).state
    names = [food.name for food in (*state.foods, *state.binned) if food.name]
    assert len(set(names)) == len(names) > 24


def test_the_couple_never_repeat_themselves(referee):
    table = Table("; ".join(["bread"] * 9), "bread")
    table.bank(ANN, 100)
    tablet, lines = tablet_at(referee, table), set()
    for number in range(1, 9):
        tablet.play(table.move("buy", f"A{number}", "sour")).play(die(1))
        lines.add(re.search('class="aloud">(.*?)<', tablet.frame["moment"])[1])
    assert len(lines) == 8


def test_whoever_is_out_rolls_for_the_fresh_food_and_the_bin(referee):
    table = Table(SALAD, "bread", "bread")
    table.play("fix-remove", "C1", "now")
    table.attack("A1", table.fresh(TOP), 5)
    cy = referee.phone(saved := referee.save(table.match), CY)
    assert "Cy, as the couple: Cottage cheese defends" in cy.text
    cy.play(die(3))
    referee.tablet(saved).play(referee.match(saved).prompt.moves[0])
    assert "Cy, read this" in plain(cy.follow().play(die(1)).frame["moment"])
    assert "dice-pad" not in cy.html


def test_the_honours_name_the_foulest_food_and_the_binned(referee):
    table = Table(f"{SALAD}; bread", "meat crawling sentient; bread")
    table.bank(ANN, 5)
    table.play("buy", "A2", "sour")
    table.roll(1)
    table.play("fix-call", "now")
    tablet = tablet_at(referee, table)
    assert re.search("Foulest food: B1. .*knows your name.* In the bin: A2.", tablet.html)
    assert 'class="fridge' in tablet.press("See the board").html
    assert "Save or share it" in tablet.press("See the honours").text


def test_the_shop_leads_with_what_nothing_beats(referee):
    match = new_match("leftovers", first_game=True)
    match = next(step for step in steps(match) if step.prompt.kind == "taint")
    tablet = referee.tablet(referee.save(match))

    def offered():
        return {action[3] for _, action in tablet.buttons() if action[:2] == ["play", "buy"]}

    assert offered() == {"sour", "green"} and 'class="fridge' in tablet.html
    tablet.press("3 more")
    assert offered() == {move.args[1] for move in match.prompt.moves}


def test_the_chooser_prefers_an_attacker_that_the_splash_will_not_take(referee):
    table = Table("meat sour; fruit fossilised gelatinous", "fruit bloated rancid white")
    table.scout("B1")
    tablet = tablet_at(referee, table).tap("pick", "look", table.ids["B1"])
    first, second = (words for words, _ in tablet.buttons() if words.startswith("Use "))
    assert first == "Use A2: win it 50%, keep it 17%, lose yours 12%"
    assert second == "Use A1: win it 67%, keep it 22%, lose yours 42%"


def test_the_first_die_is_offered_whatever_a_secret_defence_is(referee):
    table = Table(
        "fruit", "bread fossilised crusted crawling", secret_armies=True, roll_it_out=False
    )
    table.scout("B1")
    ann = referee.phone(saved := referee.save(table.match), ANN).tap(
        "pick", "look", table.ids["B1"]
    )
    assert "dice-pad" in ann.html
    assert not ann.play(table.move("attack", "A1", "B1"), die(1)).notice
    assert referee.match(saved).state.step is None
