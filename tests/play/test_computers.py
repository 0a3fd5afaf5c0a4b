"""Computer players, through the real pages: their turns, undo, several devices, and secrets."""

import re
from random import Random

import pytest

from referee import api
from referee.core.autoplay import draw, needs_nobody
from referee.core.computers import LEVELS, Computer, seating
from referee.core.corrections import CALL
from referee.core.dice import DIE_MOVES, die
from referee.core.errors import IllegalMoveError
from referee.core.moves import Move
from referee.experts import bot_at
from referee.games import PACKAGES, get_game
from referee.play.assistance import MEANING
from referee.play.computers import is_due, next_entry, was_computers
from tests.browser.leftovers import BLUFFER, CRUST, against_the_computer, facing, worked_example
from tests.matches import steps
from tests.server import new_match
from tests.store.wins import wins

HARD = Computer("hard")
NAMES = ("Ann", "Chip", "Cy")


def against(game, seats=(1,), computer=HARD, players=2, **rules):
    match = new_match(game, NAMES[:players], **get_game(game).computers_need, **rules)
    return match.play(*(seating(seat, computer) for seat in seats))


def play_on(referee, tab, rng):
    """One tap by a person who knows the game, or the browser's request for a computer's move."""
    match = referee.match(tab.seen["table"])
    if match.game.stalemate(match.state) or match.number > 1200:
        tab.play(Move(CALL, ("now",)))
    elif tab.frame["pause"]:
        tab.tap(rng.choice(["computer", "computer", "skip"]))
    elif match.prompt.weights:
        tab.tap("roll")
    else:
        seat = next(seat for seat in match.prompt.seats if seat not in match.computers)
        tab.play(
            match.game.bots["bold"](match.game.view(match.state, seat), match.prompt, seat, rng)
        )
    assert tab.notice == ""


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("leftovers", {"secret_armies": True, "target": 150}),
        ("lunch-rush", {}),
        ("takeover", {"executive": True}),
    ],
)
def test_one_person_plays_to_the_end_and_the_export_keeps_who_played(referee, game, rules):
    table, rng = referee.save(against(game, (1, 2), players=3, **rules)), Random(1)
    tablet = referee.tablet(table)
    while not (match := referee.match(table)).outcome:
        play_on(referee, tablet, rng)
        assert "Pass the tablet" not in tablet.text
    assert api.import_game(api.export_game(match)).computers == {1: HARD, 2: HARD}
    assert [*wins(referee.room.store)] == ["Ann"]
    assert referee.room.store.history.names() == ["Ann"]
    assert referee.match(tablet.press("Rematch").seen["table"]).computers == match.computers


def test_set_up_seats_a_named_computer_at_a_level_and_deals_the_cards(referee):
    page = referee.open("page=new&game=lunch-rush").press("Add a computer", "Add a computer")
    assert "so the referee has to deal" in page.press("Real dice").text
    page.press("Hard").press("Remove player 3").press("Start", **{"name-0": "Ann"})
    match = referee.match(page.seen["table"])
    assert [player.name for player in match.standings] == ["Ann", "Toastbot"]
    assert (match.computers, match.setup.house_rules["dealt"]) == ({1: HARD}, True)
    assert "Undo" not in [words for words, _ in page.buttons()]


def test_it_moves_once_however_many_devices_ask_and_resumes_after_a_restart(restart):
    referee = restart()
    table = referee.save(against_the_computer().play(Move("end")))
    tabs = [referee.tablet(table), referee.phone(table, 0), referee.phone(table, None)]
    before = referee.match(table).number
    assert [tab.tap("computer").notice for tab in tabs] == [""] * 3
    assert referee.match(table).number == before + 1
    referee = restart()
    tablet = referee.tablet(table)
    assert tablet.frame["pause"] and "Bo is playing" in tablet.text
    assert referee.match(tablet.press("Skip ahead").seen["table"]).prompt.seats == (0,)
    assert tablet.frame["pause"] == 0


