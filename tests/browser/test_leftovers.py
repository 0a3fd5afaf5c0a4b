"""Marauding Leftovers in an open fridge, played by tapping."""

import pytest

from referee.core.dice import die
from referee.core.moves import Move
from referee.experts import get_expert
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import Design
from referee.games.leftovers.fighting import SPLASH
from tests.browser.leftovers import (
    CRUST,
    SALAD,
    fielded,
    fix,
    named,
    press,
    reached,
    stocked,
    tap_move,
    worked_example,
)
from tests.chromium import PHONE
from tests.matches import played
from tests.server import new_match


@pytest.fixture
def tablet_at(server, device):
    return lambda match: device(server.host_link(page="table", table=server.save(match)))


def tile(device, name):
    return device.page.locator(".food", has_text=name).first


def test_a_game_is_tapped_from_the_first_roll_to_250_points(server, tablet_at):
    games = (played(new_match("leftovers"), seed=seed) for seed in range(12))
    game = min((g for g in games if g.outcome.ending == "points"), key=lambda g: g.number)
    tablet = tablet_at(game.after(0))
    for step in list(game.backwards())[::-1]:
        tap_move(tablet, step.previous.state, step.entry[0])
        assert tablet.notice == ""
    (winner,) = game.outcome.winners
    assert server.match(tablet.table).entries() == game.entries()
    assert game.state.players[winner].active >= 250
    assert game.outcome.reason in tablet.text(".winner")
    assert "Reached 250" in tablet.page.locator(".player").nth(winner).inner_text()


def test_an_attack_shows_its_odds_and_dice_and_then_the_ruling(tablet_at):
    tablet = tablet_at(worked_example())
    assert tablet.page.locator(".food em").count() == 0
    tablet.tap(tile(tablet, "Fruit salad"))
    assert tablet.page.locator(".food em").count() == 2
    assert tile(tablet, "Cottage cheese").locator("em").inner_text() == "90%"
    tablet.tap(tile(tablet, "Cottage cheese"))
    tablet.tap(tablet.page.locator(".dice-pad button").nth(4))
    assert tablet.page.locator(".duel .die").get_attribute("aria-label") == "5"
    tablet.tap(die(3))
    assert "5 + 3 = 8 beats Cottage cheese 3" in tablet.text(".ruling")
    assert "Ann must give Cottage cheese a new quality" in tablet.text(".now")
    assert "on a 1: 17%" in tablet.text(".bin-warning")
    tablet.tap(tablet.page.locator(".purchase").first)
    tablet.tap(die(2))
    assert "Ann’s" in tile(tablet, "Cottage cheese").get_attribute("aria-label")
    assert tile(tablet, "Fruit salad").get_attribute("aria-label").endswith("tired")


def test_a_target_tapped_first_offers_the_best_attackers(server, tablet_at):
    match = worked_example()
    tablet = tablet_at(match)
    tablet.tap(tile(tablet, "Cottage cheese"))
    offered = tablet.page.locator(".attacker").all_text_contents()
    assert offered == ["Fruit salad90%75%0%", "Crust0%0%0%"]
    tablet.tap(tile(tablet, "Crust"))
    assert (tablet.text(".now"), tablet.page.locator(".dice-pad").count()) == (
        "Attack with Crust?",
        0,
    )
    tablet.tap("Use Fruit salad")
    tablet.tap(tablet.page.locator(".dice-pad button").nth(4))
    ids = named(match, "Fruit salad").id, named(match, "Cottage cheese").id
    assert server.match(tablet.table).entry == (Move("attack", ids), die(5))


def test_the_shop_shows_dice_before_and_after_and_the_chance_of_the_bin(server, tablet_at):
    match = worked_example().play(fix("bank", 0, 100))
    tablet, salad = tablet_at(match), named(match, "Fruit salad").id
    tablet.tap(tile(tablet, "Fruit salad"))
    tablet.tap("Spend")
    assert "on any roll: 100%" in tablet.text(".bin-warning")
    tablet.tap(("pick", "offers", salad))
    assert tablet.page.locator(".fridge").is_visible()
    fifth_point = tablet.find(Move("very", (salad, "white"))).text_content()
    assert "4→1d" in fifth_point
    assert "weaker on average" in fifth_point
    assert "1d+3→1d+4" in tablet.find(Move("very", (salad, "gritty"))).text_content()
    press(tablet, "VERY gritty")
    assert server.match(tablet.table).prompt.kind == "action"
    assert "1d+4" in tile(tablet, "Fruit salad").inner_text()


