"""Fast Food Takeover, played by tapping."""

from random import Random

import pytest

from referee.core.autoplay import completed
from referee.core.dice import die
from referee.games.takeover import GAME
from referee.games.takeover.layout import card_text, ring
from referee.games.takeover.regions import PLAINS
from referee.games.takeover.states import STATES
from referee.lab.playout import play_out
from tests.browser.film import HELD_TIMERS, told
from tests.chromium import PHONE, TABLET
from tests.games.takeover.table import ANN, BO, CONTENT, ORANGE, RED, Table, square
from tests.server import new_match

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
PAWN_SQUARES = """() => {
  const squares = [...document.querySelectorAll(".square")]
  return [...document.querySelectorAll(".pawn")].map((pawn) => {
    const { x, y, width, height } = pawn.getBoundingClientRect()
    return squares.findIndex((square) => {
      const box = square.getBoundingClientRect()
      const [across, down] = [x + width / 2, y + height / 2]
      return box.left < across && across < box.right && box.top < down && down < box.bottom
    })
  })
}"""


def sit(server, device, match, size=TABLET):
    return device(server.host_link(page="table", table=server.save(match)), size)


def check_board(tablet, state):
    page, owners = tablet.page, state.owners
    assert page.evaluate(PAWN_SQUARES) == [owner.at for owner in owners]
    assert set(page.locator(".state.held title").all_text_contents()) == {
        f"{STATES[code].name}: {owner.name}" for owner in owners for code in owner.states
    }
    corners = page.locator(".held-corner").evaluate_all("all => all.map(e => e.ariaLabel)")
    assert set(corners) == {
        f"{owner.name} has {CONTENT.squares[at].name}" for owner in owners for at in owner.corners
    }
    assert page.locator(".who > b").all_inner_texts() == [str(o.restaurants) for o in owners]


def test_five_players_are_seated_and_rolling_in_six_taps(server, device):
    tablet = device(server.host_link(), streamlit=True)
    tablet.tap("New game: Fast Food Takeover")
    tablet.type_names(*NAMES)
    tablet.tap("Start")
    tablet.tap("Roll for me")
    assert tablet.text(".now").endswith("roll odd to leave home.")
    assert [owner.name for owner in server.match(tablet.table).state.owners] == list(NAMES)
    assert tablet.taps <= 6


def test_five_players_tap_a_whole_game_to_a_win(server, device):
    match = new_match("takeover", NAMES)
    games = (play_out(GAME, match.setup, ["sensible"] * 5, Random(seed)) for seed in range(200))
    moves = min((game.moves for game in games), key=len)
    tablet, made = sit(server, device, match), 0
    assert tablet.page.locator(".square").evaluate_all("all => all.map(e => e.title)") == [
        f"{cell.label}. {cell.rule}" for cell in ring(CONTENT).cells
    ]
    while match.prompt:
        move = moves[made]
        tablet.tap(move)
        match = completed(match, [move], Random(0))
        made += len(match.entry)
        if move.kind == "card":
            assert str(card_text(CONTENT.card[match.state.drawn])) in tablet.text(".mat .drawn")
        if match.number % 10 == 0:
            check_board(tablet, match.state)
    check_board(tablet, match.state)
    assert tablet.text(".now") == f"{NAMES[match.outcome.winners[0]]} wins!"
    assert server.match(tablet.table).state == match.state


def test_a_table_that_taps_the_map_plants_takes_and_loses_there_and_wins(server, device):
    table = Table(2, states="players").having(7, 2).put(ANN, square("plant-two", ORANGE) - 1)
    tablet = sit(server, device, table.put(BO, square("lose", ORANGE) - 1).match)

    def tap_state(name):
        hexagon = tablet.page.locator(".map").get_by_role("button", name=name)
        assert min(hexagon.bounding_box()[side] for side in ("width", "height")) >= 44
        tablet.tap(hexagon)

    tablet.tap(die(1))
    assert tablet.page.locator(".targets path").count() == 50 - 9
    tap_state("Alaska")
    tap_state("Maine")
    tablet.tap(die(1))
    assert tablet.page.locator(".targets path").count() == 2
    tap_state("Georgia")
    state = server.match(tablet.table).state
    assert state.owners[ANN].states[-2:] == ("AK", "ME")
    check_board(tablet, state)

    table = Table(2, states="players").having(9, 2).play("fix-corner", 1, ANN)
    match = table.land(square("cook-off", RED)).match
    tablet.open(server.host_link(page="table", table=server.save(match)))
    assert "42%" in tablet.text(".odds")
    tablet.tap(die(5))
    assert "69%" in tablet.text(".odds")
    tablet.tap(die(5))
    tablet.tap(die(2))
    tap_state("Georgia")
    assert tablet.text(".now") == "Ann wins!"