def test_undo_goes_back_to_the_last_persons_move_and_redo_brings_the_same_turn_back(referee):
    table = referee.save(start := against_the_computer())
    tablet, late = referee.tablet(table).press("End turn"), referee.tablet(table)
    while tablet.frame["pause"]:
        tablet.tap("computer")
    played = referee.match(table)
    assert played.number > start.number + 1
    # This one has seen none of the computer's turn, as a finger on its way would not have.
    assert late.tap("undo").notice in ("", str(MEANING))
    assert referee.match(table).entries() == start.entries()
    assert referee.match(late.press("Redo").seen["table"]).entries() == played.entries()


def test_a_phone_cannot_undo_past_the_computers_dice_nor_move_or_sit_for_it(referee):
    table = referee.save(against("takeover").play(die(6)).play(die(1)))
    ann = referee.phone(table, 0).play(die(2))
    assert "computer’s move" in ann.play(die(1)).notice
    assert "computer has that seat" in referee.phone(table, 1).notice
    assert "Only a player" in referee.phone(table, None).tap("skip").notice
    assert "the referee rolled" in ann.tap("computer").tap("undo").notice


def test_the_table_may_roll_real_dice_for_it_and_undo_one_of_them(referee):
    table = referee.save(against("takeover", computer=Computer("easy", True)).play(die(1)))
    tablet = referee.tablet(table)
    assert (tablet.frame["pause"], referee.match(table).prompt.moves) == (0, DIE_MOVES)
    tablet.play(die(6)).play(die(2)).press("Undo")
    assert referee.match(table).entry == (die(6),)


def test_it_takes_over_from_a_phone_and_a_late_friend_takes_the_seat_back(referee):
    table = referee.save(worked_example().play(Move("end")))
    bo, tablet = referee.phone(table, 1), referee.tablet(table).press("Menu", "Computer players")
    assert tablet.play(seating(1, HARD)).frame["pause"]
    assert "Who are you?" in bo.reload().text
    assert "has to be a person" in tablet.play(seating(0, HARD)).notice
    tablet.press("A person")  # Ann's, which is so already.
    assert tablet.play(seating(1, None)).frame["pause"] == 0
    assert "End turn" in bo.reload().press("Bo").text
    assert "Only the table’s tablet" in bo.play(seating(0, HARD)).notice


@pytest.mark.parametrize("args", [(), (5,), (1, "genius", "table"), (1, "easy"), ("1",)])
def test_a_seating_that_makes_no_sense_is_refused(args):
    with pytest.raises(IllegalMoveError, match="does not name a seat"):
        new_match("takeover").play(Move("fix-computer", args))


def test_real_cards_cannot_be_handed_to_it():
    with pytest.raises(IllegalMoveError, match="cannot hold real cards"):
        new_match("lunch-rush").play(seating(1, HARD))


def test_its_secrets_stay_hidden_from_the_tablet(referee):
    tablet = referee.tablet(referee.save(facing(BLUFFER, CRUST).play(seating(1, HARD))))
    assert "Milk" in tablet.text and "Xyzzy" not in str(tablet.frame)
    assert "computer has that seat" in tablet.tap("peek", 1).notice


def first_move(match, seed):
    return next_entry(match, lambda _: Random(0), Random(seed)).entry[0]


@pytest.mark.parametrize("level", LEVELS)
def test_it_chooses_alike_whatever_a_rival_hides(level):
    plain = BLUFFER._replace(group="bread", qualities=("crawling", "palpitating", "sentient"))
    tables = [facing(food, CRUST).play(seating(0, Computer(level))) for food in (BLUFFER, plain)]
    assert tables[0].standings == tables[1].standings
    for seed in range(5):
        assert first_move(tables[0], seed) == first_move(tables[1], seed)