def test_a_rival_is_explored_and_splashes_back(server, tablet_at):
    match = stocked()
    wet = next(quality.name for quality in match.setup.content.qualities if quality.splash)
    match = fielded(match, [Design("Milk", "dairy"), CRUST], [Design("Plum", "fruit", (wet,))] * 2)
    tablet = tablet_at(match)
    tablet.tap(tile(tablet, "Plum"))
    assert "First explore the bottom shelf’s fresh food" in tablet.text(".ask")
    fresh = fridge.foods_in(match.state, 1)[:3]
    tablet = tablet_at(
        match.play(*(fix("remove", food.id, "now") for food in fresh), fix("actions", 2))
    )
    assert "Bo controls it" in tablet.text(".fridge")
    press(tablet, tile(tablet, "Plum"), "Explore it", tile(tablet, "Milk"), tile(tablet, "Plum"))
    tablet.tap(tablet.page.locator(".dice-pad button").first)
    assert "The splash wins" in tablet.text(".duel")
    tablet.tap(SPLASH)
    while server.match(tablet.table).prompt.kind != "taint":
        tablet.tap(die(6))
    assert "Bo must give Milk a new quality" in tablet.text(".now")


def test_a_shuffle_offers_only_the_places_that_the_food_may_go_to(server, tablet_at):
    match = worked_example()
    tablet = tablet_at(match.play(fix("place", named(match, "Crust").id, 2)))
    tablet.tap(tile(tablet, "Fruit salad"))
    tablet.tap("Shuffle")
    assert tablet.page.locator(".haven").all_inner_texts() == ["To the end", "Here"]
    tablet.tap("shuffle to the crisper")
    assert "Fruit salad" in tablet.page.get_by_role("group", name="crisper").inner_text()


def test_a_phone_explores_fresh_food_and_renames_it(server, device):
    table = server.save(fielded(stocked(), [SALAD], [CRUST]))
    ann = device(server.join_link(table), PHONE)
    press(ann, "Ann", Move("explore", (0,)), die(3), ("pick", "look", 0))
    ann.tap("Rename")
    ann.page.fill("[name=food-name]", "<b>O'Neil *李明*")
    ann.tap("Save the name")
    assert ann.text(".food b") == "<b>O'Neil *李明*"


def test_a_waiting_phone_looks_at_a_food_and_is_offered_no_move(server, device):
    bo = device(server.join_link(server.save(worked_example())), PHONE)
    bo.tap("Bo")
    bo.tap(("pick", "look", named(worked_example(), "Fruit salad").id))
    assert "palpitating" in bo.text(".close-look")
    assert bo.page.locator("[data-tap*='\"play']").count() == 0
    bo.tap("Close")
    assert bo.page.locator(".close-look").count() == 0


@pytest.mark.parametrize("kind", ["action", "taint"])
def test_a_suggestion_gives_its_reason_and_is_played_in_one_tap(server, tablet_at, kind):
    match = reached(stocked(), lambda step: step.prompt.kind == kind)
    suggestion = get_expert(match.game).suggest(match.state, match.prompt, match.prompt.seats[0])
    tablet = tablet_at(match)
    tablet.tap("Suggest a move")
    assert tablet.text(".suggestion h3") == suggestion.text
    assert tablet.text(".suggestion p") == suggestion.reason != ""
    assert tablet.page.locator(".board .marked").count() > 0
    assert server.match(tablet.table).number == match.number
    tablet.tap("Do it")
    assert server.match(tablet.table).entry[0] == suggestion.move


def test_the_calculator_gives_the_worked_examples(server, device):
    tablet = device(server.host_link(page="calculator", game="leftovers"))
    assert "Exactly 9 in 10" in tablet.text(".chance")
    tablet.tap("Tired: more")
    assert "Exactly 2 in 5" in tablet.text(".chance")
    tablet.tap("Tired: less")
    pad = tablet.page.locator(".dice-pad button")
    for face in (5, 6, 3):
        tablet.tap(pad.nth(face - 1))
    assert "The defender is taken" in tablet.text(".result")
    assert "5 + 3 = 8 against defence 3" in tablet.text(".result")

    tablet.tap("A food’s dice and value")
    press(tablet, SALAD.group, *SALAD.qualities)
    assert tablet.page.locator(".result .stat").all_inner_texts() == ["1 die + 3", "flat 4", "0"]
    press(tablet, "gelatinous")
    assert tablet.page.locator(".result .stat").nth(1).inner_text() == "1 die + 1"
    tablet.tap("A fight")
    assert "5 + 3 = 8 against defence 3" in tablet.text(".result")
    tablet.tap("Tired: more")
    assert "".join(tablet.text(".result .roll").split()) == "(+3)÷2"
    tablet.tap("A food’s dice and value")
    assert tablet.page.locator(".result .stat").nth(1).inner_text() == "1 die + 1"
