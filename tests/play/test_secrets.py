"""Undo cannot buy a secret, and a secret waits for its owner."""

import re

from referee.core.dice import die
from referee.core.moves import Move
from referee.games.leftovers.designs import Design
from tests.browser.leftovers import facing, named, stocked

# Its cover fools some explorers, and not others.
BLUFFER = Design("Xyzzy", "fruit", ("gelatinous",), "meat")


def claim(tab):
    return re.search(r"seems to be (\w+)", tab.reload().text)[1]


def test_an_unseen_roll_comes_out_the_same_however_it_is_tried_again(referee, restart):
    match, claims = facing(BLUFFER), []
    explore = Move("explore", (named(match, "Xyzzy").id,))
    for _ in range(12):
        table = referee.save(match)
        ann = referee.phone(table, 0).play(explore)
        claims.append((table, referee.match(table).entry))
        assert "undo a move that showed a secret" in ann.tap("undo").notice
    assert len({entry for _, entry in claims}) > 1
    later = restart()
    for table, entry in claims:
        tablet = later.tablet(table).press("Undo").play(Move("fix-name", (1, "Bob")))
        assert later.phone(table, 0).play(explore).seen["number"] == tablet.seen["number"] + 1
        assert later.match(table).entry == entry


def test_a_phone_cannot_read_a_foods_dice_and_back_out(referee):
    match = facing(BLUFFER._replace(cover=""))
    milk, target = named(match, "Milk").id, named(match, "Xyzzy").id
    table = referee.save(match.play(Move("explore", (target,)), die(1)))
    ann, bo, tablet = referee.phone(table, 0), referee.phone(table, 1), referee.tablet(table)
    ann.reload().play(Move("attack", (milk, target)))
    assert "showed a secret" in ann.tap("undo").notice
    assert "every phone has been told" in tablet.reload().press("Undo").notice
    for phone in (ann, bo):
        assert "The tablet undid a move that showed a secret" in phone.reload().text
    assert "The tablet undid" in tablet.press("Log").text


def test_a_mistyped_die_can_still_be_undone_by_its_own_phone(referee):
    table = referee.save(stocked(secret_armies=True).after(0))
    assert referee.phone(table, 0).play(die(3)).press("Undo").seen["number"] == 0


def test_a_phones_ready_leaves_the_tablets_player_in_the_builder(referee):
    table = referee.save(stocked(secret_armies=True))
    bo, tablet = referee.phone(table, 1), referee.tablet(table)
    tablet.press("I am Ann", "Build your own", "casserole")
    bo.reload().press("Build your own", "bread", "Ready")
    assert "Ann: build your army" in tablet.reload().text
    tablet.press("Ready")
    assert [food.group for food in referee.match(table).state.foods if food.owner == 0] == [
        "casserole"
    ]


def test_undo_after_ready_gives_the_army_back(referee):
    ann = referee.phone(referee.save(stocked(secret_armies=True)), 0)
    built = ann.press("Build your own", "casserole", "fossilised").frame["html"]
    assert ann.press("Ready", "Undo").frame["html"] == built


def test_each_player_has_a_private_sheet_of_their_own_army(referee):
    table = referee.save(facing(BLUFFER))
    for tab in (referee.phone(table, None), referee.tablet(table)):
        assert "Private sheet" not in tab.tap("open", "sheet").text
    for tab, own, other in (
        (referee.phone(table, 1), "Xyzzy", "Milk"),
        (referee.tablet(table).press("I am Ann"), "Milk", "Xyzzy"),
    ):
        sheet = tab.press("Menu", "My private sheet").text.partition("Private sheet")[2]
        assert own in sheet and other not in tab.text
