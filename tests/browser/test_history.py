"""Past games, files in and out, and recovery, in a browser."""

from contextlib import closing

from referee.core.corrections import RENAME
from referee.core.moves import Move
from referee.play.room import Device
from referee.store.backups import back_up
from referee.store.store import Store
from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE, TABLET
from tests.server import Server
from tests.store.saving import AWKWARD, called, game, spoil_page, tamper


def test_past_games_show_names_as_typed_and_can_be_deleted_and_brought_back(own_server, device):
    for names in (AWKWARD[:4], AWKWARD[4:]):
        own_server.save(called(game(60, players=names)))
    tablet = device(own_server.host_link(page="history"))
    for shelf in ("League", "Past games"):
        tablet.tap(shelf)
        assert [name for name in AWKWARD if name not in tablet.text()] == []
        for size in (PHONE, TABLET):
            resize(tablet, size)
            assert layout_faults(tablet) == []
        assert serious_findings(tablet) == []
    assert b'"\'=1+1"' in tablet.download("CSV")
    tablet.tap("Delete")
    assert "Ольга" not in tablet.text()
    tablet.tap("Undo")
    assert "Ольга" in tablet.text()
    tablet.tap("Delete")
    tablet.tap("Bin")
    tablet.tap("Bring back")
    assert "The bin is empty" in tablet.text()
    tablet.tap("Finished")
    tablet.tap("Replay")
    tablet.tap("Next")
    assert "Replay: entry 1 of" in tablet.text()


def test_older_games_are_a_tap_away(own_server, device):
    own_server.save(game(0, players=("Eldest", "Bo")))
    for _ in range(15):
        own_server.save(game(0))
    tablet = device(own_server.host_link(page="history", shelf="playing"))
    assert "Eldest" not in tablet.text()
    tablet.tap("Older")
    tablet.tap("Resume")
    assert own_server.match(tablet.table).setup.players[0].name == "Eldest"


def test_a_rematch_is_one_tap_and_brings_names_rules_and_phones(server, device):
    old = called(game(14, "leftovers-secret").play(Move(RENAME, (1, "Bodil"))))
    phone = device(server.join_link(table := server.save(old)), PHONE)
    phone.tap("Bodil")
    tablet = device(server.host_link(page="history"))
    tablet.tap(("rematch", table))
    new = server.match(tablet.table)
    assert (new.number, new.setup.house_rules) == (0, old.setup.house_rules)
    assert [player.name for player in new.setup.players] == ["Ann", "Bodil"]
    phone.page.locator(".winner").wait_for(state="detached")
    assert phone.own_name == "Bodil"
    tablet.open(server.host_link(page="new", game="takeover"))
    tablet.tap(("add", "Bodil"))
    assert tablet.page.input_value("[name=name-0]") == "Bodil"


def test_a_game_and_a_backup_move_to_another_laptop(own_server, server, device):
    kept = own_server.save(game(9, "leftovers"))
    own_server.save(game(30, players=AWKWARD[4:7]))
    tablet = device(own_server.host_link(page="history", shelf="playing"))
    file = tablet.download("Export")
    tablet.tap("Import and backups")
    backup = tablet.download("Download a backup")
    tablet.tap("Back up now")
    tablet.page.click("summary")
    tablet.tap(tablet.page.locator(".log button").first)
    assert tablet.notice == "Nothing in that backup was missing."
    tablet.open(server.host_link(page="backups"))
    tablet.upload("Restore a backup", backup)
    tablet.wait_for("Restored 2 games.")
    assert server.match(kept).state == game(9, "leftovers").state
    tablet.upload("Import", file[:900])
    tablet.wait_for("cut short")
    tablet.upload("Import", file)
    assert server.match(tablet.table).state == game(30, players=AWKWARD[4:7]).state


def test_the_code_opens_the_door(server, device):
    tablet = device(server.address, PHONE)
    assert serious_findings(tablet, "html") == []
    for code, answer in (("1", "That is not the code."), (server.keys.code, "You bring the dice")):
        tablet.page.get_by_label("six-digit code").fill(code)
        tablet.page.get_by_role("button", name="Come in").click()
        tablet.page.get_by_text(answer).wait_for()


def test_after_damage_one_tap_brings_the_game_and_its_phones_back(tmp_path, device):
    server = Server(tmp_path / "data")
    table = server.save(game(9))
    tamper(server.folder, "INSERT INTO guests VALUES ('phone', ?, 1, 0)", table)
    with closing(Store(server.folder)) as store:
        back_up(store)
    spoil_page(server.folder, "entries")
    with server:
        phone = device(server.address, PHONE)
        cookie = {
            "name": server.keys.cookie_name,
            "value": server.keys.cookie(Device("phone", False)),
        }
        phone.context.add_cookies([cookie | {"url": server.address}])
        phone.open(server.address)
        assert "Ask the host" in phone.text()
        tablet = device(server.host_link())
        assert "are damaged. Nothing has been overwritten." in tablet.text()
        tablet.tap("Restore the backup of")
        assert phone.own_name == "Bo"
        tablet.tap("Resume")
        assert server.match(tablet.table).state == game(9).state
