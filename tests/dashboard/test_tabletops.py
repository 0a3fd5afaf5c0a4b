"""What is on the table: asking, remembering, and who then does what."""

import re
from random import Random

import pytest

from referee.core.computers import Computer, seating
from referee.core.dice import die
from referee.core.moves import Move
from referee.core.tabletop import Tabletop
from referee.games import PACKAGES
from referee.play import computers
from referee.store.exports import export_match, import_game
from tests.browser.leftovers import BLUFFER, CRUST, facing, named
from tests.games.takeover.table import ANN, Table, square
from tests.matches import decide, played
from tests.server import new_match


def set_up(referee, game, *labels):
    return referee.open(f"page=new&game={game}").press(*labels)


def started(referee, page):
    return referee.match(page.press("Start").seen["table"])


def chosen(page):
    return re.search('class="tabletops".*?aria-pressed="true".*?>([A-Z][^<]*)</button>', page.html)[
        1
    ]


def test_one_person_gets_the_screen_and_a_table_gets_dice(referee):
    page = set_up(referee, "takeover")
    assert chosen(page) == "Real dice"
    assert chosen(page.press("Add a computer")) == "Just the screen"
    assert "real dice for the computer" not in page.text
    assert started(referee, page).tabletop is Tabletop.SCREEN


def test_the_screen_is_remembered_for_every_game_and_a_kit_for_its_own(referee):
    started(referee, set_up(referee, "leftovers", "Just the screen"))
    started(referee, set_up(referee, "takeover", "The printed kit"))
    pages = {game: chosen(set_up(referee, game)) for game in ("takeover", "lunch-rush")}
    assert pages == {"takeover": "The printed kit", "lunch-rush": "Just the screen"}


@pytest.mark.parametrize(
    ("game", "labels", "rules"),
    [
        ("takeover", ["The printed kit"], {"level": "scorekeeper"}),
        ("takeover", ["The printed kit", "Full referee"], {"level": "full", "states": "players"}),
        ("takeover", ["The printed kit", "Add a computer"], {"level": "full"}),
        ("takeover", ["The printed kit", "Real dice"], {"level": "full", "states": "referee"}),
        ("lunch-rush", ["Just the screen"], {"dealt": True}),
        ("lunch-rush", ["Just the screen", "Real dice"], {"level": "scorekeeper", "dealt": False}),
    ],
)
def test_the_table_sets_the_referee_up_to_suit_it(referee, game, labels, rules):
    assert (
        rules.items() <= started(referee, set_up(referee, game, *labels)).setup.house_rules.items()
    )


@pytest.mark.parametrize("game", PACKAGES)
def test_on_just_the_screen_a_whole_game_has_no_pad_and_no_order(referee, game):
    tablet = set_up(referee, game, "Add a computer", "A first game", "Start")
    table, rng, tumbles = tablet.seen["table"], Random(1), 0
    while prompt := (match := referee.match(table)).prompt:
        assert not re.search("dice-pad|card-pad|orders-box", tablet.html)
        if computers.is_due(match):
            tablet.press("Skip ahead")
        elif prompt.weights:
            assert match.number == 1 or prompt.opens_a_turn
            tablet.press("Roll")
        else:
            tablet.play(decide(match, prompt, rng))
        assert not tablet.notice
        tumbles += "tumble" in tablet.frame["moment"]
    assert tumbles and not re.search(
        r"(ML|LR|FT)\d", tablet.html.partition("winner")[2].partition("</section>")[0]
    )
    assert import_game(export_match(match, 0)).match.tabletop is Tabletop.SCREEN
    assert referee.match(tablet.press("Rematch").seen["table"]).tabletop is Tabletop.SCREEN
    assert "nothing to undo" in tablet.tap("undo").notice


def test_nobody_can_choose_the_referees_die(referee):
    table = referee.save(Table().match.play(Tabletop.SCREEN.move))
    for tab in (referee.tablet(table), referee.phone(table, ANN)):
        assert "the referee makes that roll" in tab.play(die(5)).notice


def test_a_die_that_is_rolled_unseen_does_not_tumble():
    match = facing(CRUST._replace(name="Kale"), BLUFFER).play(Tabletop.SCREEN.move)
    assert match.play(Move("explore", (named(match, "Kale").id,)), die(4)).events == ()


def test_with_real_dice_the_referee_draws_the_card(referee):
    start = Table().put(ANN, square("takeout") - 1).match.play(Tabletop.DICE.move)
    tablet = referee.tablet(table := referee.save(start)).play(die(1))
    assert len(referee.match(table).state.pile) == len(start.state.pile) - 1
    assert not tablet.orders()


def test_a_change_in_mid_game_makes_the_roll_that_was_waiting_and_can_be_undone(referee):
    match = new_match("leftovers").play(seating(1, Computer("easy", real_dice=True)))
    tablet = referee.tablet(table := referee.save(match))
    tablet.press("Menu", "What is on your table?", "Just the screen")
    assert referee.match(table).prompt.kind == "army"
    assert "dice-pad" in tablet.press("Undo").html
    assert "tablet" in referee.phone(table, 0).play(Tabletop.SCREEN.move).notice


@pytest.mark.parametrize(("game", "offered"), [("takeover", 1), ("lunch-rush", 2)])
def test_a_scorekeeper_cannot_take_over_the_pieces(referee, game, offered):
    tablet = referee.tablet(referee.save(new_match(game, level="scorekeeper")))
    assert len(tablet.press("Menu", "What is on your table?").buttons()) == 1 + offered
    assert "real pieces" in tablet.play(Tabletop.SCREEN.move).notice


def test_each_phone_gives_the_scorekeeper_its_own_news(referee):
    table = referee.save(new_match("takeover", level="scorekeeper"))
    phone, tablet = referee.phone(table, 1).press("Bo plants 2"), referee.tablet(table)
    assert "another player’s" in phone.play(Move("plant", (0, 1))).notice
    assert "Taps on their phone" in tablet.press("Ann takes one from Bo").text
    assert [player.score for player in referee.match(table).standings] == [1, 1]


def test_everyone_plants_only_as_far_as_a_winner(referee):
    table = Table(first=None, level="scorekeeper").play("fix-count", 1, 9)
    table.play("fix-corner", 1, 1)
    saved = referee.save(table.match)
    tablet = referee.tablet(saved).press("More for Ann", "Everyone +1")
    assert [player.score for player in referee.match(saved).standings] == [1, 11, 0]
    assert "cannot judge a game" in tablet.press("Review").reload().text


def test_a_named_customer_heckles_before_anyone_has_served_and_a_perfect_meal_is_two_taps(referee):
    table = referee.save(new_match("lunch-rush").play(Move("first", (0,))))
    tablet = referee.tablet(table).play(Move("roll"), die(4))
    assert re.search('class="tag">\\w', tablet.html) and 'class="heckles"' in tablet.html
    tablet.press("Bo just right")
    assert referee.match(table).state.scores == (0, 4)


def test_a_first_takeover_says_who_is_ahead_rather_than_what_they_need(referee):
    match = played(new_match("takeover", first_game=True), 3)
    match = match.play(Move("fix-count", (0, 3)), Move("fix-count", (1, 1)))
    lead = match.standings[0].score - match.standings[1].score
    text = referee.tablet(referee.save(match)).text
    assert f"{lead} ahead" in text and f"{lead} behind" in text and "Needs" not in text