def test_the_strip_shows_counts_immunity_cards_and_what_is_needed(server, device):
    table = Table().having(10, 6, 3).play("fix-corner", 1, BO).play("fix-card", 23, BO)
    tablet = sit(server, device, table.put(ANN, square("home", ORANGE) - 4).match)
    assert [text.split("\n") for text in tablet.page.locator(".standing").all_inner_texts()] == [
        ["Whataburger", "US 10 · Immune", "4 steps to home"],
        ["Chick-fil-A", "US 6 · Europe 1", "Needs 4 to win"],
        ["Taco Bell", "US 3", "Needs 7 + home"],
    ]
    assert tablet.page.locator(".player").nth(BO).get_by_alt_text("Keeps Rainy Day Fund").count()


def test_an_executive_game_is_chosen_at_set_up_and_a_turn_takes_three_taps(server, device):
    tablet = device(server.host_link())
    tablet.tap("New game: Fast Food Takeover")
    tablet.type_names("Ann", "Bo")
    tablet.tap("Executive rules")
    tablet.tap("Start")
    for face in (6, 1):
        tablet.tap(die(face))
    before = tablet.taps
    tablet.tap(die(4))
    assert "40: Plant 2" in tablet.text(".landing")
    tablet.tap(die(2))
    assert tablet.page.locator(".landing > .btn b").all_inner_texts() == [
        "40: Plant 2",
        "38: Order Takeout",
    ]
    assert tablet.page.locator(".reach b").all_inner_texts() == ["4", "2"]
    tablet.tap("Plains")
    ann = server.match(tablet.table).state.owners[ANN]
    assert (tablet.taps - before, ann.at + 1, tablet.text(".now")) == (3, 40, "Bo, roll two dice.")
    assert [code in PLAINS.states for code in ann.states] == [True, True]
    tablet.tap("Roll for me")
    assert len(server.match(tablet.table).entry) == 2


def test_a_contest_is_staged_and_then_the_tokens_travel(server, device):
    match = Table().having(1, 1).play("fix-corner", 1, BO).put(ANN, 38).match
    tablet = device(server.host_link(page="table", table=server.save(match)), before=HELD_TIMERS)
    tablet.tap(die(3))
    assert told(tablet) == ["trip"]
    for face in (4, 4, 2):
        tablet.tap(die(face))
    assert told(tablet) == [
        "Ann4Bo4A tie: Ann wins the contest!",
        *("trip", "trip"),
        "Ann takes Germany!Won from Bo.",
    ]


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_the_calculator_gives_the_odds_and_then_the_verdict(server, device, size):
    tablet = device(server.host_link(page="calculator", game="takeover"), size)
    assert "42% (91 in 216)" in " ".join(tablet.text(".odds").split())
    tablet.tap(("pick", 0, 0, 4))
    assert "(5 in 12)" in tablet.text(".odds")
    tablet.tap(("pick", 4, 0, 4))
    tablet.tap(("pick", 4, 2, 4))
    assert "The attacker wins" in tablet.text(".calculator h2")
    tablet.tap(("pick", 4, 5, 4))
    assert "The defender wins" in tablet.text(".calculator h2")
    tablet.tap("Clear the dice")
    assert "42%" in tablet.text(".odds")
    tablet.tap("The attacker leads the Southwest")
    tablet.tap(("pick", 4, 0, 0, "southwest"))
    assert "4 + 2 = 6 cannot be beaten" in tablet.text(".calculator")