def test_it_bids_alike_whatever_a_rival_was_dealt():
    compared = 0
    for match in steps(against("lunch-rush"), 3):
        if is_due(match) and match.prompt.weights is None:
            state = match.state
            stock = [card for card, copies in enumerate(state.stock[0]) for _ in range(copies)]
            held = [card for card, copies in enumerate(state.hands[0]) for _ in range(copies)]
            piles = (stock + held)[: len(held)], (stock + held)[len(held) :]
            hand, rest = (tuple(map(pile.count, range(len(state.hands[0])))) for pile in piles)
            swapped = state._replace(hands=(hand, state.hands[1]), stock=(rest,))
            other = type(match)(match.game, match.setup, swapped, computers=match.computers)
            compared += hand != state.hands[0]
            assert first_move(match, 0) == first_move(other, 0)
    assert compared > 10


@pytest.mark.parametrize("game", PACKAGES)
def test_an_easy_player_slips_but_only_into_legal_moves(game):
    rules, slips = get_game(game), 0
    for match in steps(against(game, executive=True) if game == "takeover" else against(game), 1):
        if (prompt := match.prompt) and prompt.weights is None and match.number < 150:
            seat, view = prompt.seats[0], rules.view(match.state, prompt.seats[0])
            easy, sure = (
                bot(view, prompt, seat, Random(match.number))
                for bot in (bot_at(rules, "easy"), rules.bots["sensible"])
            )
            assert easy in prompt.moves and (easy.kind == sure.kind or len(prompt.moves) <= 8)
            slips += easy != sure
    assert slips


def dealt(players=2):
    match = new_match("lunch-rush", NAMES[:players], level="full", dealt=True)
    return next(step for step in steps(match, 4) if step.prompt.kind == "bid")


def cards(tab):
    return re.findall(r'class="playing-card"[^>]*aria-label="([^:]*)', tab.frame["html"])


def test_a_dealt_hand_shows_on_its_own_phone_or_on_the_passed_tablet_alone(referee):
    table = referee.save(match := dealt(3))
    asked = match.prompt.seats[0]
    other = (asked + 1) % 3
    phone, watcher, tablet = (
        referee.phone(table, other),
        referee.phone(table, None),
        referee.tablet(table),
    )
    assert (len(cards(phone)), cards(watcher), cards(tablet)) == (6, [], [])
    assert not [action for _, action in phone.buttons() + tablet.buttons() if action[0] == "play"]
    assert len(cards(tablet.press(f"I am {NAMES[asked]}"))) == 6
    offered = {Move(a[1], tuple(a[2:])) for _, a in tablet.buttons() if a[0] == "play"}
    assert offered == set(match.prompt.moves)
    assert cards(tablet.press("Pass")) == []


def test_every_dealt_move_has_a_button_and_people_are_asked_even_with_no_card_to_play(referee):
    match = api.new_game(
        "lunch-rush", NAMES, house_rules={"decks": "restaurants", "level": "full", "dealt": True}
    )
    rng, only_passes = Random(2), 0
    tablet = referee.tablet(table := referee.save(match))
    while prompt := referee.match(table).prompt:
        if prompt.weights:
            tablet.tap("roll")
            continue
        tablet.tap("peek", prompt.seats[0])
        offered = {Move(a[1], tuple(a[2:])) for _, a in tablet.buttons() if a[0] == "play"}
        assert offered == set(prompt.moves)
        only_passes += prompt.moves == (Move("pass"),)
        tablet.play(draw(prompt, rng))
    assert only_passes > 5
    assert not any(map(was_computers, referee.match(table).backwards()))


def test_skip_ahead_saves_each_decision_and_roll_as_an_entry_and_one_undo_takes_all_back(referee):
    table = referee.save(start := against_the_computer())
    tablet = referee.tablet(table).press("End turn", "Skip ahead")
    steps = [*referee.match(table).backwards()][: -start.number - 1]
    assert len(steps) > 1 and all(map(was_computers, steps))
    for step in steps:
        before = step.previous
        for nth in range(1, len(step.entry)):
            asked = before.play(*step.entry[:nth]).prompt
            assert needs_nobody(asked) or (asked.weights and before.prompt.weights)
    assert tablet.press("Undo").seen["number"] == start.number
