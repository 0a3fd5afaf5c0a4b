"""Secret armies, checked on the websocket frames that each browser is sent."""

import json

from referee.core.dice import die
from referee.core.moves import Move
from referee.games.leftovers.designs import Design
from tests.browser.leftovers import BLUFFER, facing, fix, named, press, stocked
from tests.chromium import PHONE
from tests.wire import Wire

PLAIN = Design("Plugh", "bread", (), "meat")


def heard(device):
    return b"\n".join(device.received).decode(errors="ignore")


def leaked(device, *secrets):
    return [secret for secret in secrets if secret in heard(device)]


def seated(server, device, table, name):
    phone = device(server.join_link(table), PHONE)
    phone.tap(name)
    if "Ask the table" in phone.text():
        with Wire(server.host_link(page="table", table=table)) as host:
            host.press("Yes, that is")
        phone.tap("OK")
    return phone


def read_the_log(device):
    device.tap("Log")
    device.tap("Close")


def test_an_army_built_on_a_phone_reaches_no_other_device(server, device):
    table = server.save(stocked(secret_armies=True))
    tablet = device(server.host_link(page="table", table=table))
    ann, bo, watcher = (seated(server, device, table, who) for who in ("Ann", "Bo", "Just watch"))
    press(bo, "Build your own", "casserole", "fossilised", "Rename")
    bo.page.fill("[name=food-name]", "Xyzzy")
    bo.tap("Save the name")
    bo.tap(bo.page.get_by_role("group", name="Its cover").get_by_role("button", name="fruit"))
    bo.tap("Ready")
    ann.wait_for("Army ready")
    # The presets that she is choosing from have casseroles and qualities of their own.
    assert leaked(ann, "Xyzzy") == []
    press(ann, "Build your own", "bread", "Ready")
    for other in (tablet, ann, watcher):
        other.wait_for("Ann’s turn")
        read_the_log(other)
    assert named(server.match(table), "Xyzzy").cover == "fruit"
    assert leaked(bo, "Xyzzy", "casserole", "fossilised") == ["Xyzzy", "casserole", "fossilised"]
    assert leaked(ann, "Xyzzy") == []
    for other in (tablet, watcher):
        assert leaked(other, "Xyzzy", "casserole", "fossilised") == []


def test_spending_and_covers_stay_out_of_rivals_logs_and_undo_labels(server, device):
    match = facing(BLUFFER, turn=1).play(fix("bank", 1, 200))
    table, food = server.save(match), named(match, "Xyzzy").id
    tablet = device(server.host_link(page="table", table=table))
    ann, bo = (seated(server, device, table, who) for who in ("Ann", "Bo"))
    look = ("pick", "look", food)
    for taps, public in (
        ((look, "Spend", "VERY gelatinous"), "Bo spends"),
        ((look, "Cover", Move("cover", (food, "vegetable"))), "Bo chooses a cover"),
    ):
        press(bo, *taps)
        for other in (tablet, ann):
            other.wait_for(public)
        assert public in tablet.text(".undo")
    bo.tap("Suggest a move")
    for other in (tablet, ann):
        other.tap(look)
        read_the_log(other)
    secrets = ["Xyzzy", "casserole", "fossilised", "gelatinous", "vegetable", "Inedible"]
    assert leaked(bo, *secrets) == secrets
    assert leaked(ann, *secrets) == leaked(tablet, *secrets) == []


def test_a_bluff_is_sent_just_as_the_truth_is_odds_and_suggestion_included(server, device):
    pages = []
    for army in ([BLUFFER, PLAIN], [PLAIN, BLUFFER]):
        match = facing(*army)
        target, milk = named(match, army[0].name).id, named(match, "Milk").id
        # Active points are public, and the two armies are worth the same.
        ann = seated(server, device, server.save(match), "Ann")
        ann.received.clear()
        press(ann, ("pick", "look", target), "Explore it", "Suggest a move", "Back")
        ann.tap(("pick", "look", milk))
        assert ann.text(".food em").endswith("%?")
        read_the_log(ann)
        assert "seems to be bread" in heard(ann)
        assert leaked(ann, "Xyzzy", "Plugh", "casserole", "fossilised") == []
        frames = [json.loads(frame) for frame in ann.received if frame != b"{}"]
        pages.append([frame["regions"] for frame in frames if frame["answered"]])
    assert len(pages[0]) >= 5
    assert pages[0] == pages[1]


def test_a_fight_shows_the_true_group_and_dice_and_nothing_more(server, device):
    match = facing(BLUFFER)
    target, milk = named(match, "Xyzzy").id, named(match, "Milk").id
    table = server.save(match.play(Move("explore", (target,)), die(1)))
    ann = seated(server, device, table, "Ann")
    ann.tap(("pick", "look", milk))
    assert leaked(ann, "casserole") == []
    ann.tap(("pick", "look", target, milk))
    # Ones all round, so that the attack fails: a capture would rightly show her everything.
    press(ann, Move("attack", (milk, target)), die(1))
    seated(server, device, table, "Bo").tap(die(1))
    ann.wait_for("loses to")
    ann.tap(("pick", "look", target))
    assert leaked(ann, "casserole", "Xyzzy", "fossilised") == ["casserole"]


def test_one_tablet_is_sent_a_player_s_secrets_only_in_their_hands(server, device):
    tablet = device(server.host_link(page="table", table=server.save(facing(BLUFFER))))
    assert leaked(tablet, "Milk", "Xyzzy") == []
    tablet.tap("I am Ann")
    assert leaked(tablet, "Milk", "Xyzzy") == ["Milk"]
    tablet.received.clear()
    tablet.tap("End turn")
    assert "Milk" not in tablet.page.content()
    assert "Pass the tablet to Bo" in tablet.text(".now")
    assert leaked(tablet, "Milk", "Xyzzy") == []
    tablet.tap("I am Bo")
    assert leaked(tablet, "Milk", "Xyzzy") == ["Xyzzy"]


def test_a_secret_fight_on_two_phones_with_roll_for_me_and_undo(server, device):
    match = facing(BLUFFER)
    target, milk = named(match, "Xyzzy").id, named(match, "Milk").id
    table = server.save(match)
    tablet = device(server.host_link(page="table", table=table))
    ann, bo = (seated(server, device, table, who) for who in ("Ann", "Bo"))
    press(ann, ("pick", "look", target), "Explore it")
    assert "seems to be bread" in ann.text() and ann.find("Undo").is_disabled()
    press(ann, ("pick", "look", target), Move("attack", (milk, target)), "Roll for me")
    assert "Waiting for Bo" in ann.text(".now") and ann.find("Undo").is_disabled()
    tablet.wait_for("Waiting for Bo’s phone")
    assert tablet.page.locator(".dice-pad").count() == 0
    tablet.tap("Undo")
    for phone in (ann, bo):
        phone.wait_for("The tablet undid a move that the referee rolled")
    # A one cannot beat its defence, so nothing is captured, and her name for it stays unknown.
    press(ann, "OK", die(2), "Undo", die(1))
    bo.wait_for("Roll for me")
    bo.tap("Roll for me")
    ann.wait_for("loses to")
    assert bo.find("Undo").is_disabled()
    assert leaked(ann, "Xyzzy") == leaked(bo, "Milk") == leaked(tablet, "Milk", "Xyzzy") == []
