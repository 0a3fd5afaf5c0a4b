"""Fast Food Takeover, played by tapping."""

from random import Random

import pytest

from referee.core.autoplay import completed, draw
from referee.core.dice import die
from referee.games.takeover import GAME
from referee.games.takeover.layout import card_text, ring
from referee.games.takeover.states import STATES
from referee.lab.playout import play_out
from tests.browser.inspection import layout_faults, resize, scrolling_parts, serious_findings
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.games.takeover.table import ANN, BO, CONTENT, ORANGE, RED, Table, square
from tests.server import new_match

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
PAWN_SQUARES = """() => {
  const squares = [...document.querySelectorAll(".square")]
  return [...document.querySelectorAll(".pawn")].map((pawn) => {
    pawn.getAnimations().forEach((animation) => animation.finish())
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
        match = match.play(*completed(match, [move], Random(0)))
        made += len(match.entry)
        if move.kind == "card":
            assert card_text(CONTENT.card[match.state.drawn]) in tablet.text(".mat .drawn")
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
    assert tablet.page.locator(".state[data-tap]").count() == 50 - 9
    tap_state("Alaska")
    tap_state("Maine")
    tablet.tap(die(1))
    assert tablet.page.locator(".state[data-tap]").count() == 2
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


def one_of_each_question():
    """From five-player games, the moment with the most answers for each kind of prompt."""
    found = {}
    for seed in range(30):
        rng, match = Random(seed), new_match("takeover", NAMES, states="players")
        while prompt := match.prompt:
            if prompt.kind not in found or len(prompt.moves) > len(found[prompt.kind].prompt.moves):
                found[prompt.kind] = match
            match = match.play(draw(prompt, rng))
    return found


def test_every_question_fits_every_screen_and_passes_axe(server, device):
    questions = one_of_each_question()
    assert len(questions) == 10
    tablet = device(server.host_link())
    for kind, match in questions.items():
        tablet.open(server.host_link(page="table", table=server.save(match)))
        for size in (PHONE, UPRIGHT, TABLET):
            resize(tablet, size)
            # A phone's hexagons are small, so the same states are also offered as buttons.
            faults = [f for f in layout_faults(tablet) if size != PHONE or "<g " not in f]
            assert faults == [], (kind, size)
            assert size == PHONE or scrolling_parts(tablet) == [], (kind, size)
        assert serious_findings(tablet) == [], kind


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


def test_the_guided_game_is_played_by_the_taps_that_it_asks_for(server, device):
    tablet = device(server.host_link())
    tablet.tap("Learn to play Fast Food Takeover")
    for lesson in GAME.guided_game().lessons:
        assert lesson.text in tablet.text(".banner")
        tablet.tap("Show me" if "Show me" in lesson.text else lesson.moves[0])
    assert tablet.text(".now") == "Ann wins!"
