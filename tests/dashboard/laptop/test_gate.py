"""Who may come in, and what they may have."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from referee.dashboard.carriers.laptop.guesses import Guesses
from referee.dashboard.carriers.laptop.keys import Keys
from referee.play.room import Device
from referee.store.exports import import_game
from tests.store.saving import game, tamper
from tests.wire import Wire, fetch, socket_to

HOSTS_ONLY = (
    "/files/backup",
    "/files/results",
    "/files/game/{}",
    "/upload",
    "/static/x",
    "/media/x",
)
SHARED = ("/", "/style.css", "/assets/art/common/logo.svg", "/_stcore/health")


@pytest.fixture
def table(server):
    return server.save(game(12))


@pytest.mark.slow
def test_a_device_without_the_key_sees_only_the_request_for_the_code(server, table):
    for path in (*SHARED, *HOSTS_ONLY, "/?page=table&table={}", "/?key=", "/join/{}/typo"):
        answer = fetch(server.address + path.format(table))
        assert (answer.status, answer.cookie) == (401, ""), path
        assert "six-digit code" in answer.text
    for path in ("/_stcore/stream", "/frames"):
        with pytest.raises(InvalidStatus), socket_to(server.address, path, ""):
            pass


def test_a_link_that_is_cut_short_says_so(server):
    assert "not complete" in fetch(server.host_link()[:-1]).text


def test_the_key_is_traded_for_a_cookie_and_leaves_the_address(server, table):
    answer = fetch(server.host_link(page="history"))
    assert (answer.status, answer.headers["location"]) == (303, "/?page=history")
    assert "HttpOnly" in answer.headers["set-cookie"]
    assert server.keys.host_key not in answer.cookie
    for path in (*SHARED, *HOSTS_ONLY[:2]):
        assert fetch(server.address + path, answer.cookie).status == 200, path
    file = fetch(f"{server.address}/files/game/{table}", answer.cookie)
    assert import_game(file.body).match.state == game(12).state


def test_a_game_with_secrets_is_exported_to_the_host_alone_and_its_phones_hear(server):
    table, host = server.save(game(14, "leftovers-secret")), fetch(server.host_link()).cookie
    with Wire(server.join_link(table)) as phone:
        link = f"{server.address}/files/game/{table}"
        assert (fetch(link, phone.tap("watch").cookie).status, fetch(link, host).status) == (
            403,
            200,
        )
        assert "The host exported this game" in phone.next_frame().text


def test_a_games_link_opens_no_other_game_page_or_file(server, table):
    other = server.save(game(3, players=("Others", "Elsewhere")))
    assert fetch(server.join_link(table).replace(table, other)).status == 401
    with Wire(server.join_link(table)) as phone:
        phone.tap("watch")
        for page in ("table", "home", "history", "backups", "new", "editions", "print", "lab"):
            phone.reload(f"page={page}&table={other}")
            assert phone.seen["table"] == table
            assert "Elsewhere" not in phone.text
    for path in HOSTS_ONLY:
        assert fetch(server.address + path.format(other), phone.cookie).status == 403, path
    for path in SHARED:
        assert fetch(server.address + path, phone.cookie).status == 200, path


def test_a_games_link_cannot_delete_restore_or_change_settings(server, table):
    def everything():
        return [tamper(server.folder, f"SELECT * FROM {name}") for name in ("games", "preferences")]

    with Wire(server.join_link(table)) as phone:
        phone.tap("sit", 0)
        before = everything()
        for page, action in (
            ("history", "delete"),
            ("history", "bring-back"),
            ("history", "rematch"),
            ("backups", "restore"),
            ("backups", "back-up"),
            ("home", "recover"),
            ("new", "start"),
            ("table", "free"),
        ):
            phone.reload(f"page={page}")
            assert "Only the" in phone.tap(action, table).notice
    assert everything() == before


@pytest.mark.parametrize("path", ["/_stcore/stream", "/frames"])
def test_a_page_from_elsewhere_gets_no_socket(server, path):
    host = fetch(server.host_link()).cookie
    with (
        pytest.raises(InvalidStatus),
        socket_to(server.address, path, host, origin="http://127.0.0.1:1"),
    ):
        pass


def test_the_code_lets_a_host_in_until_five_guesses_are_wrong(server):
    def guess(code):
        return fetch(f"{server.address}/enter", body=f"code={code}")

    code = server.keys.code
    welcome = guess(f"{code[:3]}+{code[3:]}")
    assert fetch(f"{server.address}/files/results", welcome.cookie).status == 200
    wrong = [guess(text) for text in ("", "%ff", code[:5], f"{code}0", "words")]
    assert [(answer.status, answer.cookie) for answer in wrong] == [(401, "")] * 5
    late = guess(code)
    assert (late.status, late.cookie) == (429, "")
    assert "Wait 1 minute," in late.text
    assert fetch(server.host_link()).status == 303


def test_guesses_are_limited_by_device_and_over_all():
    now = 0
    guesses = Guesses(lambda: now)
    for _ in range(5):
        assert guesses.wait("tablet") == 0
        guesses.missed("tablet")
    assert (guesses.wait("tablet"), guesses.wait("phone")) == (60, 0)
    now = 60
    assert guesses.wait("tablet") == 0
    for device in range(55):
        guesses.missed(f"phone {device}")
    assert guesses.wait("another") == 3540
    now = 3600
    assert guesses.wait("another") == 0


def test_keys_last_across_restarts_and_belong_to_one_folder(tmp_path):
    ours, theirs = Keys.kept_in(tmp_path / "ours"), Keys.kept_in(tmp_path / "theirs")
    guest = Device("phone", False)
    cookie = ours.cookie(guest)
    assert Keys.kept_in(tmp_path / "ours").device({ours.cookie_name: cookie}) == guest
    assert theirs.device({theirs.cookie_name: cookie}) is None
    assert ours.device({ours.cookie_name: cookie.replace("guest", "host")}) is None
    assert ours.join_path("game") != theirs.join_path("game")


def test_one_address_cannot_shut_the_code_for_the_others():
    now = 0
    guesses = Guesses(lambda: now)
    for now in range(0, 4 * 3600, 5):  # noqa: B007
        if not guesses.wait("pest"):
            guesses.missed("pest")
        assert guesses.wait("tablet") == 0
    assert guesses.wait("pest") > 0


def test_a_tables_code_is_good_for_that_table_alone_and_for_no_file(server, table):
    with Wire(server.host_link(page="evenings")) as host:
        host.press("Plan an evening").press("Seat round 1", names="A,B,C,D,E").press(
            "Start round 1"
        )
        link = re.search(r"http\S+", host.press("Tablets and TV").text)[0]
    assert fetch(link.replace("-1/", "-2/")).status == 401
    with Wire(link) as tablet:
        assert "The Salad Bar" in tablet.text and tablet.tap("roll").notice == ""
        for path in HOSTS_ONLY:
            assert fetch(server.address + path.format(table), tablet.cookie).status == 403, path
        assert fetch(server.address, tablet.cookie.replace("-1.", "-2.")).status == 401
        with Wire(link) as another:
            assert "The Salad Bar" in another.text and "Another device" in tablet.next_frame().text
            assert tablet.tap("peek", 0).notice.startswith("Another device")
    assert "page=post" in fetch(link, host.cookie).headers["location"]
